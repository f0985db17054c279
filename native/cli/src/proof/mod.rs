//! Proving a plan against the application, for `fix` and `verify`. `docs/fix.md` has the method.
//!
//! `args` and `setup` make the stage on which each `run` takes place. A [`Proof`] begins with a run without a plan, in
//! which `moment` finds when to replay. Then the `judge` tries plans and has `changes` compare the runs, and `repair`
//! takes back what did harm. `timing` measures the gain, `meter` shows how far all this has come, and `report` tells the
//! result.

mod args;
mod changes;
mod failure;
mod judge;
mod meter;
mod moment;
mod repair;
mod report;
mod run;
mod setup;
mod timing;

use std::cell::RefCell;
use std::collections::HashSet;
use std::fs::File;
use std::path::Path;
use std::rc::Rc;

use anyhow::{Context, Result};
use zinit_profile::proof::Progress;
use zinit_profile::{Action, InitPolicy, Listing, Nanos, Plan};

pub use self::args::ProofArgs;
use self::failure::Failure;
use self::judge::Judge;
use self::moment::Choice;
use self::repair::Repair;
pub use self::report::{Conclusion, Report};
pub use self::run::Stage;
use self::run::{Run, Scope, Sent, Side};
pub use self::setup::Goal;
use self::timing::Timing;
use crate::comparison::{Comparison, Judgement};
use crate::input::Recording;
use crate::output::tell;

pub struct Proof<'a> {
    stage: &'a Stage<'a>,
    judge: Judge<'a>,
    repair: Repair,
    /// The moment in use, and then those to fall back on.
    choices: Vec<Choice>,
    first: Run,
    /// The run that found no harm.
    after: Option<Run>,
    timing: Option<Timing>,
    /// What went wrong with warm-up.
    warmup_harms: Vec<String>,
}

impl<'a> Proof<'a> {
    /// Makes the first run without a plan. `make_plan` may take the plan from its recording.
    pub fn begin(
        stage: &'a Stage<'a>,
        make_plan: &dyn Fn(&Recording) -> Result<Plan>,
    ) -> Result<Self> {
        let (plan, stuck) = (RefCell::default(), RefCell::new(HashSet::new()));
        let moment = stage.setup.force_at.as_ref();
        let choose = |recording: &Recording, progress: &Progress, plan: &Plan| match moment {
            Some(moment) => {
                let at = progress.replay_began.unwrap_or_default();
                vec![Choice { moment: moment.clone(), at, reason: None }]
            }
            None => moment::candidates(recording, progress, plan),
        };
        let scoping = |recording: &Recording, progress: &Progress| {
            plan.replace(make_plan(recording)?);
            let earliest = choose(recording, progress, &plan.borrow())[0].at;
            Ok(Rc::new(Scope::new(recording, earliest, &plan.borrow(), &stuck.borrow())))
        };
        let side = Side { plan: &Plan::default(), moment, warms_up: false };
        let mut first = loop {
            let run = stage.examine("without a plan", side, &scoping);
            let failure = run.as_ref().err().and_then(anyhow::Error::downcast_ref::<Failure>);
            // Such a class has no late value. The run with the plan will show what it does.
            match failure.and_then(|failure| Some((failure, failure.stuck.clone()?))) {
                Some((failure, name)) if stuck.borrow_mut().insert(name.clone()) => tell(failure),
                _ => break run.context("without a plan")?,
            }
        };
        first.sent.failure.take().map_or(Ok(()), Err).context("without a plan")?;
        warn_of(&first.recording);

        let plan: Plan = plan.take();
        let choices = choose(&first.recording, &first.progress, &plan);
        let seen = std::mem::take(&mut first.observation);
        let judge = Judge::new(stage, choices[0].moment.clone(), Rc::clone(&first.scope), seen);
        let (after, timing, warmup_harms) = Default::default();
        Ok(Self {
            stage,
            judge,
            repair: Repair::new(plan),
            choices,
            first,
            after,
            timing,
            warmup_harms,
        })
    }

    pub fn plan(&self) -> Plan {
        self.repair.plan()
    }

    /// Why the first run may have missed late classes.
    pub fn first_cut(&self) -> Option<String> {
        self.first.recording.boundaries.cut(&self.first.recording.profile)
    }

    /// Makes the first run with the plan.
    pub fn try_plan(&mut self) -> Result<()> {
        let purpose = format!("with the plan, at forceat={}", self.judge.moment);
        self.judge.ahead = Some(self.judge.run(&purpose, &self.plan())?);
        Ok(())
    }

    /// While too much is late, takes a later moment if replay fell short at this one, or else adds what the first run
    /// happened not to need.
    pub fn tune(&mut self, max_late: Option<Nanos>) -> Result<()> {
        if !self.has_failed_ahead() {
            self.judge.ensure_later_plain()?;
        }
        while let Some(Ok(run)) = self.judge.ahead.as_ref().filter(|_| !self.has_failed_ahead()) {
            let comparison = self.compare(run, max_late);
            if comparison.judgement != Judgement::NotFixed {
                break;
            }
            let rows = [&comparison.still_late, &comparison.newly_late, &comparison.loaded_late];
            let fell_short = rows.into_iter().flatten().filter(|row| row.remark.is_some());
            let is_too_early =
                Some(fell_short.map(|row| row.time).sum()) > comparison.late_time.max_late;
            self.stage.meter.expect_more(1);
            if is_too_early && self.choices.len() > 1 {
                self.choices.remove(0);
                self.judge.moment = self.choices[0].moment.clone();
                self.try_plan()?;
            } else {
                let more = self.stragglers(run)?;
                self.repair.extend(&more);
                return if more.entries.is_empty() { Ok(()) } else { self.try_plan() };
            }
        }
        Ok(())
    }

    /// Takes back entries until a run shows no harm.
    pub fn repair(&mut self) -> Result<()> {
        let after = self.repair.run(&mut self.judge)?;
        warn_of(&after.recording);
        self.after = Some(after);
        self.judge.ensure_later_plain()
    }

    /// A repaired plan may leave other classes late than the first one did.
    pub fn repair_and_tune(&mut self, max_late: Option<Nanos>) -> Result<()> {
        self.repair()?;
        let Some(after) = self.after.as_ref().filter(|_| self.is_harmful()) else { return Ok(()) };
        let more = self.stragglers(after)?;
        if self.compare(after, max_late).is_fixed() || more.entries.is_empty() {
            return Ok(());
        }
        self.repair.extend(&more);
        self.repair()
    }

    /// Times `rounds` JVMs a side. Warm-up, if there is one, is tried at least once.
    pub fn measure(&mut self, rounds: usize) -> Result<()> {
        let (stage, plan) = (self.stage, self.plan());
        let mut sides = timing::measure(stage, &plan, &self.judge.moment, rounds)?;
        if rounds == 0 {
            let mut after = self.after.as_mut().map(|after| {
                let exchanges = std::mem::take(&mut after.observation.exchanges);
                Sent { exchanges, ..std::mem::take(&mut after.sent) }
            });
            let plain = self.judge.later_plain.as_mut().zip(self.judge.plain.last());
            sides[0].extend(plain.map(|(run, observation)| Sent {
                exchanges: observation.exchanges.clone(),
                ..std::mem::take(&mut run.sent)
            }));
            sides[1].extend(after.take());
            if stage.setup.has_warmup() {
                let side = Side { plan: &plan, moment: Some(&self.judge.moment), warms_up: true };
                sides[2]
                    .push(stage.time("with the plan and warm-up", side).context("with warm-up")?);
            }
        }
        self.timing =
            Some(Timing::of(sides.each_ref().map(Vec::as_slice), rounds, stage.load.is_none()));
        sides[2].last().map_or(Ok(()), |warmed| self.judge_warmup(warmed))
    }

    pub fn is_harmful(&self) -> bool {
        !self.repair.remedies.is_empty() || !self.repair.unexplained.is_empty()
    }

    pub fn has_warmup_harm(&self) -> bool {
        !self.warmup_harms.is_empty()
    }

    /// `None` is `fix`'s default budget.
    pub fn comparison(&self, max_late: Option<Nanos>) -> Option<Comparison> {
        self.after.as_ref().map(|after| self.compare(after, max_late))
    }

    /// The recording of the run that found no harm.
    pub fn recording(&self) -> Option<&Recording> {
        self.after.as_ref().map(|after| &after.recording)
    }

    fn judge_warmup(&mut self, warmed: &Sent) -> Result<()> {
        if !changes::changes_by_warmup(&self.judge.plain, &warmed.exchanges).is_empty() {
            // A date in a response has moved on since the last plain run.
            self.judge.run_plain()?;
        }
        let changes = changes::changes_by_warmup(&self.judge.plain, &warmed.exchanges);
        let changes = changes.into_iter().map(|change| format!("after warm-up, {}", change.what));
        self.warmup_harms = warmed.warmup_trouble.clone().into_iter().chain(changes).collect();
        Ok(())
    }

    fn has_failed_ahead(&self) -> bool {
        !matches!(&self.judge.ahead, Some(Ok(run)) if run.sent.failure.is_none())
    }

    /// A first start may do work that it keeps on disk, such as compiling a page, and no plan has the credit for
    /// that. So a later run is the baseline, unless nothing was late in it: then the load may not have come again.
    fn baseline(&self) -> &Recording {
        let later = self.judge.later_plain.as_ref().map(|run| &run.recording);
        let had_load = |it: &&Recording| it.boundaries.late(&it.profile).next().is_some();
        later.filter(had_load).unwrap_or(&self.first.recording)
    }

    fn compare(&self, after: &Run, max_late: Option<Nanos>) -> Comparison {
        let comparison = Comparison::of(self.baseline(), &after.recording);
        let budget = max_late.unwrap_or(comparison.late_time.without_plan / 20);
        comparison.with_budget(Some(budget))
    }

    /// The cheap classes that were late under the plan, and that it lacks. They are only linked: there is no late value
    /// of theirs to compare with.
    fn stragglers(&self, run: &Run) -> Result<Plan> {
        let (Recording { profile, boundaries }, known) = (&run.recording, self.plan());
        let known: HashSet<_> = known.entries.iter().map(|it| (&it.name, &it.loader)).collect();
        let listing = Listing::new(profile, *boundaries, &self.stage.setup.options.exclude)?;
        let entries = listing.plan(InitPolicy::Costly).entries.into_iter();
        Ok(entries
            .filter(|it| it.action == Action::Link && !known.contains(&(&it.name, &it.loader)))
            .collect())
    }
}

fn warn_of(recording: &Recording) {
    recording.warnings().iter().for_each(|warning| tell(format_args!("warning: {warning}")));
}

/// A list or plan that the user names, as the agent would take it.
pub fn read_plan(path: &Path) -> Result<Plan> {
    let read = || -> Result<Plan> { Ok(Plan::read(File::open(path)?)?) };
    let mut plan = read().with_context(|| path.display().to_string())?;
    if let [(line, why), others @ ..] = &plan.skipped[..] {
        anyhow::ensure!(
            !plan.entries.is_empty(),
            "{}: no line can be read; line {line}: {why}",
            path.display()
        );
        let more =
            if others.is_empty() { String::new() } else { format!(" (and {} more)", others.len()) };
        tell(format_args!("warning: {}: skipped line {line}{more}: {why}", path.display()));
    }
    plan.apply_pins();
    Ok(plan)
}
