//! The runs that serve a cache: one that only asks how the JVM is started, and one that lasts until start-up has ended.

use anyhow::anyhow;
use zinit_protocol::proof::{Answer, Question};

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

pub fn train(session: &mut Session<'_>, run: &mut Run, sends_load: bool) -> Result<(), Halt> {
    let stage = session.stage;
    if let Some(load) = stage.load.filter(|_| sends_load) {
        let mut jvm = session.await_startup()?;
        session.send(load, &mut jvm, run)?;
        note(&mut jvm, run)?;
        return session.stop(jvm);
    }
    let startup = stage.habits.startup.get().unwrap_or(Startup::unknown(false));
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
        let has_started =
            |jvm: &Jvm| jvm.progress.addresses.len() >= startup.ports && startup.has_settled(jvm);
        Ok(session.jvms.main().filter(|&main| has_started(&session.jvms.living[main])).map(Ok))
    })?;
    match ending {
        Ok(main) => {
            let mut jvm = session.jvms.living.remove(main);
            session.jvms.dismiss();
            note(&mut jvm, run)?;
            session.stop(jvm)
        }
        Err(status)
            if run.command.is_some()
                && (status.success() || stage.habits.status.get() == Some(&status)) =>
        {
            Ok(())
        }
        Err(status) => Err(Failure::new(format!("the application ended with {status}")).into()),
    }
}

fn note(jvm: &mut Jvm, run: &mut Run) -> Result<(), Halt> {
    let Answer::Jvm(command) = jvm.ask(&Question::Describe)? else {
        return Err(anyhow!("the agent gave the wrong answer").into());
    };
    (run.progress, run.command) = (jvm.refresh()?.clone(), Some(command));
    Ok(())
}
