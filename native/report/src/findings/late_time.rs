//! The late time, divided by kind of work and by what a plan would make of it.

use anyhow::Result;
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use zinit_formats::Nanos;

use crate::analysis::{Analysis, Kind, Remedy};
use crate::milliseconds::{as_optional_ms, ms};
use zinit_formats::counted;

/// `None` is what was not measured.
pub struct TimeByKind {
    pub total: Option<Nanos>,
    pub parts: [Part; 3],
}

#[derive(Serialize)]
pub struct Part {
    pub kind: &'static str,
    pub label: &'static str,
    pub time: Option<Nanos>,
    pub description: String,
}

/// The late events that have one remedy.
#[derive(Serialize)]
pub struct RemedyCost {
    pub kind: Remedy,
    pub removable: bool,
    #[serde(rename = "self_ms", serialize_with = "as_optional_ms")]
    pub time: Option<Nanos>,
    pub events: usize,
    pub description: &'static str,
}

impl TimeByKind {
    pub fn of(analysis: &Analysis<'_>) -> Self {
        Self { total: analysis.late_time(), parts: Kind::ALL.map(|kind| part(analysis, kind)) }
    }
}

impl Serialize for TimeByKind {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let mut map = out.serialize_map(None)?;
        for Part { kind, time, .. } in &self.parts {
            map.serialize_entry(&format!("{kind}_ms"), &time.map(ms))?;
        }
        map.serialize_entry("total_ms", &self.total.map(ms))?;
        map.end()
    }
}

fn part(analysis: &Analysis<'_>, kind: Kind) -> Part {
    let cost = analysis.late_cost(kind);
    let (label, one, many) = match kind {
        Kind::Load => ("loading", "timed load or lookup", "timed loads and lookups"),
        Kind::Init => ("initializers", "class", "classes"),
        Kind::Linkage => (
            "linkage",
            "lambda, string concatenation or method handle",
            "lambdas, string concatenations and method handles",
        ),
    };
    let timed = counted(cost.count, one, many);
    let untimed = if kind == Kind::Load { analysis.untimed_loads() } else { 0 };
    let more = counted(untimed, "more class was", "more classes were");
    let description = match cost.time {
        None => "not measured in this profile".to_owned(),
        Some(_) if untimed > 0 => format!("{timed}; {more} loaded without being timed"),
        Some(_) => timed,
    };
    Part { kind: kind.label(), label, time: cost.time, description }
}

pub fn remedies(analysis: &Analysis<'_>) -> Result<Vec<RemedyCost>> {
    let remedies = analysis.remedies()?.into_iter().map(|(kind, cost)| RemedyCost {
        kind,
        removable: kind.removes(),
        time: cost.time,
        events: cost.count,
        description: describe(kind),
    });
    Ok(remedies.collect())
}

fn describe(remedy: Remedy) -> &'static str {
    match remedy {
        Remedy::DefaultPlan => "loading and linking, which every plan does",
        Remedy::InitAll => {
            "initializers, where zinit fix proves them self-contained or you accept them"
        }
        Remedy::Linkage => "linkage, which only running the code does: send warm-up requests",
        Remedy::Hidden => "hidden classes, such as those of lambdas: no list can name them",
        Remedy::Generated => "classes generated at run time, whose names do not last",
        Remedy::Failed => "classes whose initializer failed",
        Remedy::Pinned => "classes that the plan pins to link or skip",
        Remedy::LateLoader => "classes of a loader that was first used after load start",
        Remedy::Other => "lookups of loaded or absent classes, and classes that no list may hold",
    }
}
