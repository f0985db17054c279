//! The application from its start to its end.

use std::fs::File;
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

use zinit_formats::{Plan, escape};
use zinit_protocol::proof::{Channel, Progress};
use zinit_protocol::{Key, Moment, OptionList, PathPattern};

use super::failure::{Failure, Halt, Timeout};
use super::files::Files;
use super::jvms::{Jvm, Jvms};
use super::launcher::Launcher;
use super::news::News;
use super::run::{Run, Start};
use super::startup::Startup;
use crate::os::ProcessTree;
use zinit_console::tell;

type Result<T> = std::result::Result<T, Halt>;

pub const LOOK: Duration = Duration::from_millis(25);
/// The resolution of the times that we measure.
pub const TICK: Duration = Duration::from_micros(250);
/// A traced initializer runs in the interpreter, and stops at each call.
const TRACE_SLOWDOWN: u32 = 5;
const LOAD_START: &str = "load start";
const READY_GAP: Duration = Duration::from_millis(200);

/// How a kind of run starts its JVM.
#[derive(Default)]
pub struct Mode {
    pub options: OptionList,
    pub records: bool,
    /// The run is to show whether its plan does harm.
    pub tries_plan: bool,
    /// The load does not wait for the user's `loadstart`.
    pub ignores_load_start: bool,
    /// The agent opens no channel to us.
    pub is_unwatched: bool,
    pub is_traced: bool,
}

pub struct Session<'s> {
    pub launcher: &'s Launcher<'s>,
    pub start: Start<'s>,
    pub timeout: Timeout<'s>,
    pub files: Files,
    pub mode: Mode,
    /// Ahead of `processes`, so that no JVM's exit waits for us when those are ended.
    pub jvms: Jvms,
    pub processes: ProcessTree,
    pub application: Child,
    pub main_pid: Option<u32>,
}

impl Mode {
    pub fn trying(plan: &Plan) -> Self {
        Self { tries_plan: !plan.entries.is_empty(), ..Self::default() }
    }
}

impl<'s> Session<'s> {
    pub fn start(
        launcher: &'s Launcher<'s>,
        start: Start<'s>,
        mut mode: Mode,
        files: Files,
        number: u32,
    ) -> anyhow::Result<Self> {
        let length = launcher.timeout * if mode.is_traced { TRACE_SLOWDOWN } else { 1 };
        let timeout = Timeout { waiter: launcher.waiter, length };
        let (jvms, processes) = (Jvms::new(timeout.length)?, ProcessTree::new()?);
        let mut options =
            launcher.setup.options_for(start.extras).then(std::mem::take(&mut mode.options));
        if start.extras.warmup {
            options.add(Key::WarmupSecrets, PathPattern::literal(&files.warmup_secrets));
        }
        // A run without a plan replays an empty one, so that it too tells us when the moment has come.
        if let Some(moment) = start.moment {
            options.add(Key::Force, PathPattern::literal(&files.plan)).add(Key::ForceAt, moment);
        }
        // Only the recorder can tell us when the user's load start has come.
        let load_start = launcher.setup.load_start.as_ref();
        mode.records |= !mode.ignores_load_start && launcher.load.is_some() && load_start.is_some();
        if mode.records {
            let ours = || format!("file:{}", PathPattern::literal(&files.load_start));
            options.add(Key::Profile, files.pattern("profile"));
            options.add(Key::LoadStart, load_start.map_or_else(ours, ToString::to_string));
            if launcher.load.is_some() {
                options.add(Key::Window, "all");
            }
        }
        if !mode.is_unwatched {
            options.add(Key::Proof, Channel { socket: jvms.socket_name().to_owned(), run: number });
        }
        let command = start.java.with_agent(&options)?;
        let application = processes.spawn(command, &files.application_log)?;
        Ok(Self {
            launcher,
            start,
            timeout,
            files,
            mode,
            jvms,
            processes,
            application,
            main_pid: None,
        })
    }

    /// For a program that ends by itself. `visit` gets each of its JVMs just before that ends.
    pub fn run_to_end(
        &mut self,
        interval: Duration,
        mut visit: impl FnMut(&Self, Jvm) -> Result<()>,
    ) -> Result<()> {
        let (launcher, news) = (self.launcher, self.news());
        let mut has_hinted = launcher.baseline.status.get().is_some();
        let status = self.timeout.wait("the program did not end", interval, || {
            news.waiting_for("the program to end by itself, since no requests are given");
            let mut addresses = self.jvms.living.iter().flat_map(|it| &it.progress.addresses);
            if let Some(port) = addresses.next().map(|it| it.port()).filter(|_| !has_hinted) {
                tell(format_args!(
                    "  it listens on port {port}: if it is a server, stop this and add --requests FILE"
                ));
                has_hinted = true;
            }
            for jvm in self.jvms.refresh(&self.processes)? {
                visit(self, jvm)?;
            }
            Ok(self.application.try_wait()?.filter(|_| self.jvms.living.is_empty()))
        })?;
        let usual = *launcher.baseline.status.get_or_init(|| status);
        if status != usual {
            return Err(Failure::new(format!(
                "the program ended with {status}, and with {usual} in the first run"
            ))
            .into());
        }
        Ok(())
    }

    /// Returns the JVM that serves, once replay and start-up have ended and load start has been marked.
    pub fn await_startup(&mut self) -> Result<Jvm> {
        let launcher = self.launcher;
        let has_sign = launcher.ready_command.is_some() || self.start.moment.is_some();
        let startup = launcher.baseline.startup.get().unwrap_or(Startup::unknown(has_sign));
        let is_replayed = |session: &Self, jvm: &Jvm| {
            check_replay(&jvm.progress)?;
            Ok(session.start.moment.is_none() || jvm.progress.ready_at.is_some())
        };
        if let Some(moment) = self.start.moment {
            self.await_main(&format!("the end of replay (forceat={moment})"), is_replayed)?;
        }
        let replayed_at = Instant::now();
        launcher.ready_command.map_or(Ok(()), |command| self.await_ready_command(command))?;
        let main = self.await_main("the end of start-up", |session, jvm| {
            Ok(is_replayed(session, jvm)?
                && replayed_at.elapsed() >= launcher.settle.unwrap_or_default()
                && jvm.progress.addresses.len() >= startup.ports
                && session.jvms.living.iter().all(|jvm| startup.has_settled(jvm)))
        })?;
        let main = if self.mode.records { self.await_load_start()? } else { main };
        Ok(self.take_main(main))
    }

    pub fn take_main(&mut self, place: usize) -> Jvm {
        let jvm = self.jvms.living.remove(place);
        self.main_pid = Some(jvm.progress.pid);
        // The request may wait for a JVM that the application starts, whose exit must not wait for us.
        self.jvms.dismiss();
        jvm
    }

    /// A run that has failed is left as it is, so that the lines of its shutdown do not bury the cause.
    pub fn stop(&mut self, jvm: Jvm, run: &mut Run) -> Result<()> {
        if run.observed.failure.is_some() {
            return Ok(());
        }
        drop(jvm);
        self.processes.ask_to_end();
        run.note(self.timeout.wait("the application did not end on SIGTERM", LOOK, || {
            Ok((!self.processes.is_running()).then_some(()))
        }))
    }

    pub fn add_output(&self, failure: &mut Failure) {
        if failure.output.is_empty() && self.launcher.hide_secrets(&self.files).is_ok() {
            failure.add_output("application", &self.files.application_log);
            failure.add_output("ready", &self.files.ready_log);
            failure.add_output("request", &self.files.request_log);
        }
    }

    pub fn close(self) -> anyhow::Result<()> {
        let Self { launcher, files, jvms, processes, main_pid, .. } = self;
        drop((jvms, processes));
        main_pid.into_iter().for_each(|pid| files.name_main_profile(pid));
        let hidden = launcher.hide_secrets(&files);
        std::fs::remove_file(&files.warmup_secrets).ok();
        Ok(hidden?)
    }

    fn await_load_start(&mut self) -> Result<usize> {
        File::create(&self.files.load_start)?;
        let load_start = self.launcher.setup.load_start.as_ref();
        self.await_main(LOAD_START, |_, Jvm { progress, .. }| match load_start {
            Some(&Moment::After(delay)) => Ok(progress.now > delay),
            _ => Ok(progress.has_load_started),
        })
    }

    fn await_ready_command(&mut self, command: &str) -> Result<()> {
        let mut last_try: Option<Instant> = None;
        self.await_main("the success of --ready", |session, _| {
            if last_try.is_some_and(|at| at.elapsed() < READY_GAP) {
                return Ok(false);
            }
            let (status, _) = session.shell(command, &session.files.ready_log, "--ready", None)?;
            last_try = Some(Instant::now());
            Ok(status.success())
        })?;
        std::fs::remove_file(&self.files.ready_log)?;
        Ok(())
    }

    /// Returns the place of the JVM that serves, once `has_come` says so of it.
    fn await_main(
        &mut self,
        event: &str,
        mut has_come: impl FnMut(&Self, &Jvm) -> Result<bool>,
    ) -> Result<usize> {
        // Our own mark of load start is seen within a moment.
        let is_ours = event == LOAD_START && self.launcher.setup.load_start.is_none();
        let news = if is_ours { News::if_slow() } else { self.news() };
        let result = self.timeout.wait(&format!("{event} did not come"), LOOK, || {
            for ending in self.jvms.refresh(&self.processes)? {
                check_replay(&ending.progress)?;
            }
            // A start script may end and leave its JVM running.
            let status = self.application.try_wait()?;
            if let Some(status) = status.filter(|_| !self.processes.is_running()) {
                return Err(Failure::ended(Some(status), format_args!("before {event}")).into());
            }
            if let Some(main) = self.jvms.main()
                && has_come(self, &self.jvms.living[main])?
            {
                return Ok(Some(main));
            }
            news.waiting_for(event);
            Ok(None)
        });
        result.map_err(|error| self.explain_absence(error))
    }

    pub fn explain_absence(&self, mut halt: Halt) -> Halt {
        if let Halt::Failure(failure) = &mut halt
            && self.launcher.java.is_script()
            && !self.jvms.has_met_any
        {
            failure.what +=
                "; no JVM loaded the agent, which a script gets through JAVA_TOOL_OPTIONS";
        }
        halt
    }

    /// The first run says at once what it waits for. The others wait for the same.
    fn news(&self) -> News {
        if self.launcher.progress.runs() == 1 { News::at_once() } else { News::if_slow() }
    }

    /// It is given up when `server` ends.
    pub fn shell(
        &self,
        command: &str,
        log: &Path,
        name: &str,
        server: Option<&Jvm>,
    ) -> Result<(ExitStatus, Duration)> {
        let mut shell = Command::new("sh");
        shell.args(["-c", command]);
        let mut child = self.processes.spawn(shell, log)?;
        let (start, news) = (Instant::now(), News::if_slow());
        let status = self.timeout.wait(&format!("{name} did not end"), TICK, || {
            news.waiting_for(format_args!("{name} to end"));
            match child.try_wait()? {
                None if server.is_some_and(Jvm::is_seen_to_end) => {
                    Err(Failure::ended(None, format_args!("during {name}")).into())
                }
                status => Ok(status),
            }
        })?;
        Ok((status, start.elapsed()))
    }
}

/// Fails if any entry has failed in replay.
pub fn check_replay(progress: &Progress) -> Result<()> {
    let Some((class, cause)) = progress.failures.first() else { return Ok(()) };
    let what = format!("{} failed in replay with {cause}", escape(class));
    Err(Failure { classes: progress.failures.clone(), ..Failure::new(what) }.into())
}
