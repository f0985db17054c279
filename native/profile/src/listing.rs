//! From a profile to the list or plan for the next run.

use rustc_hash::FxHashSet;
use strum::{Display, EnumString, VariantNames};

use crate::order::ReplayOrder;
use crate::{
    Action, Boundaries, Class, Entry, Globs, LoaderId, MILLISECOND, Outcome, Plan, Profile,
    Timeline, TooDeep,
};

/// Which late classes a plan initializes. It links the rest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum InitPolicy {
    All,
    /// Those whose initializer took 1 ms or more itself, and those that pulled them in: forcing
    /// only the inner one would enter a cycle from its other end.
    #[default]
    Costly,
    None,
}

pub struct Listing<'p> {
    profile: &'p Profile,
    boundaries: Boundaries,
    exclude: &'p Globs,
    timeline: Timeline,
    order: ReplayOrder,
    /// Classes that failed during this run's replay, and those that pulled them in.
    poisonous: FxHashSet<&'p str>,
}

impl<'p> Listing<'p> {
    pub fn new(
        profile: &'p Profile,
        boundaries: Boundaries,
        exclude: &'p Globs,
    ) -> Result<Self, TooDeep> {
        let timeline = Timeline::of(profile)?;
        let order = ReplayOrder::of(profile, &timeline, |init| {
            boundaries.is_late(init.start) || profile.replayers.contains(&init.tid)
        });
        let mut listing =
            Self { profile, boundaries, exclude, timeline, order, poisonous: FxHashSet::default() };
        let failed_early = listing.with_causes(|index| {
            let init = &profile.inits[index];
            profile.replayers.contains(&init.tid) && profile.class_of(init).failed
        });
        listing.poisonous = failed_early
            .iter()
            .map(|&index| &*profile.class_of(&profile.inits[index]).name)
            .collect();
        Ok(listing)
    }

    /// Each late class once, by name alone, after those that this run's replay forced.
    pub fn list(&self) -> Plan {
        let forced = self
            .carried()
            .filter(|entry| entry.action == Action::Init)
            .map(|entry| entry.name.as_str());
        let late = self.late().map(|(_, class)| class.name.as_str());
        forced.chain(late).map(Entry::bare).collect()
    }

    /// Like [`Self::list`], with loaders, and with the classes that were only loaded or linked late.
    pub fn plan(&self, policy: InitPolicy) -> Plan {
        let profile = self.profile;
        let costly = self.with_causes(|index| {
            self.timeline.activities[index].own.is_some_and(|own| own >= MILLISECOND)
        });
        let (forced, linked): (Vec<&Entry>, Vec<&Entry>) =
            self.carried().partition(|entry| entry.action == Action::Init);
        // Someone chose to only link these, perhaps because forcing them did harm.
        let demoted: FxHashSet<&str> = linked.iter().map(|entry| entry.name.as_str()).collect();

        let late = self.late().map(|(index, class)| {
            let initialize = policy == InitPolicy::All
                || (costly.contains(&index) && !demoted.contains(&*class.name));
            self.entry(
                class,
                if initialize { Action::Init } else { Action::Link },
                profile.inits[index].context,
            )
        });
        let loaded_late = (profile.classes.values())
            .filter(|class| {
                let mut times =
                    class.loaded_at.into_iter().chain(class.link.as_ref().map(|link| link.at));
                let is_late =
                    profile.init_of(class).is_some_and(|init| self.boundaries.is_late(init.start));
                !is_late && times.any(|at| self.boundaries.is_late(at)) && self.admits(class)
            })
            .map(|class| self.entry(class, Action::Link, None));

        let mut entries: Vec<Entry> =
            forced.into_iter().cloned().chain(late).chain(loaded_late).collect();
        // A bare name gives way to an entry that knows its loader.
        let named: FxHashSet<&str> = entries.iter().map(|entry| entry.name.as_str()).collect();
        let linked: Vec<Entry> = linked
            .into_iter()
            .filter(|entry| entry.loader.is_some() || !named.contains(&*entry.name))
            .cloned()
            .collect();
        entries.extend(linked);
        entries
            .into_iter()
            .map(|entry| {
                if policy == InitPolicy::None {
                    Entry { action: Action::Link, ..entry }
                } else {
                    entry
                }
            })
            .collect()
    }

    /// The names that must not be forced after what this run saw: their initializer failed, or
    /// they pulled in one that failed during replay.
    pub fn failed(&self) -> impl Iterator<Item = &'p str> {
        let failed = self.profile.classes.values().filter(|class| class.failed);
        failed.map(|class| &*class.name).chain(self.poisonous.iter().copied())
    }

    /// A run that replays finds those classes no longer late, so they are carried into the next file.
    fn carried(&self) -> impl Iterator<Item = &'p Entry> {
        (self.profile.replayed.values())
            .filter(|replayed| {
                !matches!(replayed.outcome, Some((_, Outcome::Failed | Outcome::NotFound)))
            })
            .map(|replayed| &replayed.entry)
            .filter(|entry| self.admits_name(&entry.name))
    }

    fn late(&self) -> impl Iterator<Item = (usize, &'p Class)> {
        (self.order.sequence.iter())
            .filter(|&&index| self.boundaries.is_late(self.profile.inits[index].start))
            .map(|&index| (index, self.profile.class_of(&self.profile.inits[index])))
            .filter(|(_, class)| self.admits(class))
    }

    /// The initializations that `chosen` picks, and all that led to them.
    fn with_causes(&self, chosen: impl Fn(usize) -> bool) -> FxHashSet<usize> {
        let mut found = FxHashSet::default();
        for &index in self.order.sequence.iter().filter(|&&index| chosen(index)) {
            let mut next = Some(index);
            while let Some(index) = next.filter(|&index| found.insert(index)) {
                next = self.order.pulled_in_by[index];
            }
        }
        found
    }

    fn admits(&self, class: &Class) -> bool {
        class.unlistable().is_none() && self.admits_name(&class.name)
    }

    fn admits_name(&self, name: &str) -> bool {
        !self.poisonous.contains(name) && !self.exclude.matches(name)
    }

    fn entry(&self, class: &Class, action: Action, context: Option<LoaderId>) -> Entry {
        let context = context.filter(|&context| context != class.loader);
        Entry {
            name: class.name.clone(),
            action,
            loader: self.profile.loader_of(class).cloned(),
            context: context.and_then(|context| self.profile.loaders.get(&context)).cloned(),
        }
    }
}
