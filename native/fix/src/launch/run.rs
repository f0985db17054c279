//! What one run is to do, and what was seen of it.

use std::time::Duration;

use anyhow::{Result, anyhow};
use zinit_formats::Plan;
use zinit_protocol::Moment;
use zinit_protocol::proof::{Definitions, JvmCommand, Progress, Trace, TraceOrder};

use super::failure::Failure;
use super::load::Exchange;
use crate::java_command::JavaCommand;
use zinit_report::input::Recording;

#[derive(Clone, Copy)]
pub struct Start<'a> {
    pub java: &'a JavaCommand,
    pub plan: &'a Plan,
    /// `None` while it is not known. Nothing is replayed then.
    pub moment: Option<&'a Moment>,
    pub warms_up: bool,
    pub watch: Watch<'a>,
}

#[derive(Clone, Copy)]
pub enum Watch<'a> {
    /// As little as can be, for the sake of the times.
    Time,
    /// What the application answers and prints, and how replay went.
    Behaviour,
    /// That, a profile, and how each class is defined.
    Record,
    /// The same, once this plan's classes have been linked after the load.
    Baseline(&'a Plan),
    /// The same, with a trace in place of the profile.
    Trace(&'a TraceOrder, &'a Plan),
    /// How the JVM is started. The application never runs.
    Describe,
    /// That and a profile, of a run that is ended once it has started and had its load.
    Train,
}

#[derive(Default)]
pub struct Run {
    pub observed: Observed,
    /// Of the `--request` command, or of a whole program.
    pub took: Option<Duration>,
    /// Nothing shows that the `--request` command, which zinit cannot steer, was served by this JVM.
    pub may_be_unreached: bool,
    /// At the end of the load.
    pub progress: Progress,
    /// Under a request, its window is the time that the request ran, so shutdown is never in it.
    pub recording: Option<Recording>,
    /// The error says why the JVM gave none.
    pub trace: Option<Result<Trace, String>>,
    /// The error says why the JVM gave none.
    pub definitions: Option<Result<Definitions, String>>,
    pub command: Option<JvmCommand>,
}

/// All that is compared between runs.
#[derive(Clone, Default)]
pub struct Observed {
    pub failure: Option<Failure>,
    pub exchanges: Vec<Exchange>,
    /// Of a program that ends by itself.
    pub output: Vec<String>,
    /// Warm-up ran before the exchanges.
    pub is_warmed: bool,
}

impl Start<'_> {
    /// Whether the run is to show if its plan or its warm-up does harm.
    pub(super) fn is_on_trial(&self) -> bool {
        let is_compared = !matches!(self.watch, Watch::Time | Watch::Train);
        self.warms_up || (is_compared && !self.plan.entries.is_empty())
    }
}

impl Run {
    /// For a run that no plan can be blamed for. It shows the application's last lines if that went wrong.
    pub fn or_explain(self, context: &str) -> Result<Self> {
        match &self.observed.failure {
            Some(failure) => Err(anyhow!("{context}: {}", failure.explain())),
            None => Ok(self),
        }
    }
}
