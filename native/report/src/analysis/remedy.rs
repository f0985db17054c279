//! What replay can move ahead of load start, and what it cannot.

use std::collections::{HashMap, HashSet};

use anyhow::Result;
use zinit_formats::{
    Action, Globs, InitPolicy, Listing, LoaderId, LoaderKey, Nanos, Profile, Unlistable,
};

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
    Pinned,
    LateLoader,
    Other,
}

impl Remedy {
    pub const ALL: [Self; 9] = [
        Self::DefaultPlan,
        Self::InitAll,
        Self::Linkage,
        Self::Hidden,
        Self::Generated,
        Self::Failed,
        Self::Pinned,
        Self::LateLoader,
        Self::Other,
    ];

    pub fn removes(self) -> bool {
        self <= Self::InitAll
    }

    /// Whether sending requests ahead of load start would remove it.
    pub fn needs_warm_up(self) -> bool {
        !self.removes() && self != Self::Failed
    }
}

/// What the default plan of a profile does.
struct Planned {
    actions: HashMap<String, Action>,
    /// Pinned to `link` or `skip`, and for each whether it is skipped.
    demoted: HashMap<String, bool>,
    late_loaders: HashSet<LoaderId>,
}

impl Planned {
    fn of(&Analysis { profile, boundaries, .. }: &Analysis<'_>) -> Result<Self> {
        let plan =
            Listing::new(profile, boundaries, &Globs::default())?.plan(InitPolicy::default());
        let pinned = plan.entries.iter().filter(|entry| entry.is_demoted());
        let loaders = custom_loaders_first_seen(profile).into_iter();
        Ok(Self {
            demoted: pinned.map(|entry| (entry.name.clone(), entry.is_skipped())).collect(),
            actions: plan.entries.into_iter().map(|entry| (entry.name, entry.action)).collect(),
            late_loaders: loaders
                .filter_map(|(loader, at)| (at > boundaries.load_start).then_some(loader))
                .collect(),
        })
    }

    fn remedy(&self, event: &Event<'_>) -> Remedy {
        let Some(class) = event.class else {
            return if event.kind == Kind::Linkage { Remedy::Linkage } else { Remedy::Other };
        };
        let is_init = event.kind == Kind::Init;
        let is_pinned = self.demoted.get(event.name).is_some_and(|&skipped| skipped || is_init);
        match (class.unlistable(), self.actions.get(event.name)) {
            (Some(Unlistable::Hidden), _) => Remedy::Hidden,
            (Some(Unlistable::Generated), _) => Remedy::Generated,
            (Some(Unlistable::Failed), _) => Remedy::Failed,
            (Some(_), _) | (None, None) => Remedy::Other,
            _ if is_pinned => Remedy::Pinned,
            _ if self.late_loaders.contains(&class.loader) => Remedy::LateLoader,
            (None, Some(Action::Link)) if is_init => Remedy::InitAll,
            (None, Some(_)) => Remedy::DefaultPlan,
        }
    }
}

impl Analysis<'_> {
    /// The late events by what becomes of them, in the order of [`Remedy::ALL`].
    pub fn remedies(&self) -> Result<Vec<(Remedy, Cost)>> {
        let planned = Planned::of(self)?;
        let mut totals = Remedy::ALL.map(|remedy| (remedy, Cost::default()));
        let mut remedies = vec![Remedy::Other; self.events.len()];
        for &index in self.by_thread.iter().filter(|&&index| self.events[index].late) {
            let event = &self.events[index];
            remedies[index] = match (planned.remedy(event), event.parent.map(|it| remedies[it])) {
                // What runs inside an event moves with it, even linkage and hidden classes.
                (own, Some(outer)) if outer.removes() => own.min(outer),
                // A pin holds for the whole family.
                (Remedy::InitAll, Some(Remedy::Pinned)) => Remedy::Pinned,
                (own, _) => own,
            };
            totals[remedies[index] as usize].1.add(Cost::of(event));
        }
        Ok(totals.into())
    }
}

/// When each was first seen, as a class's definer or a thread's context loader.
pub fn custom_loaders_first_seen(profile: &Profile) -> HashMap<LoaderId, Nanos> {
    let mut first_seen = HashMap::new();
    for class in profile.classes.values() {
        let as_context = class.link.as_ref().and_then(|link| Some((link.context?, link.at)));
        let as_definer = (class.loader, class.loaded_at.unwrap_or(0));
        for (loader, at) in as_context.into_iter().chain([as_definer]) {
            first_seen.entry(loader).and_modify(|first| *first = at.min(*first)).or_insert(at);
        }
    }
    first_seen.retain(|id, _| matches!(profile.loaders.get(id), Some(LoaderKey::Custom { .. })));
    first_seen
}
