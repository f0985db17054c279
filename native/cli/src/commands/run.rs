//! `zinit run`: becomes the JVM, so that signals, streams and the exit status are the JVM's own.

use std::env;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{self, Command};

use anyhow::{Context, Result};

use super::Exit;
use crate::java_command::{JavaArgs, JavaCommand};
use crate::os::Watcher;
use crate::output::tell;

/// Run a java command with the agent added; takes Zing's -XX:Profile... flags too
#[derive(clap::Args)]
pub struct Run {
    #[command(flatten)]
    java: JavaArgs,

    /// Start a watcher of this process and end, so that the watcher is not that process's child
    #[arg(long, hide = true)]
    detach_from: Option<u32>,

    /// Be the watcher of this process
    #[arg(long, hide = true)]
    watch: Option<u32>,
}

impl Run {
    pub fn run(self) -> Result<Exit> {
        let java = JavaCommand::new(self.java)?;
        match (self.detach_from, self.watch) {
            (Some(pid), _) => _ = ourselves("--watch", pid, java.program())?.spawn()?,
            (_, Some(pid)) => watch(pid, java.program())?,
            (None, None) => return exec(&java),
        }
        Ok(Exit::Fine)
    }
}

/// Returns only if the command could not be run.
fn exec(java: &JavaCommand) -> Result<Exit> {
    let mut command = java.with_agent(&java.options)?;
    // Nothing outlives the first process of a container.
    let watcher = (java.is_script() && process::id() != 1).then(|| {
        // The command matters more than its watcher.
        let detach = ourselves("--detach-from", process::id(), java.program()).ok()?;
        Watcher::start(detach, &mut command).ok()
    });
    let error = command.exec();
    watcher.flatten().inspect(Watcher::dismiss);
    Err(error).with_context(|| format!("cannot run {}", java.program().display()))
}

fn watch(pid: u32, program: &Path) -> Result<()> {
    if !Watcher::inherited()?.agent_loads_under(pid)? {
        tell(format_args!(
            "warning: {} has ended, and no JVM has loaded the agent: if it starts one, it must pass its environment \
             on, or give that JVM the flag -agentpath:$(zinit agent-path)",
            program.display()
        ));
    }
    Ok(())
}

fn ourselves(role: &str, pid: u32, program: &Path) -> Result<Command> {
    let mut command = Command::new(env::current_exe().context("cannot find zinit itself")?);
    command.args(["run", role, &pid.to_string(), "--"]).arg(program);
    Ok(command)
}
