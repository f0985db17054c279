//! HTTP requests from an `.http` file, the format of IntelliJ and of VS Code's REST Client.
//!
//! [`Requests::read`] checks a whole file before anything is sent. `syntax` cuts the text into requests as they are
//! written, and only then does `variables` fill in values, so that no value can change the file's structure. `target`
//! decides where a request may go, and `message` makes its headers and body. A [`Client`] sends the result.
//! Headers, bodies and variables may be secrets: no error, label or `Debug` output shows one.

mod client;
mod error;
mod message;
mod syntax;
mod target;
mod variables;

use std::fmt;
use std::io::Read;

use encoding_rs_io::DecodeReaderBytesBuilder;
use ureq::http::{HeaderMap, Method};

pub use client::{Client, Response, SendError};
pub use error::{Problem, RequestsError};
use target::Target;
use variables::Variables;

const LARGEST_FILE: u64 = 1 << 20;
const LONGEST_LABEL: usize = 100;

/// The requests of one file, in its order. There is at least one.
#[derive(Clone, Debug, PartialEq)]
pub struct Requests(Vec<Request>);

#[derive(Clone, PartialEq)]
pub struct Request {
    pub line: usize,
    /// The method and the path as they are written, so without any variable's value. It is safe to print.
    pub label: String,
    method: Method,
    target: Target,
    headers: HeaderMap,
    body: String,
}

impl Requests {
    /// A variable that the file does not define is taken from this process's environment.
    pub fn read(input: impl Read) -> Result<Self, RequestsError> {
        Self::read_with(input, &|name| std::env::var(name).ok())
    }

    pub fn read_with(
        input: impl Read,
        environment: &dyn Fn(&str) -> Option<String>,
    ) -> Result<Self, RequestsError> {
        let text = text_of(input)?;
        let file = syntax::parse(&text)?;
        let mut variables = Variables::new(&file.definitions, environment)?;
        let requests = file.requests.iter().map(|written| Request::new(written, &mut variables));
        match requests.collect::<Result<Vec<_>, _>>()? {
            requests if requests.is_empty() => Err(RequestsError::Empty),
            requests => Ok(Self(requests)),
        }
    }

    /// Whether a request names no host, so that a [`Client`] needs the application's address.
    pub fn have_bare_path(&self) -> bool {
        self.iter().any(Request::has_bare_path)
    }
}

impl std::ops::Deref for Requests {
    type Target = [Request];

    fn deref(&self) -> &[Request] {
        &self.0
    }
}

impl Request {
    fn new(written: &syntax::Request, variables: &mut Variables) -> Result<Self, RequestsError> {
        let line = written.line;
        let method = written.method.clone().unwrap_or(Method::GET);
        let target = variables.fill_line(&written.target, line)?;
        let target = Target::parse(&target).map_err(|problem| problem.at(line))?;
        let headers = message::headers(written, variables)?;
        let body = message::body(written, variables)?;
        let shown: String = written.target.chars().take(LONGEST_LABEL).collect();
        let cut = if shown.len() < written.target.len() { "..." } else { "" };
        let label = format!("{method} {}{cut}", crate::escape(&shown.replace(' ', "%20")));
        Ok(Self { line, label, method, target, headers, body })
    }

    pub fn has_bare_path(&self) -> bool {
        self.target.origin.is_none()
    }
}

impl fmt::Debug for Request {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} (line {})", self.label, self.line)
    }
}

/// The file's text, with `\n` for every kind of line end.
fn text_of(input: impl Read) -> Result<String, RequestsError> {
    let mut limited = input.take(LARGEST_FILE + 1);
    let mut bytes = Vec::new();
    let mut decoder = DecodeReaderBytesBuilder::new();
    decoder.utf8_passthru(true).strip_bom(true).build(&mut limited).read_to_end(&mut bytes)?;
    if limited.limit() == 0 {
        return Err(RequestsError::TooLarge);
    }
    if bytes.contains(&0) {
        return Err(RequestsError::Binary);
    }
    let Some(chunk) = bytes.utf8_chunks().next() else { return Ok(String::new()) };
    let text = chunk.valid().replace("\r\n", "\n").replace('\r', "\n");
    match chunk.invalid() {
        [] => Ok(text),
        _ => Err(Problem::NotUtf8.at(text.split('\n').count())),
    }
}
