//! `zinit report` as one offline page. The page's own source is in `native/cli/page/`.
//!
//! `events` packs an `Analysis` into tuples, with what they share in `tables`. `document` joins that data with the
//! page's template, styles and script.

mod document;
mod events;
mod tables;

use std::path::Path;

use anyhow::Result;
use serde::Serialize;
use serde_json::{Value, json};

use self::events::Events;
use crate::analysis::{Analysis, Kind};
use crate::printable::printable;

/// `Packed` in `page/src/profile.js`.
#[derive(Serialize)]
struct Data<'r> {
    summary: Value,
    #[serde(flatten)]
    events: Events<'r>,
}

/// `path` is the profile's, which gives the page its title.
pub fn render(analysis: &Analysis<'_>, path: &Path) -> Result<String> {
    let data = Data { summary: summary(analysis, path), events: Events::of(analysis) };
    Ok(document::assemble(&serde_json::to_string(&data)?))
}

fn summary(analysis: &Analysis<'_>, path: &Path) -> Value {
    let Analysis { profile, boundaries, jit, warnings, .. } = analysis;
    let process = profile.process.iter();
    let about: Vec<String> = process
        .flat_map(|process| [file_name(process.main.as_ref()), printable(&process.vm)])
        .chain(profile.engine.map(|engine| format!("{engine} engine")))
        .collect();
    let end = (jit.iter().flat_map(|jit| &jit.compilations))
        .filter_map(|compilation| compilation.at)
        .fold(profile.observed_until.max(boundaries.load_start), Ord::max);
    let [load, init, linkage] = Kind::ALL.map(|kind| analysis.late_cost(kind).time);
    json!({
        "title": file_name(path),
        "about": about,
        "classCount": profile.inits.len(),
        "lateCount": analysis.late_count(),
        "lateTime": { "load": load, "init": init, "linkage": linkage },
        "loadStart": boundaries.load_start,
        "windowEnd": boundaries.window_end(),
        "end": end,
        "warnings": warnings.iter().map(printable).collect::<Vec<_>>(),
    })
}

fn file_name(path: &Path) -> String {
    printable(path.file_name().unwrap_or_default().display())
}
