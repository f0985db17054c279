//! The classes that a comparison names, each once.

use std::collections::HashMap;

use serde::Serialize;
use zinit_formats::{Nanos, Outcome, Profile};

use super::Time;
use super::work::Work;
use crate::milliseconds::as_ms;

#[derive(Serialize)]
pub struct Row {
    pub name: String,
    #[serde(rename = "start_ms", serialize_with = "as_ms")]
    pub start: Nanos,
    /// Its late load and initializer, with the nameless work inside them.
    #[serde(rename = "self_ms")]
    pub time: Time,
    pub remark: Option<String>,
    #[serde(skip)]
    pub is_of_jdk: bool,
}

/// A row for each class of the `chosen` work that a plan could name, in order of time: either those that were
/// `initialized` in it, or the others.
pub fn rows(all: &[Work<'_>], chosen: impl Fn(&Work<'_>) -> bool, initialized: bool) -> Vec<Row> {
    let mut rows: HashMap<&str, (bool, Row)> = HashMap::new();
    for work in all.iter().filter(|work| chosen(work)) {
        let &Work { owner: Some((name, _)), start, is_of_jdk, .. } = work else { continue };
        let remark = || work.remark.map(str::to_owned);
        let (has_init, row) = rows.entry(name).or_insert_with(|| {
            (
                false,
                Row {
                    name: name.into(),
                    start,
                    time: Time::default(),
                    remark: remark(),
                    is_of_jdk,
                },
            )
        });
        row.time = [row.time, work.time].into_iter().sum();
        if work.is_named_init && (!*has_init || start < row.start) {
            (*has_init, row.start, row.remark) = (true, start, remark());
        }
    }
    let mut rows: Vec<Row> = (rows.into_values())
        .filter_map(|(has_init, row)| (has_init == initialized).then_some(row))
        .collect();
    rows.sort_by(|a, b| (a.start, &a.name).cmp(&(b.start, &b.name)));
    rows
}

pub fn failed_entries(profile: &Profile) -> Vec<Row> {
    let failed = profile.replayed.values().filter_map(|replayed| {
        let (start, _) = replayed.outcome.filter(|&(_, outcome)| outcome == Outcome::Failed)?;
        let cause = replayed.cause.as_deref().unwrap_or("an error");
        let remark = Some(format!("failed in replay with {cause}"));
        Some(Row {
            name: replayed.entry.name.clone(),
            start,
            time: Time::UNKNOWN,
            remark,
            is_of_jdk: false,
        })
    });
    failed.collect()
}
