//! The proof of loading, by pure functions of what the runs saw. `docs/fix.md` has the rule.
//!
//! A `hazard` is a group of classes that must not be loaded early. `definitions`, `initializers` and `packages` each find one
//! kind: in a run with the plan, and as far as they can in the runs without, which spares a start. `dependents` finds the
//! entries that load such a class, and the [`LoadingProof`] leaves them out.

mod definitions;
mod dependents;
mod hazard;
mod initializers;
mod packages;

use std::collections::{HashMap, HashSet};

use anyhow::{Result, anyhow, ensure};
use serde::Serialize;
use zinit_console::printable;
use zinit_formats::{Nanos, Plan};
use zinit_protocol::control::{Definitions, Trace};
use zinit_report::input::Recording;

use self::definitions::Baseline;
use self::dependents::Dependents;
use self::hazard::{Early, Hazard};
use crate::launch::Recorded;
use crate::proof::{TABLE, Verdicts};

/// Each round leaves out more for a hazard that has come back, and the third a loader's whole share.
const MOST_ROUNDS: u32 = 8;

#[derive(Default)]
pub struct LoadingProof {
    baseline: Baseline,
    /// The classes that a person has pinned to be initialized.
    pinned: HashSet<String>,
    /// The initializers that loading runs, and that the second run is to trace.
    pub suspects: Vec<String>,
    /// Those among them that are self-contained.
    proven: HashSet<String>,
    /// How often each hazard has been found.
    times_found: HashMap<String, u32>,
    rounds: u32,
    pub left_out: Vec<LeftOut>,
}

/// An entry whose loading is not proven.
#[derive(Serialize)]
pub struct LeftOut {
    pub name: String,
    /// The rest of a sentence about the class.
    pub reason: String,
}

impl LoadingProof {
    /// `plan` has the pins that people gave it, and none of this command's yet. No replay can come before `earliest`.
    pub fn new(plan: &Plan, first: &Recording, earliest: Nanos) -> Result<Self> {
        let pinned = plan.entries.iter().filter(|it| it.pin.is_some() && !it.is_demoted());
        Ok(Self {
            pinned: pinned.map(|it| it.name.clone()).collect(),
            suspects: initializers::suspects(&first.profile, earliest)?,
            ..Self::default()
        })
    }

    pub fn judge_suspects(&mut self, trace: &Trace) {
        if self.suspects.is_empty() {
            return;
        }
        // A loader waits for nothing, so its initializers may rest only on what every start has initialized.
        let verdicts = Verdicts::of(trace, &TABLE, &|class| class.is_of_jdk && class.is_primordial);
        let is_proven = |name: &&String| verdicts.check(name).is_ok();
        self.proven = self.suspects.iter().filter(is_proven).cloned().collect();
    }

    /// Takes the definitions of a run without a plan.
    pub fn add_plain(&mut self, definitions: &Result<Definitions, String>) {
        self.baseline.plain.extend(definitions.iter().cloned());
    }

    /// Leaves out what the runs without a plan show already. `first` is the first of them.
    pub fn predict(&mut self, plan: &mut Plan, first: &Recording) -> Result<()> {
        let mut hazards = self.baseline.unsteady(plan);
        hazards.extend(initializers::predicted(first, plan, &self.proven)?);
        hazards.extend(packages::predicted(first, plan));
        self.leave_out(plan, &hazards, |_| true);
        Ok(())
    }

    /// Those that a run with `plan` shows.
    pub fn hazards(
        &mut self,
        plan: &Plan,
        first: &Recording,
        Recorded { recording, definitions, .. }: &Recorded,
    ) -> Result<Vec<Hazard>> {
        let definitions: &Definitions =
            definitions.as_ref().map_err(|cause| anyhow!("cannot tell: {cause}"))?;
        let early = Early::of(definitions, &recording.profile);
        let times_found = |key: &str| self.times_found.get(key).copied().unwrap_or(0);
        let mut hazards =
            self.baseline.changes(definitions, &early, plan, (&first.profile, &recording.profile));
        hazards.extend(initializers::found(
            (&recording.profile, definitions.first_entry_at),
            first,
            plan,
            &self.proven,
            times_found,
        )?);
        hazards.extend(packages::found(&recording.profile, &early, first));
        if hazards.is_empty() {
            self.baseline.add_late(definitions, &early);
        }
        Ok(hazards)
    }

    /// Leaves out the entries behind some hazards. Returns `false` if one is pinned.
    pub fn repair(&mut self, plan: &mut Plan, hazards: &[Hazard]) -> Result<bool> {
        let example = printable(&hazards[0]);
        self.rounds += 1;
        ensure!(self.rounds <= MOST_ROUNDS, "cannot tell which entries are to blame: {example}");
        let mut blamed = hazards.iter().map(|it| (it.entry.as_ref().unwrap_or(&it.class), it));
        if let Some((name, hazard)) = blamed.find(|(name, _)| self.pinned.contains(*name)) {
            self.left_out.push(LeftOut { name: name.clone(), reason: hazard.reason_of(name) });
            return Ok(false);
        }
        let known = self.times_found.clone();
        let is_wide = |hazard: &Hazard| hazard.entry.is_none() || known.contains_key(&hazard.key);
        let has_changed = self.leave_out(plan, hazards, is_wide);
        ensure!(has_changed, "cannot tell which entry is to blame: {example}");
        Ok(true)
    }

    /// Where a hazard `is_wide`, every entry goes that may load one of its classes. Returns whether any entry went.
    fn leave_out(
        &mut self,
        plan: &mut Plan,
        hazards: &[Hazard],
        is_wide: impl Fn(&Hazard) -> bool,
    ) -> bool {
        if hazards.is_empty() {
            return false;
        }
        let dependents = Dependents::new(&self.baseline.plain, plan);
        let reasons = dependents.reasons(hazards, is_wide);
        let mut named: HashSet<String> = self.left_out.iter().map(|it| it.name.clone()).collect();
        let mut has_changed = false;
        for entry in
            plan.entries.iter_mut().filter(|it| !it.is_skipped() && !self.pinned.contains(&it.name))
        {
            let Some(reason) = reasons.get(&entry.name) else { continue };
            entry.leave_out(reason);
            has_changed = true;
            if named.insert(entry.name.clone()) {
                self.left_out.push(LeftOut { name: entry.name.clone(), reason: reason.clone() });
            }
        }
        plan.apply_pins();
        for key in HashSet::<_>::from_iter(hazards.iter().map(|hazard| &hazard.key)) {
            *self.times_found.entry(key.clone()).or_default() += 1;
        }
        has_changed
    }
}
