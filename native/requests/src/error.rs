//! Why a file is refused, or a request has no response. No message quotes a value, only names.

use std::fmt::Display;
use std::io::{self, ErrorKind};

/// What is wrong with a piece of a file, whose line the caller knows.
pub type Problem = String;

/// Why a file is refused, or one of its requests cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct FileError(pub(crate) String);

pub trait AtLine<T> {
    fn at(self, line: usize) -> Result<T, FileError>;
}

impl<T, E: Into<Problem>> AtLine<T> for Result<T, E> {
    fn at(self, line: usize) -> Result<T, FileError> {
        self.map_err(|problem| FileError(format!("line {line}: {}", problem.into())))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SendError {
    #[error("the application's address is not known")]
    NoAddress,
    #[error("nothing was sent, since the JVM that zinit started does not listen on port {0}")]
    ForeignPort(u16),
    #[error("the connection was refused")]
    Refused,
    #[error("no whole response came in time")]
    TimedOut,
    #[error("it was interrupted")]
    Interrupted,
    #[error("the connection was closed before a whole response came")]
    Closed,
    #[error("the answer was not HTTP of that version: the port may need https://, HTTP/2 or GRPC")]
    NotHttp,
    #[error("the TLS handshake failed: the port may need http://, or a client certificate")]
    NotTls,
    #[error("{0}")]
    Io(ErrorKind),
    /// Nothing was sent.
    #[error(transparent)]
    Line(#[from] FileError),
}

pub fn in_file(file: &str, why: impl Display) -> Problem {
    format!("{}: {why}", file.escape_debug())
}

impl From<io::Error> for FileError {
    fn from(error: io::Error) -> Self {
        Self(error.to_string())
    }
}

impl From<io::Error> for SendError {
    #[expect(clippy::wildcard_enum_match_arm, reason = "the library adds kinds")]
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::ConnectionRefused => Self::Refused,
            ErrorKind::TimedOut => Self::TimedOut,
            ErrorKind::UnexpectedEof
            | ErrorKind::ConnectionReset
            | ErrorKind::ConnectionAborted
            | ErrorKind::BrokenPipe => Self::Closed,
            other => Self::Io(other),
        }
    }
}

impl From<hyper::Error> for SendError {
    fn from(error: hyper::Error) -> Self {
        let cause = std::error::Error::source(&error).and_then(|it| it.downcast_ref::<io::Error>());
        match cause {
            Some(cause) => io::Error::from(cause.kind()).into(),
            None if error.is_parse() => Self::NotHttp,
            None => Self::Closed,
        }
    }
}
