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

use anyhow::{Result, anyhow, bail, ensure};
use zinit_console::{printable, tell};
use zinit_formats::{Engine, Listing, Nanos, Plan};
use zinit_protocol::Moment;
use zinit_protocol::control::Trace;
use zinit_report::comparison::Comparison;
use zinit_report::input::Recording;

pub use self::cache::{Built, CacheArgs};
pub use self::fix::FixArgs;
use self::moment::Choice;
use self::summary::Evidence;
pub use self::summary::{Conclusion, Summary};
use self::timing::{Side, Sides, Timing};
pub use self::verify::VerifyArgs;
use crate::java_command::JavaCommand;
use crate::launch::{Failure, Goal, Launcher, Recorded, Run, Start, Traced};
use crate::loading::LoadingProof;
use crate::proof::TABLE;
use crate::search::{Search, sentences};

struct Pipeline<'a> {
    launcher: &'a Launcher,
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
        launcher: &'a Launcher,
        make_plan: impl FnOnce(&Recording) -> Result<Plan>,
    ) -> Result<(Self, Plan)> {
        let moment = launcher.setup.force_at.as_ref();
        let (empty, purpose) = (&Plan::default(), "without a plan");
        let first = launcher.record(purpose, Start::new(&launcher.java, empty, moment), empty)?;
        let first = checked(first, purpose)?;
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
        let earliest = moment::earliest(&first.recording, &first.run.progress);
        let mut loading = LoadingProof::new(&plan, &first.recording, earliest)?;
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

    /// Makes the second run, which shows what differs by itself. It traces the `wanted` classes of `plan`, and returns `None`
    /// if there are none. The inner error says why there is no trace.
    fn repeat(
        &mut self,
        plan: &Plan,
        wanted: &[String],
        accepted: &[String],
    ) -> Result<Option<Result<Trace, String>>> {
        let order = TABLE.order([wanted, &self.loading.suspects].concat(), accepted.into());
        if order.wanted.is_empty() {
            return self.repeat_untraced(plan).map(|()| None);
        }
        let purpose = "without the plan again, tracing the initializers";
        let (empty, engine) = (&Plan::default(), self.first().profile.engine);
        let Traced { run: Run { observed, .. }, trace, definitions } =
            self.launcher.trace(purpose, self.start(empty), &order, plan, engine)?;
        self.loading.add_plain(&definitions);
        trace.iter().for_each(|trace| self.loading.judge_suspects(trace));
        if let Some(failure) = &observed.failure {
            let problem = format!("the traced run went wrong: {}", failure.explain());
            ensure!(!failure.has_ended, problem);
            // A request may give up on so slow a server. The trace is whole all the same.
            tell(&problem);
            self.repeat_untraced(plan)?;
        } else {
            self.search.plain.push(observed);
            self.loaded_again = trace.as_ref().ok().map(|trace| {
                let classes = trace.classes.iter().filter(|class| !class.is_loaded_by_trace);
                classes.map(|class| class.name.clone()).collect()
            });
        }
        Ok((!wanted.is_empty()).then_some(trace))
    }

    fn repeat_untraced(&mut self, plan: &Plan) -> Result<()> {
        let second =
            self.launcher.record("without the plan again", self.start(&Plan::default()), plan)?;
        let second = checked(second, "another run without a plan went wrong")?;
        self.loading.add_plain(&second.definitions);
        self.search.plain.push(second.run.observed.clone());
        self.second = Some(second);
        Ok(())
    }

    /// Runs the plan, and demotes the entries that do harm until a run shows none. `None` if a pinned one does.
    fn try_plan(&mut self, plan: &mut Plan) -> Result<Option<Recorded>> {
        let mut purpose = format!("with the plan, at forceat={}", self.moment());
        loop {
            let ended = self.launcher.record(&purpose, self.start(plan), &Plan::default())?;
            // A run that went wrong before it was examined is the search's to explain.
            let hazards = match &ended {
                Ok(after) => self.loading.hazards(plan, &self.first.recording, after)?,
                Err(_) => Vec::new(),
            };
            let of_startup = hazards.iter().find(|hazard| hazard.is_of_startup);
            let is_too_early =
                of_startup.is_some_and(|it| self.take_later_moment(Some(printable(it))));
            // `verify` only notes the entries, and goes on to see what harm they do.
            let repairs = self.launcher.setup.goal != Goal::Verify;
            if !hazards.is_empty() && !is_too_early {
                let repaired = if repairs { &mut *plan } else { &mut plan.clone() };
                if !self.loading.repair(repaired, &hazards)? {
                    return Ok(None);
                }
            }
            if is_too_early || (repairs && !hazards.is_empty()) {
                purpose = format!(
                    "with the plan again, at forceat={}, since its loading was not proven",
                    self.moment()
                );
                continue;
            }
            let (launcher, moment) = (self.launcher, &self.choices[0].moment);
            let start = Sides { launcher, cached: None, moment }.starter(Side::Plan);
            let observed = match &ended {
                Ok(after) => &after.run.observed,
                Err(failure) => &Run::from(failure.clone()).observed,
            };
            let changes = self.search.confirm(&start, plan, observed)?;
            let Some(first) = changes.first() else {
                return checked(ended, &purpose).map(Some);
            };
            tell(format_args!("with the plan, {}; looking for the class to blame", first.what));
            if !self.search.repair(&start, plan, observed, &changes)? {
                return Ok(None);
            }
            purpose = "with the repaired plan".to_owned();
        }
    }

    /// Perhaps because of a `change` that start-up makes after this one. Returns whether there is one.
    fn take_later_moment(&mut self, change: Option<String>) -> bool {
        let [Choice { moment, .. }, next, ..] = &mut self.choices[..] else { return false };
        if let Some(change) = change {
            let reason = format!("start-up still changes how classes load after forceat={moment}");
            next.reason = Some(format!("{reason}: {change}"));
        }
        self.choices.remove(0);
        true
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
        let (launcher, moment) = (self.launcher, &self.moment().clone());
        let sides = Sides { launcher, cached, moment };
        let purpose = "with the plan and the cache";
        let with_cache = cached.map(|_| launcher.observe(purpose, sides.start(Side::Cache, plan)));
        let with_cache = with_cache.transpose()?;
        if let Some(Run { observed, .. }) = &with_cache
            && let [change, ..] =
                &self.search.confirm(&sides.starter(Side::Cache), plan, observed)?[..]
        {
            bail!("with the cache, {}. Nothing is written: run fix without --cache", change.what);
        }
        let runs = sides.time(plan, rounds)?;
        let mut timed = Vec::from_iter(runs.iter().map(|(side, run)| (*side, run)));
        if rounds == 0 {
            timed.extend([(Side::Cold, &self.without_plan().run), (Side::Plan, &after.run)]);
            timed.extend(with_cache.iter().map(|run| (Side::Cache, run)));
        }
        self.evidence.timing =
            Some(Timing::of(&timed, rounds, launcher.load.as_ref().map(|_| moment)));
        self.evidence.missing = replayed::missing(&after.recording);
        let Some((_, warmed)) = runs.into_iter().rfind(|(side, _)| *side == Side::Warmup) else {
            return Ok(());
        };
        let changes = self.search.confirm(&sides.starter(Side::Warmup), plan, &warmed.observed)?;
        let changes = sentences(&changes).into_iter().map(|it| format!("after warm-up, {it}"));
        self.evidence
            .warmup_harms
            .extend(warmed.progress.warmup_trouble.into_iter().chain(changes));
        Ok(())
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
        Start::new(&self.launcher.java, plan, Some(self.moment()))
    }
}

/// For a run that no plan can be blamed for. It tells the recording's warnings.
fn checked(ended: Result<Recorded, Failure>, context: &str) -> Result<Recorded> {
    let recorded = ended.map_err(|failure| anyhow!("{context}: {}", failure.explain()))?;
    recorded.run.check(context)?;
    recorded.recording.warnings().iter().for_each(|it| tell(format_args!("warning: {it}")));
    Ok(recorded)
}
