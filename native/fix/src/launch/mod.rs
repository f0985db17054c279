//! Starts, awaits, loads and ends one JVM, and returns what it saw. It judges nothing.
//!
//! `args` and `setup` make the [`Launcher`], which has what all runs share. Each of the `kinds` of run, and of `training`, is a
//! function of it, and takes a `session` through its steps. The user's command may come `before` that. A session writes to its
//! `files`, from which `secrets` are taken out, talks to its `jvms`, waits out the `startup`, and is `serving` the `load`.
//! All of that makes a [`Run`], in which a [`Failure`] is one more thing that was seen. `progress` and `news` keep the user told.

mod args;
mod before;
mod failure;
mod files;
mod jvms;
mod kinds;
mod launcher;
mod load;
mod news;
mod progress;
mod room;
mod run;
mod secrets;
mod serving;
mod session;
mod setup;
mod startup;
mod training;

use std::path::Path;
use std::process::Command;
use std::{fs, io};

use anyhow::{Context, Result};
use zinit_console::tell;

pub use self::args::{Format, JudgingArgs, LaunchArgs};
pub use self::failure::Failure;
use self::failure::Halt;
use self::files::Files;
pub use self::kinds::{Recorded, Traced};
pub use self::launcher::Launcher;
pub use self::load::Exchange;
pub use self::run::{Observed, Run, Start};
use self::session::{Mode, Session};
pub use self::setup::{Extras, Goal};
pub use self::startup::safe_pause;
pub use self::training::{Description, Training};
use crate::os::ProcessTree;

impl Launcher<'_> {
    /// Runs a step of the JDK's own to its end. Returns what went wrong, if anything.
    pub fn execute(&self, purpose: &str, command: Command, log: &Path) -> Result<Option<Failure>> {
        self.progress.begin_run(purpose);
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

    /// Starts the application, lets `steps` take a `T` from it, and ends it. A run without a `purpose` is not counted.
    fn launch<T>(
        &self,
        purpose: Option<&str>,
        start: Start<'_>,
        mode: &dyn Fn(&Files) -> io::Result<Mode>,
        steps: &dyn Fn(&mut Session<'_>, &mut Run) -> Result<T, Halt>,
    ) -> Result<Result<(Run, T), Failure>> {
        let attempt = || {
            let number = purpose.map_or(0, |purpose| self.progress.begin_run(purpose));
            let folder = self.folder.join(format!("run-{number}"));
            let prepare = || Files::create(&folder, start.plan).and_then(|it| Ok((mode(&it)?, it)));
            let (mode, files) =
                prepare().with_context(|| format!("cannot create {}", folder.display()))?;
            purpose.map(|_| before::run(self, &files)).transpose()?;
            self.attempt(Session::start(self, start, mode, files, number)?, steps)
        };
        loop {
            room::check(self.folder)?;
            let ended = attempt();
            match room::check(self.folder).and(ended)? {
                Ok(taken) => return Ok(Ok(taken)),
                Err(Halt::Failure(failure)) => return Ok(Err(failure)),
                Err(Halt::Error(error)) => return Err(error),
                Err(Halt::StartedLate) => {
                    tell("the application was still starting, so this run is made again");
                    self.progress.expect_more(1);
                }
            }
        }
    }

    fn attempt<T>(
        &self,
        mut session: Session<'_>,
        steps: &dyn Fn(&mut Session<'_>, &mut Run) -> Result<T, Halt>,
    ) -> Result<Result<(Run, T), Halt>> {
        let mut run = Run::default();
        let mut ended = match steps(&mut session, &mut run) {
            Err(Halt::Failure(later)) => Err(run.observed.failure.unwrap_or(later).into()),
            ended => ended.map(|taken| (run, taken)),
        };
        let failure = match &mut ended {
            Ok((run, _)) => run.observed.failure.as_mut(),
            Err(Halt::Failure(failure)) => Some(failure),
            Err(Halt::StartedLate | Halt::Error(_)) => None,
        };
        // Now, since the application may remove its own temporary files as it ends.
        let mut room = room::check(self.folder);
        if let Some(failure) = failure {
            // Before the application is stopped, so that the lines of its shutdown do not bury the cause.
            session.add_output(failure);
            let logs = session.files.logs();
            room = room.and(logs.iter().try_for_each(|log| room::check_log(self.folder, log)));
        }
        session.close()?;
        for path in &self.setup.moment_files {
            fs::remove_file(path).ok();
        }
        room.map(|()| ended)
    }
}
