//! The runs of `zinit fix`, and what it makes of the plan between them.

use std::collections::HashSet;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use zinit_console::{check_spares, tell};
use zinit_formats::{Action, Entry, Globs, InitPolicy, Listing, Nanos, Plan, write_atomically};
use zinit_protocol::Options;
use zinit_protocol::control::TracedClass;
use zinit_report::comparison::Judgement;
use zinit_report::input::Recording;

use super::replayed::keep_what_replayed;
use super::summary::{Conclusion, Summary, Unproven};
use super::{Pipeline, timing};
use crate::cache::{self, Cache, names_cache};
use crate::java_command::{JavaArgs, JavaCommand};
use crate::launch::{Goal, JudgingArgs, LaunchArgs, Launcher, Recorded};
use crate::plan_file::{earlier_pins, plan_text, read_given};
use crate::proof::{Candidates, TABLE, Verdicts};
use crate::shipping::{Contents, ShipArgs, Shipment, with_defaults};

#[derive(clap::Args)]
pub struct FixArgs {
    /// Start from this list or plan: add what is late in this run, and prove it
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,

    /// Where the plan goes [default: the agent's plan option, else zinit.plan]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// How many JVMs to time with the plan, and as many without [default: 5 with a request, else 0]
    #[arg(long, value_name = "N")]
    runs: Option<usize>,

    /// Initialize and pin these classes although they are not proven; may be repeated
    #[arg(long, value_name = "GLOB[:GLOB...]")]
    accept: Vec<Globs>,

    /// Also build the JDK's cache in this file, and check and time the plan with it
    #[arg(long, value_name = "FILE")]
    cache: Option<PathBuf>,
    #[command(flatten)]
    ship: ShipArgs,
    #[command(flatten)]
    judging: JudgingArgs,
    #[command(flatten)]
    pub launch: LaunchArgs,
    #[command(flatten)]
    java: JavaArgs,
}

impl FixArgs {
    pub fn run(self) -> Result<Summary> {
        let java = JavaCommand::new(self.java.clone())?;
        let java = if self.cache.is_some() { java.without(names_cache) } else { java };
        let java = if self.ship.is_given() { with_defaults(java) } else { java };
        self.launch.with_launcher(java, Goal::Fix, self.judging.settle, |it| self.fix(it))
    }

    fn fix(&self, launcher: &Launcher) -> Result<Summary> {
        let (plan_file, shipment) = self.check_outputs(launcher)?;
        let given = self.from.as_deref().map(|from| read_given(from, &plan_file)).transpose()?;
        let (given, pins) = (given.unwrap_or_default(), earlier_pins(&plan_file));
        let rounds = self.runs.unwrap_or(if launcher.load.is_some() { 5 } else { 0 });
        let timed = rounds * timing::sides(launcher, self.cache.is_some()).len();
        // The JDK writes a cache and lists it, and then it is tried.
        let for_cache = if self.cache.is_some() { 3 } else { 0 };
        launcher.progress.expect(3, for_cache + timed);

        let (mut pipeline, mut plan) = Pipeline::begin(launcher, |first| {
            let Options { exclude, init, .. } = &launcher.setup.options;
            let recorded = Listing::new(&first.profile, first.boundaries, exclude)?.plan(*init);
            let mut plan = given.combine(&recorded);
            plan.remove_families(|name| exclude.matches(name));
            Ok(if plan.entries.is_empty() { plan } else { plan.combine(&pins) })
        })?;
        let mut after = None;
        if plan.entries.is_empty() {
            pipeline.check_clean()?;
        } else {
            prove(&mut pipeline, &mut plan, &self.accept.iter().cloned().collect())?;
            pipeline.loading.predict(&mut plan, &pipeline.first.recording)?;
            after = tune(&mut pipeline, &mut plan, self.judging.max_late)?;
            let Some(after) = &after else {
                return Summary::new(pipeline, Conclusion::Harmful, &plan_file, &plan);
            };
            keep_what_replayed(&mut plan, &after.recording);
        }

        launcher.progress.expect(for_cache, if after.is_some() { timed } else { 0 });
        // What `--from` or the older plan says of start-up is for `zinit build`, and stays.
        let mut whole = plan.clone();
        whole.set_startup(if given.startup.classes.is_empty() { pins } else { given }.startup);
        let first = (&pipeline.first.jvm, &pipeline.first().profile);
        let cache = self.cache.as_ref().map(|file| Cache::of_run(launcher, first, &whole, file));
        let cache = cache.transpose()?;
        let cached = cache.as_ref().map(|it| launcher.java.with(&[cache::flag(&it.draft)]));
        after.iter().try_for_each(|it| pipeline.measure(&plan, it, cached.as_ref(), rounds))?;

        // Only now, so that older files are never replaced by ones that failed in any run.
        cache.iter().try_for_each(Cache::install)?;
        if after.is_some() {
            write_atomically(&plan_file, plan_text(&whole, pipeline.moment()).as_bytes())
                .with_context(|| format!("cannot write {}", plan_file.display()))?;
        }
        pipeline.evidence.cache = cache;
        conclude(pipeline, &plan, &plan_file, shipment)
    }

    /// Fails before any run if a result could not be written. Returns the plan's file, and the folder to ship.
    fn check_outputs(&self, launcher: &Launcher) -> Result<(PathBuf, Option<Shipment>)> {
        let plan_file = self.output.clone().or(launcher.setup.plan_file.clone());
        let plan_file = path::absolute(plan_file.unwrap_or("zinit.plan".into()))?;
        ensure!(
            plan_file.parent().is_some_and(Path::is_dir) && !plan_file.is_dir(),
            "cannot write {}: name a file in a folder that exists",
            plan_file.display()
        );
        check_spares(&plan_file, &launcher.inputs)?;
        let plans = Vec::from_iter(self.from.iter().chain([&plan_file]).cloned());
        if let Some(cache) = &self.cache {
            check_spares(cache, launcher.inputs.iter().chain(&plans))?;
            Cache::check_possible(launcher, cache)?;
        }
        Ok((plan_file, self.ship.prepare(launcher, &plans, self.cache.as_deref())?))
    }
}

/// Nothing is shipped with a warm-up that went wrong.
fn conclude(
    mut pipeline: Pipeline<'_>,
    plan: &Plan,
    plan_file: &Path,
    shipment: Option<Shipment>,
) -> Result<Summary> {
    let mut named = HashSet::new();
    pipeline.evidence.unproven = Vec::from_iter(plan.entries.iter().filter_map(|it| {
        Some(Unproven::new(&it.name, it.why_unproven().filter(|_| named.insert(&it.name))?))
    }));
    let Pipeline { launcher, evidence, first, .. } = &pipeline;
    let result = match &evidence.comparison {
        None => Conclusion::Clean,
        Some(it) if it.is_fixed() && evidence.warmup_harms.is_empty() => Conclusion::Fixed,
        Some(_) => Conclusion::NotFixed,
    };
    let shipment = shipment.filter(|_| evidence.warmup_harms.is_empty());
    if let Some(shipment) = &shipment {
        let (plan, cache) = (plan_text(plan, pipeline.moment()), evidence.cache.as_ref());
        let (moment, is_for_hotspot) = (&pipeline.moment_to_ship(), first.jvm.is_hotspot);
        shipment
            .fill(launcher, Contents { plan, moment, cache, flags: Vec::new(), is_for_hotspot })?;
    }
    let jvm_args = shipment.as_ref().map(Shipment::arguments_file);
    Ok(Summary { jvm_args, ..Summary::new(pipeline, result, plan_file, plan)? })
}

/// Afterwards the plan initializes only what is sealed or pinned.
fn prove(pipeline: &mut Pipeline<'_>, plan: &mut Plan, accepted: &Globs) -> Result<()> {
    let options = &pipeline.launcher.setup.options;
    let candidates =
        Candidates::take(plan, accepted, |entry| match (options.force_mode, options.init) {
            (Action::Link, _) | (_, InitPolicy::None) => false,
            (Action::Init, InitPolicy::Costly) => entry.initializes(),
            (Action::Init, InitPolicy::All | InitPolicy::Proven) => true,
        });
    let Some(trace) = pipeline.repeat(plan, &candidates.names, &candidates.accepted)? else {
        return Ok(());
    };
    if let Err(cause) = &trace {
        tell(format_args!("warning: no class is proven, since {cause}"));
    }
    // What start-up initializes is there for replay too, or else replay finds out.
    let is_late = |entry: &&Entry| entry.action == Action::Link && !accepted.matches(&entry.name);
    let late: HashSet<String> =
        plan.entries.iter().filter(is_late).map(|it| it.name.clone()).collect();
    let may_await = |class: &TracedClass| !late.contains(&class.name) && !class.is_loaded_by_trace;
    let verdicts = trace.as_ref().map(|trace| Verdicts::of(trace, &TABLE, &may_await));
    candidates.seal(plan, verdicts.as_ref().map_err(|cause| cause.as_str()));
    plan.unseal_users_of(|name| options.exclude.matches(name));
    if *accepted != Globs::default()
        && !plan.entries.iter().any(|it| it.initializes() && accepted.matches(&it.name))
    {
        tell(
            "warning: --accept matches no late class that has an initializer and is not pinned to link",
        );
    }
    Ok(())
}

/// Tries the plan. While too much is late, takes a later moment if replay fell short at this one, or else adds what the
/// first run happened not to need. `None` if a pinned class does harm.
fn tune(
    pipeline: &mut Pipeline<'_>,
    plan: &mut Plan,
    max_late: Option<Nanos>,
) -> Result<Option<Recorded>> {
    let (launcher, mut may_add) = (pipeline.launcher, true);
    while let Some(after) = pipeline.try_plan(plan)? {
        let comparison = pipeline.compare(&after, max_late)?;
        let tries_again = match &comparison.judgement {
            Judgement::CannotTell(reason) => bail!("cannot tell: {reason}"),
            Judgement::NotFixed
                if comparison.replay_fell_short() && pipeline.take_later_moment(None) =>
            {
                true
            }
            Judgement::Fixed | Judgement::NotFixed => {
                comparison.wants_more_classes()
                    && std::mem::take(&mut may_add)
                    && add_newly_late(launcher, plan, &after.recording)?
            }
        };
        if !tries_again {
            pipeline.evidence.comparison = Some(comparison);
            return Ok(Some(after));
        }
    }
    Ok(None)
}

/// Links the classes that were late under the plan, and that it lacks. Returns whether there were any.
fn add_newly_late(
    launcher: &Launcher,
    plan: &mut Plan,
    Recording { profile, boundaries }: &Recording,
) -> Result<bool> {
    let late =
        Listing::new(profile, *boundaries, &launcher.setup.options.exclude)?.plan(InitPolicy::None);
    let known: HashSet<_> =
        plan.entries.iter().map(|it| (it.name.clone(), it.loader.clone())).collect();
    // A loader's home may differ in each run, and the listing has then carried the plan's own lines under the new one.
    let has_moved =
        |loader: &Option<_>| !profile.loaders.values().any(|it| Some(it) == loader.as_ref());
    let moved: HashSet<_> = known
        .iter()
        .filter(|(_, loader)| loader.is_some() && has_moved(loader))
        .map(|(name, _)| name)
        .collect();
    let is_new = |entry: &Entry| {
        !known.contains(&(entry.name.clone(), entry.loader.clone())) && !moved.contains(&entry.name)
    };
    plan.entries.extend(late.entries.into_iter().filter(is_new));
    plan.apply_pins();
    Ok(plan.entries.len() > known.len())
}
