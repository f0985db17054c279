//! Why a file is refused, or a request has no response. No message quotes a value, only names.

use std::io::{self, ErrorKind};

use crate::printable::printable;

#[derive(Debug, thiserror::Error)]
pub enum RequestsError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("the file is larger than the limit of 1 MiB")]
    TooLarge,
    #[error("the file is binary, or UTF-16 without a byte order mark: save it as UTF-8")]
    Binary,
    #[error("the file has no request")]
    Empty,
    #[error(transparent)]
    Line(#[from] LineError),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {problem}")]
pub struct LineError {
    pub line: usize,
    pub problem: Problem,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    #[error("the text is not UTF-8: save the file as UTF-8")]
    NotUtf8,
    #[error("expected a request, such as `GET /path`")]
    NotRequest,
    #[error(
        "expected a request, such as `GET /path`. zinit reads no Postman collection and no curl command, but .http files, which `zinit requests` writes from HAR files, access logs and OpenAPI documents"
    )]
    OtherFormat,
    #[error(
        "scripts are not supported, but for a handler with `client.global.set(\"name\", response.body.field)`"
    )]
    Script,
    #[error("expected a header, such as `Accept: text/plain`, or an empty line before the body")]
    NotHeader,
    #[error("this looks like a request inside the body of the one above: put `###` before it")]
    MissingSeparator,
    #[error("expected a variable, such as `@name = value`")]
    NotDefinition,
    #[error(
        "unknown variable '{0}': neither the file, the environment nor http-client.env.json defines it"
    )]
    UnknownVariable(String),
    #[error("expected a variable's name between `{{{{` and `}}}}`")]
    NotVariable,
    #[error("the variable '{0}' is defined by itself")]
    Circle(String),
    #[error("the value of '{0}' has a line break or another control character")]
    ControlCharacter(String),
    #[error("expected {0}")]
    Expected(&'static str),
    #[error("no request above has the comment `# @name {0}`")]
    UnknownRequest(String),
    #[error("the value that is taken from '{request}' is not there: {why}")]
    NoValue { request: String, why: String },
    #[error("{file}: {why}")]
    OtherFile { file: String, why: String },
    #[error("the host is not loopback: use a bare path, localhost, 127.0.0.1 or [::1]")]
    NotLoopback,
    #[error("the path or URL is not valid")]
    BadTarget,
    #[error("{0}")]
    Grpc(&'static str),
    #[error("GraphQL, unless it is written as a POST of JSON, is not supported")]
    GraphQl,
    #[error("{0} not supported")]
    Unsupported(&'static str),
    #[error("past the limit of {0}")]
    Limit(&'static str),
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
    Line(#[from] LineError),
}

impl Problem {
    pub(crate) fn at(self, line: usize) -> LineError {
        LineError { line, problem: self }
    }

    pub(crate) fn in_file(file: &str, why: impl ToString) -> Self {
        Self::OtherFile { file: printable(file), why: why.to_string() }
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
