//! The classes that a comparison names, each once.

use std::collections::HashMap;

use serde::Serialize;
use zinit_formats::{Nanos, Outcome, Profile};

use super::reach::{Reach, Work};
use crate::class_row::as_ms;

#[derive(Serialize)]
pub struct Row {
    pub name: String,
    #[serde(rename = "start_ms", serialize_with = "as_ms")]
    pub start: Nanos,
    /// Its late load and initializer, with the nameless work inside them.
    #[serde(rename = "self_ms", serialize_with = "as_ms")]
    pub time: Nanos,
    pub remark: Option<String>,
}

/// A row for each class of the `chosen` work that a plan could name, in order of time: either those that were
/// `initialized` in it, or the others.
pub fn rows(all: &[Work<'_>], chosen: impl Fn(&Work<'_>) -> bool, initialized: bool) -> Vec<Row> {
    let mut owners: Vec<Option<&str>> = Vec::new();
    let mut rows: HashMap<&str, (bool, Row)> = HashMap::new();
    for work in all {
        let owner = work.name().or_else(|| owners[work.parent?]);
        owners.push(owner);
        let Some(name) = owner.filter(|_| chosen(work)) else { continue };
        let (has_init, row) = rows.entry(name).or_insert_with(|| {
            (false, Row { name: name.to_owned(), start: work.start, time: 0, remark: remark(work) })
        });
        row.time = row.time.saturating_add(work.time);
        if work.is_init && work.name().is_some() && (!*has_init || work.start < row.start) {
            (*has_init, row.start, row.remark) = (true, work.start, remark(work));
        }
    }
    let mut rows: Vec<Row> = (rows.into_values())
        .filter_map(|(has_init, row)| (has_init == initialized).then_some(row))
        .collect();
    rows.sort_by(|a, b| (a.start, &a.name).cmp(&(b.start, &b.name)));
    rows
}

fn remark(work: &Work<'_>) -> Option<String> {
    let remark = match work.reach {
        Reach::Removable | Reach::LinkedAsPlanned => work.shortfall?,
        Reach::Unlistable => "inside linkage, or a hidden, generated or failed class",
        Reach::LateLoader => {
            "its loader, or that of the class that needed it, came too late for replay"
        }
        Reach::Pinned => "pinned, or inside a class that is",
    };
    Some(remark.to_owned())
}

pub fn failed_entries(profile: &Profile) -> Vec<Row> {
    let failed = profile.replayed.values().filter_map(|replayed| {
        let (start, _) = replayed.outcome.filter(|&(_, outcome)| outcome == Outcome::Failed)?;
        let cause = replayed.cause.as_deref().unwrap_or("an error");
        let remark = Some(format!("failed in replay with {cause}"));
        Some(Row { name: replayed.entry.name.clone(), start, time: 0, remark })
    });
    failed.collect()
}
