//! Cuts a file's text into definitions and requests, with every `{{variable}}` still in place.

use http::{HeaderName, Method, header};

use crate::error::{AtLine, FileError, Problem};
use crate::handler;
use crate::text::is_name;

const MOST_REQUESTS: usize = 1000;
const MOST_HEADERS: usize = 100;
const METHODS: &str = "GET HEAD POST PUT PATCH DELETE OPTIONS TRACE QUERY GRPC \
    LOCK UNLOCK PROPFIND PROPPATCH COPY MOVE MKCOL MKCALENDAR ACL SEARCH";
pub const NOT_HEADER: &str =
    "expected a header, such as `Accept: text/plain`, or an empty line before the body";
pub const NO_GRAPHQL: &str = "GraphQL, unless it is written as a POST of JSON, is not supported";
const NOT_REQUEST: &str = "expected a request, such as `GET /path`";

#[derive(Default)]
pub struct File<'a> {
    pub definitions: Vec<Definition<'a>>,
    pub requests: Vec<Request<'a>>,
    /// Each file's name, with its line.
    pub descriptor_sets: Vec<(usize, &'a str)>,
    /// For the request that comes next.
    tags: Vec<(&'a str, &'a str)>,
}

pub struct Definition<'a> {
    pub line: usize,
    pub name: &'a str,
    pub value: String,
    pub is_by_handler: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Protocol {
    /// HTTP/1.1, or HTTP/2 if a server offers that with TLS.
    Any,
    Http1,
    Http2,
    Grpc,
}

/// A line of a body that stands for a file.
pub struct Include<'a> {
    pub name: &'a str,
    pub has_variables: bool,
}

pub struct Request<'a> {
    pub line: usize,
    /// `None` on a line with only a path or URL.
    pub method: Option<Method>,
    pub target: String,
    pub protocol: Protocol,
    pub headers: Vec<(usize, HeaderName, &'a str)>,
    pub body: Vec<(usize, &'a str)>,
    /// By which later requests take values from it.
    pub name: Option<String>,
    /// The comments such as `# @name login` before it.
    tags: Vec<(&'a str, &'a str)>,
    indent: usize,
}

/// What the next line is expected to be.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    RequestLine,
    Header,
    Body,
}

pub fn parse(text: &str) -> Result<File<'_>, FileError> {
    let mut file = File::default();
    let mut part = Part::RequestLine;
    let mut lines = text.lines().zip(1..);
    while let Some((text, line)) = lines.next() {
        let script =
            text.trim().strip_prefix('>').and_then(|it| it.trim_start().strip_prefix("{%"));
        let next = match script.filter(|_| part != Part::RequestLine) {
            Some(first) => handler::read(first, lines.by_ref().map(|(text, _)| text))
                .map(|settings| file.add_handler(settings, line)),
            None => file.take(text, line, part),
        };
        part = next.at(line)?;
    }
    Ok(file)
}

impl<'a> File<'a> {
    /// It ends its request.
    fn add_handler(&mut self, settings: Vec<(&'a str, String)>, line: usize) -> Part {
        if let Some(last) = self.requests.last_mut() {
            let own = last.name.take().filter(|name| is_name(name) && !name.contains('.'));
            let request = last.name.insert(own.unwrap_or_else(|| format!("line-{}", last.line)));
            self.definitions.extend(settings.into_iter().map(|(name, part)| {
                let value = format!("{{{{{request}.response.{part}}}}}");
                Definition { line, name, value, is_by_handler: true }
            }));
        }
        Part::RequestLine
    }

    fn take(&mut self, whole: &'a str, line: usize, part: Part) -> Result<Part, Problem> {
        // Files that were joined with `cat` have byte order marks inside.
        let text = whole.trim_start_matches('\u{feff}').trim();
        if text.starts_with("###") {
            self.tags.clear();
            return Ok(Part::RequestLine);
        }
        // The editors leave comments and definitions out of a body too.
        if text.starts_with('#') || text.starts_with("//") {
            match tag(text) {
                Some(("descriptor-set", name)) => self.descriptor_sets.push((line, name)),
                other => self.tags.extend(other),
            }
            return Ok(part);
        }
        if let Some(definition) = definition(text, line) {
            self.definitions.push(definition);
            return Ok(part);
        }
        refuse_directive(text)?;
        if part != Part::Body && include(text).is_some() {
            return Err("expected a request and an empty line before a body from a file".into());
        }
        let indent = whole.len() - whole.trim_start().len();
        let next = Request::begin(text, line, indent);
        let is_full = self.requests.len() == MOST_REQUESTS;
        match (self.requests.last_mut(), part) {
            (Some(_), Part::Header) if text.is_empty() => return Ok(Part::Body),
            (Some(last), Part::Header) if last.is_continued_by(text, indent) => {
                return last.add_to_target(text).map(|()| part);
            }
            (Some(last), Part::Header) if !looks_like_request(text) => {
                return last.add_header(text, line).map(|()| part);
            }
            (Some(last), Part::Body) if last.has_in_body(text) => {
                return last.add_to_body(whole, line).map(|()| part);
            }
            _ if text.is_empty() => return Ok(part),
            _ if is_full => {
                return Err("past the limit of 1,000 requests".into());
            }
            _ => {
                let mut request = Request { tags: std::mem::take(&mut self.tags), ..next? };
                request.name = request.tag("name").map(Into::into);
                self.requests.push(request);
            }
        }
        Ok(Part::Header)
    }
}

impl<'a> Request<'a> {
    fn begin(text: &str, line: usize, indent: usize) -> Result<Self, Problem> {
        let (method, target) = match split_method(text) {
            Some((method, target)) => (Some(method), target),
            None if looks_like_target(text) || text.starts_with("{{") => (None, text),
            None if text.starts_with('@') => {
                return Err("expected a variable, such as `@name = value`".into());
            }
            None if text.starts_with("GRAPHQL ") => return Err(NO_GRAPHQL.into()),
            None if text.starts_with('{') || text.starts_with("curl ") => {
                return Err(format!(
                    "{NOT_REQUEST}. zinit reads no Postman collection and no curl command, but .http files, \
                     which `zinit requests` writes from HAR files, access logs and OpenAPI documents"
                ));
            }
            None => return Err(NOT_REQUEST.into()),
        };
        let is_grpc = method.as_ref().is_some_and(|method| method == "GRPC");
        let mut request = Self {
            line,
            method: if is_grpc { Some(Method::POST) } else { method },
            target: String::new(),
            protocol: if is_grpc { Protocol::Grpc } else { Protocol::Any },
            headers: Vec::new(),
            body: Vec::new(),
            name: None,
            tags: Vec::new(),
            indent,
        };
        request.add_to_target(target).map(|()| request)
    }

    pub fn tag(&self, wanted: &str) -> Option<&'a str> {
        self.tags.iter().rfind(|(name, _)| *name == wanted).map(|&(_, value)| value)
    }

    /// Takes a comment, a fragment and the protocol's version off the text.
    fn add_to_target(&mut self, text: &str) -> Result<(), Problem> {
        let end = [text.find('#'), text.find(" //"), text.find("\t//")].into_iter().flatten().min();
        let text = &text[..end.unwrap_or(text.len())];
        let upper = text.to_ascii_uppercase().replace('\t', " ");
        let version = upper.rfind(" HTTP/").unwrap_or(text.len());
        let protocol = match Vec::from_iter(upper[version..].split_whitespace())[..] {
            [] => self.protocol,
            ["HTTP/1.1" | "HTTP/1.0"] => Protocol::Http1,
            ["HTTP/2" | "HTTP/2.0"] | ["HTTP/2", "(PRIOR", "KNOWLEDGE)"] => Protocol::Http2,
            _ => return Err("a version other than HTTP/1.1 or HTTP/2 is not supported".into()),
        };
        if self.protocol != Protocol::Grpc {
            self.protocol = protocol;
        }
        self.target.push_str(text[..version].trim_end());
        Ok(())
    }

    fn has_content_type(&self, prefix: &str) -> bool {
        self.headers.iter().any(|(_, name, value)| {
            name == header::CONTENT_TYPE && value.to_ascii_lowercase().starts_with(prefix)
        })
    }

    /// A long URL may go on in the lines below.
    fn is_continued_by(&self, text: &str, indent: usize) -> bool {
        let is_segment = text.starts_with('/') && self.method.is_some() && indent > self.indent;
        let is_header = text.split('=').next().is_some_and(|name| name.contains(':'));
        let is_field = self.target.ends_with(['?', '&']) && !is_header && !looks_like_request(text);
        self.headers.is_empty() && (text.starts_with(['?', '&']) || is_segment || is_field)
    }

    fn add_header(&mut self, text: &'a str, line: usize) -> Result<(), Problem> {
        let (name, value) = text.split_once(':').ok_or(NOT_HEADER)?;
        let name = name.trim_end().parse().map_err(|_| NOT_HEADER)?;
        if self.headers.len() == MOST_HEADERS {
            return Err("past the limit of 100 headers".into());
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
            return Err(
                "this looks like a request inside the body of the one above: put `###` before it"
                    .into(),
            );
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
    let value = value.trim_start().into();
    is_name(name).then_some(Definition { line, name, value, is_by_handler: false })
}

pub fn include(text: &str) -> Option<Include<'_>> {
    let rest = text.trim().strip_prefix('<')?;
    let (name, has_variables) = rest.strip_prefix('@').map_or((rest, false), |name| (name, true));
    let is_one = name.starts_with(char::is_whitespace) || name.starts_with("./");
    is_one.then(|| Include { name: name.trim_start(), has_variables })
}

/// `# @name login`, or `// @name = login`.
fn tag(comment: &str) -> Option<(&str, &str)> {
    let text = comment.trim_start_matches(['#', '/']).trim_start().strip_prefix('@')?;
    let (name, value) = text.split_once([' ', '\t', '=']).unwrap_or((text, ""));
    Some((name, value.trim_start_matches([' ', '\t', '='])))
}

/// The lines that make an editor run a script, or write a file.
fn refuse_directive(text: &str) -> Result<(), Problem> {
    let rest = text.trim_start_matches(['<', '>', '@', '!']);
    let has_operand = rest.starts_with(char::is_whitespace) || rest.starts_with("./");
    match &text[..text.len() - rest.len()] {
        "<" | ">" if rest.trim_start().starts_with("{%") => Err(handler::OTHER_SCRIPT.into()),
        ">" if has_operand => Err(handler::OTHER_SCRIPT.into()),
        "<@" if !has_operand => {
            Err("a file in another encoding than UTF-8 is not supported".into())
        }
        ">>" | ">>!" | "<>" if has_operand => Err("a response in a file is not supported".into()),
        _ => Ok(()),
    }
}

fn split_method(text: &str) -> Option<(Method, &str)> {
    let (word, rest) = text.split_once(char::is_whitespace)?;
    let method = METHODS.split(' ').find(|method| method.eq_ignore_ascii_case(word))?;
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
    ["/", "http://", "https://", "grpc://", "grpcs://", "localhost:", "localhost/", "127.", "[::1]"]
        .iter()
        .any(begins_with)
        || after_variable.is_some_and(|(_, rest)| rest.contains('/') && !rest.starts_with(": "))
}
