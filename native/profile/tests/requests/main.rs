//! Files of requests, judged by the bytes that reach a server.

mod client;
mod files;
mod server;

use zinit_profile::requests::{Requests, RequestsError};

fn read(file: impl AsRef<[u8]>) -> Result<Requests, RequestsError> {
    Requests::read_with(file.as_ref(), &|name| match name {
        "TOKEN" => Some("s3cret".into()),
        "LINES" => Some("s3cret\r\nX-Added: 1\r\n\r\n###\nGET /added {{TOKEN}}".into()),
        _ => None,
    })
}
