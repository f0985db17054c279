//! One run of the application in a fresh JVM, told apart from a [`Failure`].
//!
//! The [`Stage`] has what all runs share, and starts a `session` for each. A session writes to its `files`, talks to
//! its `jvms`, waits out the `startup`, and sends the `load`. Then it may `examine` the JVM within a `scope`,
//! which gives a [`Run`].

mod examine;
mod files;
mod jvms;
mod load;
mod scope;
mod session;
mod startup;

use std::cell::{Cell, OnceCell};
use std::fs;
use std::path::Path;
use std::process::ExitStatus;
use std::time::Duration;

use anyhow::{Context, Result};
use zinit_profile::{Moment, Plan};

pub use self::examine::{Run, Scoping};
use self::files::Files;
pub use self::load::{Load, Sent};
pub use self::scope::Scope;
use self::session::{Session, StartedLate};
use self::startup::Startup;
pub use self::startup::safe_pause;
use super::failure::Failure;
use super::meter::Meter;
use super::setup::Setup;
use crate::java_command::JavaCommand;
use crate::os::Waiter;
use crate::output::tell;

pub struct Stage<'a> {
    pub java: &'a JavaCommand,
    pub setup: &'a Setup,
    /// `None` for a program that ends by itself.
    pub load: Option<&'a Load>,
    pub ready: Option<&'a str>,
    pub settle: Duration,
    pub timeout: Duration,
    pub waiter: &'a Waiter,
    /// Each run gets a numbered folder in this one.
    pub folder: &'a Path,
    pub meter: Meter,
    pub habits: Habits,
}

/// What the first run, which has no plan, shows of the application.
#[derive(Default)]
pub struct Habits {
    /// How a program that ends by itself ends.
    status: OnceCell<ExitStatus>,
    startup: Cell<Option<Startup>>,
}

/// What the agent does in a run.
#[derive(Clone, Copy)]
pub struct Side<'a> {
    pub plan: &'a Plan,
    /// `None` while it is not known. Nothing is replayed then.
    pub moment: Option<&'a Moment>,
    pub warms_up: bool,
}

impl Stage<'_> {
    /// Records a run, and takes its state after the load. `purpose` is for the user.
    pub fn examine(&self, purpose: &str, side: Side<'_>, scoping: Scoping<'_>) -> Result<Run> {
        let once = || self.in_session(purpose, side, true, |session| session.examine(scoping));
        loop {
            match once() {
                Err(error) if error.is::<StartedLate>() => {
                    tell(error);
                    self.meter.expect_more(1);
                }
                result => return result,
            }
        }
    }

    /// Runs in the production mode, unless only the recorder can tell us when the user's load start has come.
    pub fn time(&self, purpose: &str, side: Side<'_>) -> Result<Sent> {
        let records = self.load.is_some() && self.setup.load_start.is_some();
        self.in_session(purpose, side, records, Session::time)
    }

    fn in_session<'s, T>(
        &'s self,
        purpose: &str,
        side: Side<'s>,
        records: bool,
        work: impl FnOnce(&mut Session<'s>) -> Result<T>,
    ) -> Result<T> {
        let number = self.meter.begin_run(purpose);
        let folder = self.folder.join(format!("run-{number}"));
        let files = Files::create(&folder, side.plan)
            .with_context(|| format!("cannot create {}", folder.display()))?;
        let mut session = Session::start(self, side, files, number, records)?;
        let mut result = work(&mut session);
        // Before the application is stopped, so that the lines of its shutdown do not bury the cause.
        if let Some(failure) =
            result.as_mut().err().and_then(anyhow::Error::downcast_mut::<Failure>)
        {
            session.add_output(failure);
        }
        session.close();
        for path in &self.setup.moment_files {
            fs::remove_file(path).ok();
        }
        result
    }
}
