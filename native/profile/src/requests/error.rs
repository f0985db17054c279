//! Why a file of requests is refused. No message quotes the file, but for a variable's name.

use std::io;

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
    #[error("line {line}: {problem}")]
    Line { line: usize, problem: Problem },
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Problem {
    #[error("the text is not UTF-8: save the file as UTF-8")]
    NotUtf8,
    #[error("expected a request, such as `GET /path`")]
    NotRequest,
    #[error("expected a header, such as `Accept: text/plain`, or an empty line before the body")]
    NotHeader,
    #[error("this looks like a request inside the body of the one above: put `###` before it")]
    MissingSeparator,
    #[error("expected a variable, such as `@name = value`")]
    NotDefinition,
    #[error("unknown variable '{0}': neither the file nor the environment defines it")]
    UnknownVariable(String),
    #[error("expected a variable's name between `{{{{` and `}}}}`")]
    NotVariable,
    #[error("the value of '{0}' has a line break or another control character")]
    ControlCharacter(String),
    #[error("the host is not loopback: use a bare path, localhost, 127.0.0.1 or [::1]")]
    NotLoopback,
    #[error("the path or URL is not valid")]
    BadTarget,
    #[error("{0} not supported")]
    Unsupported(&'static str),
    #[error("past the limit of {0}")]
    Limit(&'static str),
}

impl Problem {
    pub(super) fn at(self, line: usize) -> RequestsError {
        RequestsError::Line { line, problem: self }
    }
}
