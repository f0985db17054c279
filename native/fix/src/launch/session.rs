//! The application from its start to its end.

use std::fs::File;
use std::path::Path;
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

use zinit_formats::escape;
use zinit_protocol::Moment;
use zinit_protocol::proof::{CallKind, Channel, Progress};

use super::failure::{Failure, Halt, Patience};
use super::files::Files;
use super::jvms::{Jvm, Jvms};
use super::load::Load;
use super::run::{Run, Start, Watch};
use super::setup::literal;
use super::stage::Stage;
use super::startup::Startup;
use crate::os::ProcessTree;
use zinit_console::tell;

type Result<T> = std::result::Result<T, Halt>;

pub const LOOK: Duration = Duration::from_millis(25);
/// The resolution of the times that we measure.
pub const TICK: Duration = Duration::from_micros(250);
const READY_GAP: Duration = Duration::from_millis(200);
const NEWS_GAP: Duration = Duration::from_secs(15);
/// How long a failed first request waits for a port to open, if none is open and if some are.
const PORT_PATIENCE: [Duration; 2] = [Duration::from_secs(30), Duration::from_secs(5)];

/// A traced initializer runs in the interpreter, and stops at each call.
const TRACE_SLOWDOWN: u32 = 5;

pub struct Session<'s> {
    pub stage: &'s Stage<'s>,
    pub start: Start<'s>,
    pub timeout: Duration,
    pub files: Files,
    records: bool,
    /// Ahead of `processes`, so that no JVM's exit waits for us when those are ended.
    pub jvms: Jvms,
    pub processes: ProcessTree,
    pub application: Child,
    pub main_pid: Option<u32>,
}

impl<'s> Session<'s> {
    pub fn start(
        stage: &'s Stage<'s>,
        start: Start<'s>,
        files: Files,
        number: u32,
    ) -> anyhow::Result<Self> {
        let is_traced = matches!(start.watch, Watch::Trace(..));
        let timeout = stage.timeout * if is_traced { TRACE_SLOWDOWN } else { 1 };
        let (jvms, processes) = (Jvms::new(timeout)?, ProcessTree::new()?);
        let mut options = stage.setup.options_for(start.warms_up);
        options.extend(
            start.warms_up.then(|| format!("warmupsecrets={}", literal(&files.warmup_secrets))),
        );
        // A run without a plan replays an empty one, so that it too tells us when the moment has come.
        options
            .extend(start.moment.map(|it| format!("force={},forceat={it}", literal(&files.plan))));
        // Only the recorder can tell us when the user's load start has come.
        let awaits_load_start = stage.load.is_some() && stage.setup.load_start.is_some();
        let is_for_cache = matches!(start.watch, Watch::Describe | Watch::Train { .. });
        let records = matches!(start.watch, Watch::Record) || (awaits_load_start && !is_for_cache);
        if records {
            let ours = || format!("file:{}", literal(&files.load_start));
            let load_start = stage.setup.load_start.as_ref().map_or_else(ours, ToString::to_string);
            options.push(format!("profile={},loadstart={load_start}", files.pattern("profile")));
            options.extend(stage.load.map(|_| "window=all".to_owned()));
        }
        options.extend(match start.watch {
            Watch::Time | Watch::Behaviour | Watch::Record => None,
            // The other engine would put calls of its own into each initializer.
            Watch::Trace(..) => {
                Some(format!("trace={},engine=hotspot", literal(&files.trace_order)))
            }
            Watch::Describe => Some("describe=true".to_owned()),
            Watch::Train { .. } => {
                Some(format!("train={},forcetimeout={}", literal(&files.plan), timeout.as_secs()))
            }
        });
        if stage.load.is_some() || !matches!(start.watch, Watch::Time) {
            let channel = Channel { socket: jvms.socket_name().to_owned(), run: number };
            options.push(format!("proof={channel}"));
        }
        let command = start.java.with_agent(&options.join(","))?;
        let application = processes.spawn(command, &files.application_log)?;
        Ok(Self {
            stage,
            start,
            timeout,
            files,
            records,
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
        let stage = self.stage;
        let status = self.patience().wait("the program did not end", interval, || {
            for jvm in self.jvms.refresh(&self.processes)? {
                visit(self, jvm)?;
            }
            Ok(self.application.try_wait()?.filter(|_| self.jvms.living.is_empty()))
        })?;
        let usual = *stage.habits.status.get_or_init(|| status);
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
        let stage = self.stage;
        let has_sign = stage.ready.is_some() || self.start.moment.is_some();
        let startup = stage.habits.startup.get().unwrap_or(Startup::unknown(has_sign));
        let is_replayed = |session: &Self, jvm: &Jvm| {
            check_replay(&jvm.progress)?;
            Ok(session.start.moment.is_none() || jvm.progress.ready_at.is_some())
        };
        if let Some(moment) = self.start.moment {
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

    /// A request that fails goes into `run`, so that the JVM can still be examined.
    pub fn send(&mut self, load: &Load, jvm: &mut Jvm, run: &mut Run) -> Result<()> {
        let (stage, before) = (self.stage, jvm.progress.clone());
        let startup = Startup::like(jvm);
        match self.send_load(load, &before, run) {
            Err(Halt::Failure(mut failure)) => {
                self.add_output(&mut failure);
                run.observed.failure = Some(failure);
            }
            other => other?,
        }
        if stage.habits.startup.get().is_none() {
            let has_failed = run.observed.failure.is_some();
            let is_early =
                stage.ready.is_none() && self.opens_port_late(jvm, &before, has_failed)?;
            stage.habits.startup.set(Some(if is_early { Startup::like(jvm) } else { startup }));
            if is_early {
                return Err(Halt::StartedLate);
            }
        }
        Ok(())
    }

    fn send_load(&self, load: &Load, progress: &Progress, run: &mut Run) -> Result<()> {
        run.observed.is_warmed = self.start.warms_up;
        run.observed.exchanges = load.exchange(self.start.moment, progress, self.patience())?;
        if let Some(command) = &load.command {
            let (status, took) = self.shell(command, &self.files.request_log, "the request")?;
            run.took = Some(took);
            if !status.success() {
                return Err(Failure::new(format!("the request failed with {status}")).into());
            }
        }
        Ok(())
    }

    pub fn stop(&mut self, jvm: Jvm) -> Result<()> {
        drop(jvm);
        self.processes.ask_to_end();
        self.patience().wait("the application did not end on SIGTERM", LOOK, || {
            Ok((!self.processes.is_running()).then_some(()))
        })
    }

    pub fn add_output(&self, failure: &mut Failure) {
        if failure.output.is_empty() && self.stage.hide_secrets(&self.files).is_ok() {
            failure.add_output("application", &self.files.application_log);
            failure.add_output("ready", &self.files.ready_log);
            failure.add_output("request", &self.files.request_log);
        }
    }

    pub fn close(self) -> anyhow::Result<()> {
        let Self { stage, files, jvms, processes, main_pid, .. } = self;
        drop((jvms, processes));
        main_pid.into_iter().for_each(|pid| files.name_main_profile(pid));
        let hidden = stage.hide_secrets(&files);
        std::fs::remove_file(&files.warmup_secrets).ok();
        Ok(hidden?)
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
        let mut last_news = Instant::now();
        let result = self.patience().wait(&format!("{event} did not come"), LOOK, || {
            for ending in self.jvms.refresh(&self.processes)? {
                check_replay(&ending.progress)?;
            }
            // A start script may end and leave its JVM running.
            let status = self.application.try_wait()?;
            if let Some(status) = status.filter(|_| !self.processes.is_running()) {
                return Err(Failure::new(format!(
                    "the application ended with {status} before {event}"
                ))
                .into());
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

    pub fn explain_absence(&self, mut halt: Halt) -> Halt {
        if let Halt::Failure(failure) = &mut halt
            && self.stage.java.is_script()
            && !self.jvms.has_met_any
        {
            failure.what +=
                "; no JVM loaded the agent, which a script gets through JAVA_TOOL_OPTIONS";
        }
        halt
    }

    pub fn patience(&self) -> Patience<'s> {
        Patience { waiter: self.stage.waiter, timeout: self.timeout }
    }

    /// Start-up may wait for longer than a pause, for a database say. The port that the request needs opens after it.
    fn opens_port_late(&self, jvm: &mut Jvm, before: &Progress, has_failed: bool) -> Result<bool> {
        let ports = before.addresses.len();
        if !has_failed {
            // A request that tries again until it gets through.
            let is_served =
                |now: &Progress| now.socket_calls.iter().any(|it| it.kind != CallKind::Listen);
            return Ok(ports == 0 && jvm.refresh().is_ok_and(is_served));
        }
        let patience = PORT_PATIENCE[ports.min(1)].min(self.stage.timeout);
        tell(format_args!("  the request failed: waiting {patience:?} to see if a port opens yet"));
        let outcome = self.stage.waiter.poll(patience, LOOK, || {
            Ok::<_, Halt>(match jvm.refresh() {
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
            self.patience().wait(&format!("{name} did not end"), TICK, || Ok(child.try_wait()?))?;
        Ok((status, start.elapsed()))
    }
}

/// Fails if any entry has failed in replay.
pub fn check_replay(progress: &Progress) -> Result<()> {
    let Some((class, cause)) = progress.failures.first() else { return Ok(()) };
    let what = format!("{} failed in replay with {cause}", escape(class));
    Err(Failure { classes: progress.failures.clone(), ..Failure::new(what) }.into())
}
