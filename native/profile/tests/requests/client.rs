use std::io::Write;
use std::net::TcpStream;
use std::thread;
use std::time::Duration;

use zinit_profile::requests::{Client, Response, SendError};

use crate::read;
use crate::server::{OK, Server};

const PATIENCE: Duration = Duration::from_secs(60);

fn get(server: &Server, timeout: Duration) -> Result<Response, SendError> {
    Client::new(Some(server.address)).send(&read("/a").unwrap()[0], timeout)
}

#[test]
fn one_connection_serves_every_request_and_only_warm_up_says_what_it_is() {
    let server = Server::ok();
    let requests = read(format!("/a\nhttp://{}/b", server.address)).unwrap();
    let mut client = Client::new(Some(server.address));
    for request in requests.iter() {
        let response = client.send(request, PATIENCE).unwrap();
        assert_eq!((response.status, &*response.body, response.is_cut), (200, &b"ok"[..], false));
        assert!(response.headers.contains(&("x-id".into(), b"7".into())));
    }
    Client::for_warmup(None).send(&requests[1], PATIENCE).unwrap();
    assert_eq!(server.requests(), ["GET /a", "GET /b", "GET /b|x-zinit-warmup: 1"]);
    assert_eq!(server.connections(), [0, 0, 1]);
    assert_eq!(Client::new(None).send(&requests[0], PATIENCE).err(), Some(SendError::NoAddress));
}

#[test]
fn a_redirect_is_not_followed() {
    let server = Server::answering(|stream| {
        stream.write_all(b"HTTP/1.1 302 Found\r\nLocation: /b\r\nContent-Length: 0\r\n\r\n").is_ok()
    });
    assert_eq!(get(&server, PATIENCE).unwrap().status, 302);
    assert_eq!(server.requests(), ["GET /a"]);
}

#[test]
fn a_server_that_closes_each_connection_unannounced_gets_each_request_once() {
    let server = Server::answering(|stream| {
        stream.write_all(OK).unwrap();
        // Long enough for the client to send its next request on this connection.
        thread::sleep(Duration::from_millis(20));
        false
    });
    let mut client = Client::new(Some(server.address));
    for request in read("/a\n/b\nPOST /c").unwrap().iter() {
        assert_eq!(client.send(request, PATIENCE).unwrap().status, 200);
    }
    assert_eq!(server.requests(), ["GET /a", "GET /b", "POST /c|"]);
}

#[test]
fn an_endless_body_is_cut() {
    let server = Server::answering(|stream| {
        stream.write_all(b"HTTP/1.1 200 OK\r\n\r\n").unwrap();
        while stream.write_all(&[b'a'; 1 << 16]).is_ok() {}
        false
    });
    let response = get(&server, PATIENCE).unwrap();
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
    assert_eq!(fails(|_| false, PATIENCE), SendError::Closed);
    assert_eq!(fails(|it| it.write_all(&OK[..OK.len() - 1]).is_err(), PATIENCE), SendError::Closed);
    assert_eq!(fails(|it| it.write_all(b"SSH-2.0\r\n").is_ok(), PATIENCE), SendError::NotHttp);
}
