use std::io::Write;
use std::net::{TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::thread;
use std::time::Duration;

use zinit_requests::{Client, Response, SendError, Session, Status};

use crate::server::{OK, Server};
use crate::{TIMEOUT, read};

fn get(server: &Server, timeout: Duration) -> Result<Response, SendError> {
    Client::new(Some(server.address)).unwrap().send(&read("/a").unwrap()[0], timeout)
}

#[test]
fn one_connection_serves_every_request_and_only_warm_up_says_what_it_is() {
    let server = Server::ok();
    let requests = read(format!("/a\nhttp://{}/b", server.address)).unwrap();
    let mut client = Client::new(Some(server.address)).unwrap();
    for request in requests.iter() {
        let response = client.send(request, TIMEOUT).unwrap();
        assert_eq!(
            (response.status, &*response.body, response.is_cut),
            (Status::Http(200), &b"ok"[..], false)
        );
        assert!(response.headers.contains(&("x-id".into(), b"7".into())));
    }
    client.session = Session::for_warmup(None, |_| {});
    client.send(&requests[1], TIMEOUT).unwrap();
    assert_eq!(server.requests(), ["GET /a", "GET /b", "GET /b|x-zinit-warmup: 1"]);
    assert_eq!(server.connections(), [0, 0, 1]);
    assert_eq!(
        Client::new(None).unwrap().send(&requests[0], TIMEOUT).err(),
        Some(SendError::NoAddress)
    );
}

#[test]
fn a_server_can_open_the_port_that_a_closed_connection_had() {
    let server = Server::answering(|stream| {
        let port = stream.peer_addr().unwrap().port();
        write!(stream, "HTTP/1.1 200 OK\r\nContent-Length: 5\r\n\r\n{port:05}").is_ok()
    });
    // The kernel may have given the same port to another program's connection too.
    let is_free = |_| {
        let port = String::from_utf8(get(&server, TIMEOUT).unwrap().body).unwrap();
        TcpListener::bind(format!("127.0.0.1:{port}")).is_ok()
    };
    assert!((0..20).any(is_free));
}

#[test]
fn a_redirect_is_not_followed() {
    let server = Server::answering(|stream| {
        stream.write_all(b"HTTP/1.1 302 Found\r\nLocation: /b\r\nContent-Length: 0\r\n\r\n").is_ok()
    });
    assert_eq!(get(&server, TIMEOUT).unwrap().status, Status::Http(302));
    assert_eq!(server.requests(), ["GET /a"]);
}

#[test]
fn a_server_that_closes_each_connection_unannounced_gets_each_request_once() {
    let server = Server::answering(|stream| {
        stream.write_all(OK).unwrap();
        // Until the client has sent its next request on this connection, or has closed it.
        let _ = stream.peek(&mut [0]);
        false
    });
    let mut client = Client::new(Some(server.address)).unwrap();
    for request in read("/a\n/b\nPOST /c").unwrap().iter() {
        assert_eq!(client.send(request, TIMEOUT).unwrap().status, Status::Http(200));
    }
    assert_eq!(server.requests(), ["GET /a", "GET /b", "POST /c|"]);
}

#[test]
fn a_post_that_was_read_and_not_answered_is_not_sent_again() {
    static ANSWERED: AtomicBool = AtomicBool::new(false);
    let server =
        Server::answering(|stream| !ANSWERED.swap(true, SeqCst) && stream.write_all(OK).is_ok());
    let mut client = Client::new(Some(server.address)).unwrap();
    let errors = Vec::from_iter(
        read("/a\nPOST /b").unwrap().iter().map(|it| client.send(it, TIMEOUT).err()),
    );
    assert_eq!(errors, [None, Some(SendError::Closed)]);
    assert_eq!(server.requests(), ["GET /a", "POST /b|"]);
}

#[test]
fn a_wait_for_a_response_can_be_interrupted() {
    let server = Server::answering(|_| true);
    let mut client = Client::new(Some(server.address)).unwrap();
    let error =
        client.send_unless(&read("/a").unwrap()[0], TIMEOUT, &|| !server.requests().is_empty());
    assert_eq!(error.err(), Some(SendError::Interrupted));
}

#[test]
fn a_body_is_given_without_its_compression() {
    // Each is "tea" in one block that is stored as it is.
    const CODINGS: [(&str, &[u8]); 4] = [
        ("deflate", b"\x78\x01\x01\x03\x00\xfc\xfftea\x02\x8a\x01\x3b"),
        ("br", b"\x0b\x01\x80tea\x03"),
        ("identity, ZSTD", b"\x28\xb5\x2f\xfd\x20\x03\x19\x00\x00tea"),
        ("gzip", b"tea"),
    ];
    static NEXT: AtomicUsize = AtomicUsize::new(0);
    let server = Server::answering(|stream| {
        let (coding, body) = CODINGS[NEXT.fetch_add(1, SeqCst)];
        write!(stream, "HTTP/1.1 200 OK\r\nContent-Encoding: {coding}\r\n\r\n")
            .and(stream.write_all(body))
            .is_err()
    });
    for (coding, _) in CODINGS {
        assert_eq!(get(&server, TIMEOUT).unwrap().body, b"tea", "{coding}");
    }
}

#[test]
fn an_endless_body_is_cut() {
    let server = Server::answering(|stream| {
        stream.write_all(b"HTTP/1.1 200 OK\r\n\r\n").unwrap();
        while stream.write_all(&[b'a'; 1 << 16]).is_ok() {}
        false
    });
    let response = get(&server, TIMEOUT).unwrap();
    assert_eq!((response.body.len(), response.is_cut), (4 << 20, true));
}

#[test]
fn each_way_not_to_answer_has_its_error() {
    let short = Duration::from_millis(200);
    let fails = |answer: fn(&mut TcpStream) -> bool, timeout| {
        let server = Server::answering(answer);
        let error = get(&server, timeout).err();
        assert!(server.requests().len() <= 1);
        error.unwrap()
    };
    let drips = |stream: &mut TcpStream| {
        stream.write_all(b"HTTP/1.1 200 OK\r\n\r\n").unwrap();
        while stream.write_all(b"a").is_ok() {
            thread::sleep(Duration::from_millis(10));
        }
        false
    };
    assert_eq!(fails(|_| true, short), SendError::TimedOut);
    assert_eq!(fails(drips, short), SendError::TimedOut);
    assert_eq!(fails(|_| false, TIMEOUT), SendError::Closed);
    assert_eq!(fails(|it| it.write_all(&OK[..OK.len() - 1]).is_err(), TIMEOUT), SendError::Closed);
    assert_eq!(fails(|it| it.write_all(b"SSH-2.0\r\n").is_ok(), TIMEOUT), SendError::NotHttp);
}
