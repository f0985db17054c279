//! Taking classes back, and making that last.

use indexmap::IndexSet;
use rustc_hash::FxHashMap;

use super::{Action, Entry, Pin, Plan};
use crate::escape;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Demotion {
    Link,
    Skip,
}

impl Plan {
    /// Pins a class and its family, with `reason` as the class's comment. A class that has no line gets one.
    ///
    /// A relative that the plan only links needs no pin to `link`: its nesting holds it back. If the class
    /// itself is pinned to be initialized, nothing changes. Returns the names that it pinned, in replay order.
    pub fn demote(&mut self, name: &str, demotion: Demotion, reason: &str) -> Vec<String> {
        let is_kept = |entry: &Entry| entry.pin.is_some() && !entry.is_demoted();
        let own_lines = || self.entries.iter().filter(|entry| entry.name == name);
        if own_lines().next().is_none() {
            self.entries.push(Entry::bare(name));
        } else if own_lines().all(is_kept) {
            return Vec::new();
        }
        let members = self.in_families_of(|other| other == name);
        let relative_reason = format!("of the family of {}", escape(name));
        let mut pinned = IndexSet::new();
        for (entry, _) in self.entries.iter_mut().zip(members).filter(|(_, is_member)| *is_member) {
            let is_blamed = entry.name == name;
            let (pin, changes) = match demotion {
                Demotion::Skip => (Pin::Skip, !entry.is_skipped()),
                Demotion::Link => {
                    let is_due = is_blamed || entry.action == Action::Init;
                    (Pin::Action, is_due && entry.pin.is_none())
                }
            };
            if changes && !is_kept(entry) {
                entry.set_action(Action::Link);
                entry.pin = Some(pin);
                let reason = if is_blamed { reason } else { &relative_reason };
                let earlier = entry.comment.take().map(|comment| comment + "; ");
                entry.set_comment(&(earlier.unwrap_or_default() + reason));
                pinned.insert(entry.name.clone());
            }
        }
        pinned.into_iter().collect()
    }

    /// Makes each pin to `link` or `skip` hold. It spreads to the unpinned lines of its name, whatever their
    /// loader, and the rest of its family is only linked.
    pub fn apply_pins(&mut self) {
        let pins: FxHashMap<String, Entry> = (self.strictest_pins().into_iter())
            .filter(|(_, pinned)| pinned.is_demoted())
            .map(|(name, pinned)| (name.to_owned(), pinned.clone()))
            .collect();
        if pins.is_empty() {
            return;
        }
        for entry in self.entries.iter_mut().filter(|entry| entry.pin.is_none()) {
            pins.get(&entry.name).into_iter().for_each(|pinned| entry.absorb(pinned));
        }
        self.link_families(|name| pins.contains_key(name));
        self.unseal_users_of(|name| pins.contains_key(name));
    }

    /// Only links the proven entries that could load or initialize a class that `is_held` names.
    pub fn unseal_users_of(&mut self, is_held: impl Fn(&str) -> bool) {
        for entry in self.entries.iter_mut().filter(|entry| !entry.is_accepted()) {
            entry.seal.take_if(|seal| seal.uses.iter().any(|name| is_held(name)));
        }
    }

    pub(super) fn strictest_pins(&self) -> FxHashMap<&str, &Entry> {
        let mut pins = FxHashMap::default();
        for entry in self.entries.iter().filter(|entry| entry.pin.is_some()) {
            let known: &mut &Entry = pins.entry(&*entry.name).or_insert(entry);
            if entry.strictness() > known.strictness() {
                *known = entry;
            }
        }
        pins
    }
}
