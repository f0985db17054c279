//! A session's steps from the end of start-up to the end of its load.

use std::time::Duration;

use zinit_console::tell;
use zinit_protocol::proof::{CallKind, Progress};

use super::failure::{Failure, Halt};
use super::jvms::Jvm;
use super::load::Load;
use super::run::Run;
use super::session::{LOOK, Session};
use super::startup::{MOMENT, Startup};
use crate::os;

type Result<T> = std::result::Result<T, Halt>;

/// How long the first run is watched after it has answered.
const AFTER_LOAD: Duration = Duration::from_millis(500);
/// A JVM that is on its way out is gone by then.
const LAST_BREATH: Duration = Duration::from_secs(2);
/// How long a failed first request waits for a port to open, if none is open and if some are.
const PORT_TIMEOUTS: [Duration; 2] = [Duration::from_secs(30), Duration::from_secs(5)];

impl Session<'_> {
    /// Returns the JVM that served. A request that fails goes into `run`, so that the JVM can still be examined.
    pub fn serve(&mut self, load: &Load, run: &mut Run) -> Result<Jvm> {
        let (launcher, mut jvm) = (self.launcher, self.await_startup()?);
        run.progress = jvm.progress.clone();
        let startup = launcher.baseline.startup.get().is_none().then(|| Startup::like(&jvm));
        run.observed.is_warmed = self.start.extras.warmup;
        let is_on_trial = self.mode.tries_plan || run.observed.is_warmed;
        let sent = match load.exchange(self.start.moment, is_on_trial, &mut jvm, self.timeout) {
            Ok(exchanges) => {
                self.check_alive(&jvm)?;
                load.take_as_usual(&exchanges)?;
                run.observed.exchanges = exchanges;
                self.send_command(load, &jvm, run)
            }
            Err(halt) => Err(halt),
        };
        run.note(sent)?;
        run.observed.failure.iter_mut().for_each(|failure| self.add_output(failure));
        let has_failed = run.observed.failure.is_some();
        let is_early = startup.is_some()
            && launcher.ready_command.is_none()
            && self.opens_port_late(&mut jvm, &run.progress, has_failed)?;
        if is_early {
            launcher.baseline.startup.set(Some(Startup::beyond(&jvm)));
            return Err(Halt::StartedLate);
        }
        launcher.baseline.startup.set(launcher.baseline.startup.get().or(startup));
        // That is the cause of whatever else went wrong.
        self.check_alive(&jvm).inspect_err(|_| run.observed.failure = None)?;
        Ok(jvm)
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
        let usual = &self.launcher.baseline.after_load;
        let pause = self.launcher.settle.or(usual.get().copied()).unwrap_or(AFTER_LOAD);
        self.launcher.waiter.pause(pause)?;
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
            if is_child { self.launcher.waiter.poll(LAST_BREATH, LOOK, status)? } else { None };
        Err(Failure::ended(status, "during the load").into())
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
        let timeout = PORT_TIMEOUTS[ports.min(1)].min(self.launcher.timeout);
        tell(format_args!("  the request failed: waiting {timeout:?} to see if a port opens yet"));
        let outcome = self.launcher.waiter.poll(timeout, LOOK, || {
            Ok::<_, Halt>(match jvm.refresh() {
                Ok(now) if !now.is_ending => (now.addresses.len() > ports).then_some(true),
                _ => Some(false),
            })
        })?;
        Ok(outcome == Some(true))
    }
}
