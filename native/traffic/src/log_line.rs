//! Finds the request in a line of any access log.

use std::borrow::Cow;
use std::sync::LazyLock;

use memchr::memmem::Finder;
use serde_json::{Map, Value};

use crate::routes::known_method;
use crate::sample::split_url;

/// A field with one of these in its name is about another request, or about another side of this one.
const FOREIGN: [&str; 10] = [
    "refer",
    "upstream",
    "backend",
    "origin_",
    "originstatus",
    "originresponse",
    "cache",
    "header",
    "redirect",
    "route",
];
const TARGETS: [&str; 4] = ["uri", "url", "path", "target"];

/// A method, a target, and the text around the two.
pub struct RequestLine<'a> {
    pub method: &'static str,
    pub target: Cow<'a, [u8]>,
    /// Without one, only a status shows that it is a request.
    pub has_version: bool,
    /// If the line names it.
    pub status: Option<u16>,
    pub is_outbound: bool,
    before: Cow<'a, [u8]>,
    after: Cow<'a, [u8]>,
}

/// A field's place, counted from the request line: 1 follows it, and -1 stands before it.
pub type Column = isize;

impl<'a> RequestLine<'a> {
    pub fn find(line: &'a [u8]) -> Option<Self> {
        // A collector may put its own fields before the object.
        let object = memchr::memchr(b'{', line).filter(|_| line.trim_ascii_end().ends_with(b"}"));
        let object = object.and_then(|start| serde_json::from_slice(&line[start..]).ok());
        object.and_then(|object| Self::in_object(&object)).or_else(|| Self::in_text(line))
    }

    fn in_text(line: &'a [u8]) -> Option<Self> {
        let mut found =
            memchr::memchr2_iter(b' ', b'\t', line).filter_map(|at| Self::around(line, at));
        let first = found.next()?;
        if first.has_version {
            Some(first)
        } else {
            found.find(|it| it.has_version).or(Some(first))
        }
    }

    /// `blank` may stand between a method and a target.
    fn around(line: &'a [u8], blank: usize) -> Option<Self> {
        let (before, rest) = (&line[..blank], line[blank..].trim_ascii_start());
        let start = before.iter().rposition(|it| !it.is_ascii_uppercase()).map_or(0, |at| at + 1);
        let method = known_method(&before[start..])?;
        let rest = rest.strip_prefix(b"\"").unwrap_or(rest);
        let until = |text: &'a [u8], is_end: fn(&u8) -> bool| {
            text.split_at(text.iter().position(is_end).unwrap_or(text.len()))
        };
        let (mut target, mut after) = until(rest, u8::is_ascii_whitespace);
        let version = after.trim_ascii_start().strip_prefix(b"HTTP/");
        match version {
            Some(version) => after = until(version, |it| !it.is_ascii_digit() && *it != b'.').1,
            None => (target, after) = until(rest, |it| it.is_ascii_whitespace() || *it == b'"'),
        }
        let is_quote = |byte: &&u8| b"\\\"'[]()".contains(byte);
        let before = &before[..start - before[..start].iter().rev().take_while(is_quote).count()];
        let after = &after[after.iter().take_while(is_quote).count()..];
        Some(Self {
            method,
            target: unescaped(path_in(target)?),
            has_version: version.is_some(),
            status: None,
            is_outbound: is_outbound(before) || is_outbound(after),
            before: before.into(),
            after: after.into(),
        })
    }

    /// The fields have any names and any depth. One of them may hold a request line, or a whole line of a log.
    fn in_object(object: &Map<String, Value>) -> Option<RequestLine<'static>> {
        let mut fields = Vec::new();
        flatten("", object, &mut fields);
        let own = || fields.iter().filter(|(name, _)| !FOREIGN.iter().any(|it| name.contains(it)));
        let named = |words: &'static [&str]| {
            let is_named = |name: &str| words.iter().any(|word| name.contains(word));
            own().filter(move |(name, _)| is_named(name)).map(|(_, text)| text.as_bytes())
        };
        let apart = || {
            let method = named(&["method", "verb"]).find_map(known_method)?;
            let targets = named(&TARGETS).chain(named(&["request"])).filter_map(path_in);
            // A template, or a path without its query, may stand beside the whole.
            let target = targets.min_by_key(|it| (it.contains(&b'{'), !it.contains(&b'?')))?;
            let is_query = |name: &str| {
                ["query", "querystring", "query_string", "args"].iter().any(|it| name.ends_with(it))
            };
            let query = own().find(|(name, text)| is_query(name) && text.contains('='));
            let target = match query.filter(|_| !target.contains(&b'?')) {
                Some((_, query)) => {
                    [target, b"?", query.trim_start_matches('?').as_bytes()].concat()
                }
                None => target.to_vec(),
            };
            let (target, before, after) = (target.into(), Cow::default(), Cow::default());
            let (has_version, status, is_outbound) = (true, None, false);
            Some(RequestLine { method, target, has_version, status, is_outbound, before, after })
        };
        let within = |text| RequestLine::find(text).map(RequestLine::into_owned);
        let mut line = (named(&["request"]).filter_map(within).find(|it| it.has_version))
            .or_else(apart)
            .or_else(|| own().find_map(|(_, text)| within(text.as_bytes())))?;
        let status = |(name, text): &(String, Cow<'_, str>)| {
            is_status(name).then(|| Some(text.parse::<f64>().ok()? as u16))?
        };
        line.status = own().find_map(status).or(fields.iter().find_map(status)).or(line.status);
        line.is_outbound |= fields
            .iter()
            .any(|(_, text)| text.eq_ignore_ascii_case("outbound") || is_outbound(text.as_bytes()));
        Some(line)
    }

    fn into_owned(self) -> RequestLine<'static> {
        let [target, before, after] =
            [self.target, self.before, self.after].map(|it| it.into_owned().into());
        RequestLine { target, before, after, ..self }
    }

    /// The fields that could be a status, the likeliest first. It mostly follows the request, and precedes the size.
    pub fn statuses(&self) -> impl Iterator<Item = (Column, u16)> {
        let count = fields(&self.before).count() as Column;
        let after = || (1..).zip(fields(&self.after));
        let all =
            after().take(1).chain((-count..).zip(fields(&self.before))).chain(after().skip(1));
        let is_known = |status| {
            let known = http::StatusCode::from_u16(status).ok();
            known.is_some_and(|it| it.canonical_reason().is_some()) || status == 499
        };
        all.filter_map(move |(column, it)| Some((column, number(it).filter(|&it| is_known(it))?)))
    }

    /// 0 if the log has a dash for it. `None` if the line has something else there.
    pub fn status_at(&self, column: Column) -> Option<u16> {
        let field = match column {
            1.. => fields(&self.after).nth(column as usize - 1),
            _ => fields(&self.before).nth(fields(&self.before).count().checked_add_signed(column)?),
        }?;
        if [&b"-"[..], b"-1"].contains(&field) { Some(0) } else { number(field) }
    }
}

/// The text between quotes is one field.
fn fields(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let (mut is_quoted, mut last) = (false, 0);
    let is_separator = move |&byte: &u8| {
        is_quoted ^= byte == b'"' && last != b'\\';
        last = byte;
        !is_quoted && (byte.is_ascii_whitespace() || b",;|".contains(&byte))
    };
    text.split(is_separator).filter(|field| !field.is_empty())
}

/// Of `200`, `"200"`, `[200]` and `status=200`.
fn number(field: &[u8]) -> Option<u16> {
    let field = str::from_utf8(field).ok()?;
    let named = field.split_once(['=', ':']).filter(|(name, _)| is_status(&name.to_lowercase()));
    let digits =
        named.map_or(field, |(_, value)| value).trim_matches(['"', '\'', '[', ']', '(', ')']);
    digits.parse().ok().filter(|&number| number < 600)
}

fn is_status(name: &str) -> bool {
    let is_of_response =
        ["code", "_code"].contains(&name) || name.contains("resp") || name.contains("http");
    name.contains("status") || (name.ends_with("code") && is_of_response) || name == "_response"
}

/// A proxy's client, and a load balancer, name the host too.
fn path_in(target: &[u8]) -> Option<&[u8]> {
    if target.starts_with(b"/") { Some(target) } else { Some(split_url(target)?.1) }
}

/// A mesh's sidecar logs the service's own calls too, with the cluster that they went to.
fn is_outbound(text: &[u8]) -> bool {
    static MARKS: LazyLock<[Finder<'_>; 2]> =
        LazyLock::new(|| ["outbound|", "PassthroughCluster"].map(Finder::new));
    let mut places = MARKS.iter().filter_map(|mark| mark.find(text));
    places.any(|at| !text[..at].last().is_some_and(u8::is_ascii_alphabetic))
}

/// Each name is the field's whole path in lower case, with `_` before each step.
fn flatten<'a>(
    path: &str,
    object: &'a Map<String, Value>,
    fields: &mut Vec<(String, Cow<'a, str>)>,
) {
    for (name, value) in object {
        let name = format!("{path}_{}", name.to_lowercase());
        match value {
            Value::Object(inner) => flatten(&name, inner, fields),
            Value::String(text) => fields.push((name, text.into())),
            Value::Number(number) => fields.push((name, number.to_string().into())),
            Value::Null | Value::Bool(_) | Value::Array(_) => {}
        }
    }
}

/// Servers write `\"`, `\\` and `\xNN`.
fn unescaped(mut text: &[u8]) -> Cow<'_, [u8]> {
    if !text.contains(&b'\\') {
        return text.into();
    }
    let mut target = Vec::new();
    loop {
        let (byte, rest) = match text {
            [] => return target.into(),
            [b'\\', b'x', rest @ ..] => (b'%', rest),
            [b'\\', byte @ (b'"' | b'\\'), rest @ ..] | [byte, rest @ ..] => (*byte, rest),
        };
        target.push(byte);
        text = rest;
    }
}
