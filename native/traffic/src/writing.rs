//! The text of the `.http` file. What was read stays text in it, and each credential becomes a variable.

use std::collections::BTreeSet;

use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, percent_encode};
use serde_json::Value;
use zinit_requests::is_credential;

use super::routes::{Route, is_id};
use super::sample::{Body, Credential, Sample};
use zinit_console::printable;
use zinit_formats::counted;

/// More would make each run of `fix` slow, and add few classes.
const MOST_ROUTES: usize = 200;
/// With these, the file stays below the size that zinit reads.
const LONGEST_BODY: usize = 2000;
const LONGEST_FILE: usize = 900 << 10;
const LONGEST_HEADER: usize = 300;
/// So that no name in a log can ask for a variable that the environment has for something else.
const PREFIX: &str = "REQUEST_";
const UNSAFE: &AsciiSet =
    &CONTROLS.add(b' ').add(b'"').add(b'#').add(b'<').add(b'>').add(b'\\').add(b'{').add(b'}');
/// They belong to the browser, to one connection or to a cache, or would lead to another host.
const LEFT_OUT: [&str; 24] = [
    ":",
    "sec-",
    "if-",
    "proxy-",
    "x-forwarded-",
    "forwarded",
    "host",
    "origin",
    "referer",
    "user-agent",
    "connection",
    "keep-alive",
    "upgrade",
    "content-length",
    "content-encoding",
    "transfer-encoding",
    "cache-control",
    "pragma",
    "priority",
    "range",
    "dnt",
    "expect",
    "traceparent",
    "x-request-type",
];

#[derive(Default)]
pub struct Written {
    pub text: String,
    pub active: usize,
    pub commented: usize,
    pub left_out: usize,
    /// Those that the active requests need.
    pub variables: BTreeSet<String>,
}

#[derive(Default)]
struct Writer {
    variables: BTreeSet<String>,
}

impl Written {
    pub fn of(routes: &[Route]) -> Self {
        let mut written = Self::default();
        for route in routes.iter().take(MOST_ROUTES) {
            let mut writer = Writer::default();
            let (lines, prefix) =
                (writer.lines(route), if route.changes_data() { "# " } else { "" });
            let seen = match route.count {
                0 => String::new(),
                count => format!(" seen {}", counted(count, "time", "times")),
            };
            let lines =
                lines.iter().map(|line| format!("{prefix}{line}").trim_end().to_owned() + "\n");
            let block = format!("\n###{seen}\n{}", String::from_iter(lines));
            if written.text.len() + block.len() > LONGEST_FILE {
                break;
            }
            written.text += &block;
            if route.changes_data() {
                written.commented += 1;
            } else {
                written.active += 1;
                written.variables.extend(writer.variables);
            }
        }
        written.left_out = routes.len() - written.active - written.commented;
        written.text.insert_str(0, &written.heading());
        written
    }

    fn heading(&self) -> String {
        let mut heading = "# One request for each route, the most frequent first.\n".to_owned();
        if self.commented > 0 {
            heading += "# Those that change data are commented out. Take in the ones that are safe to send.\n";
        }
        if !self.variables.is_empty() {
            heading += "# Set these in the environment, or in http-client.private.env.json:\n";
            heading.extend(self.variables.iter().map(|name| format!("#   {name}\n")));
        }
        heading
    }
}

impl Writer {
    fn lines(&mut self, Route { method, sample, .. }: &Route) -> Vec<String> {
        let mut lines = vec![format!("{method} {}", self.target(sample))];
        let headers = sample.headers.iter().take(50);
        lines.extend(headers.filter_map(|(name, value)| self.header(name, value, false)));
        for credential in &sample.credentials {
            if let Credential::Header(name) = credential {
                lines.extend(self.header(name, "", true));
            }
        }
        // Other cookies, such as those of trackers, say who the person was and nothing to the service.
        let cookies = sample.cookies.iter().filter_map(|cookie| cookie.split_once('='));
        let cookies = cookies.filter(|(name, value)| {
            is_token(name) && (value.is_empty() || is_credential(name, value))
        });
        let cookies =
            Vec::from_iter(cookies.map(|(name, _)| format!("{name}={}", self.variable(name))));
        lines.extend((!cookies.is_empty()).then(|| format!("Cookie: {}", cookies.join("; "))));
        let body = match &sample.body {
            Body::None => return lines,
            Body::Json(json) => Some(self.json("", json)),
            Body::Form(form) => Some(self.fields(&safe(form.as_bytes()), &['&'])),
            Body::Other => None,
        };
        // Other beginnings mean something to the editors, even in a comment.
        let is_plain =
            |body: &String| body.starts_with(|c: char| c.is_alphanumeric() || "{[\"_%".contains(c));
        let body = body.filter(|body| body.len() <= LONGEST_BODY && is_plain(body));
        lines.extend([String::new(), body.unwrap_or("// The body is left out.".into())]);
        lines
    }

    fn target(&mut self, sample: &Sample) -> String {
        let target = safe(&sample.target);
        let (path, query) = target.split_once('?').unwrap_or((&target, ""));
        let (mut written, mut before) = (String::new(), "");
        // Two slashes would begin a comment.
        for segment in path.trim_start_matches('/').split('/') {
            let (word, parameters) = segment.split_at(segment.find(';').unwrap_or(segment.len()));
            let is_secret = is_credential("", word)
                || (is_credential(before, "") && word.len() > 15 && is_id(word.as_bytes()));
            let shown = if is_secret { self.variable(before) } else { word.to_owned() };
            written += &format!("/{shown}{}", self.fields(parameters, &[';']));
            before = word;
        }
        let mut query =
            Vec::from_iter(Some(self.fields(query, &['&', ';'])).filter(|it| !it.is_empty()));
        for credential in &sample.credentials {
            if let Credential::Query(name) = credential {
                query.push(format!("{}={}", safe(name.as_bytes()), self.variable(name)));
            }
        }
        if query.is_empty() { written } else { format!("{written}?{}", query.join("&")) }
    }

    /// `text` is safe already.
    fn fields(&mut self, text: &str, separators: &[char]) -> String {
        let field = |whole: &str| {
            let field = whole.trim_end_matches(separators);
            let Some((name, value)) = field.split_once('=') else { return whole.to_owned() };
            let [plain_name, plain] =
                [name, value].map(|it| percent_decode_str(it).decode_utf8_lossy());
            // A URL to return to may carry one too.
            let holds_one = plain
                .split(['?', '&'])
                .filter_map(|it| it.split_once('='))
                .any(|(name, it)| is_credential(name, it));
            if !holds_one && !is_credential(&plain_name, &plain) {
                return whole.to_owned();
            }
            format!("{name}={}{}", self.variable(&plain_name), &whole[field.len()..])
        };
        text.split_inclusive(separators).map(field).collect()
    }

    fn header(&mut self, name: &str, value: &str, is_secret: bool) -> Option<String> {
        let lower = name.to_ascii_lowercase();
        if !is_token(name) || LEFT_OUT.iter().any(|start| lower.starts_with(start)) {
            return None;
        }
        if is_secret || is_credential(name, value) {
            let scheme = ["Bearer ", "Basic "].into_iter().find(|scheme| value.starts_with(scheme));
            return Some(format!("{name}: {}{}", scheme.unwrap_or(""), self.variable(name)));
        }
        let is_text =
            !value.contains("{{") && printable(value) == value && value.len() <= LONGEST_HEADER;
        is_text.then(|| format!("{name}: {value}"))
    }

    /// On one line.
    fn json(&mut self, name: &str, value: &Value) -> String {
        let string = |text: &str| printable(Value::from(text)).replace('{', "\\u007b");
        match value {
            Value::Object(fields) => {
                let field = |(name, value): (&String, _)| {
                    format!("{}: {}", string(name), self.json(name, value))
                };
                format!("{{{}}}", Vec::from_iter(fields.iter().map(field)).join(", "))
            }
            Value::Array(items) => {
                format!(
                    "[{}]",
                    Vec::from_iter(items.iter().map(|it| self.json(name, it))).join(", ")
                )
            }
            Value::String(text) if is_credential(name, text) => {
                format!("\"{}\"", self.variable(name))
            }
            Value::String(text) => string(text),
            Value::Number(_) if is_credential(name, "") => self.variable(name),
            Value::Number(_) | Value::Bool(_) | Value::Null => value.to_string(),
        }
    }

    fn variable(&mut self, name: &str) -> String {
        let words =
            name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
        let mut name = format!("{PREFIX}{}", Vec::from_iter(words).join("_").to_ascii_uppercase());
        name.truncate(60);
        self.variables.insert(name.clone());
        format!("{{{{{name}}}}}")
    }
}

fn safe(bytes: &[u8]) -> String {
    percent_encode(bytes, UNSAFE).to_string()
}

fn is_token(name: &str) -> bool {
    (1..=100).contains(&name.len())
        && name.bytes().all(|it| it.is_ascii_alphanumeric() || b"-_.".contains(&it))
}
