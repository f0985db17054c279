//! The flags that `fix`, `verify` and `cache` share, and the launcher that they describe.

use std::cell::{Cell, OnceCell};
use std::fmt::Display;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::ExitStatus;
use std::time::Duration;

use anyhow::{Context, Result};
use serde::Serialize;
use tempfile::TempDir;
use zinit_console::{OutputArgs, tell};
use zinit_formats::{Nanos, parse_duration};
use zinit_requests::Requests;

use super::disk_space;
use super::load::Load;
use super::progress::RunProgress;
use super::settling::Settling;
use super::setup::{Goal, Setup};
use crate::java_command::JavaCommand;
use crate::os;

#[derive(Clone, Default, clap::Args)]
pub struct LaunchArgs {
    /// A shell command that sends the load, and exits with 0 if the responses are right
    #[arg(long, value_name = "COMMAND")]
    request: Option<String>,

    /// An .http file of requests, which zinit sends and times
    #[arg(long, value_name = "FILE")]
    requests: Option<PathBuf>,

    /// A shell command that is run until it exits with 0. No request is sent before that
    #[arg(long, value_name = "COMMAND")]
    pub(super) ready: Option<String>,

    /// A shell command that is run before each start of the application, to reset its data
    #[arg(long, value_name = "COMMAND")]
    pub(super) before: Option<String>,

    /// The form of the result
    #[arg(long, value_enum, default_value_t = Format::Text)]
    pub format: Format,

    /// The longest wait for the application to get ready or to end, or for a request
    #[arg(long, value_name = "DURATION", value_parser = parse_duration, default_value = "2m")]
    timeout: Nanos,

    /// Keep each run's profile and output, in a new folder inside this one
    #[arg(long, value_name = "FOLDER")]
    keep: Option<PathBuf>,
}

/// The flags of the commands that judge a plan.
#[derive(clap::Args)]
pub struct JudgingArgs {
    /// Tolerate this much late time that a plan could still remove
    /// [default: fix judges by the classes that stay late, and verify tolerates any]
    #[arg(long, value_name = "DURATION", value_parser = parse_duration)]
    pub max_late: Option<Nanos>,

    /// The least pause before and after the requests
    /// [default: as long as the first run shows to be needed]
    #[arg(long, value_name = "DURATION", value_parser = parse_duration)]
    pub settle: Option<Nanos>,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum Format {
    #[default]
    Text,
    Json,
}

impl Format {
    pub fn print(self, result: &(impl Display + Serialize)) -> Result<()> {
        OutputArgs::default().write(match self {
            Self::Text => result.to_string(),
            Self::Json => serde_json::to_string_pretty(result)? + "\n",
        })
    }
}

/// What all the runs of one command share.
pub struct Launcher {
    pub(super) args: LaunchArgs,
    pub java: JavaCommand,
    pub setup: Setup,
    /// `None` for a program that ends by itself.
    pub load: Option<Load>,
    /// The files that the runs need, which no result may replace.
    pub inputs: Vec<PathBuf>,
    /// `None`: the pauses around the load are only as long as the first run shows to be needed.
    pub(super) settle: Option<Duration>,
    pub timeout: Duration,
    /// Each run gets a numbered folder in this one.
    pub folder: TempDir,
    pub progress: RunProgress,
    pub(super) baseline: Baseline,
}

/// What the first run, which has no plan, shows of the application.
#[derive(Default)]
pub(super) struct Baseline {
    /// How a program that ends by itself ends.
    pub status: OnceCell<ExitStatus>,
    pub settling: Cell<Option<Settling>>,
    /// For how long it may go on loading classes after it has answered.
    pub after_load: OnceCell<Duration>,
}

impl LaunchArgs {
    /// For a command that never starts the application.
    pub fn without_load(timeout: Nanos) -> Self {
        Self { timeout, ..Self::default() }
    }

    /// Nothing that `work` starts outlives this call. A signal ends the process after that.
    pub fn with_launcher<T>(
        &self,
        java: JavaCommand,
        goal: Goal,
        settle: Option<Nanos>,
        work: impl FnOnce(&Launcher) -> Result<T>,
    ) -> Result<T> {
        let requests = self.requests.as_deref().map(read_requests).transpose()?;
        // What has to get ready does not end by itself.
        let is_server = requests.is_some() || self.request.is_some() || self.ready.is_some();
        let setup = Setup::new(&java, goal, is_server)?;
        let warmup = setup.warmup_file.as_deref().map(read_requests).transpose()?;
        let named = self.requests.iter().chain(&setup.warmup_file).cloned();
        let inputs = java.files().chain(named).collect();
        disk_space::check(self.keep.as_deref().unwrap_or(&std::env::temp_dir()))?;
        os::deferring_signals(|| {
            work(&Launcher {
                args: self.clone(),
                load: is_server.then(|| Load::new(requests, self.request.clone(), warmup)),
                inputs,
                java,
                setup,
                settle: settle.map(Duration::from_nanos),
                timeout: Duration::from_nanos(self.timeout),
                folder: runs_folder(self.keep.as_deref())
                    .context("cannot create a folder for the runs")?,
                progress: RunProgress::new(),
                baseline: Baseline::default(),
            })
        })
    }
}

fn read_requests(path: &Path) -> Result<Requests> {
    Requests::open(path).with_context(|| path.display().to_string())
}

/// Only its owner may enter it, since a log gets its stars only after the run.
fn runs_folder(keep: Option<&Path>) -> Result<TempDir> {
    let parent = keep.map_or_else(std::env::temp_dir, Into::into);
    keep.map(fs::create_dir_all).transpose()?;
    let mut builder = tempfile::Builder::new();
    builder.prefix("zinit-fix-").permissions(fs::Permissions::from_mode(0o700));
    let folder = builder.disable_cleanup(keep.is_some()).tempdir_in(parent)?;
    if keep.is_some() {
        tell(format_args!("the runs are kept in {}", folder.path().display()));
    }
    Ok(folder)
}
