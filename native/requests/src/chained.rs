//! Values from an earlier exchange, as in `{{login.response.body.$.token}}`.

use std::collections::HashMap;

use crate::error::Problem;
use crate::json;
use crate::message::Message;
use crate::response::{Response, header_list};

#[derive(Clone)]
pub struct Reference {
    pub request: String,
    /// As it is written, which tells it from others.
    pub text: String,
    is_of_response: bool,
    part: Part,
}

#[derive(Clone)]
enum Part {
    Header(String),
    Body,
    Json(json::Path),
}

/// For each reference, what the last exchange of its request gave, or why nothing. No body is kept.
pub type History = HashMap<String, Result<String, String>>;

impl Reference {
    /// `None` if the text is not meant as one.
    pub fn parse(text: &str) -> Option<Result<Self, Problem>> {
        let mut words = text.splitn(4, '.');
        let (request, side, part) = (words.next()?, words.next()?, words.next()?);
        let is_name = crate::text::is_name(request);
        let part = match (part, words.next()) {
            _ if !is_name || !["request", "response"].contains(&side) => return None,
            ("headers", Some(name)) => Ok(Part::Header(name.to_ascii_lowercase())),
            ("body", Some("*")) => Ok(Part::Body),
            ("body", Some(path)) if path.starts_with('/') => Err("XPath is not supported".into()),
            ("body", Some(path)) => json::Path::parse(path).map(Part::Json),
            ("headers" | "body", None) => {
                Err("expected a header's name, `*` or a JSON path".into())
            }
            _ => return None,
        };
        Some(part.map(|part| Self {
            request: request.into(),
            text: text.into(),
            is_of_response: side == "response",
            part,
        }))
    }

    pub fn needs_response_body(&self) -> bool {
        self.is_of_response && !matches!(self.part, Part::Header(_))
    }

    pub fn value(&self, history: &History) -> Result<String, Problem> {
        let value = history.get(&self.text).cloned().unwrap_or(Err("it got no response".into()));
        let request = &self.request;
        value.map_err(|why| format!("the value that is taken from '{request}' is not there: {why}"))
    }

    pub fn extract(&self, request: &Message, response: &Response) -> Result<String, String> {
        let (headers, body) = match self.is_of_response {
            true => (&response.headers, &response.body[..]),
            false => (&header_list(&request.headers), &request.body[..]),
        };
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        let found = match &self.part {
            Part::Header(wanted) => {
                let found = headers.iter().find(|(name, _)| name == wanted);
                found.map(|(_, value)| text(value)).ok_or("has no such header")
            }
            Part::Body => Ok(text(body)),
            Part::Json(path) => path.first_in(body),
        };
        found.map_err(|why| match self.is_of_response {
            true => format!("its response, of status {}, {why}", response.status),
            false => format!("that request {why}"),
        })
    }
}
