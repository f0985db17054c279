//! The kinds of run. Each has a function, and takes from the JVM what its result has.

use std::collections::HashSet;
use std::fs::File;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, anyhow, bail};
use zinit_console::tell;
use zinit_formats::{Action, Detail, Engine, Plan, Profile, Window, read_profile};
use zinit_protocol::Key;
use zinit_protocol::control::{Definitions, JvmDescription, Question, Trace, TraceOrder};
use zinit_report::input::{BoundaryArgs, Recording};

use super::args::Launcher;
use super::disk_space;
use super::failure::{Failure, POLL, await_success};
use super::jvms::Jvm;
use super::run::{Run, Start};
use super::serving::StillStarting;
use super::session::{Mode, Session, TICK};
use crate::java_command::JavaCommand;
use crate::os::{self, ProcessTree};

/// Its run may have gone wrong all the same, as when a request failed.
pub struct Recorded {
    pub run: Run,
    /// Under a request, its window is the time that the request ran, so shutdown is never in it.
    pub recording: Recording,
    /// The error says why the JVM gave none.
    pub definitions: Result<Definitions, String>,
    pub jvm: JvmDescription,
}

/// Each error says why the JVM gave none.
pub struct Traced {
    pub run: Run,
    pub trace: Result<Trace, String>,
    pub definitions: Result<Definitions, String>,
}

/// An outer error is zinit's own, or the user's, and never the application's. `purpose` is for the user.
impl Launcher {
    /// Watches as little as can be, for the sake of the times.
    pub fn time(&self, purpose: &str, start: Start<'_>) -> Result<Run> {
        let mode = Mode { is_timed: true, ..Mode::default() };
        let ended = self.launch(Some(purpose), start, &mode, |session| {
            if let Some(load) = &self.load {
                return session.serve(load).and_then(|jvm| session.stop(jvm));
            }
            let began = Instant::now();
            session.run_to_end(TICK, |_, _| Ok(()))?;
            session.run.took = Some(began.elapsed());
            Ok(())
        })?;
        Ok(ended.map_or_else(Run::from, |(run, ())| run))
    }

    /// Sees what the application answers and prints, and how replay went.
    pub fn observe(&self, purpose: &str, start: Start<'_>) -> Result<Run> {
        let steps = |session: &mut Session<'_>| match &self.load {
            Some(load) => session.serve(load).and_then(|jvm| session.stop(jvm)),
            None => session.examine_program(false, |_, _| Ok(())),
        };
        let ended = self.launch(Some(purpose), start, &Mode::default(), steps)?;
        Ok(ended.map_or_else(Run::from, |(run, ())| run))
    }

    /// Also records. The classes of `late` are linked after the load, so that their definitions are seen too.
    pub fn record(
        &self,
        purpose: &str,
        start: Start<'_>,
        late: &Plan,
    ) -> Result<Result<Recorded, Failure>> {
        let take = |session: &Session<'_>, jvm: &mut Jvm| {
            let (description, recording) = (jvm.describe()?, take_recording(session, jvm)?);
            Ok(Recorded {
                run: Run::default(),
                recording,
                definitions: take_definitions(jvm, late),
                jvm: description,
            })
        };
        let mode = Mode { records: true, ..Mode::default() };
        let ended = self.launch(Some(purpose), start, &mode, |session| {
            let Some(load) = &self.load else {
                return session.examine_program(!late.entries.is_empty(), take);
            };
            let (jvm, taken) = session.examine_server(load, take)?;
            session.stop(jvm).map(|()| taken)
        })?;
        Ok(ended.map(|(run, recorded)| Recorded { run, ..recorded }))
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
        // That engine changes classes, whose code is compared with that of the runs which record.
        let records = engine == Some(Engine::Bytecode);
        let mode = Mode { trace: Some(order), records, ..Mode::default() };
        let names: HashSet<&String> = order.wanted.iter().collect();
        let wanted = late.entries.iter().filter(|it| names.contains(&it.name)).cloned().collect();
        let take = |session: &Session<'_>, jvm: &mut Jvm| {
            Ok((take_trace(session, jvm, &wanted)?, take_definitions(jvm, late)))
        };
        let ended = self.launch(Some(purpose), start, &mode, |session| match &self.load {
            // It is not asked to stop: an initializer that the trace ran may keep it from an orderly end.
            Some(load) => Ok(session.examine_server(load, take)?.1),
            None => session.examine_program(true, take),
        })?;
        let (run, (trace, definitions)) = ended.unwrap_or_else(|failure| {
            let cause = format!("the traced run went wrong: {failure}");
            (failure.into(), (Err(cause.clone()), Err(cause)))
        });
        Ok(Traced { run, trace, definitions })
    }

    /// Only asks how the JVM is started. The application never runs, and this takes no time worth telling of.
    pub fn describe(&self, java: &JavaCommand) -> Result<(Run, JvmDescription)> {
        let mut mode = Mode { ignores_load_start: true, ..Mode::default() };
        mode.options.add(Key::Describe, true);
        let ended =
            self.launch(None, Start::new(java, &Plan::default(), None), &mode, |session| {
                let mut jvm = session.await_ending_jvm()?;
                // Before the JVM is let go, so that a script gets no further.
                session
                    .examine(&mut jvm, |_, jvm| jvm.describe())
                    .inspect(|_| session.processes.ask_to_end())
            })?;
        ended.map_err(|it| anyhow!("the command's JVM does not start: {}", it.explain()))
    }

    /// Records what start-up loads. The application is ended once it has started and had its load.
    pub fn record_startup(&self, purpose: &str) -> Result<(Run, JvmDescription, Profile)> {
        let mut mode = Mode { records: true, ignores_load_start: true, ..Mode::default() };
        mode.options.add(Key::Stacks, 0);
        // It says where bare paths go.
        let moment = self.setup.force_at.as_ref().filter(|_| self.load.is_some());
        let plan = &Plan::default();
        let start = Start::new(&self.java, plan, moment);
        let ended = self.launch(Some(purpose), start, &mode, |session| {
            let jvm = session.start_and_stop()?;
            session.run.observed.failure.clone().map_or(Ok(()), Err)?;
            let file = File::open(session.profile())?;
            Ok((jvm, read_profile(file, Detail::Plans).context("the JVM left no profile")?))
        })?;
        let (run, (jvm, profile)) =
            ended.map_err(|it| anyhow!("the run went wrong: {}", it.explain()))?;
        Ok((run, jvm, profile))
    }

    /// Runs a step of the JDK's own to its end. Returns what went wrong, if anything.
    pub fn execute(&self, purpose: &str, command: Command, log: &Path) -> Result<Option<Failure>> {
        self.progress.begin_run(purpose);
        let processes = ProcessTree::new()?;
        let ended = await_success(self.timeout, "the JDK", &mut processes.spawn(command, log)?);
        disk_space::check(self.folder.path())?;
        let Err(error) = ended else { return Ok(None) };
        let mut failure: Failure = error.downcast()?;
        disk_space::check_log(self.folder.path(), log)?;
        failure.add_output("java", log);
        Ok(Some(failure))
    }

    /// Starts the application, lets `steps` take a `T` from it, and ends it. A run without a `purpose` is not counted.
    fn launch<T>(
        &self,
        purpose: Option<&str>,
        start: Start<'_>,
        mode: &Mode<'_>,
        steps: impl Fn(&mut Session<'_>) -> Result<T>,
    ) -> Result<Result<(Run, T), Failure>> {
        loop {
            let ended = Session::start(self, purpose, start, mode).and_then(|mut session| {
                let taken = steps(&mut session);
                session.close(taken)
            });
            match disk_space::check(self.folder.path()).and(ended) {
                Err(error) if error.is::<StillStarting>() => tell(error),
                ended => return ended,
            }
        }
    }
}

fn take_recording(session: &Session<'_>, jvm: &Jvm) -> Result<Recording> {
    jvm.ask::<()>(&Question::Flush)?.ok();
    let mut recording = Recording::read(&session.profile(), Detail::Plans, BoundaryArgs::default())
        .map_err(|it| Failure::new(format!("{} (see --agent loadstart=...)", it.root_cause())))?;
    if session.launcher.load.is_some() {
        // Its shutdown hooks may still be running.
        if recording.profile.shutdown.is_some() {
            bail!(Failure::ended(None, "during the load"));
        }
        let length = jvm.progress.now.saturating_sub(recording.boundaries.load_start);
        recording.boundaries.window = Window::For(length);
    }
    Ok(recording)
}

fn take_definitions(jvm: &Jvm, late: &Plan) -> Result<Definitions, String> {
    jvm.ask(&Question::Definitions(links_of(late))).map_err(|it| it.what)?
}

fn take_trace(
    session: &Session<'_>,
    jvm: &mut Jvm,
    wanted: &Plan,
) -> Result<Result<Trace, String>> {
    if let Err(reason) = jvm.ask::<()>(&Question::Complete(links_of(wanted)))? {
        return Ok(Err(reason));
    }
    // What has not run by then is not proven.
    os::poll(session.timeout, POLL, || Ok(jvm.refresh()?.is_complete.then_some(())))?;
    Ok(jvm.ask(&Question::Trace)?)
}

fn links_of(plan: &Plan) -> String {
    let mut links = plan.clone();
    links.entries.iter_mut().for_each(|entry| entry.set_action(Action::Link));
    links.to_string()
}
