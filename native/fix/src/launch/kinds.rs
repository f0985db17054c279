//! The kinds of run that take the application through its load. Each has a function, and takes from the JVM what its result has.

use std::collections::HashSet;
use std::fs::File;
use std::time::Instant;

use anyhow::{Result, anyhow};
use zinit_formats::{Action, Detail, Engine, Plan, Window};
use zinit_protocol::proof::{
    self, Answer, Definitions, JvmCommand, Progress, Question, Trace, TraceOrder,
};
use zinit_protocol::{Key, PathPattern};
use zinit_report::input::{BoundaryArgs, Recording};

use super::failure::{Failure, Halt};
use super::files::Files;
use super::jvms::Jvm;
use super::launcher::Launcher;
use super::run::{Run, Start};
use super::session::{LOOK, Mode, Session, TICK, check_replay};

/// Its run may have gone wrong all the same, as when a request failed.
pub struct Recorded {
    pub run: Run,
    /// Under a request, its window is the time that the request ran, so shutdown is never in it.
    pub recording: Recording,
    /// The error says why the JVM gave none.
    pub definitions: Result<Definitions, String>,
    pub command: JvmCommand,
}

/// Each error says why the JVM gave none.
pub struct Traced {
    pub run: Run,
    pub trace: Result<Trace, String>,
    pub definitions: Result<Definitions, String>,
}

/// An outer error is zinit's own, or the user's, and never the application's. `purpose` is for the user.
impl Launcher<'_> {
    /// Watches as little as can be, for the sake of the times.
    pub fn time(&self, purpose: &str, start: Start<'_>) -> Result<Run> {
        let mode = |_: &Files| Ok(Mode { is_unwatched: self.load.is_none(), ..Mode::default() });
        let ended = self.launch(Some(purpose), start, &mode, &|session, run| {
            if let Some(load) = self.load {
                let jvm = session.serve(load, run)?;
                return session.stop(jvm, run);
            }
            let began = Instant::now();
            session.run_to_end(TICK, |_, _| Ok(()))?;
            run.took = Some(began.elapsed());
            Ok(())
        })?;
        Ok(ended.map_or_else(Run::from, |(run, ())| run))
    }

    /// Sees what the application answers and prints, and how replay went.
    pub fn observe(&self, purpose: &str, start: Start<'_>) -> Result<Run> {
        let mode = |_: &Files| Ok(Mode::trying(start.plan));
        let ended = self.launch(Some(purpose), start, &mode, &|session, run| {
            let Some(load) = self.load else {
                return examine_program(session, run, false, &|_, _| Ok(()));
            };
            let jvm = session.serve(load, run)?;
            session.stop(jvm, run)
        })?;
        Ok(ended.map_or_else(Run::from, |(run, ())| run))
    }

    /// Also records. The classes of `late` are linked after the load, so that their definitions are seen too.
    pub fn record(
        &self,
        purpose: &str,
        start: Start<'_>,
        late: &Plan,
    ) -> Result<Result<Recorded, Failure>> {
        let mode = |_: &Files| Ok(Mode { records: true, ..Mode::trying(start.plan) });
        let take = |session: &Session<'_>, jvm: &mut Jvm| {
            let command = jvm.command()?;
            jvm.ask(&Question::Flush)?;
            Ok((read_recording(session, &jvm.progress)?, take_definitions(jvm, late), command))
        };
        let ended = self.launch(Some(purpose), start, &mode, &|session, run| {
            let Some(load) = self.load else {
                return examine_program(session, run, !late.entries.is_empty(), &take);
            };
            let mut jvm = session.serve(load, run)?;
            session.await_rest(&mut jvm)?;
            let taken = examine(session, &mut jvm, run, &take)?;
            session.stop(jvm, run).map(|()| taken)
        })?;
        Ok(ended.map(|(run, (recording, definitions, command))| Recorded {
            run,
            recording,
            definitions,
            command,
        }))
    }

    /// The same, with a trace in place of the profile. `late` also says where to find the classes that no request reaches.
    pub fn trace(
        &self,
        purpose: &str,
        start: Start<'_>,
        order: &TraceOrder,
        late: &Plan,
        engine: Option<Engine>,
    ) -> Result<Traced> {
        let mode = |files: &Files| {
            proof::send(File::create(&files.trace_order)?, order)?;
            // That engine changes classes, whose code is compared with that of the runs which record.
            let records = engine == Some(Engine::Bytecode);
            let mut mode = Mode { is_traced: true, records, ..Mode::default() };
            mode.options.add(Key::Trace, PathPattern::literal(&files.trace_order));
            Ok(mode)
        };
        let names: HashSet<&String> = order.wanted.iter().collect();
        let wanted = late.entries.iter().filter(|it| names.contains(&it.name)).cloned().collect();
        let take = |session: &Session<'_>, jvm: &mut Jvm| {
            Ok((take_trace(session, jvm, &wanted)?, take_definitions(jvm, late)))
        };
        let ended = self.launch(Some(purpose), start, &mode, &|session, run| {
            let Some(load) = self.load else { return examine_program(session, run, true, &take) };
            let mut jvm = session.serve(load, run)?;
            session.await_rest(&mut jvm)?;
            // It is not asked to stop: an initializer that the trace ran may keep it from an orderly end.
            examine(session, &mut jvm, run, &take)
        })?;
        let (run, (trace, definitions)) = ended.unwrap_or_else(|failure| {
            let cause = format!("the traced run went wrong: {}", failure.what);
            (failure.into(), (Err(cause.clone()), Err(cause)))
        });
        Ok(Traced { run, trace, definitions })
    }
}

type Take<'a, T> = &'a dyn Fn(&Session<'_>, &mut Jvm) -> Result<T, Halt>;

/// For a program that ends by itself. Of several JVMs, the one that lived longest is taken for it.
/// If `take` runs the program's code, what that prints is not the program's output.
fn examine_program<T>(
    session: &mut Session<'_>,
    run: &mut Run,
    runs_code: bool,
    take: Take<'_, T>,
) -> Result<T, Halt> {
    let (mut examined, mut not_its_own) = (None, 0..0);
    let ended = session.run_to_end(LOOK, |session, mut jvm| {
        if run.progress.now < jvm.progress.now {
            let before = session.files.output_length()?;
            examined = Some(examine(session, &mut jvm, run, take));
            if runs_code {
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
    let taken = examined?;
    run.note(ended).map(|()| taken)
}

fn examine<T>(
    session: &Session<'_>,
    jvm: &mut Jvm,
    run: &mut Run,
    take: Take<'_, T>,
) -> Result<T, Halt> {
    run.progress = jvm.refresh()?.clone();
    check_replay(&run.progress)?;
    take(session, jvm)
}

fn read_recording(session: &Session<'_>, progress: &Progress) -> Result<Recording, Failure> {
    let path = session.files.of_jvm(progress.pid, "profile");
    let mut recording =
        Recording::read(&path, Detail::Plans, BoundaryArgs::default()).map_err(|error| {
            Failure::new(format!("{} (see --agent loadstart=...)", error.root_cause()))
        })?;
    if session.launcher.load.is_some() {
        // Its shutdown hooks may still be running.
        if recording.profile.shutdown.is_some() {
            return Err(Failure::ended(None, "during the load"));
        }
        let length = progress.now.saturating_sub(recording.boundaries.load_start);
        recording.boundaries.window = Window::For(length);
    }
    Ok(recording)
}

fn take_definitions(jvm: &Jvm, late: &Plan) -> Result<Definitions, String> {
    let answer = jvm.ask(&Question::Definitions(links_of(late))).map_err(|it| it.what)?;
    if let Answer::Definitions(definitions) = answer {
        Ok(definitions)
    } else {
        Err(refusal(answer))
    }
}

fn take_trace(
    session: &Session<'_>,
    jvm: &mut Jvm,
    wanted: &Plan,
) -> Result<Result<Trace, String>, Halt> {
    if let Answer::Failed(reason) = jvm.ask(&Question::Complete(links_of(wanted)))? {
        return Ok(Err(reason));
    }
    // What has not run by then is not proven.
    let is_complete = || Ok::<_, Halt>(jvm.refresh()?.is_complete.then_some(()));
    session.launcher.waiter.poll(session.timeout.length, LOOK, is_complete)?;
    let answer = jvm.ask(&Question::Trace)?;
    Ok(if let Answer::Trace(trace) = answer { Ok(trace) } else { Err(refusal(answer)) })
}

fn refusal(answer: Answer) -> String {
    if let Answer::Failed(reason) = answer {
        reason
    } else {
        "the agent gave the wrong answer".into()
    }
}

fn links_of(plan: &Plan) -> String {
    let mut links = plan.clone();
    links.entries.iter_mut().for_each(|entry| entry.set_action(Action::Link));
    links.to_string()
}

impl Recorded {
    /// For a run that no plan can be blamed for.
    pub fn or_explain(ended: Result<Self, Failure>, context: &str) -> Result<Self> {
        let recorded = ended.map_err(|failure| anyhow!("{context}: {}", failure.explain()))?;
        Ok(Self { run: recorded.run.or_explain(context)?, ..recorded })
    }
}
