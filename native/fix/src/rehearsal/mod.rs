//! The runs that `fix` and `verify` share. `docs/fix.md` has the method.
//!
//! A [`Rehearsal`] begins with a recorded run without a plan, in which `moment` finds when to replay. The second has no plan
//! either, and may be traced. The third has the plan, and only if that differs does the search make more. `replayed` says what
//! became of each entry, `timing` measures the gain, and the `summary` tells the result.

mod moment;
mod port;
mod replayed;
mod summary;
mod text;
mod timing;

use std::collections::HashSet;
use std::fs::File;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use zinit_formats::{Listing, Nanos, Plan};
use zinit_protocol::Moment;
use zinit_protocol::proof::Trace;

use self::moment::Choice;
pub use self::replayed::{Shortfall, missing, shed, shortfalls};
pub use self::summary::{Conclusion, Evidence, Summary, Unproven};
use self::timing::{Side, Timing};
use crate::java_command::JavaCommand;
use crate::launch::{Goal, Observed, Run, Stage, Start, Watch};
use crate::loading::{Loading, LoadingProof};
use crate::proof::Table;
use crate::search::{Search, sentences};
use zinit_console::printable;
use zinit_console::tell;
use zinit_report::comparison::Comparison;
use zinit_report::input::Recording;

const PROVEN_AT: &str = "# proven at forceat=";

pub struct Rehearsal<'a> {
    stage: &'a Stage<'a>,
    first: Recorded,
    /// The moment in use, and then those to fall back on.
    choices: Vec<Choice>,
    search: Search,
    loading: LoadingProof,
    /// The second run, if nothing slowed it but the recorder.
    second: Option<Recorded>,
    /// The classes that the second run loaded, if it was traced.
    loaded_again: Option<HashSet<String>>,
}

pub struct Recorded {
    pub run: Run,
    pub recording: Recording,
}

impl<'a> Rehearsal<'a> {
    /// Makes the first run. `make_plan` may take the plan from its recording.
    pub fn begin(
        stage: &'a Stage<'a>,
        make_plan: impl FnOnce(&Recording) -> Result<Plan>,
    ) -> Result<(Self, Plan)> {
        let moment = stage.setup.force_at.as_ref();
        let start = Start {
            java: stage.java,
            plan: &Plan::default(),
            moment,
            warms_up: false,
            watch: Watch::Record,
        };
        let mut first =
            Recorded::of(stage.run("without a plan", start)?.or_explain("without a plan")?)?;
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
        loading.add_plain(&mut first.run);
        Ok((
            Self { stage, first, choices, search, loading, second: None, loaded_again: None },
            plan,
        ))
    }

    pub fn first_run(&self) -> &Run {
        &self.first.run
    }

    pub fn first(&self) -> &Recording {
        &self.first.recording
    }

    /// Fails unless the first run, in which nothing was late, shows that nothing is.
    pub fn check_clean(&self) -> Result<()> {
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
    pub fn repeat(&mut self, plan: &Plan) -> Result<()> {
        if self.loading.suspects.is_empty() {
            return self.repeat_untraced(plan);
        }
        self.trace(&Table::new(), plan, Vec::new()).map(drop)
    }

    fn repeat_untraced(&mut self, plan: &Plan) -> Result<()> {
        let run = self.run("without the plan again", &Plan::default(), Watch::Baseline(plan))?;
        let mut second = Recorded::of(run.or_explain("another run without a plan went wrong")?)?;
        self.loading.add_plain(&mut second.run);
        self.search.add_plain(second.run.observed.clone());
        self.second = Some(second);
        Ok(())
    }

    /// The same, and traces the initializers of the `wanted` classes of `plan`. The inner error says why there is no trace.
    pub fn trace(
        &mut self,
        table: &Table,
        plan: &Plan,
        mut wanted: Vec<String>,
    ) -> Result<Result<Trace, String>> {
        wanted.extend_from_slice(&self.loading.suspects);
        let purpose = "without the plan again, tracing the initializers";
        let mut run =
            self.run(purpose, &Plan::default(), Watch::Trace(&table.order(wanted), plan))?;
        self.loading.add_plain(&mut run);
        let Run { observed, trace, .. } = run;
        trace.iter().flatten().for_each(|trace| self.loading.judge_suspects(trace, table));
        let Some(failure) = &observed.failure else {
            let trace = trace.context("a good run left no trace")?;
            self.search.add_plain(observed);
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
        self.stage.meter.expect_more(1);
        self.repeat_untraced(plan)?;
        Ok(trace.unwrap_or(Err(problem)))
    }

    /// Leaves out the entries whose loading the first two runs show to be unproven.
    pub fn foresee(&mut self, plan: &mut Plan) -> Result<()> {
        self.loading.foresee(plan, &self.first.recording)
    }

    /// Runs the plan, and demotes the entries that do harm until a run shows none. `None` if a pinned one does.
    pub fn try_plan(&mut self, plan: &mut Plan) -> Result<Option<Recorded>> {
        let mut purpose = format!("with the plan, at forceat={}", self.moment());
        loop {
            let run = self.run(&purpose, plan, Watch::Record)?;
            match self.judge_loading(plan, &run)? {
                Loading::Proven => {}
                Loading::Pinned => return Ok(None),
                Loading::TooEarly | Loading::Mended => {
                    self.stage.meter.expect_more(1);
                    purpose = format!(
                        "with the plan again, at forceat={}, since its loading was not proven",
                        self.moment()
                    );
                    continue;
                }
            }
            let start = starter(self.stage, self.stage.java, &self.choices[0].moment, false);
            let changes = self.search.confirm(&start, plan, &run.observed)?;
            let Some(first) = changes.first() else { return Recorded::of(run).map(Some) };
            tell(format_args!("with the plan, {}; looking for the class to blame", first.what));
            if !self.search.repair(&start, plan, &run.observed, &changes)? {
                return Ok(None);
            }
            self.stage.meter.expect_more(1);
            purpose = "with the repaired plan".to_owned();
        }
    }

    /// `verify` only notes the entries, and goes on to see what harm they do.
    fn judge_loading(&mut self, plan: &mut Plan, run: &Run) -> Result<Loading> {
        let pass_over = |change: &str| moment::pass_over(&mut self.choices, change);
        let mut unmended = (self.stage.setup.goal == Goal::Verify).then(|| plan.clone());
        let plan = unmended.as_mut().unwrap_or(plan);
        let loading = self.loading.judge(plan, &self.first.recording, run, pass_over)?;
        let is_noted = unmended.is_some() && matches!(loading, Loading::Mended);
        Ok(if is_noted { Loading::Proven } else { loading })
    }

    pub fn has_left_out_any(&self) -> bool {
        !self.loading.left_out.0.is_empty()
    }

    pub fn has_found_harm(&self) -> bool {
        !self.search.culprits.is_empty()
    }

    /// Returns whether there was a later one.
    pub fn take_later_moment(&mut self) -> bool {
        self.choices.len() > 1 && {
            self.choices.remove(0);
            true
        }
    }

    /// Without `max_late`, the plan is judged by the classes that stay late.
    pub fn compare(&self, after: &Recorded, max_late: Option<Nanos>) -> Result<Comparison> {
        // A first start may do work that it keeps on disk, such as compiling a page, and no plan has the credit for that.
        let is_usual =
            |class: &str| self.loaded_again.as_ref().is_none_or(|again| again.contains(class));
        let comparison =
            Comparison::within(&self.baseline().recording, &after.recording, &is_usual);
        if max_late.is_some() {
            return Ok(comparison.with_budget(max_late));
        }
        let exclude = &self.stage.setup.options.exclude;
        let mut families = HashSet::new();
        for Recording { profile, boundaries } in [self.first(), &after.recording] {
            families.extend(Listing::new(profile, *boundaries, exclude)?.excluded());
        }
        Ok(comparison.by_classes(|name| exclude.matches(name) || families.contains(name)))
    }

    /// Why the JVM does not use the cache that the command names.
    pub fn stale_cache(&self) -> Option<&String> {
        self.first.run.progress.stale_cache.as_ref()
    }

    /// Times `rounds` JVMs for each side, and says what went wrong with warm-up. That and a cache are tried at least once.
    pub fn measure(
        &mut self,
        plan: &Plan,
        after: &Recorded,
        cached: Option<&JavaCommand>,
        rounds: usize,
    ) -> Result<(Timing, Vec<String>)> {
        let (stage, moment) = (self.stage, &self.choices[0].moment.clone());
        let with_cache = cached.map(|java| self.try_cache(java, plan)).transpose()?;
        let mut runs = timing::measure(stage, plan, moment, cached, rounds)?;
        let java = cached.unwrap_or(stage.java);
        if rounds == 0 && stage.setup.has_warmup() {
            let start =
                Start { java, plan, moment: Some(moment), warms_up: true, watch: Watch::Time };
            runs.push((
                Side::Warmup,
                stage.run("with the plan and warm-up", start)?.or_explain("with warm-up")?,
            ));
        }
        let own = [(Side::Cold, &self.baseline().run), (Side::Plan, &after.run)]
            .into_iter()
            .chain(with_cache.iter().map(|run| (Side::Cache, run)));
        let timed = runs.iter().map(|(side, run)| (*side, run)).chain(own.filter(|_| rounds == 0));
        let timing = Timing::of(&Vec::from_iter(timed), rounds, stage.load.map(|_| moment));
        let Some((_, warmed)) = runs.into_iter().rfind(|(side, _)| *side == Side::Warmup) else {
            return Ok((timing, Vec::new()));
        };
        let changes =
            self.search.confirm(&starter(stage, java, moment, true), plan, &warmed.observed)?;
        let changes = sentences(&changes).into_iter().map(|it| format!("after warm-up, {it}"));
        Ok((timing, warmed.progress.warmup_trouble.into_iter().chain(changes).collect()))
    }

    fn try_cache(&mut self, cached: &JavaCommand, plan: &Plan) -> Result<Run> {
        let (stage, moment) = (self.stage, &self.choices[0].moment);
        let start = Start {
            java: cached,
            plan,
            moment: Some(moment),
            warms_up: false,
            watch: Watch::Behaviour,
        };
        let run = stage.run("with the plan and the cache", start)?;
        let start = starter(stage, cached, moment, false);
        match self.search.confirm(&start, plan, &run.observed)?.first() {
            Some(change) => bail!(
                "with the cache, {}. Nothing is written: run fix without --cache",
                change.what
            ),
            None => Ok(run),
        }
    }

    pub fn moment(&self) -> &Moment {
        &self.choices[0].moment
    }

    /// A later run, unless nothing was late in it: then the load may not have come again.
    fn baseline(&self) -> &Recorded {
        let had_load =
            |it: &&Recorded| it.recording.boundaries.late(&it.recording.profile).next().is_some();
        self.second.as_ref().filter(had_load).unwrap_or(&self.first)
    }

    fn run(&self, purpose: &str, plan: &Plan, watch: Watch<'_>) -> Result<Run> {
        self.stage.run(
            purpose,
            Start {
                java: self.stage.java,
                plan,
                moment: Some(self.moment()),
                warms_up: false,
                watch,
            },
        )
    }
}

impl Recorded {
    fn of(mut run: Run) -> Result<Self> {
        let recording = run.recording.take().context("a good run left no recording")?;
        recording.warnings().iter().for_each(|warning| tell(format_args!("warning: {warning}")));
        Ok(Self { run, recording })
    }
}

/// The runs without a plan have neither the cache that `java` may name nor warm-up.
fn starter(
    stage: &Stage<'_>,
    java: &JavaCommand,
    moment: &Moment,
    warms_up: bool,
) -> impl Fn(&str, &Plan) -> Result<Observed> {
    move |purpose, plan| {
        stage.meter.expect_more(1);
        let (java, warms_up) =
            if plan.entries.is_empty() { (stage.java, false) } else { (java, warms_up) };
        let start = Start { java, plan, moment: Some(moment), warms_up, watch: Watch::Behaviour };
        Ok(stage.run(purpose, start)?.observed)
    }
}

/// The file's text, with the moment as a comment for people and for `zinit cache`.
pub fn plan_text(plan: &Plan, moment: &Moment) -> String {
    plan.framed().replacen('\n', &format!("\n{PROVEN_AT}{}\n", printable(moment.to_string())), 1)
}

pub fn moment_of(plan_file: &Path) -> Option<Moment> {
    let text =
        std::io::read_to_string(zinit_formats::decoded(std::fs::File::open(plan_file).ok()?))
            .ok()?;
    text.lines().find_map(|line| line.strip_prefix(PROVEN_AT)?.parse().ok())
}

/// A list or plan that the user names, as the agent would take it.
pub fn read_plan(path: &Path) -> Result<Plan> {
    let read = || -> Result<Plan> { Ok(Plan::read_for_replay(File::open(path)?)?.0) };
    let plan = read().with_context(|| path.display().to_string())?;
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
    Ok(plan)
}
