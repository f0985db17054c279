//! From a profile to the list or plan for the next run.

use rustc_hash::{FxHashMap, FxHashSet};
use strum::{Display, EnumString, VariantNames};

use crate::nesting;
use crate::order::ReplayOrder;
use crate::{
    Action, Boundaries, Class, Entry, Globs, LoaderId, LoaderKey, MILLISECOND, Outcome, Plan,
    Profile, ReplayedEntry, Role, Timeline, TooDeep,
};

/// Which late classes a plan initializes. It links the rest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum InitPolicy {
    All,
    /// Those whose initializer took 1 ms or more itself, never ended or was not timed, and those that
    /// pulled them in: forcing only the inner one would enter a cycle from its other end.
    Costly,
    /// None but the sealed entries of the plan that the run replayed.
    #[default]
    Proven,
    None,
}

pub struct Listing<'p> {
    profile: &'p Profile,
    boundaries: Boundaries,
    exclude: &'p Globs,
    timeline: Timeline,
    order: ReplayOrder,
    /// The families of the classes that failed during this run's replay.
    erroneous: FxHashSet<&'p str>,
    /// The families of the classes that `exclude` names.
    excluded: FxHashSet<&'p str>,
}

impl<'p> Listing<'p> {
    pub fn new(
        profile: &'p Profile,
        boundaries: Boundaries,
        exclude: &'p Globs,
    ) -> Result<Self, TooDeep> {
        let timeline = Timeline::of(profile)?;
        let order = ReplayOrder::of(profile, &timeline, |init| {
            boundaries.is_late_work(Some(profile.class_of(init)), init.start)
                || profile.replayers.contains(&init.tid)
        });
        let inits = || order.sequence.iter().map(|&index| &profile.inits[index]);
        let failed_early = inits()
            .filter(|init| profile.replayers.contains(&init.tid) && profile.class_of(init).failed)
            .map(|init| &*profile.class_of(init).name);
        let erroneous = nesting::families(profile, &order, failed_early.collect());
        let names = (inits().map(|init| &*profile.class_of(init).name))
            .chain(profile.replayed.values().map(|replayed| &*replayed.entry.name));
        let unwanted = names.filter(|name| exclude.matches(name));
        let excluded = nesting::families(profile, &order, unwanted.collect());
        Ok(Self { profile, boundaries, exclude, timeline, order, erroneous, excluded })
    }

    /// Each late class once, by name alone, after those that this run's replay forced.
    pub fn list(&self) -> Plan {
        self.list_for_merge().into_list()
    }

    /// The list with the pins and the nesting that a merge must know. [`Plan::into_list`] takes them off.
    pub fn list_for_merge(&self) -> Plan {
        let bare = |entry: &Entry| {
            let action = if entry.initializes() { Action::Init } else { Action::Link };
            Entry {
                action,
                seal: None,
                loader: None,
                context: None,
                is_on_daemon: false,
                ..entry.clone()
            }
        };
        let (forced, linked): (Vec<Entry>, Vec<Entry>) = (self.carried())
            .filter(|entry| entry.is_demoted() || self.admits_name(&entry.name))
            .map(bare)
            .partition(|entry| entry.action == Action::Init);
        let late = self.late().map(|(index, class)| Entry {
            pulled_in_by: self.outer_names(index),
            ..Entry::bare(&class.name)
        });
        let mut plan: Plan = forced.into_iter().chain(late).chain(linked).collect();
        if !self.profile.replayed.is_empty() {
            nesting::add_to_carried(self.profile, &self.order, &mut plan);
            plan.reconcile();
        }
        plan
    }

    /// Like [`Self::list`], with loaders, and with the classes that were only loaded or linked late.
    pub fn plan(&self, policy: InitPolicy) -> Plan {
        let profile = self.profile;
        let costly = self.with_causes(|index| {
            let init = &profile.inits[index];
            self.timeline.activities[index].own.is_some_and(|own| own >= MILLISECOND)
                || (profile.is_untimed(init) && profile.class_of(init).unlistable().is_none())
        });
        let (forced, linked): (Vec<Entry>, Vec<Entry>) =
            self.carried_here().partition(Entry::initializes);
        let only_linked: FxHashSet<String> = linked.iter().map(|it| it.name.clone()).collect();

        let late = self.late().map(|(index, class)| {
            let initialize = policy == InitPolicy::All || costly.contains(&index);
            let action = if initialize { Action::Init } else { Action::Link };
            let entry = self.entry(class, action, profile.inits[index].context);
            let comment = self.why_untimed(index).map(str::to_owned);
            let is_on_daemon = class.role == Role::Daemon && profile.inits[index].has_initializer;
            Entry { pulled_in_by: self.outer_names(index), comment, is_on_daemon, ..entry }
        });
        let loaded_late = profile.classes.values().filter_map(|class| {
            let mut times =
                class.loaded_at.into_iter().chain(class.link.as_ref().map(|link| link.at));
            let at = times.find(|&at| self.boundaries.is_late_work(Some(class), at))?;
            let is_late =
                profile.init_of(class).is_some_and(|init| self.boundaries.is_late(init.start));
            (!is_late && self.admits(class)).then_some((at, class))
        });
        let mut loaded_late: Vec<_> = loaded_late.collect();
        // By time, since the order in which the recorder met them depends on when it began.
        loaded_late.sort_by_key(|&(at, _)| at);
        let loaded_late = loaded_late.into_iter().map(|(_, class)| Entry {
            is_only_loaded: true,
            ..self.entry(class, Action::Link, None)
        });

        let mut entries: Vec<Entry> = forced.into_iter().chain(late).chain(loaded_late).collect();
        append_linked(&mut entries, linked);
        let mut plan: Plan = entries.into_iter().collect();
        if !profile.replayed.is_empty() {
            nesting::add_to_carried(profile, &self.order, &mut plan);
            plan.reconcile();
        }
        match policy {
            InitPolicy::All => {}
            InitPolicy::Costly => {
                // Someone chose to only link these, perhaps because forcing them did harm. Only a pin
                // outweighs a hang.
                let hung = self.late().filter(|&(index, _)| self.is_unfinished(index));
                let hung = hung.map(|(_, class)| &*class.name).collect();
                let hung = nesting::families(profile, &self.order, hung);
                let held: FxHashSet<String> = (plan.entries.iter())
                    .filter(|entry| entry.action == Action::Init && entry.pin.is_none())
                    .filter(|entry| !hung.contains(&*entry.name))
                    .filter_map(|entry| only_linked.get(&entry.name).cloned())
                    .collect();
                plan.link_families(|name| held.contains(name));
            }
            InitPolicy::Proven => plan.link_families(|_| true),
            InitPolicy::None => {
                let unpinned = plan.entries.iter_mut().filter(|entry| entry.pin.is_none());
                unpinned.for_each(|entry| entry.set_action(Action::Link));
            }
        }
        plan.unseal_users_of(|name| !self.admits_name(name));
        plan
    }

    /// The names that must not be forced after what this run saw: their initializer failed, or
    /// they are of the family of one that failed during replay.
    pub fn failed(&self) -> impl Iterator<Item = &'p str> {
        let failed = self.profile.classes.values().filter(|class| class.failed);
        failed.map(|class| &*class.name).chain(self.erroneous.iter().copied())
    }

    /// The initialized or replayed classes that `exclude` names, and their families.
    pub fn excluded(&self) -> impl Iterator<Item = &'p str> {
        self.excluded.iter().copied()
    }

    /// A run that replays finds those classes no longer late, so they are carried into the next file.
    /// A pin is carried whatever became of it, unless `exclude` names a class that it would initialize.
    fn carried(&self) -> impl Iterator<Item = &'p Entry> {
        let is_carried = |ReplayedEntry { entry, outcome, .. }: &&ReplayedEntry| match entry.pin {
            Some(_) => entry.is_demoted() || !self.exclude.matches(&entry.name),
            None => {
                !matches!(outcome, Some((_, Outcome::Failed | Outcome::NotFound)))
                    && self.admits_name(&entry.name)
            }
        };
        self.profile.replayed.values().filter(is_carried).map(|replayed| &replayed.entry)
    }

    /// The same, with each loader that has moved as this run describes it. Two descriptions would compete for it.
    fn carried_here(&self) -> impl Iterator<Item = Entry> {
        let profile = self.profile;
        let loaders: FxHashSet<&LoaderKey> = profile.loaders.values().collect();
        let mut here: FxHashMap<&str, Vec<&LoaderKey>> = FxHashMap::default();
        for class in profile.classes.values().filter(|_| !profile.replayed.is_empty()) {
            here.entry(&class.name).or_default().extend(profile.loader_of(class));
        }
        self.carried().map(move |entry| {
            let old = entry.loader.as_ref().filter(|old| !loaders.contains(old));
            let mut new = here.get(&*entry.name).into_iter().flatten();
            let new = old.and_then(|old| new.find(|new| old.differs_only_in_home(new)));
            Entry { loader: new.map(|&new| new.clone()).or(entry.loader.clone()), ..entry.clone() }
        })
    }

    fn is_unfinished(&self, index: usize) -> bool {
        self.profile.is_unfinished(&self.profile.inits[index])
    }

    /// What a plan says beside a class whose cost is unknown.
    fn why_untimed(&self, index: usize) -> Option<&'static str> {
        if self.is_unfinished(index) {
            return Some("its initializer never ended");
        }
        let is_untimed = self.profile.is_untimed(&self.profile.inits[index]);
        is_untimed.then_some("its initializer was not timed")
    }

    fn outer_names(&self, index: usize) -> Vec<String> {
        nesting::outer_name(self.profile, &self.order, index).map(Into::into).into_iter().collect()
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
        !self.erroneous.contains(name)
            && !self.excluded.contains(name)
            && !self.exclude.matches(name)
    }

    fn entry(&self, class: &Class, action: Action, context: Option<LoaderId>) -> Entry {
        let context = context.filter(|&context| context != class.loader);
        Entry {
            action,
            loader: self.profile.loader_of(class).cloned(),
            context: context.and_then(|context| self.profile.loaders.get(&context)).cloned(),
            ..Entry::bare(&class.name)
        }
    }
}

/// A bare name gives way to the entries that know its loader, and leaves them its pin and comment.
fn append_linked(entries: &mut Vec<Entry>, linked: Vec<Entry>) {
    let bare = linked.iter().filter(|entry| entry.loader.is_none());
    let bare: FxHashMap<&str, &Entry> = bare.map(|entry| (&*entry.name, entry)).collect();
    let mut given_way = FxHashSet::default();
    for entry in entries.iter_mut().filter(|entry| entry.pin.is_none()) {
        if let Some(&bare) = bare.get(&*entry.name) {
            entry.absorb(bare);
            given_way.insert(entry.name.clone());
        }
    }
    let stays = |entry: &Entry| entry.loader.is_some() || !given_way.contains(&entry.name);
    entries.extend(linked.into_iter().filter(stays));
}
