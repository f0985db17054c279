//! Values from an earlier exchange, as in `{{login.response.body.$.token}}`.

use std::collections::HashMap;

use crate::error::Problem;
use crate::json;
use crate::message::Message;
use crate::response::{Response, Status, header_list};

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
#[derive(Default)]
pub struct History(HashMap<String, Result<String, String>>);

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
            ("body", Some(path)) if path.starts_with('/') => Err(Problem::Unsupported("XPath is")),
            ("body", Some(path)) => json::Path::parse(path).map(Part::Json),
            ("headers" | "body", None) => {
                Err(Problem::Expected("a header's name, `*` or a JSON path"))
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
        let known = history.0.get(&self.text).cloned();
        let value = known.unwrap_or_else(|| Err("it got no response".into()));
        value.map_err(|why| Problem::NoValue { request: self.request.clone(), why })
    }
}

impl History {
    pub fn add(&mut self, reference: &Reference, request: &Message, response: &Response) {
        let (headers, body) = match reference.is_of_response {
            true => (&response.headers, &response.body[..]),
            false => (&header_list(&request.headers), &request.body[..]),
        };
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        let found = match &reference.part {
            Part::Header(wanted) => {
                let found = headers.iter().find(|(name, _)| name == wanted);
                found.map(|(_, value)| text(value)).ok_or("has no such header")
            }
            Part::Body => Ok(text(body)),
            Part::Json(path) => path.first_in(body),
        };
        let status = reference.is_of_response.then_some(response.status);
        self.0.insert(reference.text.clone(), found.map_err(|why| explain(status, why)));
    }
}

fn explain(status: Option<Status>, why: &str) -> String {
    match status {
        Some(status) => format!("its response, of status {status}, {why}"),
        None => format!("that request {why}"),
    }
}
