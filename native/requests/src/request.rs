//! One request of a file, with its variables still to be filled in.

use std::fmt;
use std::sync::Arc;

use bytes::Bytes;
use http::{HeaderMap, HeaderName, Method, header};

use crate::body::Body;
use crate::chained::Reference;
use crate::error::{AtLine, FileError};
use crate::grpc::Procedure;
use crate::syntax::{self, Protocol};
use crate::target::{Origin, Target};
use crate::template::{Context, Filler, Template};
use crate::variables::Variables;
use crate::{credentials, message};

const LONGEST_LABEL: usize = 100;

#[derive(Clone)]
pub struct Request {
    pub line: usize,
    /// The method and the path as they are written, so without any variable's value. It is safe to print.
    pub label: String,
    pub(crate) name: Option<String>,
    /// What later requests take from its exchange.
    pub(crate) references: Vec<Reference>,
    pub(crate) method: Method,
    pub(crate) protocol: Protocol,
    pub(crate) uses_cookies: bool,
    /// Only for gRPC.
    pub(crate) procedure: Arc<Procedure>,
    pub(crate) target: Template,
    headers: Vec<(HeaderName, Template)>,
    body: Body,
}

pub(crate) struct Filled {
    /// It is checked only by [`Self::target`], since it may come from a response.
    pub target: String,
    pub headers: HeaderMap,
    pub body: Bytes,
}

impl Request {
    pub(crate) fn new(
        written: &syntax::Request<'_>,
        variables: &mut Variables<'_>,
    ) -> Result<Self, FileError> {
        let (line, protocol) = (written.line, written.protocol);
        let method = written.method.clone().unwrap_or(Method::GET);
        let target = variables.template(&written.target, line)?;
        let headers = written.headers.iter().map(|(line, name, value)| {
            Ok::<_, FileError>((name.clone(), variables.template(value, *line)?))
        });
        Ok(Self {
            line,
            label: label(
                if protocol == Protocol::Grpc { "GRPC" } else { method.as_str() },
                &written.target,
            ),
            name: written.name.clone(),
            references: Vec::new(),
            method,
            protocol,
            uses_cookies: written.tag("no-cookie-jar").is_none() && protocol != Protocol::Grpc,
            procedure: Arc::default(),
            target,
            headers: headers.collect::<Result<_, _>>()?,
            body: Body::new(written, variables)?,
        })
    }

    /// Whether sending it twice does no more than sending it once. A POST, a PATCH and a gRPC call are not.
    pub fn is_idempotent(&self) -> bool {
        self.method.is_idempotent()
    }

    pub(crate) fn fill(&self, filler: &mut Filler<'_>) -> Result<Filled, FileError> {
        let target = filler.fill(&self.target, Context::Line)?;
        let mut headers = HeaderMap::new();
        for (name, template) in &self.headers {
            let value = message::header_value(name, filler.fill(template, Context::Line)?);
            if let Some(value) = value.at(template.line)? {
                headers.append(name, value);
            }
        }
        let content_type = header_text(&headers, header::CONTENT_TYPE).unwrap_or_default();
        let body = self.body.fill(&content_type.to_ascii_lowercase(), filler)?;
        Ok(Filled { target, headers, body })
    }
}

impl Filled {
    pub fn host(&self) -> Option<&str> {
        header_text(&self.headers, header::HOST)
    }

    pub fn target(&self, line: usize) -> Result<Target, FileError> {
        let Target { origin, path } = Target::parse(&self.target).at(line)?;
        Ok(Target { origin: origin.or_else(|| Origin::of_host_header(self.host()?)), path })
    }
}

impl fmt::Debug for Request {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} (line {})", self.label, self.line)
    }
}

fn header_text(headers: &HeaderMap, name: HeaderName) -> Option<&str> {
    headers.get(name)?.to_str().ok()
}

fn label(method: &str, target: &str) -> String {
    let target = credentials::masked(target);
    let shown: String = target.chars().take(LONGEST_LABEL).collect();
    let cut = if shown.len() < target.len() { "..." } else { "" };
    // Whatever could drive a terminal or reorder text is spelled out. Quotes cannot.
    let shown = shown.escape_debug().to_string().replace("\\'", "'").replace("\\\"", "\"");
    format!("{method} {shown}{cut}")
}
