//! Takes back the entries of a plan that do harm, with their families, until a run shows none.
//!
//! A changed value shows where it is held, which need not be the class to blame. So a suspect is demoted on trial: if
//! its change stays, it is let off, and `bisect` finds the culprit. `blame` has what a trial of a plan gives.

mod bisect;
mod blame;

use std::collections::HashSet;

use anyhow::{Context, Result, bail};
use zinit_profile::{Action, Demotion, Entry, LoaderKey, Plan, escape};

use self::bisect::{Culprit, bisect};
use self::blame::Suspect;
pub use self::blame::{Harm, Trial, Trials};
use super::changes::Key;
use crate::output::tell;

/// After this many trials the application is taken to be too unsteady to prove anything on.
const MOST_TRIALS: usize = 40;

pub struct Repair {
    /// As it was given, with the nesting that the trials saw.
    given: Plan,
    pub remedies: Vec<Remedy>,
    /// Changes that come from lines which a person pinned. That is how one overrules a false alarm.
    pub accepted: Vec<Harm>,
    /// Values that follow the pace of a run, which any plan is meant to change.
    pub excused: Vec<Harm>,
    /// What the last trial showed, and no remedy is known for.
    pub unexplained: Vec<Harm>,
    /// Harms whose suspect was let off.
    misleading: HashSet<Key>,
}

pub struct Remedy {
    pub name: String,
    pub demotion: Demotion,
    pub harms: Vec<Harm>,
    /// Demoted for the same reason, beside its family.
    pub others: Vec<String>,
    loader: Option<LoaderKey>,
    is_on_trial: bool,
}

impl Repair {
    pub fn new(given: Plan) -> Self {
        let (remedies, accepted, excused, unexplained, misleading) = Default::default();
        Self { given, remedies, accepted, excused, unexplained, misleading }
    }

    pub fn plan(&self) -> Plan {
        self.plan_and_families().0
    }

    /// Also gives, for each remedy, the other classes that it pins.
    pub fn plan_and_families(&self) -> (Plan, Vec<Vec<String>>) {
        let mut plan = self.given.clone();
        let mut apply = |remedy: &Remedy| {
            let names = [&remedy.name].into_iter().chain(&remedy.others);
            let reason = remedy.reason();
            let pinned = names.flat_map(|name| plan.demote(name, remedy.demotion, &reason).pinned);
            pinned.filter(|name| *name != remedy.name).collect()
        };
        let families = self.remedies.iter().map(&mut apply).collect();
        (plan, families)
    }

    /// Adds the entries that it lacks.
    pub fn extend(&mut self, more: &Plan) {
        self.given = self.given.entries.iter().chain(&more.entries).cloned().collect();
        self.given.apply_pins();
    }

    /// Returns what the good run gave.
    pub fn run<T: Trials>(&mut self, trials: &mut T) -> Result<T::Proof> {
        for _ in 0..MOST_TRIALS {
            let plan = self.plan();
            let trial = trials.judge(&plan)?;
            trial.nested.iter().for_each(|nested| self.learn_nesting(nested));
            self.unexplained = trial.harms;
            if self.excuse_restless_numbers() {
                continue;
            }
            let settled: HashSet<Key> =
                self.accepted.iter().chain(&self.excused).map(|it| it.key).collect();
            self.unexplained.retain(|harm| !settled.contains(&harm.key));
            if self.demote_suspects(&plan) {
                continue;
            }
            let Some(harm) = self.unexplained.first() else {
                self.remedies.iter_mut().for_each(|remedy| remedy.is_on_trial = false);
                return trial.proof.context("a good run left no recording");
            };
            tell(format_args!("with the plan, {}; looking for the class to blame", harm.what));
            let idle = if self.let_off_suspects() { HashSet::new() } else { trial.idle };
            let culprit = bisect(&self.plan(), &self.unexplained, &idle, trials)?;
            self.convict(culprit)?;
        }
        bail!("{MOST_TRIALS} repairs did not give a plan that does no harm")
    }

    /// A number that comes back after two culprits were demoted for it has none: a bisection finds one in any noise.
    /// Returns whether that let them off.
    fn excuse_restless_numbers(&mut self) -> bool {
        let culprits = |key| {
            let convicted = self.remedies.iter().filter(|remedy| !remedy.is_on_trial);
            convicted.filter(|remedy| remedy.harms.iter().any(|harm| harm.key == key)).count()
        };
        let is_restless = |harm: &&Harm| harm.may_be_pace && culprits(harm.key) >= 2;
        let restless: Vec<Harm> = self.unexplained.iter().filter(is_restless).cloned().collect();
        self.excuse(restless)
    }

    /// Also lets off each class that was demoted for these alone, and returns whether there was one.
    fn excuse(&mut self, harms: Vec<Harm>) -> bool {
        let keys = harms.iter().map(|harm| harm.key).collect();
        self.excused.extend(harms);
        self.let_off(&keys, |_| true)
    }

    /// Clears the remedies that `is_meant` picks of these harms. Returns whether one had no other, and is gone.
    fn let_off(&mut self, keys: &HashSet<Key>, is_meant: fn(&Remedy) -> bool) -> bool {
        for remedy in self.remedies.iter_mut().filter(|remedy| is_meant(remedy)) {
            remedy.harms.retain(|harm| !keys.contains(&harm.key));
        }
        let before = self.remedies.len();
        self.remedies.retain(|remedy| !remedy.harms.is_empty());
        self.remedies.len() < before
    }

    fn learn_nesting(&mut self, nested: &Plan) {
        let nesting = nested.entries.iter().filter(|entry| !entry.pulled_in_by.is_empty());
        let nesting: Vec<_> = nesting.collect();
        for entry in &mut self.given.entries {
            let name = entry.name.clone();
            for seen in nesting.iter().filter(|seen| seen.name == name) {
                let pulled_in_by = seen.pulled_in_by.clone();
                entry.absorb(&Entry { pulled_in_by, ..Entry::default() });
            }
        }
    }

    /// Returns whether that changed the plan that was `tried`.
    fn demote_suspects(&mut self, tried: &Plan) -> bool {
        let known = self.remedies.len();
        let has_failed = self.unexplained.iter().any(|harm| harm.key == Key::Failure);
        for remedy in self.remedies.iter_mut().filter(|remedy| remedy.is_on_trial && has_failed) {
            remedy.harms.retain(|harm| harm.key != Key::Failure);
        }
        for harm in std::mem::take(&mut self.unexplained) {
            let is_certain = harm.key == Key::Failure;
            let suspect = harm.suspect.clone().filter(|_| !self.misleading.contains(&harm.key));
            match suspect {
                Some(it)
                    if self.is_overruled(&it.entry.name, &harm)
                        || self.is_overruled(&it.class, &harm) =>
                {
                    self.accepted.push(harm)
                }
                Some(suspect) if !self.is_pinned(&suspect.entry.name) => {
                    self.demote(&suspect, vec![harm], !is_certain, known)
                }
                _ => self.unexplained.push(harm),
            }
        }
        let actions =
            |plan: &Plan| Vec::from_iter(plan.entries.iter().map(|it| (it.action, it.pin)));
        if actions(&self.plan()) == actions(tried) {
            self.unexplained.extend(self.remedies.drain(known..).flat_map(|remedy| remedy.harms));
            return false;
        }
        // A failure is told first, if it goes with the one suspect.
        if let ([remedy], Some(failure)) = (&mut self.remedies[known..], self.unexplained.first())
            && remedy.is_on_trial
            && failure.key == Key::Failure
        {
            remedy.harms.insert(0, failure.clone());
        }
        self.announce(known);
        true
    }

    /// Tells of the remedies from `fresh` on. One that drops a class takes the place of one that only linked it.
    fn announce(&mut self, fresh: usize) {
        let mut fresh = self.remedies.split_off(fresh);
        fresh.iter().for_each(|remedy| tell(remedy.sentence()));
        self.remedies.retain(|earlier| fresh.iter().all(|remedy| remedy.name != earlier.name));
        self.remedies.append(&mut fresh);
    }

    /// The remedies from `fresh` on are of this same trial.
    fn demote(&mut self, suspect: &Suspect, harms: Vec<Harm>, is_on_trial: bool, fresh: usize) {
        let Suspect { class, entry } = suspect;
        let demotion = if entry.action == Action::Init { Demotion::Link } else { Demotion::Skip };
        let is_relative =
            |name: &str| self.given.family(&entry.name).iter().any(|it| it.name == name);
        let sharing = self.remedies[fresh..].iter().position(|remedy| {
            remedy.demotion == demotion && (remedy.name == entry.name || is_relative(&remedy.name))
        });
        if let Some(place) = sharing {
            return self.remedies[fresh + place].harms.extend(harms);
        }
        let is_new = self.remedies.iter().all(|it| it.name != *class) && !self.is_pinned(class);
        let names_class = demotion == Demotion::Link && is_new && is_relative(class);
        let name = if names_class { class } else { &entry.name }.clone();
        let others = self.loader_mates(entry, demotion, &harms);
        let loader = entry.loader.clone();
        self.remedies.push(Remedy { name, demotion, harms, others, loader, is_on_trial });
    }

    /// A loader may act on the first class that it is asked for, whichever that is. When a second one of its classes
    /// does the same harm by being loaded, all of them go.
    fn loader_mates(&self, entry: &Entry, demotion: Demotion, harms: &[Harm]) -> Vec<String> {
        let is_same_harm = |harm: &Harm| harm.key != Key::Failure && harm.key == harms[0].key;
        let is_repeat = self.remedies.iter().any(|remedy| {
            (remedy.demotion, &remedy.loader) == (Demotion::Skip, &entry.loader)
                && remedy.harms.iter().any(is_same_harm)
        });
        let is_custom = matches!(entry.loader, Some(LoaderKey::Custom { .. }));
        let mates =
            self.given.entries.iter().filter(|it| it.loader == entry.loader && it.pin.is_none());
        let all_go = demotion == Demotion::Skip && is_custom && is_repeat;
        mates.filter(|_| all_go).map(|mate| mate.name.clone()).collect()
    }

    /// Returns whether that changed the plan.
    fn let_off_suspects(&mut self) -> bool {
        let stayed: HashSet<Key> = self.unexplained.iter().map(|harm| harm.key).collect();
        self.misleading.extend(&stayed);
        self.let_off(&stayed, |remedy| remedy.is_on_trial)
    }

    fn convict(&mut self, Culprit { entry, harms }: Culprit) -> Result<()> {
        self.unexplained.retain(|harm| harms.iter().all(|explained| explained.key != harm.key));
        let Some(entry) = entry else {
            self.excuse(harms);
            return Ok(());
        };
        if !self.is_pinned(&entry.name) {
            let known = self.remedies.len();
            self.demote(&Suspect { class: entry.name.clone(), entry }, harms, false, known);
            self.announce(known);
        } else if let Some(failure) =
            harms.iter().find(|harm| !self.is_overruled(&entry.name, harm))
        {
            let what = format!("{} is pinned, but with it {}", escape(&entry.name), failure.what);
            self.unexplained.push(Harm { what: what.clone(), ..failure.clone() });
            bail!("{what}: change that line of the plan");
        } else {
            self.accepted.extend(harms);
        }
        Ok(())
    }

    fn is_pinned(&self, name: &str) -> bool {
        self.given.entries.iter().any(|entry| entry.name == name && entry.pin.is_some())
    }

    /// Whether a person has said that this class is to be initialized, whatever differs.
    fn is_overruled(&self, name: &str, harm: &Harm) -> bool {
        let mut lines = self.given.entries.iter().filter(|entry| entry.name == name);
        harm.key.can_be_overruled() && lines.any(|entry| entry.pin.is_some() && !entry.is_demoted())
    }
}

impl Remedy {
    /// For the comment in the plan.
    pub fn reason(&self) -> String {
        let step = if self.demotion == Demotion::Link { "initialized" } else { "linked" };
        let told = if self.harms.first().is_some_and(|it| it.key == Key::Failure) { 2 } else { 1 };
        let whats: Vec<_> = self.harms.iter().take(told).map(|harm| &*harm.what).collect();
        let more = match self.harms.len().saturating_sub(told) {
            0 => String::new(),
            1 => " (and 1 more change)".to_owned(),
            count => format!(" (and {count} more changes)"),
        };
        let whats = whats.join(", and ").replace(char::is_control, " ");
        format!("when it was {step} early, {whats}{more}")
    }

    pub fn sentence(&self) -> String {
        let remedy =
            if self.demotion == Demotion::Link { "demoted to link-only" } else { "dropped" };
        format!("{} is {remedy}: {}", escape(&self.name), self.reason())
    }
}

#[cfg(test)]
mod tests;
