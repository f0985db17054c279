//! The classes that the run's plan only linked, and whose initializers then ran late.

use std::collections::HashMap;

use serde::Serialize;
use zinit_formats::{Nanos, Outcome, ReplayedEntry, SealMismatch};

use crate::analysis::{Analysis, Kind};
use crate::milliseconds::as_optional_ms;

#[derive(Serialize)]
pub struct Linked<'r> {
    pub name: &'r str,
    /// A whole clause.
    pub reason: String,
    #[serde(rename = "self_ms", serialize_with = "as_optional_ms")]
    pub time: Option<Nanos>,
}

/// The costliest first.
pub fn all<'r>(analysis: &Analysis<'r>) -> Vec<Linked<'r>> {
    let profile = analysis.profile;
    let linked =
        profile.replayed.values().filter(|it| matches!(it.outcome, Some((_, Outcome::Linked))));
    let linked: HashMap<&str, &ReplayedEntry> = linked.map(|it| (&*it.entry.name, it)).collect();
    let late = analysis.late_events().filter(|(_, event)| event.kind == Kind::Init);
    let mut all = Vec::from_iter(late.filter_map(|(_, event)| {
        profile.init_of(event.class?).filter(|init| init.has_initializer)?;
        Some(Linked {
            name: event.name,
            reason: reason(linked.get(event.name)?),
            time: event.self_time,
        })
    }));
    all.sort_by_key(|class| std::cmp::Reverse(class.time));
    all
}

fn reason(ReplayedEntry { entry, cause, .. }: &ReplayedEntry) -> String {
    let mismatch = cause.as_ref().and_then(|cause| cause.parse::<SealMismatch>().ok());
    match (mismatch, entry.why_unproven(), &entry.comment) {
        (Some(mismatch), ..) => format!("its proof does not hold here, since {mismatch}"),
        (None, Some(reason), _) => format!("it is not proven safe, since it {reason}"),
        (None, None, Some(comment)) if entry.is_demoted() => format!("it is pinned so: {comment}"),
        (None, None, _) if entry.is_demoted() => "it is pinned so".to_owned(),
        (None, None, _) if entry.initializes() => {
            "this run's replay did not initialize it".to_owned()
        }
        (None, None, _) => "zinit fix has not proven it".to_owned(),
    }
}
