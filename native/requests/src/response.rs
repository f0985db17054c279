//! What a server answered.

use std::fmt;
use std::time::Duration;

pub const LARGEST_BODY: usize = 4 << 20;

/// Not `Debug`, since a header or a body must not be printed.
#[derive(Clone, Default)]
pub struct Response {
    pub status: Status,
    /// The names are in lower case.
    pub headers: Vec<(String, Vec<u8>)>,
    /// Without its compression. A gRPC message is in JSON.
    pub body: Vec<u8>,
    /// The body is longer than 4 MiB, and the rest was not read.
    pub is_cut: bool,
    /// From connecting, if there was no connection to keep, until the body's last byte.
    pub time: Duration,
    /// The generated and chained values that its client has sent so far. They differ from run to run.
    pub echoes: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Http(u16),
    Grpc(tonic::Code),
}

impl Status {
    pub fn is_error(self) -> bool {
        match self {
            Self::Http(status) => status >= 400,
            Self::Grpc(code) => code != tonic::Code::Ok,
        }
    }

    /// A redirect is none: a filter may have sent it, before any handler ran.
    pub fn is_success(self) -> bool {
        matches!(self, Self::Http(200..300 | 304) | Self::Grpc(tonic::Code::Ok))
    }

    /// Nothing is there to take the request, as in a container before its application is deployed.
    pub fn is_absent(self) -> bool {
        matches!(self, Self::Http(404) | Self::Grpc(tonic::Code::Unimplemented))
    }

    /// It has surely not acted, and may later. A gRPC server may say UNAVAILABLE after it has.
    pub fn is_unavailable(self) -> bool {
        self == Self::Http(503)
    }

    pub fn is_rate_limit(self) -> bool {
        matches!(self, Self::Http(429) | Self::Grpc(tonic::Code::ResourceExhausted))
    }
}

impl Default for Status {
    fn default() -> Self {
        Self::Http(200)
    }
}

impl fmt::Display for Status {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Http(status) => write!(out, "{status}"),
            Self::Grpc(code) => write!(out, "{code:?}"),
        }
    }
}

pub fn header_list(headers: &http::HeaderMap) -> Vec<(String, Vec<u8>)> {
    headers.iter().map(|(name, value)| (name.to_string(), value.as_bytes().into())).collect()
}
