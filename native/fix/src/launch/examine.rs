//! Takes a session through its load, and then takes from the JVM what the run was asked to watch.

use std::collections::HashSet;
use std::time::Instant;

use anyhow::anyhow;
use zinit_formats::{Action, Detail, Plan, Window};
use zinit_protocol::proof::{Answer, Definitions, Progress, Question, Trace};

use super::failure::{Failure, Halt};
use super::jvms::Jvm;
use super::run::{Run, Watch};
use super::session::{LOOK, Session, TICK, check_replay};
use super::training;
use zinit_report::input::{BoundaryArgs, Recording};

/// Fills in `run` as far as it gets.
pub fn observe(session: &mut Session<'_>, run: &mut Run) -> Result<(), Halt> {
    match session.start.watch {
        Watch::Describe => return training::describe(session, run),
        Watch::Train => return training::train(session, run),
        Watch::Time | Watch::Behaviour | Watch::Record | Watch::Baseline(_) | Watch::Trace(..) => {}
    }
    let Some(load) = session.stage.load else { return observe_program(session, run) };
    let mut jvm = session.await_startup()?;
    run.progress = jvm.progress.clone();
    session.send(load, &mut jvm, run)?;
    if matches!(session.start.watch, Watch::Record | Watch::Baseline(_) | Watch::Trace(..)) {
        session.await_rest(&mut jvm)?;
        examine(session, &mut jvm, run)?;
    }
    // An initializer that the trace ran may keep the JVM from an orderly end.
    let is_traced = matches!(session.start.watch, Watch::Trace(..));
    if run.observed.failure.is_some() || is_traced { Ok(()) } else { session.stop(jvm) }
}

/// Of several JVMs, the one that lived longest is taken for the program.
fn observe_program(session: &mut Session<'_>, run: &mut Run) -> Result<(), Halt> {
    if let Watch::Time = session.start.watch {
        let began = Instant::now();
        session.run_to_end(TICK, |_, _| Ok(()))?;
        run.took = Some(began.elapsed());
        return Ok(());
    }
    let (mut examined, mut not_its_own) = (None, 0..0);
    let ended = session.run_to_end(LOOK, |session, mut jvm| {
        if run.progress.now < jvm.progress.now {
            let before = session.files.output_length()?;
            examined = Some(examine(session, &mut jvm, run));
            if let Watch::Baseline(_) | Watch::Trace(..) = session.start.watch {
                not_its_own = before..session.files.output_length()?;
            }
        }
        Ok(())
    });
    let Some(examined) = examined else {
        let halt = ended.err().unwrap_or(Failure::new("no JVM came to an orderly end").into());
        return Err(session.explain_absence(halt));
    };
    session.main_pid = Some(run.progress.pid);
    run.observed.output = session.files.output(not_its_own)?;
    examined.and(ended)
}

fn examine(session: &Session<'_>, jvm: &mut Jvm, run: &mut Run) -> Result<(), Halt> {
    run.progress = jvm.refresh()?.clone();
    check_replay(&run.progress)?;
    match session.start.watch {
        Watch::Time | Watch::Behaviour | Watch::Describe | Watch::Train => return Ok(()),
        Watch::Record | Watch::Baseline(_) => {
            run.command = Some(training::command_of(jvm)?);
            jvm.ask(&Question::Flush)?;
            run.recording = Some(read_recording(session, &run.progress)?);
        }
        Watch::Trace(order, plan) => {
            let names: HashSet<&String> = order.wanted.iter().collect();
            let wanted = plan.entries.iter().filter(|it| names.contains(&it.name)).cloned();
            run.trace = Some(take_trace(session, jvm, &wanted.collect())?);
        }
    }
    run.definitions = Some(take_definitions(session, jvm));
    Ok(())
}

fn take_definitions(session: &Session<'_>, jvm: &mut Jvm) -> Result<Definitions, String> {
    let mut late = Plan::default();
    if let Watch::Baseline(plan) | Watch::Trace(_, plan) = session.start.watch {
        late = links_of(plan);
    }
    match jvm.ask(&Question::Definitions(late.to_string())).map_err(|failure| failure.what)? {
        Answer::Definitions(definitions) => Ok(definitions),
        Answer::Failed(reason) => Err(reason),
        Answer::Progress(_)
        | Answer::Heard
        | Answer::Stacks(_)
        | Answer::Trace(_)
        | Answer::Jvm(_) => Err("the agent gave the wrong answer".into()),
    }
}

fn links_of(plan: &Plan) -> Plan {
    let mut links = plan.clone();
    links.entries.iter_mut().for_each(|entry| entry.set_action(Action::Link));
    links
}

fn read_recording(session: &Session<'_>, progress: &Progress) -> Result<Recording, Failure> {
    let path = session.files.of_jvm(progress.pid, "profile");
    let mut recording =
        Recording::read(&path, Detail::Plans, BoundaryArgs::default()).map_err(|error| {
            Failure::new(format!("{} (see --agent loadstart=...)", error.root_cause()))
        })?;
    if session.stage.load.is_some() {
        // Its shutdown hooks may still be running.
        if recording.profile.shutdown.is_some() {
            return Err(Failure::ended(None, "during the load"));
        }
        let length = progress.now.saturating_sub(recording.boundaries.load_start);
        recording.boundaries.window = Window::For(length);
    }
    Ok(recording)
}

fn take_trace(
    session: &Session<'_>,
    jvm: &mut Jvm,
    plan: &Plan,
) -> Result<Result<Trace, String>, Halt> {
    if let Answer::Failed(reason) = jvm.ask(&Question::Complete(links_of(plan).to_string()))? {
        return Ok(Err(reason));
    }
    // What has not run by then is not proven.
    let is_complete = || Ok::<_, Halt>(jvm.refresh()?.is_complete.then_some(()));
    session.stage.waiter.poll(session.timeout, LOOK, is_complete)?;
    match jvm.ask(&Question::Trace)? {
        Answer::Trace(trace) => Ok(Ok(trace)),
        Answer::Failed(reason) => Ok(Err(reason)),
        Answer::Progress(_)
        | Answer::Heard
        | Answer::Stacks(_)
        | Answer::Definitions(_)
        | Answer::Jvm(_) => Err(anyhow!("the agent gave the wrong answer").into()),
    }
}
