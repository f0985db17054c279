//! A run that went wrong through the application or the request, which a plan may have caused.

use std::fmt::Display;
use std::fs;
use std::path::Path;
use std::process::{Child, ExitStatus};
use std::time::Duration;

use anyhow::{Result, ensure};
use zinit_console::tell;
use zinit_formats::{Nanos, format_duration};

use crate::os;

/// How often a wait looks at its condition.
pub const POLL: Duration = Duration::from_millis(25);
const LINES_SHOWN: usize = 15;

/// Any other error in a run is zinit's own, or the user's.
#[derive(Clone, Debug, Default, thiserror::Error)]
#[error("{what}")]
pub struct Failure {
    pub what: String,
    /// The last lines that the application and the request printed, each marked with its origin.
    pub output: Vec<String>,
    /// The classes that failed in replay, each with the cause, if that is what went wrong.
    pub classes: Vec<(String, String)>,
    /// The application ended, although it was to serve.
    pub has_ended: bool,
}

impl Failure {
    pub fn new(what: impl Into<String>) -> Self {
        Self { what: what.into(), ..Self::default() }
    }

    pub fn ended(status: Option<ExitStatus>, when: impl Display) -> Self {
        let status = status.map_or(String::new(), |status| format!(" with {status}"));
        Self { has_ended: true, ..Self::new(format!("the application ended{status} {when}")) }
    }

    /// Shows the last lines, and returns what went wrong.
    pub fn explain(&self) -> &str {
        self.output.iter().for_each(tell);
        &self.what
    }

    pub fn add_output(&mut self, origin: &str, log: &Path) {
        let log = fs::read(log).unwrap_or_default();
        let log = String::from_utf8_lossy(&log);
        let last = log.lines().skip(log.lines().count().saturating_sub(LINES_SHOWN));
        let marked = |line: &str| format!("{origin} | {}", line.trim_end().replace('\t', "    "));
        self.output.extend(last.map(marked));
    }
}

/// The first value of `probe`. It is a [`Failure`] if there is none in time.
pub fn wait<T>(
    timeout: Duration,
    otherwise: &str,
    interval: Duration,
    probe: impl FnMut() -> Result<Option<T>>,
) -> Result<T> {
    let length = format_duration(timeout.as_nanos() as Nanos);
    let late = || Failure::new(format!("{otherwise} within {length} (see --timeout)"));
    Ok(os::poll(timeout, interval, probe)?.ok_or_else(late)?)
}

pub fn await_success(timeout: Duration, name: &str, child: &mut Child) -> Result<()> {
    let status = wait(timeout, &format!("{name} did not end"), POLL, || Ok(child.try_wait()?))?;
    ensure!(status.success(), Failure::new(format!("{name} failed with {status}")));
    Ok(())
}
