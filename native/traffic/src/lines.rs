//! The lines of one request. Each value of the traffic becomes a variable, and a document's own text stays.
//!
//! A value is kept as it was sent, with its escapes, so that filling it in gives the same bytes.

use std::collections::{BTreeSet, HashSet};
use std::sync::LazyLock;

use percent_encoding::percent_decode_str;
use regex_lite::Regex;
use serde::de::IgnoredAny;
use zinit_console::printable;

use crate::routes::{Route, SegmentKind};
use crate::sample::{Credential, FORM, Sample, encoded};
use crate::values::{self, Values};
use crate::words::{self, is_name, is_trivial, pattern};

const LONGEST_BODY: usize = 64 << 10;
/// A longer body is one value, since nobody would read its fields.
const LONGEST_SHOWN: usize = 8 << 10;
const MOST_HEADERS: usize = 90;
/// They belong to the browser, to one connection or to a cache, or would lead to another host.
const LEFT_OUT: &str = "forwarded host origin referer user-agent connection keep-alive te upgrade \
    upgrade-insecure-requests content-length content-encoding transfer-encoding cache-control \
    pragma priority range dnt expect traceparent x-request-type";
const LEFT_OUT_GROUPS: [&str; 4] = ["sec-", "if-", "proxy-", "x-forwarded-"];

static JSON_TOKEN: LazyLock<Regex> =
    LazyLock::new(|| pattern(r#"(?s)"((?:[^"\\]|\\.)*)"(\s*:)?|([-\w.+]+)|."#));
/// A line that neither zinit nor an editor takes for a comment, a file, a script or a request.
static PLAIN_LINE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r#"^\s*([{}\[\]"]|--|<[\w?/]|[\w%.-]+(=|: )|[\w ,-]*\.?$)"#));

pub struct Lines<'a> {
    pub values: &'a mut Values,
    /// The values of all requests, in lower case.
    pub elsewhere: &'a HashSet<String>,
    /// The credentials that nobody has given.
    pub missing: BTreeSet<String>,
    /// The variables that have a value of this request.
    pub filled: BTreeSet<String>,
}

impl Lines<'_> {
    pub fn of(&mut self, route: &Route) -> Vec<String> {
        let (sample, is_traffic) = (&route.sample, route.count > 0);
        let mut target = if is_traffic { self.target(route) } else { sample.target.clone() };
        let headers = sample.headers.iter().take(MOST_HEADERS);
        let mut headers =
            Vec::from_iter(headers.filter_map(|(name, it)| self.header(name, it, is_traffic)));
        let mut cookies = Vec::new();
        for cookie in sample.cookies.iter().filter(|it| !it.contains(char::is_control)) {
            cookies.push(match is_traffic {
                true => self.field("cookie", cookie),
                false => self.example("cookie", cookie),
            });
        }
        for credential in &sample.credentials {
            match credential {
                Credential::Header(name) if !is_token(name) => {}
                Credential::Header(name) => {
                    headers.push(format!("{name}: {}", self.credential(name)))
                }
                Credential::Authorization(scheme) => {
                    let (scheme, value) = (encoded(scheme), self.credential("authorization"));
                    headers.push(format!("Authorization: {scheme} {value}"));
                }
                Credential::Query(name) => {
                    target.push(if target.contains('?') { '&' } else { '?' });
                    target += &format!("{}={}", encoded(name), self.credential(name));
                }
                Credential::Cookie(name) => {
                    cookies.push(format!("{}={}", encoded(name), self.credential(name)));
                }
            }
        }
        let mut lines = vec![format!("{} {target}", route.method)];
        lines.extend(headers);
        lines.extend((!cookies.is_empty()).then(|| format!("Cookie: {}", cookies.join("; "))));
        if !sample.body.is_empty() {
            lines.push(String::new());
            lines.extend(self.body(sample, is_traffic).lines().map(Into::into));
        }
        lines
    }

    fn target(&mut self, route: &Route) -> String {
        let target = &route.sample.target;
        let (path, query) = target.split_at(target.find('?').unwrap_or(target.len()));
        let (mut written, mut kinds) = (String::new(), route.kinds.iter());
        let (mut before, mut label) = ("", "path");
        // Two slashes would begin a comment.
        for segment in path.trim_start_matches('/').split('/') {
            let (word, parameters) = segment.split_at(segment.find(';').unwrap_or(segment.len()));
            let is_code =
                word.rsplit_once('.').is_some_and(|it| words::is_among(words::CODE, it.1));
            let could_be_record = |kind| {
                kind == Some(&SegmentKind::Crowded)
                    || (words::is_collection(before) && !is_code)
                    || self.elsewhere.contains(&word.to_ascii_lowercase())
            };
            let stays = match (!segment.is_empty()).then(|| kinds.next()).flatten() {
                Some(SegmentKind::Word) => true,
                Some(SegmentKind::Value) => false,
                _ if words::is_route(word) || words::is_top(word) => true,
                kind => words::is_word(word) && (words::is_top(before) || !could_be_record(kind)),
            };
            let shown = if stays { word.into() } else { self.value(label, word) };
            written += &format!("/{shown}{}", self.fields("path", parameters, ';'));
            (before, label) = if stays && !word.is_empty() { (word, word) } else { ("*", label) };
        }
        match query.strip_prefix('?').filter(|query| !query.is_empty()) {
            Some(query) => format!("{written}?{}", self.fields("query", query, '&')),
            None => written,
        }
    }

    fn fields(&mut self, label: &str, text: &str, separator: char) -> String {
        let fields = Vec::from_iter(text.split(separator).map(|field| self.field(label, field)));
        fields.join(&separator.to_string())
    }

    /// A text without a name, or with one that may be data, is one value.
    fn field(&mut self, label: &str, field: &str) -> String {
        let (name, value) = field.split_once('=').unwrap_or(("", field));
        let plain = percent_decode_str(name).decode_utf8_lossy();
        // An equals sign also pads Base64.
        match is_name(&plain) && !value.starts_with('=') && !name.starts_with('@') {
            true => format!("{name}={}", self.value(&plain, value)),
            false => self.value(label, field),
        }
    }

    fn header(&mut self, name: &str, value: &str, is_traffic: bool) -> Option<String> {
        let lower = name.to_ascii_lowercase();
        let is_foreign = words::is_among(LEFT_OUT, name)
            || LEFT_OUT_GROUPS.iter().any(|start| lower.starts_with(start))
            || !(is_name(name) || is_name(&lower));
        if !is_token(name) || value.contains(char::is_control) || (is_traffic && is_foreign) {
            return None;
        }
        let value = match value.split_once(' ') {
            _ if !is_traffic => self.example(name, value),
            _ if words::is_format(name, value) => value.into(),
            Some((scheme @ ("Bearer" | "Basic"), rest)) if lower == "authorization" => {
                format!("{scheme} {}", self.value(name, rest))
            }
            _ => self.value(name, value),
        };
        Some(format!("{name}: {value}"))
    }

    fn body(&mut self, sample: &Sample, is_traffic: bool) -> String {
        let (body, kind) = (&*sample.body, sample.content_type());
        // Whoever sends these ends their last line.
        let body = match &*kind {
            kind if kind.starts_with("multipart/") => body.strip_suffix("\r\n").unwrap_or(body),
            kind if kind.starts_with("application/x-ndjson") => body.trim_end_matches('\n'),
            _ => body,
        };
        let is_plain = |line: &str| PLAIN_LINE.is_match(line) && is_text(line);
        let is_shown = is_traffic && body.len() <= LONGEST_SHOWN;
        let is_json =
            || body.starts_with(['{', '[']) && serde_json::from_str::<IgnoredAny>(body).is_ok();
        if body.len() > LONGEST_BODY {
            "// The body is left out, since it is past the limit of 64 KiB.".into()
        } else if !is_traffic && body.lines().all(is_plain) {
            body.into()
        } else if is_shown && is_json() {
            self.json(body)
        } else if is_shown && kind.starts_with(FORM) && !body.contains(['"', '<', ' ', '\n']) {
            self.fields("field", body, '&')
        } else {
            self.variable("body", body)
        }
    }

    /// `text` is valid.
    fn json(&mut self, text: &str) -> String {
        let (mut written, mut name, mut around) = (String::new(), "body", Vec::new());
        for token in JSON_TOKEN.captures_iter(text) {
            let [string, colon, number] = [1, 2, 3].map(|it| token.get(it).map(|it| it.as_str()));
            written += &match (string, colon, number) {
                (Some(key), Some(colon), _) => {
                    let outer = around.last().map_or("body", |&(outer, _)| outer);
                    let is_map = around.last().is_some_and(|&(_, is_map)| is_map);
                    let stays = is_name(key) && !is_map;
                    name = if stays { key } else { outer };
                    let key =
                        if stays { key.into() } else { self.value(&format!("{name}-key"), key) };
                    format!("\"{key}\"{colon}")
                }
                (Some(string), ..) => format!("\"{}\"", self.value(name, string)),
                (.., Some(number)) => self.value(name, number),
                _ => {
                    match &token[0] {
                        "{" | "[" => {
                            let follows_key = written.trim_end().ends_with(':');
                            let is_inner = around.last().is_some_and(|&(_, is_map)| is_map);
                            let is_map = follows_key && !is_inner && words::is_collection(name);
                            around.push((name, is_map && &token[0] == "{"));
                        }
                        "}" | "]" => name = around.pop().map_or(name, |(outer, _)| outer),
                        _ => {}
                    }
                    token[0].replace('\r', "")
                }
            };
        }
        written
    }

    /// A document's text stays, unless it would mean something in the file.
    fn example(&mut self, label: &str, text: &str) -> String {
        if is_text(text) { text.into() } else { self.variable(label, text) }
    }

    fn value(&mut self, label: &str, value: &str) -> String {
        if is_trivial(value) { value.into() } else { self.variable(label, value) }
    }

    fn variable(&mut self, label: &str, value: &str) -> String {
        noted(self.values.name(label, value), &mut self.filled)
    }

    fn credential(&mut self, label: &str) -> String {
        noted(values::stem(label), &mut self.missing)
    }
}

/// Whether a form's values would arrive changed if the sender encoded them once more.
pub fn is_encoded_already(sample: &Sample) -> bool {
    static UNCHANGED: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"^([\w.~=&-]|%[[:xdigit:]]{2})*$"));
    sample.content_type().starts_with(FORM) && !UNCHANGED.is_match(&sample.body)
}

fn noted(name: String, names: &mut BTreeSet<String>) -> String {
    let written = format!("{{{{{name}}}}}");
    names.insert(name);
    written
}

fn is_text(text: &str) -> bool {
    !text.contains("{{") && printable(text) == text
}

fn is_token(name: &str) -> bool {
    (1..=100).contains(&name.len())
        && name.bytes().all(|it| it.is_ascii_alphanumeric() || b"-_.".contains(&it))
}
