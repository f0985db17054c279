//! The runs of `zinit verify`, and its judgement of a plan that it may not change.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};
use zinit_console::tell;
use zinit_formats::{
    Action, Entry, LoaderKey, Nanos, Outcome, Plan, ReplayedEntry, SealMismatch, escape,
};
use zinit_protocol::control::TracedClass;
use zinit_report::comparison::Judgement;
use zinit_report::input::Recording;

use super::Pipeline;
use super::replayed::{Shortfall, shortfalls};
use super::summary::{Conclusion, Summary, Unproven};
use crate::java_command::{JavaArgs, JavaCommand};
use crate::launch::{Goal, JudgingArgs, LaunchArgs, Launcher};
use crate::plan_file::read_plan;
use crate::proof::{TABLE, Verdicts};

#[derive(clap::Args)]
pub struct VerifyArgs {
    /// The list or plan
    file: PathBuf,
    #[command(flatten)]
    judging: JudgingArgs,
    #[command(flatten)]
    pub launch: LaunchArgs,
    #[command(flatten)]
    java: JavaArgs,
}

impl VerifyArgs {
    pub fn run(self) -> Result<Summary> {
        let Self { file, judging: JudgingArgs { max_late, settle }, launch, java } = self;
        let plan = read_plan(&file)?;
        ensure!(!plan.entries.is_empty(), "cannot tell: {} names no class", file.display());
        launch.with_launcher(JavaCommand::new(java)?, Goal::Verify, settle, |launcher| {
            verify(launcher, &file, &plan, max_late)
        })
    }
}

fn verify(
    launcher: &Launcher,
    file: &Path,
    plan: &Plan,
    max_late: Option<Nanos>,
) -> Result<Summary> {
    let (mut pipeline, _) = Pipeline::begin(launcher, |_| Ok(plan.clone()))?;
    pipeline.evidence.unproven = judge_unsealed(&mut pipeline, plan)?;
    // A repair that is not written names the classes to blame, and finds the harm that other harm hides.
    let after = match pipeline.try_plan(&mut plan.clone()) {
        Err(error) if !pipeline.search.culprits.is_empty() => {
            tell(format_args!("there may be more harm: {error:#}"));
            None
        }
        after => after?,
    };
    let Some(after) = after.filter(|_| pipeline.search.culprits.is_empty()) else {
        return Summary::new(pipeline, Conclusion::Harmful, file, plan);
    };
    check_reach(&after.recording, file)?;
    if launcher.setup.options.force_mode == Action::Init {
        add_shortfalls(&mut pipeline.evidence.unproven, plan, &after.recording);
    }
    pipeline.measure(plan, &after, None, 0)?;
    let comparison = max_late.map(|_| pipeline.compare(&after, max_late)).transpose()?;
    let Pipeline { first, loading, evidence, .. } = &pipeline;
    let result = match comparison.as_ref().map(|comparison| &comparison.judgement) {
        _ if !evidence.warmup_harms.is_empty() => Conclusion::Harmful,
        _ if first.run.progress.stale_cache.is_some() => Conclusion::StaleCache,
        _ if !evidence.unproven.is_empty() || !loading.left_out.is_empty() => Conclusion::Unproven,
        Some(Judgement::CannotTell(reason)) => bail!("cannot tell: {reason}"),
        Some(Judgement::NotFixed) => Conclusion::OverBudget,
        Some(Judgement::Fixed) | None => Conclusion::Verified,
    };
    pipeline.evidence.comparison = comparison;
    Summary::new(pipeline, result, file, plan)
}

/// Makes the second run. It is traced if the file initializes any class without a seal or a pin.
fn judge_unsealed(pipeline: &mut Pipeline<'_>, plan: &Plan) -> Result<Vec<Unproven>> {
    let options = &pipeline.launcher.setup.options;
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
    let Some(trace) = pipeline.repeat(plan, &names, &[])? else { return Ok(Vec::new()) };
    let trace = trace.map_err(|cause| anyhow!("cannot tell: {cause}"))?;
    // An order waits for nothing, so it may rest only on what every start, or a person, has initialized.
    let is_primordial = |class: &TracedClass| class.is_of_jdk && class.is_primordial;
    let may_await =
        |class: &TracedClass| is_primordial(class) || pinned.iter().any(|it| it.name == class.name);
    let primordial: HashSet<&String> =
        trace.classes.iter().filter(|it| is_primordial(it)).map(|it| &it.name).collect();
    let verdicts = Verdicts::of(&trace, &TABLE, &may_await);
    let unproven = |name: String| Some(Unproven::new(&name, verdicts.check(&name).err()?));
    Ok(names.into_iter().filter(|name| !primordial.contains(name)).filter_map(unproven).collect())
}

/// A sealed entry that only waited for another class is still proven, and was linked.
fn add_shortfalls(unproven: &mut Vec<Unproven>, plan: &Plan, recording: &Recording) {
    let shortfalls = shortfalls(recording);
    for Entry { name, loader, .. } in &plan.entries {
        match shortfalls.get(&(name, loader.as_ref())) {
            None | Some(Shortfall::FoundLate | Shortfall::Unsealed(SealMismatch::Early)) => {}
            Some(shortfall @ (Shortfall::NotFound | Shortfall::Unsealed(_))) => {
                unproven.retain(|known| known.name != *name);
                unproven.push(Unproven::new(name, shortfall));
            }
        }
    }
}

/// A replay that found none of the application's classes has shown nothing. Any JVM has those of the JDK.
fn check_reach(Recording { profile, .. }: &Recording, file: &Path) -> Result<()> {
    let of_jdk = profile.classes.values().filter(|it| profile.is_of_jdk(it));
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
