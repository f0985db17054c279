//! A request's body, as the editors would send it. It does not depend on the line ends with which the file was saved.

use bytes::Bytes;

use crate::error::{AtLine, FileError, in_file};
use crate::syntax::{self, Include};
use crate::target;
use crate::template::{Context, Filler, Piece, Template};
use crate::text;
use crate::variables::Variables;

#[derive(Clone)]
pub struct Body {
    lines: Vec<Line>,
    encodes_form: bool,
}

#[derive(Clone)]
enum Line {
    Text(Template),
    File(Bytes),
}

impl Body {
    pub fn new(
        written: &syntax::Request<'_>,
        variables: &mut Variables<'_>,
    ) -> Result<Self, FileError> {
        let count = written.body.iter().rposition(|(_, text)| !text.trim().is_empty());
        let lines = &written.body[..count.map_or(0, |last| last + 1)];
        let lines = lines.iter().enumerate().map(|(index, &(line, text))| {
            let text = if index + 1 == lines.len() { text.trim_end() } else { text };
            let Some(Include { name, has_variables }) = syntax::include(text) else {
                return variables.template(text, line).map(Line::Text);
            };
            let bytes = variables.environment.file(name).at(line)?;
            if !has_variables {
                return Ok(Line::File(bytes.into()));
            }
            let text = text::read(&bytes[..]).map_err(|it| in_file(name, it)).at(line)?;
            variables.template(&text, line).map(Line::Text)
        });
        let encodes_form = written.tag("no-auto-encoding").is_none();
        Ok(Self { lines: lines.collect::<Result<_, _>>()?, encodes_form })
    }

    /// `content_type` is in lower case.
    pub fn fill(&self, content_type: &str, filler: &mut Filler<'_>) -> Result<Bytes, FileError> {
        if let [Line::File(bytes)] = &self.lines[..] {
            return Ok(bytes.clone());
        }
        if content_type.starts_with("application/x-www-form-urlencoded") {
            return self.fill_form(filler);
        }
        let is_multipart = content_type.starts_with("multipart/");
        let end: &[u8] = if is_multipart { b"\r\n" } else { b"\n" };
        let mut body = Vec::new();
        for line in &self.lines {
            match line {
                Line::Text(text) => {
                    let text = filler.fill(text, Context::Body)?;
                    let is_boundary = is_multipart && is_boundary(text.trim_end(), content_type);
                    body.extend(if is_boundary { text.trim_end() } else { &text }.bytes());
                }
                Line::File(bytes) => body.extend(bytes),
            }
            body.extend(end);
        }
        if !is_multipart && !content_type.starts_with("application/x-ndjson") {
            body.pop();
        }
        Ok(body.into())
    }

    fn fill_form(&self, filler: &mut Filler<'_>) -> Result<Bytes, FileError> {
        let mut whole = Template::default();
        for line in &self.lines {
            match line {
                Line::Text(text) => {
                    whole.line = whole.line.max(text.line);
                    whole.pieces.extend(text.pieces.iter().cloned());
                }
                Line::File(bytes) => {
                    whole.pieces.push(Piece::Text(String::from_utf8_lossy(bytes).into()))
                }
            }
            whole.pieces.push(Piece::Text("\n".into()));
        }
        let text =
            filler.fill(&whole, if self.encodes_form { Context::Form } else { Context::Body })?;
        let text = String::from_iter(text.lines().map(str::trim));
        Ok(if self.encodes_form { form(&text) } else { text }.into())
    }
}

/// Blanks after one cannot be seen in an editor, and a server may refuse them.
fn is_boundary(line: &str, content_type: &str) -> bool {
    let named = content_type.split_once("boundary=").and_then(|(_, rest)| rest.split(';').next());
    named.map(|it| it.trim().trim_matches('"')).is_some_and(|named| {
        [format!("--{named}"), format!("--{named}--")].contains(&line.to_ascii_lowercase())
    })
}

/// IntelliJ lays a form out as `name = value &`, and writes `%&` for an ampersand that is text.
fn form(text: &str) -> String {
    let escapes = [("%%", "%25"), ("%&", "%26"), ("%=", "%3D"), ("%+", "%2B")];
    let text = escapes.iter().fold(text.to_owned(), |text, (from, to)| text.replace(from, to));
    let encoded = |word: &str| target::encoded(word.trim());
    let field = |field: &str| Vec::from_iter(field.splitn(2, '=').map(encoded)).join("=");
    Vec::from_iter(text.split('&').map(field)).join("&")
}
