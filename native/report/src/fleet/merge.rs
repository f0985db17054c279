//! Counts in how many JVMs each class was late.

use std::collections::{BTreeSet, HashSet};
use std::str::FromStr;

use rustc_hash::FxHashMap;
use zinit_console::tell;
use zinit_formats::{Action, Entry, Plan, Startup};

use super::order::MergedOrder;
use super::startup::Startups;

/// A percentage of the JVMs.
#[derive(Clone, Copy)]
pub struct Share(f64);

impl FromStr for Share {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let percent = text.strip_suffix('%').unwrap_or(text).parse().ok();
        percent
            .filter(|percent| (0.0..=100.0).contains(percent))
            .map(Self)
            .ok_or("expected a percentage from 0 to 100")
    }
}

/// What one JVM's profile asks for.
pub struct JvmPlan {
    /// With its pins and nesting, also where a list is wanted.
    pub plan: Plan,
    /// The names that a failed initializer keeps out of this JVM's plan.
    pub failed: Vec<String>,
    /// The names that `--exclude` keeps out of it.
    pub excluded: Vec<String>,
    pub startup: Startup,
}

#[derive(Default)]
pub struct Merge {
    profiles: usize,
    /// One for each pair of name and loader, as first seen.
    entries: Vec<Entry>,
    names: FxHashMap<String, Name>,
    failed: BTreeSet<String>,
    excluded: HashSet<String>,
    order: MergedOrder,
    startups: Startups,
}

/// Shares go by name alone, since a loader's description may differ from host to host.
#[derive(Default)]
struct Name {
    entries: Vec<usize>,
    profiles: usize,
    last_profile: usize,
}

impl Merge {
    pub fn add(&mut self, JvmPlan { plan, mut failed, excluded, startup }: JvmPlan) {
        self.startups.add(startup);
        self.profiles += 1;
        self.excluded.extend(excluded);
        if !failed.is_empty() {
            // The same name may have done well in another loader.
            let listed: HashSet<&String> = plan.entries.iter().map(|entry| &entry.name).collect();
            failed.retain(|name| !listed.contains(name));
            self.failed.extend(failed);
        }
        let sequence: Vec<usize> =
            plan.entries.into_iter().map(|entry| self.count(entry)).collect();
        self.order.add(&sequence);
    }

    fn count(&mut self, entry: Entry) -> usize {
        let name = match self.names.get_mut(&entry.name) {
            Some(name) => name,
            None => self.names.entry(entry.name.clone()).or_default(),
        };
        name.profiles += usize::from(name.last_profile != self.profiles);
        name.last_profile = self.profiles;
        let Some(&known) =
            name.entries.iter().find(|&&known| self.entries[known].loader == entry.loader)
        else {
            name.entries.push(self.entries.len());
            self.entries.push(entry);
            return self.entries.len() - 1;
        };
        let merged = &mut self.entries[known];
        // One JVM is enough: a majority could force a class and only link the one that pulls it in.
        if entry.action == Action::Init && merged.action == Action::Link && merged.pin.is_none() {
            merged.set_action(Action::Init);
            merged.context.clone_from(&entry.context);
        }
        if merged.action == Action::Link && merged.pin.is_none() && merged.seal.is_none() {
            merged.seal.clone_from(&entry.seal);
        }
        merged.absorb(&entry);
        known
    }

    /// Tells what it leaves out though enough JVMs needed it.
    pub fn finish(self, Share(percent): Share) -> Plan {
        let Self { profiles, mut entries, names, failed, excluded, order, startups } = self;
        let entries = order.finish().into_iter().map(|index| std::mem::take(&mut entries[index]));
        let mut plan: Plan = entries.collect();
        plan.reconcile();

        let are_few = |count: usize| 100.0 * (count as f64) / (profiles as f64) < percent;
        let is_rare = |name: &str| names.get(name).is_some_and(|name| are_few(name.profiles));
        // A pinned line stays however rare it is, so its rarity takes no family along.
        let pinned = plan.entries.iter().filter(|entry| entry.pin.is_some());
        let pinned: HashSet<String> = pinned.map(|entry| entry.name.clone()).collect();
        let is_unwanted = |name: &str| {
            let is_filtered = is_rare(name) || failed.contains(name);
            excluded.contains(name) || (is_filtered && !pinned.contains(name))
        };
        let wanted = |plan: &Plan| plan.entries.iter().filter(|it| !is_unwanted(&it.name)).count();
        let before = wanted(&plan);
        plan.remove_families(is_unwanted);
        let relatives = before - wanted(&plan);
        plan.set_startup(startups.finish(are_few));
        let is_common = |name: &&String| names.contains_key(*name) && !is_rare(name);
        for name in failed.iter().filter(is_common).filter(|name| !pinned.contains(*name)) {
            tell(format_args!(
                "left out {name}: in some JVM its initializer, or one that it ran, failed"
            ));
        }
        if relatives > 0 {
            tell(format_args!(
                "left out {relatives} more, for sharing an initializer with a class that was left out"
            ));
        }
        plan
    }
}
