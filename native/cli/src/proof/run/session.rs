//! The application from its start to its end.

use std::fmt;
use std::fs::File;
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use zinit_profile::proof::{CallKind, Channel, Progress};
use zinit_profile::{Moment, Nanos, format_duration};

use super::files::Files;
use super::jvms::{Jvm, Jvms};
use super::load::{Load, Sent};
use super::startup::Startup;
use super::{Side, Stage, examine};
use crate::os::ProcessTree;
use crate::output::tell;
use crate::proof::failure::Failure;
use crate::proof::setup::literal;

pub const LOOK: Duration = Duration::from_millis(25);
/// The resolution of the times that we measure.
const TICK: Duration = Duration::from_micros(250);
const READY_GAP: Duration = Duration::from_millis(200);
const NEWS_GAP: Duration = Duration::from_secs(15);
/// How long a failed first request waits for a port to open, if none is open and if some are.
const PORT_PATIENCE: [Duration; 2] = [Duration::from_secs(30), Duration::from_secs(5)];

pub struct Session<'s> {
    pub stage: &'s Stage<'s>,
    pub side: Side<'s>,
    pub files: Files,
    records: bool,
    /// Ahead of `processes`, so that no JVM's exit waits for us when those are ended.
    pub jvms: Jvms,
    pub processes: ProcessTree,
    application: Child,
    pub main_pid: Option<u32>,
}

/// The first run took a pause in start-up for its end. The next one knows better.
#[derive(Debug)]
pub struct StartedLate;

impl<'s> Session<'s> {
    pub fn start(
        stage: &'s Stage<'s>,
        side: Side<'s>,
        files: Files,
        number: u32,
        records: bool,
    ) -> Result<Self> {
        let (jvms, processes) = (Jvms::new(stage.timeout)?, ProcessTree::new()?);
        let mut options = stage.setup.options_for(side.warms_up);
        if let Some(moment) = side.moment {
            // A run without a plan replays an empty one, so that it too tells us when the moment has come.
            options.push(format!("force={},forceat={moment}", literal(&files.plan)));
            options.extend(stage.load.map(|_| format!("ready={}", files.pattern("ready"))));
        }
        if records {
            let ours = || format!("file:{}", literal(&files.load_start));
            let load_start = stage.setup.load_start.as_ref().map_or_else(ours, ToString::to_string);
            options.push(format!("profile={},loadstart={load_start}", files.pattern("profile")));
            options.extend(stage.load.map(|_| "window=all".to_owned()));
        }
        if records || stage.load.is_some() {
            let channel = Channel { socket: jvms.socket_name().to_owned(), run: number };
            options.push(format!("proof={channel}"));
        }
        let command = stage.java.with_agent(&options.join(","))?;
        let application = processes.spawn(command, &files.application_log)?;
        Ok(Self { stage, side, files, records, jvms, processes, application, main_pid: None })
    }

    pub fn time(&mut self) -> Result<Sent> {
        let Some(load) = self.stage.load else {
            let start = Instant::now();
            self.run_to_end(TICK, |_, _| Ok(()))?;
            return Ok(Sent { took: Some(start.elapsed()), ..Sent::default() });
        };
        let mut jvm = self.await_startup()?;
        let mut sent = self.send(load, &mut jvm)?;
        sent.failure.take().map_or(Ok(()), Err)?;
        self.stop(jvm)?;
        Ok(sent)
    }

    /// For a program that ends by itself. `visit` gets each of its JVMs just before that ends.
    pub fn run_to_end(
        &mut self,
        interval: Duration,
        mut visit: impl FnMut(&Self, Jvm) -> Result<()>,
    ) -> Result<()> {
        let stage = self.stage;
        let status = stage.wait("the program did not end", interval, || {
            for jvm in self.jvms.refresh(&self.processes)? {
                visit(self, jvm)?;
            }
            Ok(self.application.try_wait()?.filter(|_| self.jvms.living.is_empty()))
        })?;
        let usual = *stage.habits.status.get_or_init(|| status);
        if status != usual {
            bail!(Failure::new(format!(
                "the program ended with {status}, and with {usual} in the first run"
            )));
        }
        Ok(())
    }

    /// Returns the JVM that serves, once replay and start-up have ended and load start has been marked.
    pub fn await_startup(&mut self) -> Result<Jvm> {
        let stage = self.stage;
        let has_sign = stage.ready.is_some() || self.side.moment.is_some();
        let startup = stage.habits.startup.get().unwrap_or(Startup::unknown(has_sign));
        let is_replayed = |session: &Self, jvm: &Jvm| {
            // After a failed initializer the agent withholds the ready file for good.
            if jvm.progress.has_replay_failed {
                examine::check_replay_so_far(&session.files, jvm.progress.pid)?;
            }
            let has_warmup_failed = jvm.progress.warmup_trouble.is_some();
            Ok(session.side.moment.is_none() || has_warmup_failed || session.ready_file_exists(jvm))
        };
        if let Some(moment) = self.side.moment {
            self.await_main(&format!("the end of replay (forceat={moment})"), is_replayed)?;
        }
        let replayed_at = Instant::now();
        stage.ready.map_or(Ok(()), |command| self.await_ready_command(command))?;
        let main = self.await_main("the end of start-up", |session, jvm| {
            Ok(is_replayed(session, jvm)?
                && replayed_at.elapsed() >= stage.settle
                && jvm.progress.addresses.len() >= startup.ports
                && session.jvms.living.iter().all(|jvm| startup.has_settled(jvm)))
        })?;
        let main = if self.records { self.await_load_start()? } else { main };
        let jvm = self.jvms.living.remove(main);
        self.main_pid = Some(jvm.progress.pid);
        // The request may wait for a JVM that the application starts, whose exit must not wait for us.
        self.jvms.dismiss();
        Ok(jvm)
    }

    pub fn send(&mut self, load: &Load, jvm: &mut Jvm) -> Result<Sent> {
        let (stage, before) = (self.stage, jvm.progress.clone());
        let startup = Startup::like(jvm);
        let mut sent = load.send(self.side.moment, &before, stage.timeout, |command| {
            self.shell(command, &self.files.request_log, "the request")
        })?;
        sent.failure.iter_mut().for_each(|failure| self.add_output(failure));
        if stage.habits.startup.get().is_none() {
            let is_early = stage.ready.is_none() && self.opens_port_late(jvm, &before, &sent)?;
            stage.habits.startup.set(Some(if is_early { Startup::like(jvm) } else { startup }));
            anyhow::ensure!(!is_early, StartedLate);
        }
        Ok(sent)
    }

    pub fn stop(&mut self, jvm: Jvm) -> Result<()> {
        drop(jvm);
        self.processes.ask_to_end();
        self.stage.wait("the application did not end on SIGTERM", LOOK, || {
            Ok((!self.processes.is_running()).then_some(()))
        })
    }

    pub fn add_output(&self, failure: &mut Failure) {
        if failure.output.is_empty() {
            failure.add_output("application", &self.files.application_log);
            failure.add_output("ready", &self.files.ready_log);
            failure.add_output("request", &self.files.request_log);
        }
    }

    pub fn close(self) {
        let Self { files, jvms, processes, main_pid, .. } = self;
        drop((jvms, processes));
        main_pid.into_iter().for_each(|pid| files.name_main_profile(pid));
    }

    fn ready_file_exists(&self, jvm: &Jvm) -> bool {
        self.files.of_jvm(jvm.progress.pid, "ready").exists()
    }

    fn await_load_start(&mut self) -> Result<usize> {
        File::create(&self.files.load_start)?;
        let load_start = self.stage.setup.load_start.as_ref();
        self.await_main("load start", |_, Jvm { progress, .. }| match load_start {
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
            let (status, _) = session.shell(command, &session.files.ready_log, "--ready")?;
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
        let (stage, mut last_news) = (self.stage, Instant::now());
        let result = stage.wait(&format!("{event} did not come"), LOOK, || {
            for ending in self.jvms.refresh(&self.processes)? {
                examine::check_replay_so_far(&self.files, ending.progress.pid)?;
            }
            // A start script may end and leave its JVM running.
            let status = self.application.try_wait()?;
            if let Some(status) = status.filter(|_| !self.processes.is_running()) {
                bail!(Failure::new(format!("the application ended with {status} before {event}")));
            }
            let Some(main) = self.jvms.main() else { return Ok(None) };
            let jvm = &self.jvms.living[main];
            if last_news.elapsed() >= NEWS_GAP {
                last_news = Instant::now();
                let classes = jvm.progress.classes_loaded;
                tell(format_args!("  waiting for {event}; {classes} classes are loaded"));
            }
            Ok(has_come(self, jvm)?.then_some(main))
        });
        result.map_err(|error| self.explain_absence(error))
    }

    pub fn explain_absence(&self, mut error: anyhow::Error) -> anyhow::Error {
        let is_absent = self.stage.java.is_script() && !self.jvms.has_met_any;
        if let Some(failure) = error.downcast_mut::<Failure>().filter(|_| is_absent) {
            failure.what +=
                "; no JVM loaded the agent, which a script gets through JAVA_TOOL_OPTIONS";
        }
        error
    }

    /// Start-up may wait for longer than a pause, for a database say. The port that the request needs opens after it.
    fn opens_port_late(&self, jvm: &mut Jvm, before: &Progress, sent: &Sent) -> Result<bool> {
        let ports = before.addresses.len();
        if sent.failure.is_none() {
            // A request that tries again until it gets through.
            let is_served =
                |now: &Progress| now.socket_calls.iter().any(|it| it.kind != CallKind::Listen);
            return Ok(ports == 0 && jvm.refresh().is_ok_and(is_served));
        }
        let patience = PORT_PATIENCE[ports.min(1)].min(self.stage.timeout);
        tell(format_args!("  the request failed: waiting {patience:?} to see if a port opens yet"));
        let outcome = self.stage.waiter.poll(patience, LOOK, || {
            Ok(match jvm.refresh() {
                Ok(now) if !now.is_ending => (now.addresses.len() > ports).then_some(true),
                _ => Some(false),
            })
        })?;
        Ok(outcome == Some(true))
    }

    fn shell(&self, command: &str, log: &Path, name: &str) -> Result<(ExitStatus, Duration)> {
        let mut shell = Command::new("sh");
        shell.args(["-c", command]);
        let mut child = self.processes.spawn(shell, log)?;
        let start = Instant::now();
        let status =
            self.stage.wait(&format!("{name} did not end"), TICK, || Ok(child.try_wait()?))?;
        Ok((status, start.elapsed()))
    }
}

impl Stage<'_> {
    pub(super) fn wait<T>(
        &self,
        otherwise: &str,
        interval: Duration,
        probe: impl FnMut() -> Result<Option<T>>,
    ) -> Result<T> {
        let timeout = format_duration(self.timeout.as_nanos() as Nanos);
        let late = || Failure::new(format!("{otherwise} within {timeout} (see --timeout)"));
        Ok(self.waiter.poll(self.timeout, interval, probe)?.ok_or_else(late)?)
    }
}

impl fmt::Display for StartedLate {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("the application was still starting, so this run is made again")
    }
}

impl std::error::Error for StartedLate {}
