//! The runs that serve a cache: one that only asks how the JVM is started, and one that records what its start-up loads.

use std::fs::File;

use anyhow::{Context, anyhow};
use zinit_formats::{Boundaries, Detail, Window, read_profile};
use zinit_protocol::proof::{Answer, JvmCommand, Question};
use zinit_report::input::Recording;

use super::failure::{Failure, Halt};
use super::jvms::Jvm;
use super::run::Run;
use super::session::{LOOK, Session};
use super::startup::Startup;

pub fn describe(session: &mut Session<'_>, run: &mut Run) -> Result<(), Halt> {
    let found = session.patience().wait("no JVM started", LOOK, || {
        let mut jvms = session.jvms.refresh(&session.processes)?;
        match session
            .application
            .try_wait()?
            .filter(|_| jvms.is_empty() && !session.processes.is_running())
        {
            Some(status) => Err(Failure::new(format!(
                "the command ended with {status} before a JVM had started"
            ))
            .into()),
            None => Ok(jvms.pop()),
        }
    });
    let mut jvm = found.map_err(|halt| session.explain_absence(halt))?;
    // Before the JVM is let go, so that a script gets no further.
    note(&mut jvm, run).map(|()| session.processes.ask_to_end())
}

pub fn train(session: &mut Session<'_>, run: &mut Run) -> Result<(), Halt> {
    start_and_end(session, run)?;
    let file = File::open(session.files.of_jvm(run.progress.pid, "profile"))?;
    let profile = read_profile(file, Detail::Plans).context("the JVM left no profile")?;
    let boundaries = Boundaries { load_start: 0, window: Window::All };
    run.recording = Some(Recording { profile, boundaries });
    Ok(())
}

fn start_and_end(session: &mut Session<'_>, run: &mut Run) -> Result<(), Halt> {
    let stage = session.stage;
    if let Some(load) = stage.load {
        let mut jvm = session.await_startup()?;
        session.send(load, &mut jvm, run)?;
        note(&mut jvm, run)?;
        return session.stop(jvm);
    }
    let startup = Startup::unknown(false);
    let ending = session.patience().wait("start-up did not settle", LOOK, || {
        for mut jvm in session.jvms.refresh(&session.processes)? {
            // Of a script's JVMs, the one that lived longest is taken for the application.
            if run.progress.now < jvm.progress.now {
                note(&mut jvm, run)?;
            }
        }
        if let Some(status) =
            session.application.try_wait()?.filter(|_| !session.processes.is_running())
        {
            return Ok(Some(Err(status)));
        }
        let has_started = |jvm: &Jvm| startup.has_settled(jvm);
        Ok(session.jvms.main().filter(|&main| has_started(&session.jvms.living[main])).map(Ok))
    })?;
    match ending {
        Ok(main) => {
            let mut jvm = session.jvms.living.remove(main);
            session.jvms.dismiss();
            note(&mut jvm, run)?;
            session.stop(jvm)
        }
        Err(status) if run.command.is_some() && status.success() => Ok(()),
        Err(status) => Err(Failure::new(format!("the application ended with {status}")).into()),
    }
}

fn note(jvm: &mut Jvm, run: &mut Run) -> Result<(), Halt> {
    (run.command, run.progress) = (Some(command_of(jvm)?), jvm.refresh()?.clone());
    Ok(())
}

pub fn command_of(jvm: &mut Jvm) -> Result<JvmCommand, Halt> {
    let Answer::Jvm(command) = jvm.ask(&Question::Describe)? else {
        return Err(anyhow!("the agent gave the wrong answer").into());
    };
    Ok(command)
}
