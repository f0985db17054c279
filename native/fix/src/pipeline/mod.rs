//! The order of the runs. `docs/fix.md` has the method.
//!
//! `fix`, `verify` and `cache` each have one function that names their runs from first to last. The first two take the steps of a
//! [`Pipeline`]. It begins with a recorded run without a plan, in which `moment` finds when to replay. The second has no plan
//! either, and may be traced. The third has the plan, and only if that differs does the search make more. `replayed` says what
//! became of each entry, `timing` measures the gain, and the `summary` tells the result.

mod cache;
mod fix;
mod moment;
mod replayed;
mod summary;
mod text;
mod timing;
mod verify;

use std::collections::HashSet;

use anyhow::{Result, bail, ensure};
use zinit_console::tell;
use zinit_formats::{Engine, Listing, Nanos, Plan};
use zinit_protocol::Moment;
use zinit_protocol::proof::Trace;
use zinit_report::comparison::Comparison;
use zinit_report::input::Recording;

pub use self::cache::{Built, CacheArgs};
pub use self::fix::FixArgs;
use self::moment::Choice;
use self::summary::Evidence;
pub use self::summary::{Conclusion, Summary};
use self::timing::{Side, Timing};
pub use self::verify::VerifyArgs;
use crate::java_command::JavaCommand;
use crate::launch::{Extras, Goal, Launcher, Observed, Recorded, Run, Start, Traced};
use crate::loading::{Loading, LoadingProof};
use crate::proof::Table;
use crate::search::{Search, sentences};

struct Pipeline<'a> {
    launcher: &'a Launcher<'a>,
    first: Recorded,
    /// The moment in use, and then those to fall back on.
    choices: Vec<Choice>,
    search: Search,
    loading: LoadingProof,
    /// The second run, if nothing slowed it but the recorder.
    second: Option<Recorded>,
    /// The classes that the second run loaded, if it was traced.
    loaded_again: Option<HashSet<String>>,
    evidence: Evidence,
}

impl<'a> Pipeline<'a> {
    /// Makes the first run. `make_plan` may take the plan from its recording.
    fn begin(
        launcher: &'a Launcher<'a>,
        make_plan: impl FnOnce(&Recording) -> Result<Plan>,
    ) -> Result<(Self, Plan)> {
        let moment = launcher.setup.force_at.as_ref();
        let (empty, purpose) = (&Plan::default(), "without a plan");
        let first = launcher.record(purpose, Start::new(launcher.java, empty, moment), empty)?;
        let first = warned(Recorded::or_explain(first, purpose)?);
        ensure!(
            first.recording.profile.engine != Some(Engine::Sweep),
            "cannot tell: no engine times the initializers on this JVM. zinit run shows the agent's reason"
        );
        let plan = make_plan(&first.recording)?;
        let choices = match moment {
            Some(moment) => vec![Choice { moment: moment.clone(), reason: None }],
            None => moment::candidates(&first.recording, &first.run.progress, &plan),
        };
        let search = Search::new(first.run.observed.clone());
        let mut loading = LoadingProof::new(
            &plan,
            &first.recording,
            moment::earliest(&first.recording, &first.run.progress),
        )?;
        loading.add_plain(&first.definitions);
        let (second, loaded_again, evidence) = Default::default();
        Ok((
            Self { launcher, first, choices, search, loading, second, loaded_again, evidence },
            plan,
        ))
    }

    fn first(&self) -> &Recording {
        &self.first.recording
    }

    /// Fails unless the first run, in which nothing was late, shows that nothing is.
    fn check_clean(&self) -> Result<()> {
        let Recording { profile, boundaries } = self.first();
        if let Some(cut) = boundaries.cut(profile) {
            bail!("cannot tell: {cut}");
        }
        ensure!(
            !self.first.run.may_be_unreached,
            "cannot tell: no class was late, but no connection came to the JVM that zinit started either. \
             Does --request reach it, or another process?"
        );
        Ok(())
    }

    /// Makes the second run, which shows what differs by itself.
    fn repeat(&mut self, plan: &Plan) -> Result<()> {
        if self.loading.suspects.is_empty() {
            return self.repeat_untraced(plan);
        }
        self.trace(&Table::new(), plan, Vec::new()).map(drop)
    }

    fn repeat_untraced(&mut self, plan: &Plan) -> Result<()> {
        let second =
            self.launcher.record("without the plan again", self.start(&Plan::default()), plan)?;
        let second = warned(Recorded::or_explain(second, "another run without a plan went wrong")?);
        self.loading.add_plain(&second.definitions);
        self.search.plain.push(second.run.observed.clone());
        self.second = Some(second);
        Ok(())
    }

    /// The same, and traces the initializers of the `wanted` classes of `plan`. The inner error says why there is no trace.
    fn trace(
        &mut self,
        table: &Table,
        plan: &Plan,
        mut wanted: Vec<String>,
    ) -> Result<Result<Trace, String>> {
        wanted.extend_from_slice(&self.loading.suspects);
        let purpose = "without the plan again, tracing the initializers";
        let Traced { run: Run { observed, .. }, trace, definitions } = self.launcher.trace(
            purpose,
            self.start(&Plan::default()),
            &table.order(wanted),
            plan,
            self.first().profile.engine,
        )?;
        self.loading.add_plain(&definitions);
        trace.iter().for_each(|trace| self.loading.judge_suspects(trace, table));
        let Some(failure) = &observed.failure else {
            self.search.plain.push(observed);
            let loaded = |trace: &Trace| {
                let classes = trace.classes.iter().filter(|class| !class.is_loaded_by_trace);
                classes.map(|class| class.name.clone()).collect()
            };
            self.loaded_again = trace.as_ref().ok().map(loaded);
            return Ok(trace);
        };
        let problem = format!("the traced run went wrong: {}", failure.explain());
        ensure!(!failure.has_ended, problem);
        // A request may give up on so slow a server. The trace is whole all the same.
        tell(&problem);
        self.launcher.progress.expect_more(1);
        self.repeat_untraced(plan)?;
        Ok(trace)
    }

    /// Leaves out the entries whose loading the first two runs show to be unproven.
    fn foresee(&mut self, plan: &mut Plan) -> Result<()> {
        self.loading.foresee(plan, &self.first.recording)
    }

    /// Runs the plan, and demotes the entries that do harm until a run shows none. `None` if a pinned one does.
    fn try_plan(&mut self, plan: &mut Plan) -> Result<Option<Recorded>> {
        let mut purpose = format!("with the plan, at forceat={}", self.moment());
        loop {
            let ended = self.launcher.record(&purpose, self.start(plan), &Plan::default())?;
            // A run that went wrong before it was examined is the search's to explain.
            match ended.iter().map(|after| self.judge_loading(plan, after)).next().transpose()? {
                None | Some(Loading::Proven) => {}
                Some(Loading::Pinned) => return Ok(None),
                Some(Loading::TooEarly | Loading::Mended) => {
                    self.launcher.progress.expect_more(1);
                    purpose = format!(
                        "with the plan again, at forceat={}, since its loading was not proven",
                        self.moment()
                    );
                    continue;
                }
            }
            let start = starter(self.launcher, self.launcher.java, &self.choices[0].moment, false);
            let observed = match &ended {
                Ok(after) => &after.run.observed,
                Err(failure) => &Run::from(failure.clone()).observed,
            };
            let changes = self.search.confirm(&start, plan, observed)?;
            let Some(first) = changes.first() else {
                return Recorded::or_explain(ended, &purpose).map(|after| Some(warned(after)));
            };
            tell(format_args!("with the plan, {}; looking for the class to blame", first.what));
            if !self.search.repair(&start, plan, observed, &changes)? {
                return Ok(None);
            }
            self.launcher.progress.expect_more(1);
            purpose = "with the repaired plan".to_owned();
        }
    }

    /// `verify` only notes the entries, and goes on to see what harm they do.
    fn judge_loading(&mut self, plan: &mut Plan, after: &Recorded) -> Result<Loading> {
        let pass_over = |change: &str| moment::pass_over(&mut self.choices, Some(change));
        let mut unmended = (self.launcher.setup.goal == Goal::Verify).then(|| plan.clone());
        let plan = unmended.as_mut().unwrap_or(plan);
        let loading = self.loading.judge(plan, &self.first.recording, after, pass_over)?;
        let is_noted = unmended.is_some() && matches!(loading, Loading::Mended);
        Ok(if is_noted { Loading::Proven } else { loading })
    }

    /// Without `max_late`, the plan is judged by the classes that stay late.
    fn compare(&self, after: &Recorded, max_late: Option<Nanos>) -> Result<Comparison> {
        // A first start may do work that it keeps on disk, such as compiling a page, and no plan has the credit for that.
        let is_usual =
            |class: &str| self.loaded_again.as_ref().is_none_or(|again| again.contains(class));
        let comparison =
            Comparison::within(&self.without_plan().recording, &after.recording, &is_usual);
        if max_late.is_some() {
            return Ok(comparison.with_budget(max_late));
        }
        let exclude = &self.launcher.setup.options.exclude;
        let mut families = HashSet::new();
        for Recording { profile, boundaries } in [self.first(), &after.recording] {
            families.extend(Listing::new(profile, *boundaries, exclude)?.excluded());
        }
        Ok(comparison.by_classes(|name| exclude.matches(name) || families.contains(name)))
    }

    /// Times `rounds` JVMs for each side, and notes what went wrong with warm-up. That and a cache are tried at least once.
    fn measure(
        &mut self,
        plan: &Plan,
        after: &Recorded,
        cached: Option<&JavaCommand>,
        rounds: usize,
    ) -> Result<()> {
        let (launcher, moment) = (self.launcher, &self.choices[0].moment.clone());
        let with_cache = cached.map(|java| self.try_cache(java, plan)).transpose()?;
        let mut runs = timing::measure(launcher, plan, moment, cached, rounds)?;
        let java = cached.unwrap_or(launcher.java);
        if rounds == 0 && launcher.setup.has_warmup() {
            let extras = Extras { warmup: true, quickstart: false };
            let start = Start { extras, ..Start::new(java, plan, Some(moment)) };
            let run = launcher.time("with the plan and warm-up", start)?;
            runs.push((Side::Warmup, run.or_explain("with warm-up")?));
        }
        let own = [(Side::Cold, &self.without_plan().run), (Side::Plan, &after.run)]
            .into_iter()
            .chain(with_cache.iter().map(|run| (Side::Cache, run)));
        let timed = runs.iter().map(|(side, run)| (*side, run)).chain(own.filter(|_| rounds == 0));
        let timing = Timing::of(&Vec::from_iter(timed), rounds, launcher.load.map(|_| moment));
        self.evidence.timing = Some(timing);
        self.evidence.missing = replayed::missing(&after.recording);
        let Some((_, warmed)) = runs.into_iter().rfind(|(side, _)| *side == Side::Warmup) else {
            return Ok(());
        };
        let changes =
            self.search.confirm(&starter(launcher, java, moment, true), plan, &warmed.observed)?;
        let changes = sentences(&changes).into_iter().map(|it| format!("after warm-up, {it}"));
        self.evidence
            .warmup_harms
            .extend(warmed.progress.warmup_trouble.into_iter().chain(changes));
        Ok(())
    }

    fn try_cache(&mut self, cached: &JavaCommand, plan: &Plan) -> Result<Run> {
        let (launcher, moment) = (self.launcher, &self.choices[0].moment);
        let start = Start::new(cached, plan, Some(moment));
        let run = launcher.observe("with the plan and the cache", start)?;
        let start = starter(launcher, cached, moment, false);
        match self.search.confirm(&start, plan, &run.observed)?.first() {
            Some(change) => bail!(
                "with the cache, {}. Nothing is written: run fix without --cache",
                change.what
            ),
            None => Ok(run),
        }
    }

    fn moment(&self) -> &Moment {
        &self.choices[0].moment
    }

    /// Keeps the build's port out of what is shipped, since production may have another. `listen` is the same moment as
    /// `listen:PORT` for the first port. For a later one it would come earlier than was proven, so that port stays.
    fn moment_to_ship(&self) -> Moment {
        let is_of_first_port = *self.moment() == Moment::Listen(self.first.run.progress.first_port);
        if is_of_first_port { Moment::Listen(None) } else { self.moment().clone() }
    }

    /// A later run, unless nothing was late in it: then the load may not have come again.
    fn without_plan(&self) -> &Recorded {
        let had_load =
            |it: &&Recorded| it.recording.boundaries.late(&it.recording.profile).next().is_some();
        self.second.as_ref().filter(had_load).unwrap_or(&self.first)
    }

    fn start<'s>(&'s self, plan: &'s Plan) -> Start<'s> {
        Start::new(self.launcher.java, plan, Some(self.moment()))
    }
}

fn warned(recorded: Recorded) -> Recorded {
    recorded.recording.warnings().iter().for_each(|it| tell(format_args!("warning: {it}")));
    recorded
}

/// The runs without a plan have neither the cache that `java` may name nor warm-up.
fn starter(
    launcher: &Launcher<'_>,
    java: &JavaCommand,
    moment: &Moment,
    warms_up: bool,
) -> impl Fn(&str, &Plan) -> Result<Observed> {
    move |purpose, plan| {
        launcher.progress.expect_more(1);
        let (java, warmup) =
            if plan.entries.is_empty() { (launcher.java, false) } else { (java, warms_up) };
        let extras = Extras { warmup, quickstart: false };
        Ok(launcher.observe(purpose, Start { java, plan, moment: Some(moment), extras })?.observed)
    }
}
