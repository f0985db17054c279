//! Tries plans, and says what harm each does. A difference counts only if it repeats with the plan and never comes
//! without it.

use std::collections::HashSet;
use std::rc::Rc;

use anyhow::{Context, Result, bail};
use zinit_profile::{Moment, Plan};

use super::changes::{self, Change, Key, Observation};
use super::failure::{Failure, UNSTEADY};
use super::repair::{Harm, Trial, Trials};
use super::run::{Run, Scope, Side, Stage};

pub struct Judge<'a> {
    stage: &'a Stage<'a>,
    pub moment: Moment,
    scope: Rc<Scope>,
    pub plain: Vec<Observation>,
    /// The latest run without a plan, but never the first. Its observation is in `plain`.
    pub later_plain: Option<Run>,
    is_last_run_plain: bool,
    confirmed: HashSet<Key>,
    /// Changes that one run with a plan showed, and the next did not.
    pub unconfirmed: Vec<Change>,
    /// A run that was made ahead, with the plan that will be tried next.
    pub ahead: Option<Result<Run, Failure>>,
}

impl<'a> Judge<'a> {
    pub fn new(stage: &'a Stage<'a>, moment: Moment, scope: Rc<Scope>, first: Observation) -> Self {
        Self {
            stage,
            moment,
            scope,
            plain: vec![first],
            later_plain: None,
            is_last_run_plain: true,
            confirmed: HashSet::new(),
            unconfirmed: Vec::new(),
            ahead: None,
        }
    }

    pub fn run(&mut self, purpose: &str, plan: &Plan) -> Result<Result<Run, Failure>> {
        self.is_last_run_plain = false;
        let side = Side { plan, moment: Some(&self.moment), warms_up: false };
        match self.stage.examine(purpose, side, &|_, _| Ok(Rc::clone(&self.scope))) {
            Ok(run) => Ok(Ok(run)),
            Err(error) => error.downcast().map(Err),
        }
    }

    pub fn run_plain(&mut self) -> Result<()> {
        let run =
            self.run("without the plan again, to learn what differs by itself", &Plan::default())?;
        let run = run.and_then(|mut run| run.sent.failure.take().map_or(Ok(run), Err));
        let mut run = run.context("another run without a plan went wrong")?;
        self.plain.push(std::mem::take(&mut run.observation));
        (self.later_plain, self.is_last_run_plain) = (Some(run), true);
        Ok(())
    }

    pub fn ensure_later_plain(&mut self) -> Result<()> {
        if self.later_plain.is_some() { Ok(()) } else { self.run_plain() }
    }

    fn changes(&self, run: &Result<Run, Failure>) -> Vec<Change> {
        let failure = run.as_ref().map_or_else(Some, |run| run.sent.failure.as_ref());
        let mut found =
            Vec::from_iter(failure.map(|it| Change::new(Key::Failure, it.what.clone())));
        found.extend(run.iter().flat_map(|run| changes::changes(&self.plain, &run.observation)));
        found.retain(|change| self.unconfirmed.iter().all(|known| known.what != change.what));
        found
    }

    /// Each run with the plan lies between two without, so that a clock which the two agree on cannot differ in it.
    fn confirm(&mut self, plan: &Plan, run: &mut Result<Run, Failure>) -> Result<Vec<Change>> {
        let mut repeats = 0;
        loop {
            let changes = self.changes(run);
            let new: Vec<_> = changes
                .iter()
                .filter(|it| !self.confirmed.contains(&it.key) && !is_overruled(it, plan))
                .collect();
            // An order, or a small number that an identity hash decides, often agrees by chance.
            let wanted = if new.iter().all(|it| it.may_be_order || it.may_be_pace) { 2 } else { 1 };
            if new.is_empty() || (self.is_last_run_plain && repeats >= wanted) {
                self.confirmed.extend(changes.iter().map(|change| change.key));
                return Ok(changes);
            }
            if !self.is_last_run_plain {
                self.run_plain()?;
                continue;
            }
            self.stage.meter.expect_more(2);
            let again = self.run(&format!("with the plan again, since {}", new[0].what), plan)?;
            let repeated: HashSet<Key> = self.changes(&again).iter().map(|it| it.key).collect();
            if changes[0].key == Key::Failure && !repeated.contains(&Key::Failure) {
                bail!(anyhow::Error::new(into_failure(run)).context(UNSTEADY));
            }
            if repeated.contains(&Key::Failure) && changes[0].key != Key::Failure {
                bail!(anyhow::Error::new(into_failure(&mut { again })).context(UNSTEADY));
            }
            self.unconfirmed
                .extend(new.into_iter().filter(|it| !repeated.contains(&it.key)).cloned());
            repeats += 1;
        }
    }
}

/// Such a change is accepted whether it repeats or not, so it is not worth another run.
fn is_overruled(change: &Change, plan: &Plan) -> bool {
    let mut lines = plan.entries.iter().filter(|entry| Some(&entry.name) == change.holder.as_ref());
    lines.any(|entry| entry.pin.is_some() && !entry.is_demoted())
}

fn into_failure(run: &mut Result<Run, Failure>) -> Failure {
    match run {
        Ok(run) => run.sent.failure.take().unwrap_or_default(),
        Err(failure) => std::mem::take(failure),
    }
}

impl Trials for Judge<'_> {
    type Proof = Run;

    fn judge(&mut self, plan: &Plan) -> Result<Trial<Run>> {
        let mut run = match self.ahead.take() {
            Some(run) => run,
            None => {
                self.stage.meter.expect_more(1);
                self.run("with the repaired plan", plan)?
            }
        };
        if let Some(failure) = run.as_ref().err().filter(|failure| !failure.entries.is_empty()) {
            let harms = failure.entries.iter().map(|(entry, cause)| Harm::of_entry(entry, cause));
            return Ok(Trial { harms: harms.collect(), ..Trial::default() });
        }
        let changes = self.confirm(plan, &mut run)?;
        match run {
            Ok(run) => Trial::of(changes, plan, run),
            Err(_) => Ok(Trial {
                harms: changes.into_iter().map(Harm::from).collect(),
                ..Trial::default()
            }),
        }
    }

    fn glance(&mut self, plan: &Plan, suspects: usize) -> Result<Option<HashSet<Key>>> {
        self.stage.meter.expect_more(1);
        let run = self.run(&format!("with a part of the plan, {suspects} suspects left"), plan)?;
        Ok(run.is_ok().then(|| self.changes(&run).iter().map(|change| change.key).collect()))
    }
}
