//! `zinit fix`: record, write a plan, prove it and time it, in fresh JVMs.

use std::collections::HashSet;
use std::fs::{self, File};
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use zinit_formats::{
    Action, Entry, Globs, InitPolicy, Listing, Nanos, Plan, Startup, write_atomically,
};
use zinit_protocol::proof::TracedClass;

use super::Exit;
use zinit_console::{check_spares, tell};
use zinit_fix::cache::{Builder, Cache, names_cache};
use zinit_fix::launch::{Goal, JudgingArgs, LaunchArgs, Stage};
use zinit_fix::proof::{Candidates, Verdicts, leave_linked};
use zinit_fix::rehearsal::{
    Conclusion, Evidence, Recorded, Rehearsal, Shortfall, Summary, Unproven, missing, plan_text,
    read_plan, shed, shortfalls,
};
use zinit_fix::shipping::{Contents, ShipArgs, Shipment, add_defaults};
use zinit_report::comparison::{Comparison, Judgement};
use zinit_report::input::Recording;

/// Record, write a plan, prove it in fresh JVMs, and time it (exit 1 if too much stays late)
#[derive(clap::Args)]
pub struct Fix {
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
    launch: LaunchArgs,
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

impl Fix {
    pub fn run(self) -> Result<Exit> {
        let Self {
            from,
            output,
            runs,
            accept,
            cache,
            ship,
            judging: JudgingArgs { max_late, settle },
            launch,
        } = self;
        let format = launch.format;
        let launch = if cache.is_some() { launch.leaving_out(names_cache) } else { launch };
        let launch = if ship.is_given() { launch.amending(add_defaults) } else { launch };
        let summary = launch.on_stage(Goal::Fix, settle, |stage| {
            let plan_file = output.or(stage.setup.plan_file.clone()).unwrap_or("zinit.plan".into());
            let plan_file = path::absolute(plan_file)?;
            ensure!(
                plan_file.parent().is_some_and(Path::is_dir) && !plan_file.is_dir(),
                "cannot write {}: name a file in a folder that exists",
                plan_file.display()
            );
            let given = from.as_deref().map(|from| read_given(from, &plan_file)).transpose()?;
            let rounds = runs.unwrap_or(if stage.load.is_some() { 5 } else { 0 });
            check_spares(&plan_file, &stage.inputs)?;
            let spared = || stage.inputs.iter().chain(&from).chain([&plan_file]);
            cache.iter().try_for_each(|cache| check_spares(cache, spared()))?;
            let plans = Vec::from_iter(from.iter().chain([&plan_file]).cloned());
            let shipment = ship.prepare(stage, &plans, cache.as_deref())?;
            let builder = cache.map(|file| Builder::new(stage, &file)).transpose()?;
            let sides = 2 + u32::from(builder.is_some()) + u32::from(stage.setup.has_warmup());
            stage.meter.expect_more(sides * rounds as u32 + if builder.is_some() { 3 } else { 0 });
            let (pins, accepted) = (earlier_pins(&plan_file), accept.into_iter().collect());
            fix(
                stage,
                &Job {
                    builder,
                    shipment,
                    given: given.unwrap_or_default(),
                    pins,
                    accepted,
                    plan_file,
                    rounds,
                    max_late,
                },
            )
        })?;
        format.print(&summary)?;
        Ok(if matches!(summary.result, Conclusion::Fixed | Conclusion::Clean) {
            Exit::Fine
        } else {
            Exit::Faulted
        })
    }
}

fn read_given(from: &Path, plan_file: &Path) -> Result<Plan> {
    let mut given = read_plan(from)?;
    given.take_back_left_out();
    let is_replaced = fs::canonicalize(from).ok() == fs::canonicalize(plan_file).ok();
    if let Some((line, _)) = given.skipped.first().filter(|_| is_replaced) {
        bail!(
            "line {line} of {} would be lost: mend it, or name another file with -o",
            from.display()
        );
    }
    Ok(given)
}

/// A decision holds whatever this run's check looks at. A file that is no plan has none.
fn earlier_pins(plan_file: &Path) -> Plan {
    let file = File::open(plan_file).ok().filter(|_| plan_file.is_file());
    let mut earlier = file.and_then(|file| Plan::read(file).ok()).unwrap_or_default();
    earlier.take_back_left_out();
    let pins = earlier.entries.into_iter().filter(|entry| entry.pin.is_some());
    Plan { startup: earlier.startup, ..pins.collect() }
}

fn fix(stage: &Stage<'_>, job: &Job<'_>) -> Result<Summary> {
    let Job { given, pins, plan_file, rounds, .. } = job;
    let options = &stage.setup.options;
    let (mut rehearsal, mut plan) =
        Rehearsal::begin(stage, |Recording { profile, boundaries }| {
            let recorded = Listing::new(profile, *boundaries, &options.exclude)?.plan(options.init);
            let mut plan = given.combine(&recorded);
            plan.remove_families(|name| options.exclude.matches(name));
            Ok(if plan.entries.is_empty() { plan } else { plan.combine(pins) })
        })?;
    if plan.entries.is_empty() {
        rehearsal.check_clean()?;
        let cache = build_cache(job, &rehearsal, &plan)?;
        cache.iter().try_for_each(Cache::install)?;
        let evidence = Evidence { cache, ..Evidence::default() };
        return conclude(stage, job, &rehearsal, &plan, (Conclusion::Clean, evidence));
    }
    prove(stage, &mut rehearsal, &mut plan, &job.accepted)?;
    rehearsal.foresee(&mut plan)?;
    let Some((after, comparison)) = tune(stage, &mut rehearsal, &mut plan, job.max_late)? else {
        return Summary::new(
            &rehearsal,
            Conclusion::Harmful,
            (plan_file, &plan),
            Evidence::default(),
        );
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
    let cache = build_cache(job, &rehearsal, &plan)?;
    let cached = cache.as_ref().map(|cache| stage.java.with(&cache.draft_options()));
    let (timing, warmup_harms) = rehearsal.measure(&plan, &after, cached.as_ref(), *rounds)?;
    // Only now, so that an older plan is never replaced by one that failed in any run.
    cache.iter().try_for_each(Cache::install)?;
    write_atomically(
        plan_file,
        plan_text(&with_startup(job, &plan), rehearsal.moment()).as_bytes(),
    )
    .with_context(|| format!("cannot write {}", plan_file.display()))?;
    let is_fixed = comparison.is_fixed() && warmup_harms.is_empty();
    let mut named = HashSet::new();
    let unproven = plan.entries.iter().filter_map(|entry| {
        let reason = entry.why_unproven().filter(|_| named.insert(&entry.name))?.to_owned();
        Some(Unproven { name: entry.name.clone(), reason, time: None })
    });
    let (unproven, missing) = (unproven.collect(), missing(&after.recording));
    let evidence = Evidence {
        unproven,
        comparison: Some(comparison),
        timing: Some(timing),
        warmup_harms,
        missing,
        cache,
    };
    let result = if is_fixed { Conclusion::Fixed } else { Conclusion::NotFixed };
    conclude(stage, job, &rehearsal, &plan, (result, evidence))
}

fn build_cache(job: &Job<'_>, rehearsal: &Rehearsal<'_>, plan: &Plan) -> Result<Option<Cache>> {
    let Some(builder) = &job.builder else { return Ok(None) };
    let startup = Startup::of(&rehearsal.first().profile);
    builder.build(rehearsal.first_run(), startup, &with_startup(job, plan)).map(Some)
}

/// What `--from` or the older plan says of start-up is for `zinit build`, and stays.
fn with_startup(Job { given, pins, .. }: &Job<'_>, plan: &Plan) -> Plan {
    let mut plan = plan.clone();
    plan.set_startup(if given.startup.classes.is_empty() { pins } else { given }.startup.clone());
    plan
}

/// Nothing is shipped with a warm-up that went wrong.
fn conclude(
    stage: &Stage<'_>,
    job: &Job<'_>,
    rehearsal: &Rehearsal<'_>,
    plan: &Plan,
    (result, evidence): (Conclusion, Evidence),
) -> Result<Summary> {
    let shipment = job.shipment.as_ref().filter(|_| evidence.warmup_harms.is_empty());
    if let Some(shipment) = shipment {
        let (plan, cache) = (plan_text(plan, rehearsal.moment()), evidence.cache.as_ref());
        let moment = &rehearsal.moment_to_ship();
        shipment.fill(stage, Contents { plan, moment, cache, flags: Vec::new() })?;
    }
    let mut summary = Summary::new(rehearsal, result, (&job.plan_file, plan), evidence)?;
    summary.jvm_args = shipment.map(Shipment::arguments_file);
    Ok(summary)
}

/// Afterwards the plan initializes only what is sealed or pinned.
fn prove(
    stage: &Stage<'_>,
    rehearsal: &mut Rehearsal<'_>,
    plan: &mut Plan,
    accepted: &Globs,
) -> Result<()> {
    let options = &stage.setup.options;
    let candidates =
        Candidates::take(plan, accepted, |entry| match (options.force_mode, options.init) {
            (Action::Link, _) | (_, InitPolicy::None) => false,
            (Action::Init, InitPolicy::Costly) => entry.initializes(),
            (Action::Init, InitPolicy::All | InitPolicy::Proven) => true,
        });
    if candidates.names.is_empty() {
        return rehearsal.repeat(plan);
    }
    let table = candidates.table();
    let trace = rehearsal.trace(&table, plan, candidates.names.clone())?;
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
    stage: &Stage<'_>,
    rehearsal: &mut Rehearsal<'_>,
    plan: &mut Plan,
    max_late: Option<Nanos>,
) -> Result<Option<(Recorded, Comparison)>> {
    let mut may_add = true;
    while let Some(after) = rehearsal.try_plan(plan)? {
        let comparison = rehearsal.compare(&after, max_late)?;
        let tries_again = match &comparison.judgement {
            Judgement::CannotTell(reason) => bail!("cannot tell: {reason}"),
            Judgement::NotFixed
                if comparison.replay_fell_short() && rehearsal.take_later_moment() =>
            {
                true
            }
            Judgement::Fixed | Judgement::NotFixed => {
                comparison.wants_more_classes()
                    && std::mem::take(&mut may_add)
                    && add_stragglers(stage, plan, &after.recording)?
            }
        };
        if !tries_again {
            return Ok(Some((after, comparison)));
        }
        stage.meter.expect_more(1);
    }
    Ok(None)
}

/// Links the classes that were late under the plan, and that it lacks. Returns whether there were any.
fn add_stragglers(
    stage: &Stage<'_>,
    plan: &mut Plan,
    Recording { profile, boundaries }: &Recording,
) -> Result<bool> {
    let late =
        Listing::new(profile, *boundaries, &stage.setup.options.exclude)?.plan(InitPolicy::None);
    let known: HashSet<_> =
        plan.entries.iter().map(|it| (it.name.clone(), it.loader.clone())).collect();
    let is_new = |entry: &Entry| !known.contains(&(entry.name.clone(), entry.loader.clone()));
    plan.entries.extend(late.entries.into_iter().filter(is_new));
    plan.apply_pins();
    Ok(plan.entries.len() > known.len())
}
