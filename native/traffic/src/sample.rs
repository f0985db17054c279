//! One request as a source has it, in the form in which it is sent. Nothing in it is safe to write yet.

use percent_encoding::{AsciiSet, CONTROLS, NON_ALPHANUMERIC, percent_encode};

pub const FORM: &str = "application/x-www-form-urlencoded";
const BOUNDARY: &str = "boundary";
const COMPONENT: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.').remove(b'~');
/// What would end a request line, or mean something in it.
const UNSAFE: &AsciiSet =
    &CONTROLS.add(b' ').add(b'"').add(b'#').add(b'<').add(b'>').add(b'\\').add(b'{').add(b'}');

#[derive(Default)]
pub struct Sample {
    /// The path and the query, as [`escaped_target`] gives them.
    pub target: String,
    pub headers: Vec<(String, String)>,
    /// Each is `name=value`.
    pub cookies: Vec<String>,
    pub credentials: Vec<Credential>,
    pub body: String,
}

/// One that a document asks for, so its value is not known.
pub enum Credential {
    Header(String),
    /// With its scheme.
    Authorization(String),
    Query(String),
    Cookie(String),
}

/// A field of a multipart form.
pub struct Part {
    pub name: String,
    pub file_name: Option<String>,
    pub content_type: Option<String>,
    pub text: String,
}

impl Sample {
    /// In lower case.
    pub fn content_type(&self) -> String {
        let found = self.headers.iter().find(|(name, _)| name.eq_ignore_ascii_case("content-type"));
        found.map(|(_, value)| value.to_ascii_lowercase()).unwrap_or_default()
    }

    pub fn set_body(&mut self, content_type: &str, body: String) {
        self.headers.retain(|(name, _)| !name.eq_ignore_ascii_case("content-type"));
        self.headers.push(("Content-Type".into(), content_type.into()));
        self.body = body;
    }

    pub fn set_parts(&mut self, parts: &[Part]) {
        let quoted = |name: &str| name.replace('"', "%22").replace(['\r', '\n'], " ");
        let mut boundary = BOUNDARY.to_owned();
        while parts.iter().any(|part| part.text.contains(&format!("--{boundary}"))) {
            boundary += "-x";
        }
        let mut body = String::new();
        for Part { name, file_name, content_type, text } in parts {
            let name = quoted(name);
            body += &format!("--{boundary}\r\nContent-Disposition: form-data; name=\"{name}\"");
            body.extend(file_name.iter().map(|it| format!("; filename=\"{}\"", quoted(it))));
            body.extend(content_type.iter().map(|it| format!("\r\nContent-Type: {it}")));
            body += &format!("\r\n\r\n{text}\r\n");
        }
        body += &format!("--{boundary}--\r\n");
        self.set_body(&format!("multipart/form-data; boundary={boundary}"), body);
    }
}

pub fn escaped_target(target: impl AsRef<[u8]>) -> String {
    percent_encode(target.as_ref(), UNSAFE).to_string()
}

/// As a name or a value in a URL or a form.
pub fn encoded(text: &str) -> String {
    percent_encode(text.as_bytes(), COMPONENT).to_string()
}

/// The authority of an HTTP URL, and its path and query, of which the path may be empty.
pub fn split_url(url: &[u8]) -> Option<(&[u8], &[u8])> {
    let scheme = [&b"http://"[..], b"https://"].into_iter().find(|scheme| {
        url.get(..scheme.len()).is_some_and(|start| start.eq_ignore_ascii_case(scheme))
    })?;
    let rest = url[scheme.len()..].split(|&byte| byte == b'#').next()?;
    Some(rest.split_at(memchr::memchr2(b'/', b'?', rest).unwrap_or(rest.len())))
}
