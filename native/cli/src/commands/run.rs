//! `zinit run`: becomes the JVM, so that signals, streams and the exit status are the JVM's own.

use std::os::unix::process::CommandExt;

use anyhow::{Context, Result};

use super::Verdict;
use crate::java_command::{JavaArgs, JavaCommand};

/// Run a java command with the agent added; takes Zing's -XX:Profile... flags too
#[derive(clap::Args)]
pub struct Run {
    #[command(flatten)]
    java: JavaArgs,
}

impl Run {
    pub fn run(self) -> Result<Verdict> {
        let java = JavaCommand::new(self.java)?;
        let error = java.with_agent(&java.options)?.exec();
        Err(error).with_context(|| format!("cannot run {}", java.program().display()))
    }
}
