//! Taking classes back, and making that last.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Action, Entry, Pin, Plan};
use crate::escape;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Demotion {
    Link,
    Skip,
}

/// What [`Plan::demote`] did, by class name and in replay order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Demoted {
    /// Pinned by this call.
    pub pinned: Vec<String>,
    /// Left alone, because a person pinned them to be initialized.
    pub kept: Vec<String>,
}

impl Plan {
    /// Pins a class and its family, with `reason` as the class's comment. A class that has no line gets one.
    ///
    /// A relative that the plan only links needs no pin to `link`: its nesting holds it back. If the class
    /// itself is pinned to be initialized, nothing changes.
    pub fn demote(&mut self, name: &str, demotion: Demotion, reason: &str) -> Demoted {
        let is_kept = |entry: &Entry| entry.pin.is_some() && !entry.is_demoted();
        let own_lines = || self.entries.iter().filter(|entry| entry.name == name);
        if own_lines().next().is_none() {
            self.entries.push(Entry::bare(name));
        } else if own_lines().all(is_kept) {
            return Demoted { pinned: Vec::new(), kept: vec![name.to_owned()] };
        }
        let members = self.in_families_of(|other| other == name);
        let relative_reason = format!("of the family of {}", escape(name));
        let mut demoted = Demoted::default();
        for (entry, _) in self.entries.iter_mut().zip(members).filter(|(_, is_member)| *is_member) {
            let is_blamed = entry.name == name;
            let (pin, changes) = match demotion {
                Demotion::Skip => (Pin::Skip, !entry.is_skipped()),
                Demotion::Link => {
                    let is_due = is_blamed || entry.action == Action::Init;
                    (Pin::Action, is_due && entry.pin.is_none())
                }
            };
            if is_kept(entry) {
                demoted.kept.push(entry.name.clone());
            } else if changes {
                entry.set_action(Action::Link);
                entry.pin = Some(pin);
                let reason = if is_blamed { reason } else { &relative_reason };
                let earlier = entry.comment.take().map(|comment| comment + "; ");
                entry.set_comment(&(earlier.unwrap_or_default() + reason));
                demoted.pinned.push(entry.name.clone());
            }
        }
        for names in [&mut demoted.pinned, &mut demoted.kept] {
            let mut seen = FxHashSet::default();
            names.retain(|name| seen.insert(name.clone()));
        }
        demoted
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
