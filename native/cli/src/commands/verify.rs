//! `zinit verify`: is a list or plan from anywhere harmless to this application?

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use zinit_profile::{Nanos, Outcome, Plan, escape};

use super::Verdict;
use crate::comparison::Judgement;
use crate::input::Recording;
use crate::output::tell;
use crate::proof::{Conclusion, Goal, Proof, ProofArgs, Report, Stage, read_plan};

/// Any JVM has these, so they do not show that a file is for this application.
const JDK_PACKAGES: [&str; 5] = ["java.", "javax.", "jdk.", "sun.", "com.sun."];

/// Prove a list or plan against this application, and change no file (exit 1 if harmful or over budget)
#[derive(clap::Args)]
pub struct Verify {
    /// The list or plan
    file: PathBuf,

    #[command(flatten)]
    proof: ProofArgs,
}

impl Verify {
    pub fn run(self) -> Result<Verdict> {
        let Self { file, proof } = self;
        let plan = read_plan(&file)?;
        ensure!(!plan.entries.is_empty(), "cannot tell: {} names no class", file.display());
        let (format, max_late) = (proof.format, proof.max_late);
        let (result, report) =
            proof.on_stage(Goal::Verify, |stage| verify(stage, &file, &plan, max_late))?;
        report.print(format)?;
        Ok(if result == Conclusion::Verified { Verdict::Fine } else { Verdict::Faulted })
    }
}

fn verify(
    stage: &Stage<'_>,
    file: &Path,
    plan: &Plan,
    max_late: Option<Nanos>,
) -> Result<(Conclusion, Report)> {
    let mut proof = Proof::begin(stage, &|_| Ok(plan.clone()))?;
    proof.try_plan()?;
    // A repair that is not written names the classes to blame, and finds the harm that other harm hides.
    match proof.repair() {
        Err(error) if proof.is_harmful() => tell(format_args!("there may be more harm: {error:#}")),
        result => result?,
    }
    if !proof.is_harmful() {
        proof.recording().map_or(Ok(()), |recording| check_reach(recording, file))?;
        proof.measure(0)?;
    }
    if proof.is_harmful() || proof.has_warmup_harm() {
        return Ok((
            Conclusion::Harmful,
            Report::new(proof, Conclusion::Harmful, (file, plan), None)?,
        ));
    }
    let comparison = max_late.and_then(|_| proof.comparison(max_late));
    let result = match comparison.as_ref().map(|comparison| &comparison.judgement) {
        Some(Judgement::CannotTell(reason)) => bail!("cannot tell: {reason}"),
        Some(Judgement::NotFixed) => Conclusion::OverBudget,
        _ => Conclusion::Verified,
    };
    Ok((result, Report::new(proof, result, (file, plan), comparison)?))
}

/// A replay that found none of the application's classes has proven nothing.
fn check_reach(recording: &Recording, file: &Path) -> Result<()> {
    let tried = recording
        .profile
        .replayed
        .values()
        .filter(|it| !matches!(it.outcome, Some((_, Outcome::Excluded))));
    let (jdk, own): (Vec<_>, Vec<_>) =
        tried.partition(|it| JDK_PACKAGES.iter().any(|package| it.entry.name.starts_with(package)));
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
