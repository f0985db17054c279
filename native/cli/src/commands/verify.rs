//! `zinit verify`: is a list or plan from anywhere safe for this application?

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use zinit_formats::{Action, Entry, Lapse, LoaderKey, Nanos, Outcome, Plan, ReplayedEntry, escape};
use zinit_protocol::proof::TracedClass;

use super::Exit;
use zinit_console::tell;
use zinit_fix::launch::{Goal, JudgingArgs, LaunchArgs, Stage};
use zinit_fix::proof::{Table, Verdict, Verdicts};
use zinit_fix::rehearsal::{
    Conclusion, Evidence, Rehearsal, Shortfall, Summary, Unproven, missing, read_plan, shortfalls,
};
use zinit_report::comparison::Judgement;
use zinit_report::input::Recording;

/// Check a list or plan against this application, and change no file (exit 1 if harmful, unproven, over budget, or its cache is stale)
#[derive(clap::Args)]
pub struct Verify {
    /// The list or plan
    file: PathBuf,
    #[command(flatten)]
    judging: JudgingArgs,
    #[command(flatten)]
    launch: LaunchArgs,
}

impl Verify {
    pub fn run(self) -> Result<Exit> {
        let Self { file, judging: JudgingArgs { max_late, settle }, launch } = self;
        let plan = read_plan(&file)?;
        ensure!(!plan.entries.is_empty(), "cannot tell: {} names no class", file.display());
        let format = launch.format;
        let summary =
            launch.on_stage(Goal::Verify, settle, |stage| verify(stage, &file, &plan, max_late))?;
        format.print(&summary)?;
        Ok(if summary.result == Conclusion::Verified { Exit::Fine } else { Exit::Faulted })
    }
}

fn verify(stage: &Stage<'_>, file: &Path, plan: &Plan, max_late: Option<Nanos>) -> Result<Summary> {
    let (mut rehearsal, _) = Rehearsal::begin(stage, |_| Ok(plan.clone()))?;
    let mut evidence =
        Evidence { unproven: judge_orders(stage, &mut rehearsal, plan)?, ..Evidence::default() };
    // A repair that is not written names the classes to blame, and finds the harm that other harm hides.
    let after = match rehearsal.try_plan(&mut plan.clone()) {
        Err(error) if rehearsal.has_found_harm() => {
            tell(format_args!("there may be more harm: {error:#}"));
            None
        }
        after => after?,
    };
    let Some(after) = after.filter(|_| !rehearsal.has_found_harm()) else {
        return Summary::new(&rehearsal, Conclusion::Harmful, (file, plan), evidence);
    };
    check_reach(&after.recording, file)?;
    if stage.setup.options.force_mode == Action::Init {
        add_shortfalls(&mut evidence.unproven, plan, &after.recording);
    }
    let (timing, warmup_harms) = rehearsal.measure(plan, &after, None, 0)?;
    let comparison = max_late.map(|_| rehearsal.compare(&after, max_late)).transpose()?;
    let result = match comparison.as_ref().map(|comparison| &comparison.judgement) {
        _ if !warmup_harms.is_empty() => Conclusion::Harmful,
        _ if rehearsal.stale_cache().is_some() => Conclusion::StaleCache,
        _ if !evidence.unproven.is_empty() || rehearsal.has_left_out_any() => Conclusion::Unproven,
        Some(Judgement::CannotTell(reason)) => bail!("cannot tell: {reason}"),
        Some(Judgement::NotFixed) => Conclusion::OverBudget,
        Some(Judgement::Fixed) | None => Conclusion::Verified,
    };
    let missing = missing(&after.recording);
    let evidence = Evidence { comparison, timing: Some(timing), warmup_harms, missing, ..evidence };
    Summary::new(&rehearsal, result, (file, plan), evidence)
}

/// Makes the second run. It is traced if the file initializes any class without a seal or a pin.
fn judge_orders(
    stage: &Stage<'_>,
    rehearsal: &mut Rehearsal<'_>,
    plan: &Plan,
) -> Result<Vec<Unproven>> {
    let options = &stage.setup.options;
    let entries = plan.entries.iter().zip(plan.leaving_with(|name| options.exclude.matches(name)));
    let is_order =
        |entry: &Entry| entry.action == Action::Init && options.force_mode == Action::Init;
    let orders = entries
        .filter_map(|(entry, is_excluded)| (is_order(entry) && !is_excluded).then_some(entry));
    let (pinned, orders): (Vec<&Entry>, Vec<&Entry>) =
        orders.partition(|entry| entry.pin.is_some());
    let mut named = HashSet::new();
    let names =
        Vec::from_iter(orders.iter().map(|it| &it.name).filter(|&it| named.insert(it)).cloned());
    if names.is_empty() {
        return rehearsal.repeat(plan).map(|()| Vec::new());
    }
    let table = Table::new();
    let trace = match rehearsal.trace(&table, plan, names.clone())? {
        Ok(trace) => trace,
        Err(cause) => bail!("cannot tell: {cause}"),
    };
    // An order waits for nothing, so it may rest only on what every start, or a person, has initialized.
    let is_primordial = |class: &TracedClass| class.is_of_jdk && class.is_primordial;
    let may_await =
        |class: &TracedClass| is_primordial(class) || pinned.iter().any(|it| it.name == class.name);
    let primordial: HashSet<&String> =
        trace.classes.iter().filter(|it| is_primordial(it)).map(|it| &it.name).collect();
    let verdicts = Verdicts::of(&trace, &table, &may_await);
    let unproven = |name: String| match verdicts.of_class(&name) {
        Verdict::SelfContained(_) => None,
        Verdict::Unproven(reason) => Some(Unproven { name, reason, time: None }),
    };
    Ok(names.into_iter().filter(|name| !primordial.contains(name)).filter_map(unproven).collect())
}

/// A sealed entry that only waited for another class is still proven, and was linked.
fn add_shortfalls(unproven: &mut Vec<Unproven>, plan: &Plan, recording: &Recording) {
    let shortfalls = shortfalls(recording);
    for Entry { name, loader, .. } in &plan.entries {
        match shortfalls.get(&(name, loader.as_ref())) {
            None | Some(Shortfall::FoundLate | Shortfall::Unsealed(Lapse::Early)) => {}
            Some(shortfall @ (Shortfall::NotFound | Shortfall::Unsealed(_))) => {
                unproven.retain(|known| known.name != *name);
                unproven.push(Unproven {
                    name: name.clone(),
                    reason: shortfall.to_string(),
                    time: None,
                });
            }
        }
    }
}

/// A replay that found none of the application's classes has shown nothing. Any JVM has those of the JDK.
fn check_reach(Recording { profile, .. }: &Recording, file: &Path) -> Result<()> {
    let of_jdk = profile
        .classes
        .values()
        .filter(|it| profile.loader_of(it).is_some_and(LoaderKey::is_of_jdk));
    let of_jdk: HashSet<&String> = of_jdk.map(|class| &class.name).collect();
    let is_of_jdk = |ReplayedEntry { entry, .. }: &&ReplayedEntry| {
        entry.loader.as_ref().map_or_else(|| of_jdk.contains(&entry.name), LoaderKey::is_of_jdk)
    };
    let tried =
        profile.replayed.values().filter(|it| !matches!(it.outcome, Some((_, Outcome::Excluded))));
    let (jdk, own): (Vec<_>, Vec<_>) = tried.partition(is_of_jdk);
    let tried = if own.is_empty() { jdk } else { own };
    let has_worked = |outcome| {
        matches!(outcome, Some((_, Outcome::Initialized | Outcome::Linked | Outcome::AlreadyDone)))
    };
    match tried.first() {
        Some(first) if !tried.iter().any(|replayed| has_worked(replayed.outcome)) => bail!(
            "cannot tell: replay reached no class of {}; the first is {}. Is the file for this application, and \
             forceat late enough?",
            file.display(),
            escape(&first.entry.name)
        ),
        _ => Ok(()),
    }
}
