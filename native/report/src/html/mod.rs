//! `zinit report` as one offline page. The page's own source is in `native/report/page/`.
//!
//! `events` packs an `Analysis` into tuples, with what they share in `tables`. `document` joins that data and
//! the [`Findings`] with the page's template, styles and script.

mod document;
mod events;
mod tables;

use std::path::Path;

use anyhow::Result;
use serde::Serialize;
use serde_json::{Value, json};

use self::events::Events;
use crate::analysis::Analysis;
use crate::findings::Findings;
use zinit_console::printable;

/// `Packed` in `page/src/profile.js`.
#[derive(Serialize)]
struct Data<'r> {
    summary: Value,
    findings: Value,
    #[serde(flatten)]
    events: Events<'r>,
}

/// `path` is the profile's, which gives the page its title.
pub fn render(analysis: &Analysis<'_>, path: &Path) -> Result<String> {
    let findings = Findings::of(analysis, &shell_word(&file_name(path)))?;
    let data = Data {
        summary: summary(analysis, &findings, path),
        findings: with_printable_texts(serde_json::to_value(&findings)?),
        events: Events::of(analysis),
    };
    Ok(document::assemble(&serde_json::to_string(&data)?))
}

fn summary(analysis: &Analysis<'_>, findings: &Findings<'_>, path: &Path) -> Value {
    let Analysis { profile, boundaries, jit, .. } = analysis;
    let process = profile.process.iter();
    let about: Vec<String> = process
        .flat_map(|process| [file_name(process.main.as_ref()), printable(&process.vm)])
        .chain(profile.engine.map(|engine| format!("{engine} engine")))
        .collect();
    let end = (jit.iter().flat_map(|jit| &jit.compilations))
        .filter_map(|compilation| compilation.at)
        .fold(profile.observed_until.max(boundaries.load_start), Ord::max);
    let parts = findings.late_time.parts.iter();
    json!({
        "title": file_name(path),
        "about": about,
        "descriptions": Value::from_iter(parts.map(|part| (part.kind.label(), &*part.description))),
        "recordedFrom": profile.attached_at.unwrap_or(0),
        "loadStart": boundaries.load_start,
        "windowEnd": boundaries.window_end(),
        "end": end,
        "observedUntil": profile.observed_until,
    })
}

fn with_printable_texts(value: Value) -> Value {
    match value {
        Value::String(text) => printable(text).into(),
        Value::Array(items) => items.into_iter().map(with_printable_texts).collect(),
        Value::Object(fields) => {
            fields.into_iter().map(|(name, field)| (name, with_printable_texts(field))).collect()
        }
        other @ (Value::Null | Value::Bool(_) | Value::Number(_)) => other,
    }
}

/// A file's name as a word that a shell passes on unchanged, and that is taken for no flag.
fn shell_word(name: &str) -> String {
    let path = if name.starts_with('-') { format!("./{name}") } else { name.to_owned() };
    let is_plain = path.chars().all(|c| c.is_alphanumeric() || "./_-".contains(c));
    if is_plain { path } else { format!("'{}'", path.replace('\'', r"'\''")) }
}

fn file_name(path: &Path) -> String {
    printable(path.file_name().unwrap_or_default().display())
}
