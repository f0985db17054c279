//! A run that went wrong through the application or the request, which a plan may have caused.

use std::collections::VecDeque;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::Path;
use std::process::ExitStatus;
use std::time::Duration;

use zinit_formats::{Nanos, format_duration};

use crate::os::Waiter;
use zinit_console::tell;

const LINES_SHOWN: usize = 15;

#[derive(Clone, Debug, Default)]
pub struct Failure {
    pub what: String,
    /// The last lines that the application and the request printed, each marked with its origin.
    pub output: Vec<String>,
    /// The classes that failed in replay, each with the cause, if that is what went wrong.
    pub classes: Vec<(String, String)>,
    /// The application ended, although it was to serve.
    pub has_ended: bool,
}

/// Why a session does not go on.
pub enum Halt {
    Failure(Failure),
    /// The first run took a pause in start-up for its end. The next one knows better.
    StartedLate,
    Error(anyhow::Error),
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
        let Ok(file) = File::open(log) else { return };
        let mut last = VecDeque::new();
        for line in BufReader::new(file).split(b'\n').map_while(Result::ok) {
            last.push_back(line);
            last.drain(..last.len().saturating_sub(LINES_SHOWN));
        }
        let text = |line| String::from_utf8_lossy(line).trim_end().replace('\t', "    ");
        self.output.extend(last.iter().map(|line| format!("{origin} | {}", text(line))));
    }
}

/// How long a run waits for anything before that counts as a failure.
#[derive(Clone, Copy)]
pub struct Timeout<'a> {
    pub waiter: &'a Waiter,
    pub length: Duration,
}

impl Timeout<'_> {
    pub fn wait<T>(
        self,
        otherwise: &str,
        interval: Duration,
        probe: impl FnMut() -> Result<Option<T>, Halt>,
    ) -> Result<T, Halt> {
        let timeout = format_duration(self.length.as_nanos() as Nanos);
        let late = || Failure::new(format!("{otherwise} within {timeout} (see --timeout)"));
        Ok(self.waiter.poll(self.length, interval, probe)?.ok_or_else(late)?)
    }
}

impl From<Failure> for Halt {
    fn from(failure: Failure) -> Self {
        Self::Failure(failure)
    }
}

impl From<anyhow::Error> for Halt {
    fn from(error: anyhow::Error) -> Self {
        Self::Error(error)
    }
}

impl From<io::Error> for Halt {
    fn from(error: io::Error) -> Self {
        Self::Error(error.into())
    }
}
