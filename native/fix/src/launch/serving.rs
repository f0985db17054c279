//! A session's steps for an application that does not end by itself: through its start-up, to the end of its load.

use std::fs::{self, File};
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use zinit_console::tell;
use zinit_protocol::Moment;
use zinit_protocol::control::{CallKind, JvmDescription, Progress};

use super::failure::{Failure, POLL, wait};
use super::jvms::Jvm;
use super::load::Load;
use super::progress::WaitNotice;
use super::session::{LOAD_START_FILE, Session, TICK, check_replay, log};
use super::settling::{SHORTEST_IDLE, Settling};
use crate::os;

/// How long the first run is watched after it has answered.
const AFTER_LOAD: Duration = Duration::from_millis(500);
/// A JVM that is on its way out is gone by then.
const EXIT_TIMEOUT: Duration = Duration::from_secs(2);
/// How long a failed first request waits for a port to open, if none is open and if some are.
const PORT_TIMEOUTS: [Duration; 2] = [Duration::from_secs(30), Duration::from_secs(5)];
/// Between two tries of `--ready`.
const READY_GAP: Duration = Duration::from_millis(200);

/// The first run took a pause in start-up for its end. The next one knows better.
#[derive(Debug, thiserror::Error)]
#[error("the application was still starting, so this run is made again")]
pub struct StillStarting;

impl Session<'_> {
    /// Returns the JVM that served. A request that fails is only noted, so that the JVM can still be examined.
    pub fn serve(&mut self, load: &Load) -> Result<Jvm> {
        let (launcher, mut jvm) = (self.launcher, self.await_startup()?);
        let known = &launcher.baseline.settling;
        let settling = known.get().is_none().then(|| Settling::like(&jvm));
        self.run.progress = jvm.progress.clone();
        self.run.observed.is_warmed = self.start.extras.warmup;
        let tries_plan = !self.is_timed && !self.start.plan.entries.is_empty();
        let is_on_trial = tries_plan || self.start.extras.warmup;
        let exchanges = load.exchange(self.start.moment, is_on_trial, &mut jvm, self.timeout);
        if let Some(exchanges) = self.note(exchanges)? {
            self.check_alive(&jvm)?;
            load.take_as_usual(&exchanges)?;
            self.run.observed.exchanges = exchanges;
            let sent = self.send_command(load, &jvm);
            self.note(sent)?;
        }
        if settling.is_some() && launcher.args.ready.is_none() && self.opens_port_late(&mut jvm)? {
            known.set(Some(Settling::beyond(&jvm)));
            bail!(StillStarting);
        }
        known.set(known.get().or(settling));
        // That is the cause of whatever else went wrong.
        self.check_alive(&jvm).inspect_err(|_| self.run.observed.failure = None)?;
        Ok(jvm)
    }

    /// The same, and lets `take` at the JVM. A server goes on working after it has answered, and the first run shows for how long.
    pub fn examine_server<T>(
        &mut self,
        load: &Load,
        take: impl Fn(&Session<'_>, &mut Jvm) -> Result<T>,
    ) -> Result<(Jvm, T)> {
        let (mut jvm, usual) = (self.serve(load)?, &self.launcher.baseline.after_load);
        let pause = self.launcher.settle.or(usual.get().copied()).unwrap_or(AFTER_LOAD);
        os::poll(pause, POLL, || Ok(None::<()>))?;
        self.check_alive(&jvm)?;
        let work = pause.saturating_sub(Duration::from_nanos(jvm.refresh()?.quiet_for));
        usual.get_or_init(|| AFTER_LOAD.min(work * 2 + Duration::from_nanos(SHORTEST_IDLE)));
        self.examine(&mut jvm, take).map(|taken| (jvm, taken))
    }

    /// Ends the application after its load. Without one it ends by itself, or is ended once it has settled.
    pub fn start_and_stop(&mut self) -> Result<JvmDescription> {
        let mut description = None;
        let settling = Settling::unknown(false);
        let running = match &self.launcher.load {
            Some(load) => Ok(self.serve(load)?),
            None => wait(self.timeout, "start-up did not settle", POLL, || {
                for mut jvm in self.jvms.refresh(&self.processes)? {
                    // Of a script's JVMs, the one that lived longest is taken for the application.
                    if self.run.progress.now < jvm.progress.now {
                        description = Some(self.examine(&mut jvm, |_, jvm| jvm.describe())?);
                    }
                }
                let main = self.jvms.main().filter(|&it| settling.is_over(&self.jvms.living[it]));
                Ok(self.exit_status()?.map(Err).or(main.map(|it| Ok(self.jvms.keep_only(it)))))
            })?,
        };
        match (running, description) {
            (Ok(mut jvm), _) => {
                let description = self.examine(&mut jvm, |_, jvm| jvm.describe())?;
                self.stop(jvm).map(|()| description)
            }
            (Err(status), Some(description)) if status.success() => Ok(description),
            (Err(status), _) => bail!(Failure::new(format!("the application ended with {status}"))),
        }
    }

    /// Returns the JVM that serves, once replay and start-up have ended and load start has been marked.
    fn await_startup(&mut self) -> Result<Jvm> {
        let (launcher, moment) = (self.launcher, self.start.moment);
        let has_sign = launcher.args.ready.is_some() || moment.is_some();
        let settling = launcher.baseline.settling.get().unwrap_or(Settling::unknown(has_sign));
        let is_replayed = |_: &Self, jvm: &Jvm| {
            check_replay(&jvm.progress)?;
            Ok(moment.is_none() || jvm.progress.ready_at.is_some())
        };
        if let Some(moment) = moment {
            let event = format!("the end of replay (forceat={moment})");
            self.await_main(&event, self.notice(), is_replayed)?;
        }
        let replayed_at = Instant::now();
        if let Some(command) = &launcher.args.ready {
            self.await_main("the success of --ready", self.notice(), |session, _| {
                let has_succeeded = session.shell(command, "ready", "--ready", None)?.0.success();
                std::thread::sleep(if has_succeeded { Duration::ZERO } else { READY_GAP });
                Ok(has_succeeded)
            })?;
            fs::remove_file(log(&self.folder, "ready"))?;
        }
        let mut main = self.await_main("the end of start-up", self.notice(), |session, jvm| {
            Ok(is_replayed(session, jvm)?
                && replayed_at.elapsed() >= launcher.settle.unwrap_or_default()
                && jvm.progress.addresses.len() >= settling.ports
                && session.jvms.living.iter().all(|jvm| settling.is_over(jvm)))
        })?;
        if self.awaits_load_start {
            File::create(self.folder.join(LOAD_START_FILE))?;
            let named = launcher.setup.load_start.as_ref();
            // Our own mark is seen almost at once.
            let notice = if named.is_none() { WaitNotice::if_slow() } else { self.notice() };
            main =
                self.await_main("load start", notice, |_, Jvm { progress, .. }| match named {
                    Some(&Moment::After(delay)) => Ok(progress.now > delay),
                    _ => Ok(progress.has_load_started),
                })?;
        }
        Ok(self.jvms.keep_only(main))
    }

    /// Returns the index of the JVM that serves, once `has_come` says so of it.
    fn await_main(
        &mut self,
        event: &str,
        notice: WaitNotice,
        has_come: impl Fn(&Self, &Jvm) -> Result<bool>,
    ) -> Result<usize> {
        let result = wait(self.timeout, &format!("{event} did not come"), POLL, || {
            for ending in self.jvms.refresh(&self.processes)? {
                check_replay(&ending.progress)?;
            }
            if let status @ Some(_) = self.exit_status()? {
                bail!(Failure::ended(status, format_args!("before {event}")));
            }
            if let Some(main) = self.jvms.main()
                && has_come(self, &self.jvms.living[main])?
            {
                return Ok(Some(main));
            }
            notice.waiting_for(event);
            Ok(None)
        });
        result.map_err(|error| self.explain_absence(error))
    }

    fn send_command(&mut self, load: &Load, jvm: &Jvm) -> Result<()> {
        let Some(command) = &load.command else { return Ok(()) };
        let (status, took) = self.shell(command, "request", "the request", Some(jvm))?;
        self.run.took = Some(took);
        self.run.may_be_unreached =
            load.requests.is_none() && !os::has_connections(&jvm.progress.addresses);
        ensure!(status.success(), Failure::new(format!("the request failed with {status}")));
        Ok(())
    }

    /// It is given up when `server` ends.
    fn shell(
        &self,
        command: &str,
        log_name: &str,
        name: &str,
        server: Option<&Jvm>,
    ) -> Result<(ExitStatus, Duration)> {
        let mut shell = Command::new("sh");
        shell.args(["-c", command]);
        let mut child = self.processes.spawn(shell, &log(&self.folder, log_name))?;
        let (start, notice) = (Instant::now(), WaitNotice::if_slow());
        let status = wait(self.timeout, &format!("{name} did not end"), TICK, || {
            notice.waiting_for(format_args!("{name} to end"));
            match child.try_wait()? {
                None if server.is_some_and(Jvm::is_seen_to_end) => {
                    bail!(Failure::ended(None, format_args!("during {name}")))
                }
                status => Ok(status),
            }
        })?;
        Ok((status, start.elapsed()))
    }

    fn check_alive(&mut self, jvm: &Jvm) -> Result<()> {
        if !jvm.has_ended() {
            return Ok(());
        }
        jvm.release();
        // A script's status need not be its JVM's.
        let is_child = self.application.id() == jvm.progress.pid;
        let status = || Ok(self.application.try_wait()?);
        let status = if is_child { os::poll(EXIT_TIMEOUT, POLL, status)? } else { None };
        bail!(Failure::ended(status, "during the load"))
    }

    /// Start-up may wait for longer than a pause, for a database say. The port that the request needs opens after it.
    fn opens_port_late(&self, jvm: &mut Jvm) -> Result<bool> {
        let ports = self.run.progress.addresses.len();
        if self.run.observed.failure.is_none() {
            // A request that tries again until it gets through.
            let is_served =
                |now: &Progress| now.socket_calls.iter().any(|it| it.kind != CallKind::Listen);
            return Ok(ports == 0 && jvm.refresh().is_ok_and(is_served));
        }
        if jvm.has_ended() {
            return Ok(false);
        }
        let timeout = PORT_TIMEOUTS[ports.min(1)].min(self.launcher.timeout);
        tell(format_args!("  the request failed: waiting {timeout:?} to see if a port opens yet"));
        let has_opened = os::poll(timeout, POLL, || match jvm.refresh() {
            Ok(now) if !now.is_ending => Ok((now.addresses.len() > ports).then_some(true)),
            _ => Ok(Some(false)),
        })?;
        Ok(has_opened == Some(true))
    }
}
