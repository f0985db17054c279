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
use super::news::News;
use super::run::{Run, Start, Watch};
use super::setup::literal;
use super::stage::Stage;
use super::startup::{MOMENT, Startup};
use crate::os::{self, ProcessTree};
use zinit_console::tell;

type Result<T> = std::result::Result<T, Halt>;

pub const LOOK: Duration = Duration::from_millis(25);
/// The resolution of the times that we measure.
pub const TICK: Duration = Duration::from_micros(250);
const LOAD_START: &str = "load start";
const READY_GAP: Duration = Duration::from_millis(200);
/// How long the first run is watched after it has answered.
const AFTER_LOAD: Duration = Duration::from_millis(500);
/// A JVM that is on its way out is gone by then.
const LAST_BREATH: Duration = Duration::from_secs(2);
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
        let is_for_cache = matches!(start.watch, Watch::Describe | Watch::Train);
        let records = matches!(start.watch, Watch::Record | Watch::Baseline(_))
            || (awaits_load_start && !is_for_cache);
        if records {
            let ours = || format!("file:{}", literal(&files.load_start));
            let load_start = stage.setup.load_start.as_ref().map_or_else(ours, ToString::to_string);
            options.push(format!("profile={},loadstart={load_start}", files.pattern("profile")));
            options.extend(stage.load.map(|_| "window=all".to_owned()));
        }
        options.extend(match start.watch {
            Watch::Time | Watch::Behaviour | Watch::Record | Watch::Baseline(_) => None,
            // The other engine would put calls of its own into each initializer.
            Watch::Trace(..) => {
                Some(format!("trace={},engine=hotspot", literal(&files.trace_order)))
            }
            Watch::Describe => Some("describe=true".to_owned()),
            Watch::Train => Some(format!("profile={},stacks=0", files.pattern("profile"))),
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
        let (stage, news) = (self.stage, self.news());
        let mut has_hinted = stage.habits.status.get().is_some();
        let status = self.patience().wait("the program did not end", interval, || {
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
                && replayed_at.elapsed() >= stage.settle.unwrap_or_default()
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
        let startup = stage.habits.startup.get().is_none().then(|| Startup::like(jvm));
        run.observed.is_warmed = self.start.warms_up;
        let sent = match load.exchange(self.start, jvm, self.patience()) {
            Ok(exchanges) => {
                self.check_alive(jvm)?;
                load.take_as_usual(&exchanges)?;
                run.observed.exchanges = exchanges;
                self.send_command(load, jvm, run)
            }
            Err(halt) => Err(halt),
        };
        match sent {
            Err(Halt::Failure(mut failure)) => {
                self.add_output(&mut failure);
                run.observed.failure = Some(failure);
            }
            other => other?,
        }
        let has_failed = run.observed.failure.is_some();
        let is_early = startup.is_some()
            && stage.ready.is_none()
            && self.opens_port_late(jvm, &before, has_failed)?;
        if is_early {
            stage.habits.startup.set(Some(Startup::beyond(jvm)));
            return Err(Halt::StartedLate);
        }
        stage.habits.startup.set(stage.habits.startup.get().or(startup));
        self.check_alive(jvm).inspect_err(|_| run.observed.failure = None)
    }

    fn send_command(&self, load: &Load, jvm: &Jvm, run: &mut Run) -> Result<()> {
        let Some(command) = &load.command else { return Ok(()) };
        let (status, took) =
            self.shell(command, &self.files.request_log, "the request", Some(jvm))?;
        run.took = Some(took);
        run.may_be_unreached =
            load.requests.is_none() && !os::has_connections(&jvm.progress.addresses);
        if !status.success() {
            return Err(Failure::new(format!("the request failed with {status}")).into());
        }
        Ok(())
    }

    /// A server goes on working for a moment after it has answered. The first run shows for how long.
    pub fn await_rest(&mut self, jvm: &mut Jvm) -> Result<()> {
        let usual = &self.stage.habits.after_load;
        let pause = self.stage.settle.or(usual.get().copied()).unwrap_or(AFTER_LOAD);
        self.stage.waiter.pause(pause)?;
        self.check_alive(jvm)?;
        let work = pause.saturating_sub(Duration::from_nanos(jvm.refresh()?.quiet_for));
        usual.get_or_init(|| AFTER_LOAD.min(work * 2 + Duration::from_nanos(MOMENT)));
        Ok(())
    }

    fn check_alive(&mut self, jvm: &Jvm) -> Result<()> {
        if !jvm.has_ended() {
            return Ok(());
        }
        jvm.release();
        // A script's status need not be its JVM's.
        let is_child = self.application.id() == jvm.progress.pid;
        let status = || Ok::<_, Halt>(self.application.try_wait()?);
        let status =
            if is_child { self.stage.waiter.poll(LAST_BREATH, LOOK, status)? } else { None };
        Err(Failure::ended(status, "during the load").into())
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
        let is_ours = event == LOAD_START && self.stage.setup.load_start.is_none();
        let news = if is_ours { News::if_slow() } else { self.news() };
        let result = self.patience().wait(&format!("{event} did not come"), LOOK, || {
            for ending in self.jvms.refresh(&self.processes)? {
                check_replay(&ending.progress)?;
            }
            // A start script may end and leave its JVM running.
            let status = self.application.try_wait()?;
            if let Some(status) = status.filter(|_| !self.processes.is_running()) {
                return Err(Failure::ended(Some(status), format_args!("before {event}")).into());
            }
            let Some(main) = self.jvms.main() else {
                news.waiting_for(event);
                return Ok(None);
            };
            if has_come(self, &self.jvms.living[main])? {
                return Ok(Some(main));
            }
            news.waiting_for(event);
            Ok(None)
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

    /// The first run says at once what it waits for. The others wait for the same.
    fn news(&self) -> News {
        if self.stage.meter.runs() == 1 { News::at_once() } else { News::if_slow() }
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
        if jvm.has_ended() {
            return Ok(false);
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

    /// It is given up when `server` ends.
    fn shell(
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
        let status = self.patience().wait(&format!("{name} did not end"), TICK, || {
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
