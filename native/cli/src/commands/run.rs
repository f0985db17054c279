//! `zinit run`: becomes the JVM, so that signals, streams and the exit status are the JVM's own.

use std::os::unix::process::CommandExt;

use anyhow::{Context, Result};

use super::Exit;
use zinit_fix::java_command::{JavaArgs, JavaCommand};

/// Run a java command with the agent added
///
/// zinit becomes the JVM, so signals, streams and the exit status are the JVM's own. A script gets the agent through
/// JAVA_TOOL_OPTIONS. Zing's flags are translated, and those that write a CDS archive at exit are left out, since the
/// JVM refuses them beside an agent.
#[derive(clap::Args)]
pub struct Run {
    #[command(flatten)]
    java: JavaArgs,
}

impl Run {
    /// Returns only if the command could not be run.
    pub fn run(self) -> Result<Exit> {
        let java = JavaCommand::new(self.java)?;
        let error = java.with_agent(&java.options)?.exec();
        Err(error).with_context(|| format!("cannot run {}", java.program().display()))
    }
}
