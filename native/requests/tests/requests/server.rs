//! A server that notes what it is sent.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;

pub const OK: &[u8] = b"HTTP/1.1 200 OK\r\nContent-Length: 2\r\nX-Id: 7\r\n\r\nok";

pub struct Server {
    pub address: SocketAddr,
    /// Each request, with the number of its connection.
    seen: Arc<Mutex<Vec<(usize, String)>>>,
}

impl Server {
    pub fn ok() -> Self {
        Self::answering(|stream| stream.write_all(OK).is_ok())
    }

    /// `answer` says whether the connection stays open.
    pub fn answering(answer: fn(&mut TcpStream) -> bool) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let server = Self { address: listener.local_addr().unwrap(), seen: Arc::default() };
        let seen = server.seen.clone();
        thread::spawn(move || {
            for (number, stream) in listener.incoming().enumerate() {
                let (mut stream, seen) = (BufReader::new(stream.unwrap()), seen.clone());
                thread::spawn(move || {
                    while let Some(request) = next_request(&mut stream) {
                        seen.lock().unwrap().push((number, request));
                        if !answer(stream.get_mut()) {
                            break;
                        }
                    }
                });
            }
        });
        server
    }

    pub fn requests(&self) -> Vec<String> {
        self.seen.lock().unwrap().iter().map(|(_, request)| request.clone()).collect()
    }

    pub fn connections(&self) -> Vec<usize> {
        self.seen.lock().unwrap().iter().map(|&(number, _)| number).collect()
    }
}

/// The request's lines, joined by `|`, without the headers that every request has.
fn next_request(stream: &mut BufReader<TcpStream>) -> Option<String> {
    let mut lines = Vec::new();
    loop {
        match stream.lines().next()?.ok()? {
            line if line.is_empty() => break,
            line => lines.push(line.replace(" HTTP/1.1", "")),
        }
    }
    let length = lines.iter().find_map(|line| line.strip_prefix("content-length: ")?.parse().ok());
    if let Some(length) = length {
        let mut body = String::new();
        stream.take(length).read_to_string(&mut body).ok()?;
        lines.push(body);
    }
    let usual = [
        "host: 127.0.0.1:",
        "user-agent: zinit",
        "accept: */*",
        "accept-encoding: gzip",
        "content-length: ",
    ];
    lines.retain(|line| !usual.iter().any(|start| line.starts_with(start)));
    Some(lines.join("|"))
}
