//! The runs of `zinit fix`, and what it makes of the plan between them.

use std::collections::HashSet;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use zinit_formats::{
    Action, Entry, Globs, InitPolicy, Listing, Nanos, Plan, Startup, write_atomically,
};
use zinit_protocol::proof::TracedClass;

use super::replayed::{Shortfall, shed, shortfalls};
use super::summary::{Conclusion, Summary, Unproven};
use super::{Pipeline, moment, timing};
use crate::cache::{Builder, Cache, names_cache};
use crate::launch::{Goal, JudgingArgs, LaunchArgs, Launcher, Recorded};
use crate::plan_file::{earlier_pins, plan_text, read_given};
use crate::proof::{Candidates, Verdicts, leave_linked};
use crate::shipping::{Contents, ShipArgs, Shipment, add_defaults};
use zinit_console::{check_spares, tell};
use zinit_report::comparison::{Comparison, Judgement};
use zinit_report::input::Recording;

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
}

struct Job<'a> {
    builder: Option<Builder<'a>>,
    shipment: Option<Shipment>,
    given: Plan,
    /// The pinned lines of the plan that is about to be replaced.
    pins: Plan,
    accepted: Globs,
    plan_file: PathBuf,
    rounds: usize,
    max_late: Option<Nanos>,
}

impl FixArgs {
    pub fn run(self) -> Result<Summary> {
        let Self { from, output, runs, accept, cache, ship, judging, launch } = self;
        let launch = if cache.is_some() { launch.leaving_out(names_cache) } else { launch };
        let launch = if ship.is_given() { launch.amending(add_defaults) } else { launch };
        launch.with_launcher(Goal::Fix, judging.settle, |launcher| {
            let plan_file =
                output.or(launcher.setup.plan_file.clone()).unwrap_or("zinit.plan".into());
            let plan_file = path::absolute(plan_file)?;
            ensure!(
                plan_file.parent().is_some_and(Path::is_dir) && !plan_file.is_dir(),
                "cannot write {}: name a file in a folder that exists",
                plan_file.display()
            );
            let given = from.as_deref().map(|from| read_given(from, &plan_file)).transpose()?;
            let rounds = runs.unwrap_or(if launcher.load.is_some() { 5 } else { 0 });
            check_spares(&plan_file, &launcher.inputs)?;
            let spared = || launcher.inputs.iter().chain(&from).chain([&plan_file]);
            cache.iter().try_for_each(|cache| check_spares(cache, spared()))?;
            let plans = Vec::from_iter(from.iter().chain([&plan_file]).cloned());
            let shipment = ship.prepare(launcher, &plans, cache.as_deref())?;
            let builder = cache.map(|file| Builder::new(launcher, &file)).transpose()?;
            let sides = timing::sides(launcher, builder.is_some()).len();
            launcher
                .progress
                .expect_more((sides * rounds) as u32 + if builder.is_some() { 3 } else { 0 });
            let (pins, accepted) = (earlier_pins(&plan_file), accept.into_iter().collect());
            let (given, max_late) = (given.unwrap_or_default(), judging.max_late);
            let job = Job { builder, shipment, given, pins, accepted, plan_file, rounds, max_late };
            fix(launcher, &job)
        })
    }
}

fn fix(launcher: &Launcher<'_>, job: &Job<'_>) -> Result<Summary> {
    let Job { given, pins, plan_file, rounds, .. } = job;
    let options = &launcher.setup.options;
    let (mut pipeline, mut plan) =
        Pipeline::begin(launcher, |Recording { profile, boundaries }| {
            let recorded = Listing::new(profile, *boundaries, &options.exclude)?.plan(options.init);
            let mut plan = given.combine(&recorded);
            plan.remove_families(|name| options.exclude.matches(name));
            Ok(if plan.entries.is_empty() { plan } else { plan.combine(pins) })
        })?;
    if plan.entries.is_empty() {
        pipeline.check_clean()?;
        let cache = build_cache(job, &pipeline, &plan)?;
        cache.iter().try_for_each(Cache::install)?;
        pipeline.evidence.cache = cache;
        return conclude(job, pipeline, &plan, Conclusion::Clean);
    }
    prove(&mut pipeline, &mut plan, &job.accepted)?;
    pipeline.foresee(&mut plan)?;
    let Some((after, comparison)) = tune(&mut pipeline, &mut plan, job.max_late)? else {
        return Summary::new(pipeline, Conclusion::Harmful, plan_file, &plan);
    };
    shed(&mut plan, &after.recording);
    // Such a seal did nothing in that run, so the plan is still the one that was tried.
    let shortfalls = shortfalls(&after.recording);
    for entry in plan.entries.iter_mut().filter(|entry| entry.seal.is_some()) {
        if let Some(shortfall) = shortfalls.get(&(&entry.name, entry.loader.as_ref())).copied()
            && (!entry.is_accepted() || matches!(shortfall, Shortfall::Unsealed(_)))
        {
            leave_linked(entry, &shortfall.to_string());
        }
    }
    let cache = build_cache(job, &pipeline, &plan)?;
    let cached = cache.as_ref().map(|cache| launcher.java.with(&cache.draft_options()));
    pipeline.measure(&plan, &after, cached.as_ref(), *rounds)?;
    // Only now, so that an older plan is never replaced by one that failed in any run.
    cache.iter().try_for_each(Cache::install)?;
    write_atomically(plan_file, plan_text(&with_startup(job, &plan), pipeline.moment()).as_bytes())
        .with_context(|| format!("cannot write {}", plan_file.display()))?;
    let is_fixed = comparison.is_fixed() && pipeline.evidence.warmup_harms.is_empty();
    let mut named = HashSet::new();
    let unproven = plan.entries.iter().filter_map(|entry| {
        let reason = entry.why_unproven().filter(|_| named.insert(&entry.name))?.to_owned();
        Some(Unproven { name: entry.name.clone(), reason, time: None })
    });
    pipeline.evidence.unproven = unproven.collect();
    (pipeline.evidence.comparison, pipeline.evidence.cache) = (Some(comparison), cache);
    let result = if is_fixed { Conclusion::Fixed } else { Conclusion::NotFixed };
    conclude(job, pipeline, &plan, result)
}

fn build_cache(job: &Job<'_>, pipeline: &Pipeline<'_>, plan: &Plan) -> Result<Option<Cache>> {
    let Some(builder) = &job.builder else { return Ok(None) };
    let startup = Startup::of(&pipeline.first().profile);
    builder.build(&pipeline.first.command, startup, &with_startup(job, plan)).map(Some)
}

/// What `--from` or the older plan says of start-up is for `zinit build`, and stays.
fn with_startup(Job { given, pins, .. }: &Job<'_>, plan: &Plan) -> Plan {
    let mut plan = plan.clone();
    plan.set_startup(if given.startup.classes.is_empty() { pins } else { given }.startup.clone());
    plan
}

/// Nothing is shipped with a warm-up that went wrong.
fn conclude(
    job: &Job<'_>,
    pipeline: Pipeline<'_>,
    plan: &Plan,
    result: Conclusion,
) -> Result<Summary> {
    let Pipeline { launcher, evidence, .. } = &pipeline;
    let shipment = job.shipment.as_ref().filter(|_| evidence.warmup_harms.is_empty());
    if let Some(shipment) = shipment {
        let (plan, cache) = (plan_text(plan, pipeline.moment()), evidence.cache.as_ref());
        let moment = &pipeline.moment_to_ship();
        let is_for_hotspot = pipeline.first.command.is_hotspot;
        shipment
            .fill(launcher, Contents { plan, moment, cache, flags: Vec::new(), is_for_hotspot })?;
    }
    let mut summary = Summary::new(pipeline, result, &job.plan_file, plan)?;
    summary.jvm_args = shipment.map(Shipment::arguments_file);
    Ok(summary)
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
    if candidates.names.is_empty() {
        return pipeline.repeat(plan);
    }
    let table = candidates.table();
    let trace = pipeline.trace(&table, plan, candidates.names.clone())?;
    trace
        .as_ref()
        .err()
        .inspect(|cause| tell(format_args!("warning: no class is proven, since {cause}")));
    // What start-up initializes is there for replay too, or else replay finds out.
    let is_late = |entry: &&Entry| entry.action == Action::Link && !accepted.matches(&entry.name);
    let late: HashSet<String> =
        plan.entries.iter().filter(is_late).map(|it| it.name.clone()).collect();
    let may_await = |class: &TracedClass| !late.contains(&class.name) && !class.is_loaded_by_trace;
    let verdicts = trace.as_ref().map(|trace| Verdicts::of(trace, &table, &may_await));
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
) -> Result<Option<(Recorded, Comparison)>> {
    let (launcher, mut may_add) = (pipeline.launcher, true);
    while let Some(after) = pipeline.try_plan(plan)? {
        let comparison = pipeline.compare(&after, max_late)?;
        let tries_again = match &comparison.judgement {
            Judgement::CannotTell(reason) => bail!("cannot tell: {reason}"),
            Judgement::NotFixed
                if comparison.replay_fell_short()
                    && moment::pass_over(&mut pipeline.choices, None) =>
            {
                true
            }
            Judgement::Fixed | Judgement::NotFixed => {
                comparison.wants_more_classes()
                    && std::mem::take(&mut may_add)
                    && add_stragglers(launcher, plan, &after.recording)?
            }
        };
        if !tries_again {
            return Ok(Some((after, comparison)));
        }
        launcher.progress.expect_more(1);
    }
    Ok(None)
}

/// Links the classes that were late under the plan, and that it lacks. Returns whether there were any.
fn add_stragglers(
    launcher: &Launcher<'_>,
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
