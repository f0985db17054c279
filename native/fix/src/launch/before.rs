//! `--before`, which resets the application's data.

use std::fs::File;
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail};
use rustix::process::{Pid, Signal, kill_process_group};

use super::failure::Failure;
use super::files::Files;
use super::launcher::Launcher;
use super::session::LOOK;

/// It is no part of the run's process tree, so a database that it restarts goes on running.
pub fn run(launcher: &Launcher<'_>, files: &Files) -> Result<()> {
    let Some(command) = launcher.before else { return Ok(()) };
    let log = &files.before_log;
    let output = File::create(log)?;
    let mut shell = Command::new("sh");
    shell.args(["-c", command]).stdin(Stdio::null()).stdout(output.try_clone()?).stderr(output);
    let mut child = shell.process_group(0).spawn().context("cannot run sh")?;
    let status =
        launcher.waiter.poll(launcher.timeout, LOOK, || Ok::<_, anyhow::Error>(child.try_wait()?));
    if !matches!(status, Ok(Some(_))) {
        kill_process_group(Pid::from_child(&child), Signal::KILL).ok();
        child.wait()?;
    }
    let mut failure = match status? {
        Some(status) if status.success() => return Ok(()),
        Some(status) => Failure::new(format!("--before failed with {status}")),
        None => Failure::new("--before did not end in time (see --timeout)"),
    };
    launcher.hide_secrets(files)?;
    failure.add_output("before", log);
    bail!("{}", failure.explain())
}
