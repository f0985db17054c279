//! What all the runs of one command share.

use std::cell::{Cell, OnceCell};
use std::path::{Path, PathBuf};
use std::process::ExitStatus;
use std::time::Duration;

use zinit_requests::Supervision;

use super::files::Files;
use super::load::Load;
use super::progress::RunProgress;
use super::setup::Setup;
use super::startup::Startup;
use crate::java_command::JavaCommand;
use crate::os::Waiter;

pub struct Launcher<'a> {
    pub java: &'a JavaCommand,
    pub setup: &'a Setup,
    /// `None` for a program that ends by itself.
    pub load: Option<&'a Load>,
    pub ready_command: Option<&'a str>,
    pub before: Option<&'a str>,
    /// The files that the runs need, which no result may replace.
    pub inputs: Vec<PathBuf>,
    /// `None`: the pauses around the load are only as long as the first run shows to be needed.
    pub settle: Option<Duration>,
    pub timeout: Duration,
    pub waiter: &'a Waiter,
    /// Each run gets a numbered folder in this one.
    pub folder: &'a Path,
    pub progress: RunProgress,
    pub(super) baseline: Baseline,
}

impl Launcher<'_> {
    pub(super) fn hide_secrets(&self, files: &Files) -> std::io::Result<()> {
        let Some(load) = self.load else { return Ok(()) };
        if files.warmup_secrets.exists() {
            let of_warmup = Supervision::read_journal(&files.warmup_secrets)?;
            load.secrets.add(of_warmup.iter().map(String::as_str));
        }
        files.logs().iter().try_for_each(|log| load.secrets.hide_in(log))
    }
}

/// What the first run, which has no plan, shows of the application.
#[derive(Default)]
pub(super) struct Baseline {
    /// How a program that ends by itself ends.
    pub status: OnceCell<ExitStatus>,
    pub startup: Cell<Option<Startup>>,
    /// For how long it may go on loading classes after it has answered.
    pub after_load: OnceCell<Duration>,
}
