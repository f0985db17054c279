//! What replay can move ahead of load start, and what it cannot. Reports ask that of the default plan, and comparisons
//! of the plan that a run replayed.

use std::collections::{BTreeMap, HashMap};

use anyhow::Result;
use zinit_formats::{
    Action, Class, Entry, Globs, InitPolicy, Listing, LoaderId, LoaderKey, Nanos, Pin, Profile,
    Unlistable,
};

use super::{Analysis, Cost, Kind};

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
    /// Of one load, initialization or linkage. `outer` is that of the late work which it ran inside.
    pub fn of<'c>(
        kind: Kind,
        class: Option<&'c Class>,
        outer: Option<Self>,
        effect: impl FnOnce(&'c Class) -> Option<PlanEffect>,
    ) -> Self {
        let nameless = match class.map(|class| (class, class.unlistable())) {
            _ if kind == Kind::Linkage => Self::Linkage,
            Some((_, Some(Unlistable::Hidden))) => Self::Hidden,
            Some((_, Some(Unlistable::Generated))) => Self::Generated,
            Some((_, Some(Unlistable::Failed))) => Self::Failed,
            Some((_, Some(Unlistable::Unnamed))) | None => Self::Other,
            Some((class, None)) => match effect(class) {
                Some(effect) => return effect.remedy(kind == Kind::Init, outer),
                None => Self::Other,
            },
        };
        // What no plan can name moves with what it runs inside.
        outer.filter(|outer| outer.removes()).unwrap_or(nameless)
    }

    pub fn removes(self) -> bool {
        self <= Self::InitAll
    }

    /// Whether sending requests ahead of load start would remove it.
    pub fn needs_warm_up(self) -> bool {
        !self.removes() && self != Self::Failed
    }
}

/// What a plan does, or could do, for a class that it can name.
pub struct PlanEffect {
    pub is_only_linked: bool,
    /// Only a pin to `link` or `skip`.
    pub pin: Option<Pin>,
    pub has_late_loader: bool,
    /// Whether every run needs it. What linkage or a generated class sets off can differ in each.
    pub is_usual: bool,
}

impl PlanEffect {
    fn remedy(self, is_init: bool, outer: Option<Remedy>) -> Remedy {
        let is_pinned = self.pin.is_some() || outer == Some(Remedy::Pinned);
        match outer {
            // A pin holds for the whole family.
            _ if self.pin == Some(Pin::Skip) || (is_pinned && is_init) => Remedy::Pinned,
            _ if self.has_late_loader => Remedy::LateLoader,
            _ if self.is_only_linked && is_init => Remedy::InitAll,
            Some(outer) if !outer.removes() && !self.is_usual => outer,
            _ => Remedy::DefaultPlan,
        }
    }
}

impl Analysis<'_> {
    /// The late events by what the default plan makes of them.
    pub fn remedies(&self) -> Result<BTreeMap<Remedy, Cost>> {
        let plan = Listing::new(self.profile, self.boundaries, &Globs::default())?
            .plan(InitPolicy::default());
        let entries: HashMap<&str, &Entry> =
            plan.entries.iter().map(|it| (&*it.name, it)).collect();
        let first_seen = custom_loaders_first_seen(self.profile);
        let effect = |class: &Class| {
            let entry = entries.get(&*class.name)?;
            let came = first_seen.get(&class.loader);
            Some(PlanEffect {
                is_only_linked: entry.action == Action::Link,
                pin: entry.pin.filter(|_| entry.is_demoted()),
                has_late_loader: came.is_some_and(|&at| at > self.boundaries.load_start),
                is_usual: true,
            })
        };
        let mut totals = BTreeMap::<_, Cost>::new();
        let mut remedies = vec![None; self.events.len()];
        for &index in self.by_thread.iter().filter(|&&index| self.events[index].late) {
            let event = &self.events[index];
            let outer = event.parent.and_then(|parent| remedies[parent]);
            let remedy = Remedy::of(event.kind, event.class, outer, effect);
            remedies[index] = Some(remedy);
            totals.entry(remedy).or_default().add(Cost::of(event));
        }
        Ok(totals)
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
