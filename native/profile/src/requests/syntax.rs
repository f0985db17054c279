//! Cuts a file's text into definitions and requests, with every `{{variable}}` still in place.

use ureq::http::{HeaderName, Method, header};

use super::error::{Problem, RequestsError};
use super::variables::{Definition, is_name};

const MOST_REQUESTS: usize = 1000;
const MOST_HEADERS: usize = 100;
const METHODS: [&str; 8] = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS", "TRACE"];

#[derive(Default)]
pub struct File<'a> {
    pub definitions: Vec<Definition<'a>>,
    pub requests: Vec<Request<'a>>,
}

pub struct Request<'a> {
    pub line: usize,
    /// `None` on a line with only a path or URL.
    pub method: Option<Method>,
    pub target: String,
    pub headers: Vec<(usize, HeaderName, &'a str)>,
    pub body: Vec<(usize, &'a str)>,
    indent: usize,
}

/// What the next line is expected to be.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    RequestLine,
    Header,
    Body,
}

pub fn parse(text: &str) -> Result<File<'_>, RequestsError> {
    let mut file = File::default();
    let mut part = Part::RequestLine;
    for (text, line) in text.lines().zip(1..) {
        part = file.take(text, line, part).map_err(|problem| problem.at(line))?;
    }
    Ok(file)
}

impl<'a> File<'a> {
    fn take(&mut self, whole: &'a str, line: usize, part: Part) -> Result<Part, Problem> {
        // Files that were joined with `cat` have byte order marks inside.
        let text = whole.trim_start_matches('\u{feff}').trim();
        if text.starts_with("###") {
            return Ok(Part::RequestLine);
        }
        // The editors leave comments and definitions out of a body too.
        if text.starts_with('#') || text.starts_with("//") {
            return Ok(part);
        }
        if let Some(definition) = definition(text, line) {
            self.definitions.push(definition);
            return Ok(part);
        }
        refuse_directive(text)?;
        let indent = whole.len() - whole.trim_start().len();
        let next = Request::begin(text, line, indent);
        let is_full = self.requests.len() == MOST_REQUESTS;
        match (self.requests.last_mut(), part) {
            (Some(_), Part::Header) if text.is_empty() => return Ok(Part::Body),
            (Some(last), Part::Header) if last.is_continued_by(text, indent) => {
                last.target.push_str(without_suffixes(text)?);
                return Ok(part);
            }
            (Some(last), Part::Header) if !looks_like_request(text) => {
                return last.add_header(text, line).map(|()| part);
            }
            (Some(last), Part::Body) if last.has_in_body(text) => {
                return last.add_to_body(whole, line).map(|()| part);
            }
            _ if text.is_empty() => return Ok(part),
            _ if is_full => {
                return Err(Problem::Limit("1,000 requests"));
            }
            _ => self.requests.push(next?),
        }
        Ok(Part::Header)
    }
}

impl<'a> Request<'a> {
    fn begin(text: &str, line: usize, indent: usize) -> Result<Self, Problem> {
        let (method, target) = match split_method(text) {
            Some((method, target)) => (Some(method), target),
            None if looks_like_target(text) || text.starts_with("{{") => (None, text),
            None if text.starts_with('@') => return Err(Problem::NotDefinition),
            None => return Err(Problem::NotRequest),
        };
        let target = without_suffixes(target)?.to_owned();
        Ok(Self { line, method, target, headers: Vec::new(), body: Vec::new(), indent })
    }

    pub fn has_content_type(&self, prefix: &str) -> bool {
        self.headers.iter().any(|(_, name, value)| {
            name == header::CONTENT_TYPE && value.to_ascii_lowercase().starts_with(prefix)
        })
    }

    /// A long URL may go on in the lines below.
    fn is_continued_by(&self, text: &str, indent: usize) -> bool {
        let is_segment = text.starts_with('/') && self.method.is_some() && indent > self.indent;
        self.headers.is_empty() && (text.starts_with(['?', '&']) || is_segment)
    }

    fn add_header(&mut self, text: &'a str, line: usize) -> Result<(), Problem> {
        let (name, value) = text.split_once(':').ok_or(Problem::NotHeader)?;
        let name = name.trim_end().parse().map_err(|_| Problem::NotHeader)?;
        if self.headers.len() == MOST_HEADERS {
            return Err(Problem::Limit("100 headers"));
        }
        self.headers.push((line, name, value.trim_start()));
        Ok(())
    }

    /// After a GET, a line that looks like a request is one, though no `###` came before it.
    fn has_in_body(&self, text: &str) -> bool {
        match self.method {
            None => false,
            Some(Method::GET | Method::HEAD) => !self.body.is_empty() || !looks_like_request(text),
            Some(_) => true,
        }
    }

    fn add_to_body(&mut self, whole: &'a str, line: usize) -> Result<(), Problem> {
        let text = whole.trim();
        let may_quote_one =
            || self.has_content_type("multipart/") || self.has_content_type("text/");
        let has_method = split_method(text).is_some_and(|(_, target)| looks_like_target(target));
        if has_method && !may_quote_one() {
            return Err(Problem::MissingSeparator);
        }
        if !(text.is_empty() && self.body.is_empty()) {
            self.body.push((line, whole));
        }
        Ok(())
    }
}

fn definition(text: &str, line: usize) -> Option<Definition<'_>> {
    let (name, value) = text.strip_prefix('@')?.split_once('=')?;
    let name = name.trim_end();
    is_name(name).then(|| Definition { line, name, value: value.trim_start() })
}

/// The lines that make an editor run a script, or read or write a file.
fn refuse_directive(text: &str) -> Result<(), Problem> {
    let rest = text.trim_start_matches(['<', '>', '@', '!']);
    let has_operand = rest.starts_with(char::is_whitespace) || rest.starts_with("./");
    match &text[..text.len() - rest.len()] {
        "<" | ">" if rest.trim_start().starts_with("{%") => {
            Err(Problem::Unsupported("scripts are"))
        }
        ">" if has_operand => Err(Problem::Unsupported("scripts are")),
        "<" if has_operand => Err(Problem::Unsupported("a body from a file is")),
        "<@" => Err(Problem::Unsupported("a body from a file is")),
        ">>" | ">>!" | "<>" if has_operand => Err(Problem::Unsupported("a response in a file is")),
        _ => Ok(()),
    }
}

fn split_method(text: &str) -> Option<(Method, &str)> {
    let (word, rest) = text.split_once(char::is_whitespace)?;
    let method = METHODS.iter().find(|method| method.eq_ignore_ascii_case(word))?;
    Some((method.parse().ok()?, rest.trim_start()))
}

fn looks_like_request(text: &str) -> bool {
    looks_like_target(split_method(text).map_or(text, |(_, target)| target))
}

fn looks_like_target(text: &str) -> bool {
    let begins_with = |start: &&str| {
        text.get(..start.len()).is_some_and(|begin| begin.eq_ignore_ascii_case(start))
    };
    // `{{base}}/path` is a URL, but a variable alone may as well be a body, and `{{name}}: value` is neither.
    let after_variable = text.strip_prefix("{{").and_then(|rest| rest.split_once("}}"));
    ["/", "http://", "https://", "localhost:", "localhost/", "127.", "[::1]"]
        .iter()
        .any(begins_with)
        || after_variable.is_some_and(|(_, rest)| rest.contains('/') && !rest.starts_with(": "))
}

/// Takes a comment, a fragment and the protocol's version off a request line.
fn without_suffixes(text: &str) -> Result<&str, Problem> {
    let end = [text.find('#'), text.find(" //"), text.find("\t//")].into_iter().flatten().min();
    let text = text[..end.unwrap_or(text.len())].trim_end();
    let Some((target, last)) = text.rsplit_once(char::is_whitespace) else { return Ok(text) };
    match last.to_ascii_uppercase().as_str() {
        "HTTP/1.1" | "HTTP/1.0" => Ok(target.trim_end()),
        _ if text.contains(" HTTP/") => {
            Err(Problem::Unsupported("a protocol other than HTTP/1 is"))
        }
        _ => Ok(text),
    }
}
