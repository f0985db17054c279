//! `zinit fix`: record, write a plan, prove it and time it, in fresh JVMs.

use std::fs::{self, File};
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use zinit_profile::{Listing, Nanos, Plan, write_atomically};

use super::Verdict;
use crate::comparison::Judgement;
use crate::input::Recording;
use crate::proof::{Conclusion, Goal, Proof, ProofArgs, Report, Stage, read_plan};

/// Record, write a plan, prove it in fresh JVMs, and time it (exit 1 if too much stays late)
#[derive(clap::Args)]
pub struct Fix {
    /// Start from this list or plan: add what is late in this run, and repair it
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,

    /// Where the plan goes [default: the agent's plan option, else zinit.plan]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// How many JVMs to time with the plan, and as many without [default: 5 with a request, else 0]
    #[arg(long, value_name = "N")]
    runs: Option<usize>,

    #[command(flatten)]
    proof: ProofArgs,
}

struct Job {
    given: Plan,
    /// The pinned lines of the plan that is about to be replaced.
    pins: Plan,
    plan_file: PathBuf,
    rounds: usize,
    max_late: Option<Nanos>,
}

impl Fix {
    pub fn run(self) -> Result<Verdict> {
        let Self { from, output, runs, proof } = self;
        let (format, max_late) = (proof.format, proof.max_late);
        let (result, report) = proof.on_stage(Goal::Fix, |stage| {
            let plan_file = output.or(stage.setup.plan_file.clone()).unwrap_or("zinit.plan".into());
            let plan_file = path::absolute(plan_file)?;
            ensure!(
                plan_file.parent().is_some_and(Path::is_dir) && !plan_file.is_dir(),
                "cannot write {}: name a file in a folder that exists",
                plan_file.display()
            );
            let given = from.as_deref().map(|from| read_given(from, &plan_file)).transpose()?;
            let rounds = runs.unwrap_or(if stage.load.is_some() { 5 } else { 0 });
            stage.meter.expect_more(2 * rounds as u32);
            let pins = earlier_pins(&plan_file);
            fix(stage, &Job { given: given.unwrap_or_default(), pins, plan_file, rounds, max_late })
        })?;
        report.print(format)?;
        Ok(if result == Conclusion::NotFixed { Verdict::Faulted } else { Verdict::Fine })
    }
}

fn read_given(from: &Path, plan_file: &Path) -> Result<Plan> {
    let given = read_plan(from)?;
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
    let earlier = file.and_then(|file| Plan::read(file).ok()).unwrap_or_default();
    earlier.entries.into_iter().filter(|entry| entry.pin.is_some()).collect()
}

fn fix(stage: &Stage<'_>, job: &Job) -> Result<(Conclusion, Report)> {
    let Job { given, pins, plan_file, rounds, max_late } = job;
    let options = &stage.setup.options;
    let mut proof = Proof::begin(stage, &|Recording { profile, boundaries }| {
        let recorded = Listing::new(profile, *boundaries, &options.exclude)?.plan(options.init);
        let mut plan = given.combine(&recorded);
        plan.remove_families(|name| options.exclude.matches(name));
        Ok(if plan.entries.is_empty() { plan } else { plan.combine(pins) })
    })?;
    if proof.plan().entries.is_empty() {
        if let Some(cut) = proof.first_cut() {
            bail!("cannot tell: {cut}");
        }
        let report = Report::new(proof, Conclusion::Clean, (plan_file, &Plan::default()), None)?;
        return Ok((Conclusion::Clean, report));
    }

    proof.try_plan()?;
    proof.tune(*max_late)?;
    proof.repair_and_tune(*max_late)?;
    let comparison = proof.comparison(*max_late).context("no run proved the plan")?;
    if let Judgement::CannotTell(reason) = &comparison.judgement {
        bail!("cannot tell: {reason}");
    }
    proof.measure(*rounds)?;

    // Only now, so that an older plan is never replaced by one that failed in any run.
    let plan = proof.plan();
    write_atomically(plan_file, plan.to_string().as_bytes())
        .with_context(|| format!("cannot write {}", plan_file.display()))?;
    let is_fixed = comparison.is_fixed() && !proof.has_warmup_harm();
    let result = if is_fixed { Conclusion::Fixed } else { Conclusion::NotFixed };
    Ok((result, Report::new(proof, result, (plan_file, &plan), Some(comparison))?))
}
