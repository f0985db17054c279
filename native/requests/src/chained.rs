//! Values from an earlier exchange, as in `{{login.response.body.$.token}}`.

use std::collections::HashMap;

use serde_json::Value;
use serde_json_path::JsonPath;

use crate::error::Problem;
use crate::response::{Response, Status};

/// The parser of paths recurses, and may run inside a JVM.
const MOST_BRACKETS: usize = 16;

#[derive(Clone)]
pub struct Reference {
    pub request: String,
    is_of_response: bool,
    part: Part,
}

#[derive(Clone)]
enum Part {
    Header(String),
    Body,
    Json(JsonPath),
}

/// The last exchange of each named request.
pub type History = HashMap<String, Exchange>;

pub struct Exchange {
    pub headers: Vec<(String, Vec<u8>)>,
    pub body: Vec<u8>,
    pub response: Response,
}

impl Reference {
    /// `None` if the text is not meant as one.
    pub fn parse(text: &str) -> Option<Result<Self, Problem>> {
        let mut words = text.splitn(4, '.');
        let (request, side, part) = (words.next()?, words.next()?, words.next()?);
        let is_name = crate::syntax::is_name(request);
        let part = match (part, words.next()) {
            _ if !is_name || !["request", "response"].contains(&side) => return None,
            ("headers", Some(name)) => Ok(Part::Header(name.to_ascii_lowercase())),
            ("body", Some("*")) => Ok(Part::Body),
            ("body", Some(path)) if path.starts_with('/') => Err(Problem::Unsupported("XPath is")),
            ("body", Some(path)) => json_path(path).map(Part::Json),
            ("headers" | "body", None) => {
                Err(Problem::Expected("a header's name, `*` or a JSON path"))
            }
            _ => return None,
        };
        Some(part.map(|part| Self {
            request: request.into(),
            is_of_response: side == "response",
            part,
        }))
    }

    pub fn value(&self, history: &History) -> Result<String, Problem> {
        let missing = |why| Problem::NoValue { request: self.request.clone(), why };
        let exchange =
            history.get(&self.request).ok_or_else(|| missing("it got no response".into()))?;
        let Response { status, headers, body, .. } = &exchange.response;
        let (headers, body) =
            if self.is_of_response { (headers, body) } else { (&exchange.headers, &exchange.body) };
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        let found = match &self.part {
            Part::Header(wanted) => {
                let found = headers.iter().find(|(name, _)| name == wanted);
                found.map(|(_, value)| text(value)).ok_or("has no such header")
            }
            Part::Body => Ok(text(body)),
            Part::Json(path) => from_json(body, path),
        };
        found.map_err(|why| missing(explain(self.is_of_response.then_some(*status), why)))
    }
}

fn explain(status: Option<Status>, why: &str) -> String {
    match status {
        Some(status) => format!("its response, of status {status}, {why}"),
        None => format!("that request {why}"),
    }
}

fn from_json(body: &[u8], path: &JsonPath) -> Result<String, &'static str> {
    let json: Value = serde_json::from_slice(body).map_err(|_| "is not JSON")?;
    let found = path.query(&json).first().ok_or("has nothing at that path")?;
    Ok(found.as_str().map_or_else(|| found.to_string(), str::to_owned))
}

/// REST Client also takes `token` for `$.token`, and names such as `access-token`.
fn json_path(text: &str) -> Result<JsonPath, Problem> {
    if text.matches(['[', '(']).count() > MOST_BRACKETS {
        return Err(Problem::Limit("16 brackets in a JSON path"));
    }
    let step = |step: &str| match step.split_at(step.find('[').unwrap_or(step.len())) {
        ("", indexes) => indexes.to_owned(),
        (name, indexes) => format!("['{name}']{indexes}"),
    };
    let loose =
        format!("${}", String::from_iter(text.trim_start_matches('$').split('.').map(step)));
    JsonPath::parse(text)
        .or_else(|_| JsonPath::parse(&loose))
        .map_err(|_| Problem::Expected("a JSON path, such as `$.items[0].id`"))
}
