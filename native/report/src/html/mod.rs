//! `zinit report` as one offline page. The page's own source is in `native/report/page/`.
//!
//! `events` puts an `Analysis` into a `table`. `document` joins that and the [`Findings`] with the page's template, styles
//! and script.

mod document;
mod events;
mod table;

use std::path::Path;

use anyhow::Result;
use serde_json::{Value, json};
use zinit_console::printable;

use crate::analysis::Analysis;
use crate::findings::Findings;

/// `path` is the profile's, which gives the page its title. The data is `Packed` in `page/src/profile.js`.
pub fn render(analysis: &Analysis<'_>, path: &Path) -> Result<String> {
    let Analysis { profile, boundaries, compilations, .. } = analysis;
    let findings = Findings::of(analysis, &shell_word(&file_name(path)))?;
    let about: Vec<String> = (profile.process.iter())
        .flat_map(|process| [file_name(process.main.as_ref()), process.vm.clone()])
        .chain(profile.engine.map(|engine| format!("{engine} engine")))
        .collect();
    let end = (compilations.iter().filter_map(|compilation| compilation.at))
        .fold(profile.observed_until.max(boundaries.load_start), Ord::max);
    let frames = profile.frames.iter().map(|(id, frame)| (id.to_string(), frame.to_string()));
    let (rows, columns) = events::rows_and_events(analysis);
    let mut data = json!({
        "title": file_name(path),
        "about": about,
        "recordedFrom": profile.attached_at.unwrap_or(0),
        "loadStart": boundaries.load_start,
        "windowEnd": boundaries.window_end(),
        "end": end,
        "timeParts": findings.late_time.parts,
        "findings": findings,
        "rows": rows,
        "frames": Value::from_iter(frames),
    });
    data["columns"] = columns;
    make_printable(&mut data);
    Ok(document::assemble(&serde_json::to_string(&data)?))
}

fn make_printable(value: &mut Value) {
    match value {
        Value::String(text) => *text = printable(&text),
        Value::Array(items) => items.iter_mut().for_each(make_printable),
        Value::Object(fields) => fields.values_mut().for_each(make_printable),
        Value::Null | Value::Bool(_) | Value::Number(_) => {}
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
