//! Counts in how many JVMs each class was late.

use std::collections::{BTreeSet, HashSet};
use std::str::FromStr;

use rustc_hash::FxHashMap;
use zinit_profile::{Action, Entry, Plan};

use super::order::MergedOrder;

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
pub struct Vote {
    pub plan: Plan,
    /// The names that a failed initializer keeps out of this JVM's plan.
    pub failed: Vec<String>,
}

#[derive(Default)]
pub struct Merge {
    profiles: usize,
    /// One for each pair of name and loader, as first seen.
    entries: Vec<Entry>,
    names: FxHashMap<String, Name>,
    failed: BTreeSet<String>,
    order: MergedOrder,
}

/// Shares go by name alone, since a loader's description may differ from host to host.
#[derive(Default)]
struct Name {
    entries: Vec<usize>,
    profiles: usize,
    last_profile: usize,
}

impl Merge {
    pub fn profiles(&self) -> usize {
        self.profiles
    }

    pub fn add(&mut self, Vote { plan, mut failed }: Vote) {
        self.profiles += 1;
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
        // One JVM is enough: a majority could force a class and only link the one that pulls it in.
        if entry.action == Action::Init && self.entries[known].action == Action::Link {
            self.entries[known] = entry;
        }
        known
    }

    /// The plan, and the names that would be in it had they not failed in some JVM.
    pub fn finish(mut self, Share(percent): Share) -> (Plan, Vec<String>) {
        let is_common = |name: &String| {
            self.names
                .get(name)
                .is_some_and(|name| 100.0 * name.profiles as f64 / self.profiles as f64 >= percent)
        };
        self.failed.retain(is_common);
        let plan = (self.order.finish().into_iter())
            .map(|index| &self.entries[index])
            .filter(|entry| is_common(&entry.name) && !self.failed.contains(&entry.name))
            .cloned()
            .collect();
        (plan, self.failed.into_iter().collect())
    }
}
