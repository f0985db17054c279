//! The flags that `fix`, `verify` and `cache` share, and the launcher that they describe.

use std::ffi::OsStr;
use std::fmt::Display;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use serde::Serialize;
use tempfile::TempDir;
use zinit_formats::{Nanos, parse_duration};
use zinit_requests::Requests;

use super::launcher::Launcher;
use super::load::Load;
use super::progress::RunProgress;
use super::room;
use super::setup::{Goal, Setup};
use crate::java_command::{JavaArgs, JavaCommand};
use crate::os::Waiter;
use zinit_console::{OutputArgs, tell};

#[derive(clap::Args)]
pub struct LaunchArgs {
    /// A shell command that sends the load, and exits with 0 if the responses are right
    #[arg(long, value_name = "COMMAND")]
    request: Option<String>,

    /// An .http file of requests, which zinit sends and times
    #[arg(long, value_name = "FILE")]
    requests: Option<PathBuf>,

    /// A shell command that is run until it exits with 0. No request is sent before that
    #[arg(long, value_name = "COMMAND")]
    ready: Option<String>,

    /// A shell command that is run before each start of the application, to reset its data
    #[arg(long, value_name = "COMMAND")]
    before: Option<String>,

    /// The form of the result
    #[arg(long, value_enum, default_value_t = Format::Text)]
    pub format: Format,

    /// The longest wait for the application to get ready or to end, or for a request
    #[arg(long, value_name = "DURATION", value_parser = parse_duration, default_value = "2m")]
    timeout: Nanos,

    /// Keep each run's profile and output, in a new folder inside this one
    #[arg(long, value_name = "FOLDER")]
    keep: Option<PathBuf>,

    #[command(flatten)]
    java: JavaArgs,

    #[arg(skip)]
    is_left_out: Option<fn(&OsStr) -> bool>,

    #[arg(skip)]
    amend: Option<fn(&mut JavaCommand)>,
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

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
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

impl LaunchArgs {
    /// For a command that never starts the application.
    pub fn without_load(java: JavaArgs, timeout: Nanos) -> Self {
        let (request, requests, ready, before, keep, is_left_out, amend) = Default::default();
        let format = Format::Text;
        Self { request, requests, ready, before, format, timeout, keep, java, is_left_out, amend }
    }

    /// No run gets these of the command's JVM options.
    pub fn leaving_out(self, is_left_out: fn(&OsStr) -> bool) -> Self {
        Self { is_left_out: Some(is_left_out), ..self }
    }

    /// The command is changed so before any run.
    pub fn amending(self, amend: fn(&mut JavaCommand)) -> Self {
        Self { amend: Some(amend), ..self }
    }

    /// Nothing that `work` starts outlives this call. A signal ends the process after that.
    pub fn with_launcher<T>(
        self,
        goal: Goal,
        settle: Option<Nanos>,
        work: impl FnOnce(&Launcher<'_>) -> Result<T>,
    ) -> Result<T> {
        let waiter = Waiter::new()?;
        let result = self.build_launcher(goal, settle, &waiter, work);
        waiter.pass_on_signal()?;
        result
    }

    fn build_launcher<T>(
        self,
        goal: Goal,
        settle: Option<Nanos>,
        waiter: &Waiter,
        work: impl FnOnce(&Launcher<'_>) -> Result<T>,
    ) -> Result<T> {
        let mut java = JavaCommand::new(self.java)?.without(self.is_left_out.unwrap_or(|_| false));
        self.amend.inspect(|amend| amend(&mut java));
        let requests = self.requests.as_deref().map(read_requests).transpose()?;
        // What has to get ready does not end by itself.
        let is_server = requests.is_some() || self.request.is_some() || self.ready.is_some();
        let setup = Setup::new(&java, goal, is_server)?;
        let warmup_file = setup.warmup_file()?;
        let warmup = warmup_file.as_deref().map(read_requests).transpose()?;
        let load = is_server.then(|| Load::new(requests, self.request, warmup));
        room::check(self.keep.as_deref().unwrap_or(&std::env::temp_dir()))?;
        let folder =
            runs_folder(self.keep.as_deref()).context("cannot create a folder for the runs")?;
        work(&Launcher {
            java: &java,
            setup: &setup,
            load: load.as_ref(),
            ready_command: self.ready.as_deref(),
            before: self.before.as_deref(),
            inputs: java.files().chain(self.requests).chain(warmup_file).collect(),
            settle: settle.map(Duration::from_nanos),
            timeout: Duration::from_nanos(self.timeout),
            waiter,
            folder: folder.path(),
            progress: RunProgress::new(3),
            baseline: Default::default(),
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
