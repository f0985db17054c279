//! What a trial of a plan gives the repair to work with: each harm, and the entry that its recording points to.

use std::collections::{HashMap, HashSet};

use anyhow::Result;
use zinit_profile::{Entry, Globs, Listing, Outcome, Plan, Profile};

use crate::input::Recording;
use crate::proof::changes::{Change, Key};
use crate::proof::run::Run;

pub trait Trials {
    /// What a run gives beside its harms.
    type Proof;

    fn judge(&mut self, plan: &Plan) -> Result<Trial<Self::Proof>>;
    /// One run, for a bisection. `None` if it went too wrong to be compared.
    fn glance(&mut self, plan: &Plan, suspects: usize) -> Result<Option<HashSet<Key>>>;
}

pub struct Trial<T> {
    pub harms: Vec<Harm>,
    /// The plan, with the nesting that this run saw.
    pub nested: Option<Plan>,
    /// The entries whose turn in replay did nothing, so that they cannot be to blame.
    pub idle: HashSet<String>,
    pub proof: Option<T>,
}

#[derive(Clone, Debug)]
pub struct Harm {
    pub key: Key,
    pub what: String,
    pub holder: Option<String>,
    pub suspect: Option<Suspect>,
    pub may_be_pace: bool,
}

#[derive(Clone, Debug)]
pub struct Suspect {
    /// Holds the changed value, and replay initialized it.
    pub class: String,
    /// The entry whose turn it was then.
    pub entry: Entry,
}

impl<T> Default for Trial<T> {
    fn default() -> Self {
        Self { harms: Vec::new(), nested: None, idle: HashSet::new(), proof: None }
    }
}

impl Trial<Run> {
    pub fn of(changes: Vec<Change>, plan: &Plan, run: Run) -> Result<Self> {
        if changes.is_empty() {
            return Ok(Self { proof: Some(run), ..Self::default() });
        }
        let Recording { profile, boundaries } = &run.recording;
        let suspects = suspects(&run.recording);
        let harm = |change: Change| {
            let suspect = change.holder.as_deref().and_then(|holder| suspects.get(holder));
            Harm { suspect: suspect.cloned(), ..change.into() }
        };
        let mut nested = plan.clone();
        Listing::new(profile, *boundaries, &Globs::default())?.add_nesting(&mut nested);
        let harms = changes.into_iter().map(harm).collect();
        Ok(Self { harms, nested: Some(nested), idle: idle(profile), proof: Some(run) })
    }
}

impl Harm {
    pub fn of_entry(entry: &Entry, cause: &str) -> Self {
        let suspect = Suspect { class: entry.name.clone(), entry: entry.clone() };
        Self {
            key: Key::Failure,
            what: format!("it failed with {cause}"),
            holder: None,
            suspect: Some(suspect),
            may_be_pace: false,
        }
    }
}

impl From<Change> for Harm {
    fn from(Change { key, what, holder, may_be_pace, .. }: Change) -> Self {
        Self { key, what, holder, suspect: None, may_be_pace }
    }
}

/// By name, each class that was initialized on replay's thread.
fn suspects(recording: &Recording) -> HashMap<&str, Suspect> {
    let profile = &recording.profile;
    let turns = profile.replayed.values().filter_map(|it| Some((it.outcome?.0, &it.entry)));
    let mut turns: Vec<_> = turns.collect();
    turns.sort_by_key(|&(ended, _)| ended);
    let suspects = recording.replayed_inits().filter_map(|init| {
        let (_, entry) = turns.get(turns.partition_point(|&(ended, _)| ended < init.start))?;
        let class = profile.class_of(init);
        let name = if class.unlistable().is_none() { &class.name } else { &entry.name };
        Some((&*class.name, Suspect { class: name.clone(), entry: (*entry).clone() }))
    });
    suspects.collect()
}

fn idle(profile: &Profile) -> HashSet<String> {
    let mut is_idle: HashMap<&str, bool> = HashMap::new();
    for replayed in profile.replayed.values() {
        let did_nothing =
            matches!(replayed.outcome, Some((_, Outcome::AlreadyDone | Outcome::Excluded)));
        *is_idle.entry(&replayed.entry.name).or_insert(true) &= did_nothing;
    }
    is_idle.into_iter().filter(|&(_, is_idle)| is_idle).map(|(name, _)| name.to_owned()).collect()
}
