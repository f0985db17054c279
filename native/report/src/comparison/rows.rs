//! The classes that a comparison names, each once.

use std::collections::HashMap;

use serde::Serialize;
use zinit_formats::{Nanos, Outcome, Profile};

use super::Time;
use super::work::Work;
use crate::analysis::Remedy;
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
    let mut owners: Vec<Option<&str>> = Vec::new();
    let mut rows: HashMap<&str, (bool, Row)> = HashMap::new();
    for work in all {
        let owner = work.name().or_else(|| owners[work.parent?]);
        owners.push(owner);
        let Some(name) = owner.filter(|_| chosen(work)) else { continue };
        let (has_init, row) = rows.entry(name).or_insert_with(|| {
            let (name, time, &Work { start, is_of_jdk, .. }) = (name.into(), Time::default(), work);
            (false, Row { name, start, time, remark: remark(work), is_of_jdk })
        });
        row.time = [row.time, work.time].into_iter().sum();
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
    let remark = match work.remedy {
        Remedy::DefaultPlan | Remedy::InitAll => work.shortfall?,
        Remedy::Linkage | Remedy::Hidden | Remedy::Generated | Remedy::Failed | Remedy::Other => {
            "inside linkage, or a hidden, generated or failed class"
        }
        Remedy::LateLoader => {
            "its loader, or that of the class that needed it, came too late for replay"
        }
        Remedy::Pinned => "pinned or left out, or inside a class that is",
    };
    Some(remark.to_owned())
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
