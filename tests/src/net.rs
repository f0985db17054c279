//! Loopback ports and HTTP.

use std::io::{Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream, UdpSocket};
use std::ops::Range;
use std::{mem, process};

use crate::TIMEOUT;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Response {
    pub status: u16,
    pub body: String,
}

/// Below those that Linux hands out, so that no other test's socket takes one before its server does.
const PORTS: Range<u16> = 12_000..32_000;

/// A loopback port that was free a moment ago, and that no other test is given while this process lives.
pub fn free_port() -> u16 {
    // Tests that run one after the other begin far apart, since a closed port lingers.
    let first = process::id().wrapping_mul(499) as usize % PORTS.len();
    let reserve = |&port: &u16| {
        // The UDP port of that number is the reservation. It is in no server's way.
        let reservation = UdpSocket::bind((Ipv4Addr::LOCALHOST, port));
        reservation
            .map(mem::forget)
            .and_then(|()| TcpListener::bind((Ipv4Addr::LOCALHOST, port)))
            .is_ok()
    };
    PORTS.cycle().skip(first).take(PORTS.len()).find(reserve).expect("a free port")
}

/// Speaks HTTP/1.0, so that the body is never chunked and ends with the connection.
#[track_caller]
pub fn http_get(port: u16, path: &str) -> Response {
    let mut stream = TcpStream::connect((Ipv4Addr::LOCALHOST, port)).expect("a server on the port");
    stream.set_read_timeout(Some(TIMEOUT)).unwrap();
    stream.write_all(format!("GET {path} HTTP/1.0\r\nHost: localhost\r\n\r\n").as_bytes()).unwrap();
    let mut response = String::new();
    stream.read_to_string(&mut response).unwrap();
    let (head, body) = response.split_once("\r\n\r\n").expect("an HTTP response");
    Response { status: head.split(' ').nth(1).unwrap().parse().unwrap(), body: body.into() }
}
