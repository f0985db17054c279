//! What replay can move ahead of load start, and what it cannot.

use std::collections::HashMap;

use anyhow::Result;
use zinit_profile::{Action, Globs, InitPolicy, Listing, Unlistable};

use super::{Analysis, Cost, Event, Kind};

/// The first two remove the time. The others say why it stays.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Remedy {
    DefaultPlan,
    InitAll,
    Linkage,
    Hidden,
    Generated,
    Failed,
    Other,
}

impl Remedy {
    pub const ALL: [Self; 7] = [
        Self::DefaultPlan,
        Self::InitAll,
        Self::Linkage,
        Self::Hidden,
        Self::Generated,
        Self::Failed,
        Self::Other,
    ];

    pub fn removes(self) -> bool {
        self <= Self::InitAll
    }

    fn of(event: &Event<'_>, planned: &HashMap<&str, Action>) -> Self {
        let Some(class) = event.class else {
            return if event.kind == Kind::Linkage { Self::Linkage } else { Self::Other };
        };
        match (class.unlistable(), planned.get(event.name)) {
            (Some(Unlistable::Hidden), _) => Self::Hidden,
            (Some(Unlistable::Generated), _) => Self::Generated,
            (Some(Unlistable::Failed), _) => Self::Failed,
            (Some(_), _) | (None, None) => Self::Other,
            (None, Some(Action::Link)) if event.kind == Kind::Init => Self::InitAll,
            (None, Some(_)) => Self::DefaultPlan,
        }
    }
}

impl Analysis<'_> {
    /// The late events by what becomes of them, in the order of [`Remedy::ALL`].
    pub fn remedies(&self) -> Result<Vec<(Remedy, Cost)>> {
        let plan = Listing::new(self.profile, self.boundaries, &Globs::default())?
            .plan(InitPolicy::default());
        let planned = plan.entries.iter().map(|entry| (&*entry.name, entry.action)).collect();
        let mut totals = Remedy::ALL.map(|remedy| (remedy, Cost::default()));
        let mut remedies = vec![Remedy::Other; self.events.len()];
        for &index in self.by_thread.iter().filter(|&&index| self.events[index].late) {
            let event = &self.events[index];
            // What runs inside an event moves with it, even linkage and hidden classes.
            let inherited =
                event.parent.map(|parent| remedies[parent]).filter(|remedy| remedy.removes());
            remedies[index] = Remedy::of(event, &planned).min(inherited.unwrap_or(Remedy::Other));
            totals[remedies[index] as usize].1.add(Cost::of(event));
        }
        Ok(totals.into())
    }
}
