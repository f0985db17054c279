//! Lists and plans. A list is a plan whose lines are bare names, so one parser reads both.
//!
//! A [`Plan`] is a row of [`Entry`]s, which `read` makes from a file of ours, with `migrations` from one of an earlier release,
//! or with `cds_list` and `load_log` from one that a JVM wrote. Entries name the classes that pulled them in, and `family`
//! follows those names to find the classes that stand or fall together. `pins` takes classes back and makes such decisions
//! hold, `left_out` has those that `fix` makes anew, and `combine` makes one plan from the entries of several. A `seal` ties
//! an entry's proof to its code, and the `frame` shows that a file is whole. For `zinit build`, a plan may tell of `startup`.

mod cds_list;
mod combine;
mod entry;
mod family;
mod frame;
mod left_out;
mod load_log;
mod migrations;
mod pins;
mod read;
mod seal;
mod startup;

use std::collections::hash_map;
use std::fmt;

use rustc_hash::FxHashMap;

pub use entry::{Action, Entry, NOT_PROVEN, Pin};
pub(crate) use family::Families;
pub use pins::Demotion;
pub use read::{PlanError, PlanFormat};
pub use seal::{Seal, SealMismatch};
pub use startup::Startup;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plan {
    /// In replay order, each pair of name and loader once.
    pub entries: Vec<Entry>,
    /// The number of each line that could not be read, and why.
    pub skipped: Vec<(usize, &'static str)>,
    pub startup: Startup,
}

impl Plan {
    /// The bare names of the classes that it initializes without a condition.
    pub fn into_list(self) -> Self {
        let forced = self
            .entries
            .into_iter()
            .filter(|entry| entry.action == Action::Init && !entry.is_accepted());
        forced.map(|entry| Entry { name: entry.name, ..Entry::default() }).collect()
    }
}

impl FromIterator<Entry> for Plan {
    /// Of entries with the same name and loader, the first holds, and [absorbs](Entry::absorb) the others.
    fn from_iter<I: IntoIterator<Item = Entry>>(entries: I) -> Self {
        let mut entries: Vec<Entry> = entries.into_iter().collect();
        let mut firsts = FxHashMap::with_capacity_and_hasher(entries.len(), Default::default());
        let mut repeats = Vec::new();
        for (index, entry) in entries.iter().enumerate() {
            match firsts.entry((&entry.name, &entry.loader)) {
                hash_map::Entry::Occupied(first) => repeats.push((index, *first.get())),
                hash_map::Entry::Vacant(place) => _ = place.insert(index),
            }
        }
        for &(index, first) in &repeats {
            let repeat = std::mem::take(&mut entries[index]);
            entries[first].absorb(&repeat);
        }
        let mut repeats = repeats.into_iter().map(|(index, _)| index).peekable();
        let mut indexes = 0..;
        entries.retain(|_| indexes.next().and_then(|index| repeats.next_if_eq(&index)).is_none());
        Self { entries, ..Self::default() }
    }
}

impl fmt::Display for Plan {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.entries.iter().try_for_each(|entry| writeln!(out, "{entry}"))
    }
}
