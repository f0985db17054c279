//! The kinds of run that serve a cache: one that only asks how the JVM is started, and one that records what its start-up loads.

use std::fs::File;

use anyhow::{Context, Result, anyhow};
use zinit_formats::{Detail, Plan, Profile, read_profile};
use zinit_protocol::Key;
use zinit_protocol::proof::{CallKind, JvmCommand};

use super::failure::{Failure, Halt};
use super::files::Files;
use super::jvms::Jvm;
use super::launcher::Launcher;
use super::run::{Run, Start};
use super::session::{LOOK, Mode, Session};
use super::startup::Startup;
use crate::java_command::JavaCommand;

pub struct Description {
    pub command: JvmCommand,
    /// Why the JVM does not use the cache that it was given.
    pub stale_cache: Option<String>,
}

pub struct Training {
    pub command: JvmCommand,
    pub profile: Profile,
    pub has_listened: bool,
}

impl Launcher<'_> {
    /// The application never runs, and this takes no time worth telling of.
    pub fn describe(&self, java: &JavaCommand) -> Result<Description> {
        let mode = |_: &Files| {
            let mut mode = Mode { ignores_load_start: true, ..Mode::default() };
            mode.options.add(Key::Describe, true);
            Ok(mode)
        };
        let plan = &Plan::default();
        let ended = self.launch(None, Start::new(java, plan, None), &mode, &|session, run| {
            let mut jvm = await_jvm(session).map_err(|halt| session.explain_absence(halt))?;
            // Before the JVM is let go, so that a script gets no further.
            note(&mut jvm, run).inspect(|_| session.processes.ask_to_end())
        })?;
        let (run, command) =
            ended.map_err(|it| anyhow!("the command's JVM does not start: {}", it.explain()))?;
        Ok(Description { command, stale_cache: run.progress.stale_cache })
    }

    /// The application is ended once it has started and had its load.
    pub fn train(&self, purpose: &str) -> Result<Training> {
        let mode = |files: &Files| {
            let mut mode = Mode { ignores_load_start: true, ..Mode::default() };
            mode.options.add(Key::Profile, files.pattern("profile")).add(Key::Stacks, 0);
            Ok(mode)
        };
        // It says where bare paths go.
        let moment = self.setup.force_at.as_ref().filter(|_| self.load.is_some());
        let plan = &Plan::default();
        let start = Start::new(self.java, plan, moment);
        let ended = self.launch(Some(purpose), start, &mode, &|session, run| {
            let command = start_and_end(session, run)?;
            run.observed.failure.take().map_or(Ok(()), Err)?;
            let file = File::open(session.files.of_jvm(run.progress.pid, "profile"))?;
            Ok((command, read_profile(file, Detail::Plans).context("the JVM left no profile")?))
        })?;
        let (run, (command, profile)) =
            ended.map_err(|it| anyhow!("the run went wrong: {}", it.explain()))?;
        let has_listened = run.progress.socket_calls.iter().any(|it| it.kind == CallKind::Listen);
        Ok(Training { command, profile, has_listened })
    }
}

fn await_jvm(session: &mut Session<'_>) -> Result<Jvm, Halt> {
    session.timeout.wait("no JVM started", LOOK, || {
        let mut jvms = session.jvms.refresh(&session.processes)?;
        let status = session.application.try_wait()?;
        match status.filter(|_| jvms.is_empty() && !session.processes.is_running()) {
            Some(status) => Err(Failure::new(format!(
                "the command ended with {status} before a JVM had started"
            ))
            .into()),
            None => Ok(jvms.pop()),
        }
    })
}

fn start_and_end(session: &mut Session<'_>, run: &mut Run) -> Result<JvmCommand, Halt> {
    let mut jvm = match session.launcher.load {
        Some(load) => session.serve(load, run)?,
        None => {
            let (startup, mut command) = (Startup::unknown(false), None);
            let ending = session.timeout.wait("start-up did not settle", LOOK, || {
                for mut jvm in session.jvms.refresh(&session.processes)? {
                    // Of a script's JVMs, the one that lived longest is taken for the application.
                    if run.progress.now < jvm.progress.now {
                        command = Some(note(&mut jvm, run)?);
                    }
                }
                let status = session.application.try_wait()?;
                let has_settled = |&main: &usize| startup.has_settled(&session.jvms.living[main]);
                Ok(match status.filter(|_| !session.processes.is_running()) {
                    Some(status) => Some(Err(status)),
                    None => session.jvms.main().filter(has_settled).map(Ok),
                })
            })?;
            match (ending, command) {
                (Ok(main), _) => session.take_main(main),
                (Err(status), Some(command)) if status.success() => return Ok(command),
                (Err(status), _) => {
                    return Err(Failure::new(format!("the application ended with {status}")).into());
                }
            }
        }
    };
    let command = note(&mut jvm, run)?;
    session.stop(jvm, run).map(|()| command)
}

fn note(jvm: &mut Jvm, run: &mut Run) -> Result<JvmCommand, Halt> {
    run.progress = jvm.refresh()?.clone();
    jvm.command()
}
