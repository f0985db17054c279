//! Starts, awaits, loads and ends one JVM, and returns what it saw. It judges nothing.
//!
//! `args` and `setup` make the [`Stage`], which has what all runs share and begins a `session` for each. The user's command may come
//! `before` it. A session writes to its `files`, from which `secrets` are taken out,
//! talks to its `jvms`, waits out the `startup`, and sends the `load`. Then it may `examine` the JVM, or be a `training`. All of that
//! makes a [`Run`], in which a [`Failure`] is one more thing that was seen. The `meter` tells the user how far this has come.

mod args;
mod before;
mod examine;
mod failure;
mod files;
mod jvms;
mod load;
mod meter;
mod news;
mod room;
mod run;
mod secrets;
mod session;
mod setup;
mod stage;
mod startup;
mod training;

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

pub use self::args::{Format, JudgingArgs, LaunchArgs};
use self::examine::observe;
pub use self::failure::Failure;
use self::failure::Halt;
use self::files::Files;
pub use self::load::Exchange;
pub use self::run::{Observed, Run, Start, Watch};
use self::session::Session;
pub use self::setup::Goal;
pub use self::stage::Stage;
pub use self::startup::safe_pause;
use crate::os::ProcessTree;
use zinit_console::tell;

impl Stage<'_> {
    /// `purpose` is for the user. An error is zinit's own, or the user's, and never the application's.
    pub fn run(&self, purpose: &str, start: Start<'_>) -> Result<Run> {
        room::check(self.folder)?;
        let run = self.attempt(purpose, start);
        room::check(self.folder).and(run)
    }

    /// Runs a step of the JDK's own to its end. Returns what went wrong, if anything.
    pub fn execute(&self, purpose: &str, command: Command, log: &Path) -> Result<Option<Failure>> {
        self.meter.begin_run(purpose);
        let processes = ProcessTree::new()?;
        let mut child = processes.spawn(command, log)?;
        let status = self
            .waiter
            .poll(self.timeout, session::LOOK, || child.try_wait().map_err(anyhow::Error::from))?;
        room::check(self.folder)?;
        let mut failure = match status {
            Some(status) if status.success() => return Ok(None),
            Some(status) => Failure::new(format!("the JDK ended with {status}")),
            None => Failure::new("the JDK did not end in time (see --timeout)"),
        };
        room::check_log(self.folder, log)?;
        failure.add_output("java", log);
        Ok(Some(failure))
    }

    fn attempt(&self, purpose: &str, start: Start<'_>) -> Result<Run> {
        // Asking how a JVM starts takes no time worth telling of.
        let number =
            if matches!(start.watch, Watch::Describe) { 0 } else { self.meter.begin_run(purpose) };
        let folder = self.folder.join(format!("run-{number}"));
        let files = Files::create(&folder, start)
            .with_context(|| format!("cannot create {}", folder.display()))?;
        if !matches!(start.watch, Watch::Describe) {
            before::run(self, &files)?;
        }
        let mut session = Session::start(self, start, files, number)?;
        let mut run = Run::default();
        let halt = observe(&mut session, &mut run).err();
        let failure = &mut run.observed.failure;
        let halt = match halt {
            Some(Halt::Failure(later)) => {
                failure.get_or_insert(later);
                None
            }
            other => other,
        };
        // Before the application is stopped, so that the lines of its shutdown do not bury the cause.
        failure.iter_mut().for_each(|failure| session.add_output(failure));
        // Now, since the application may remove its own temporary files as it ends.
        let logs = Vec::from_iter(failure.iter().flat_map(|_| session.files.logs()));
        let room = room::check(self.folder)
            .and(logs.iter().try_for_each(|log| room::check_log(self.folder, log)));
        session.close()?;
        room?;
        for path in &self.setup.moment_files {
            fs::remove_file(path).ok();
        }
        match halt {
            Some(Halt::Error(error)) => Err(error),
            Some(Halt::StartedLate) => {
                tell("the application was still starting, so this run is made again");
                self.meter.expect_more(1);
                self.run(purpose, start)
            }
            Some(Halt::Failure(_)) | None => Ok(run),
        }
    }
}
