//! The classes that stand or fall together.
//!
//! A class's family is every class whose initializer ran inside its own, every class that pulled it in, and their
//! families in turn. An outer class that stayed would initialize it all the same. An inner one that stayed could refer
//! back to it, and so enter an initializer cycle from its other end.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Action, Entry, Plan};

/// Classes go by name alone, since a loader's description may differ from run to run.
#[derive(Default)]
pub(crate) struct Families<'a> {
    relatives: FxHashMap<&'a str, Vec<&'a str>>,
}

impl<'a> Families<'a> {
    pub fn of(entries: impl IntoIterator<Item = &'a Entry>) -> Self {
        let mut families = Self::default();
        for entry in entries {
            entry.pulled_in_by.iter().for_each(|outer| families.join(&entry.name, outer));
        }
        families
    }

    pub fn join(&mut self, one: &'a str, other: &'a str) {
        self.relatives.entry(one).or_default().push(other);
        self.relatives.entry(other).or_default().push(one);
    }

    /// These names and their families.
    pub fn around(&self, names: impl IntoIterator<Item = &'a str>) -> FxHashSet<&'a str> {
        let mut found = FxHashSet::default();
        let mut pending: Vec<&str> = names.into_iter().collect();
        while let Some(name) = pending.pop() {
            if found.insert(name) {
                pending.extend(self.relatives.get(name).into_iter().flatten());
            }
        }
        found
    }
}

impl Plan {
    /// For each entry, whether it goes when the classes that `is_unwanted` names go with their
    /// families. A pinned entry does not go for a relative's sake.
    pub fn leaving_with(&self, is_unwanted: impl Fn(&str) -> bool) -> Vec<bool> {
        let members = self.entries.iter().zip(self.in_families_of(&is_unwanted));
        members
            .map(|(entry, is_member)| {
                is_member && (entry.pin.is_none() || is_unwanted(&entry.name))
            })
            .collect()
    }

    /// Removes the classes that `is_unwanted` names, with their families. Pinned lines stay.
    pub fn remove_families(&mut self, is_unwanted: impl Fn(&str) -> bool) {
        let mut members = self.in_families_of(is_unwanted).into_iter();
        self.entries.retain(|entry| members.next() == Some(false) || entry.pin.is_some());
    }

    /// Only links the classes that `is_held` names, and their families. Pinned and sealed lines stay as they are.
    pub fn link_families(&mut self, is_held: impl Fn(&str) -> bool) {
        let members = self.in_families_of(is_held);
        for (entry, is_member) in self.entries.iter_mut().zip(members) {
            if is_member && entry.pin.is_none() {
                entry.action = Action::Link;
            }
        }
    }

    pub(super) fn in_families_of(&self, is_chosen: impl Fn(&str) -> bool) -> Vec<bool> {
        let names = self.entries.iter().flat_map(|entry| {
            std::iter::once(&entry.name).chain(&entry.pulled_in_by).map(String::as_str)
        });
        let chosen: Vec<&str> = names.filter(|name| is_chosen(name)).collect();
        if chosen.is_empty() {
            return vec![false; self.entries.len()];
        }
        let members = Families::of(&self.entries).around(chosen);
        self.entries.iter().map(|entry| members.contains(&*entry.name)).collect()
    }
}
