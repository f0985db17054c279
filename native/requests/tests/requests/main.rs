//! Files of requests, judged by the bytes that reach a server.

mod client;
mod files;
mod flows;
mod invariants;
mod properties;
mod server;

use std::path::Path;
use std::time::Duration;

use zinit_requests::{Client, FileError, Requests};

use crate::server::Server;

const TIMEOUT: Duration = Duration::from_secs(60);

fn read(file: impl AsRef<[u8]>) -> Result<Requests, FileError> {
    read_in(Path::new(env!("CARGO_TARGET_TMPDIR")), file)
}

fn read_in(folder: &Path, file: impl AsRef<[u8]>) -> Result<Requests, FileError> {
    Requests::read(file.as_ref(), folder, &|name| match name {
        "TOKEN" => Some("s3cret".into()),
        "PASSWORD" => Some("a+b&c=d %".into()),
        "LINES" => Some("s3cret\r\nX-Added: 1\r\n\r\n###\nGET /added {{TOKEN}}".into()),
        _ => None,
    })
}

fn send_all(server: &Server, requests: &Requests) -> Vec<String> {
    let mut client = Client::new(Some(server.address)).unwrap();
    for request in requests.iter() {
        client.send(request, TIMEOUT).unwrap();
    }
    server.requests()
}
