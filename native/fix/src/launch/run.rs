//! What one run is to do, and what was seen of it.

use std::time::Duration;

use anyhow::{Result, bail};
use zinit_formats::Plan;
use zinit_protocol::Moment;
use zinit_protocol::control::Progress;

use super::failure::Failure;
use super::load::Exchange;
use super::setup::Extras;
use crate::java_command::JavaCommand;

#[derive(Clone, Copy)]
pub struct Start<'a> {
    pub java: &'a JavaCommand,
    pub plan: &'a Plan,
    /// `None` while it is not known. Nothing is replayed then.
    pub moment: Option<&'a Moment>,
    pub extras: Extras,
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

impl<'a> Start<'a> {
    pub fn new(java: &'a JavaCommand, plan: &'a Plan, moment: Option<&'a Moment>) -> Self {
        Self { java, plan, moment, extras: Extras::default() }
    }
}

impl From<Failure> for Run {
    fn from(failure: Failure) -> Self {
        Self {
            observed: Observed { failure: Some(failure), ..Observed::default() },
            ..Self::default()
        }
    }
}

impl Run {
    /// For a run that no plan can be blamed for. It shows the application's last lines if that went wrong.
    pub fn check(&self, context: &str) -> Result<()> {
        self.observed.failure.iter().try_for_each(|it| bail!("{context}: {}", it.explain()))
    }
}
