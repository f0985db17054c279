//! `zinit fix`: record, replay and verify, in fresh JVMs.

mod failure;
mod repair;
mod setup;
mod stage;
mod timing;

use std::fmt::Write;
use std::fs;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;
use zinit_profile::{Action, Listing, Nanos, Plan, parse_duration, write_atomically};

use self::failure::Failure;
use self::repair::{Repaired, repair};
use self::setup::{Setup, literal};
use self::stage::Stage;
use self::timing::Timing;
use super::Verdict;
use crate::comparison::Comparison;
use crate::input::Recording;
use crate::java_command::{JavaArgs, JavaCommand, agent_flag};
use crate::os::Waiter;
use crate::output::{OutputArgs, tell};

/// Record, write a plan, prove it in fresh JVMs, and time it (exit 1 if late classes remain)
#[derive(clap::Args)]
pub struct Fix {
    /// A shell command that sends the load, and exits 0 if the responses are right.
    /// Without it the program must end by itself
    #[arg(long, value_name = "COMMAND")]
    request: Option<String>,

    /// Where the plan goes [default: the agent's plan option, else zinit.plan]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// How many JVMs to time with the plan, and as many without [default: 5 with --request, else 0]
    #[arg(long, value_name = "N")]
    runs: Option<usize>,

    /// The pause between the end of replay and the request
    #[arg(long, value_name = "DURATION", value_parser = parse_duration, default_value = "500ms")]
    settle: Nanos,

    /// The longest wait for the application to get ready or to end, or for the request
    #[arg(long, value_name = "DURATION", value_parser = parse_duration, default_value = "2m")]
    timeout: Nanos,

    /// Keep each run's profile and output, in a new folder inside this one
    #[arg(long, value_name = "FOLDER")]
    keep: Option<PathBuf>,

    #[command(flatten)]
    java: JavaArgs,
}

impl Fix {
    pub fn run(self) -> Result<Verdict> {
        let waiter = Waiter::new()?;
        let result = self.rehearse(&waiter);
        waiter.pass_on_signal()?;
        if let Some(failure) =
            result.as_ref().err().and_then(anyhow::Error::downcast_ref::<Failure>)
        {
            failure.output.iter().for_each(tell);
        }
        result
    }

    fn rehearse(self, waiter: &Waiter) -> Result<Verdict> {
        let java = JavaCommand::new(self.java)?;
        let request = self.request.as_deref();
        let setup = Setup::new(&java, request.is_some())?;
        let plan_file = self.output.or(setup.plan_file.clone()).unwrap_or("zinit.plan".into());
        let plan_file = path::absolute(plan_file)?;
        ensure!(
            plan_file.parent().is_some_and(Path::is_dir) && !plan_file.is_dir(),
            "cannot write {}: name a file in a folder that exists",
            plan_file.display()
        );
        let folder =
            runs_folder(self.keep.as_deref()).context("cannot create a folder for the runs")?;
        let stage = Stage {
            java: &java,
            setup: &setup,
            request,
            settle: self.settle,
            timeout: self.timeout,
            waiter,
            folder: folder.path(),
            runs: Default::default(),
            usual_status: Default::default(),
        };
        fix(&stage, &plan_file, self.runs.unwrap_or(if request.is_some() { 5 } else { 0 }))
    }
}

fn runs_folder(keep: Option<&Path>) -> Result<TempDir> {
    let Some(parent) = keep else { return Ok(TempDir::with_prefix("zinit-fix-")?) };
    fs::create_dir_all(parent)?;
    let folder =
        tempfile::Builder::new().prefix("zinit-fix-").disable_cleanup(true).tempdir_in(parent)?;
    tell(format_args!("the runs are kept in {}", folder.path().display()));
    Ok(folder)
}

fn fix(stage: &Stage<'_>, plan_file: &Path, rounds: usize) -> Result<Verdict> {
    let Setup { options, force_at, .. } = stage.setup;
    tell(format_args!("recording a run without a plan (forceat={force_at})"));
    let before = stage.record(&Plan::default()).context("without a plan")?;
    warn_of(&before);
    let plan =
        Listing::new(&before.profile, before.boundaries, &options.exclude)?.plan(options.init);
    if plan.entries.is_empty() {
        OutputArgs::default().write(
            "No class that a plan could hold was late, so none is written.\n\nRESULT: CLEAN\n",
        )?;
        return Ok(Verdict::Fine);
    }

    tell(format_args!("trying a plan that {}", summary(&plan)));
    let Repaired { plan, remedies, proof: after } = repair(&plan, |plan| stage.record(plan))?;
    warn_of(&after);
    let timing = (rounds > 0).then(|| Timing::measure(stage, &plan, rounds)).transpose()?;

    // Only now, so that an older plan is never replaced by one that failed in any run.
    let comments: String = remedies.iter().map(|remedy| format!("# {remedy}\n")).collect();
    write_atomically(plan_file, format!("{comments}{plan}").as_bytes())
        .with_context(|| format!("cannot write {}", plan_file.display()))?;

    let mut report = format!("The plan {} {}.\n", plan_file.display(), summary(&plan));
    remedies.iter().try_for_each(|remedy| writeln!(report, "  {remedy}"))?;
    let flag = agent_flag(&format!("force={},forceat={force_at}", literal(plan_file)))?;
    writeln!(report, "Use it with {}\n", flag.display())?;
    if let Some(timing) = timing {
        let timed = if stage.request.is_some() { "request" } else { "whole program" };
        writeln!(report, "Time of the {timed} in {rounds} fresh JVMs a side:\n{timing}")?;
    }
    let comparison = Comparison::of(&before, &after);
    OutputArgs::default().write(format!("{report}{comparison:#}"))?;
    Ok(if comparison.is_fixed() { Verdict::Fine } else { Verdict::LateClassesRemain })
}

fn warn_of(recording: &Recording) {
    recording.warnings().iter().for_each(|warning| tell(format_args!("warning: {warning}")));
}

fn summary(plan: &Plan) -> String {
    let forced = plan.entries.iter().filter(|entry| entry.action == Action::Init).count();
    format!("initializes {forced} and links {} classes", plan.entries.len() - forced)
}
