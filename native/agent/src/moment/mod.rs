//! The moments of `forceat` and `loadstart`.
//!
//! [`Moments`] tells [`Startup`] when each has come. A duration, a file or `settled` has a thread that waits for it. The others
//! come on a thread of the application's: through the API, or through `sockets`. `awaited_port` tells of one that does not come.

mod awaited_port;
mod sockets;

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use zinit_formats::Nanos;
use zinit_protocol::{Moment, Options};

use crate::jvmti::{Vm, guard};
use crate::lifecycle::Lifecycle;
use crate::os::{self, file_watch};
use crate::replay::Replay;
use crate::startup::Startup;
use crate::{class_loads, clock, log, outputs};

/// `settled` comes up to twice this late.
const POLL_INTERVAL: Duration = Duration::from_millis(10);

pub struct Moments {
    startup: &'static Startup,
    replay: &'static Replay,
    lifecycle: &'static Lifecycle,
    force_at: Option<Moment>,
    /// `None` if nothing is recorded.
    load_start: Option<Moment>,
    load_start_follows_warmup: bool,
    /// Whether a replay or a warm-up waits for `force_at`.
    has_work: bool,
    /// What durations count from.
    origin: Nanos,
    load_start_came: AtomicBool,
    /// Whether the user has been told which socket brought `forceat`, and which `loadstart`.
    ports_told: [AtomicBool; 2],
}

/// Load start, if it is known ahead: a duration that does not have to wait for the replay.
pub fn fixed_load_start(options: &Options, origin: Nanos) -> Option<Nanos> {
    let Moment::After(delay) = options.load_start else { return None };
    (options.force_at.as_ref() != Some(&options.load_start)).then(|| origin.saturating_add(delay))
}

/// A file that is there already is there for every JVM, and so shows nothing.
fn names_absent_file(moment: &Moment) -> bool {
    let Moment::File(pattern) = moment else { return false };
    let is_absent = |path: PathBuf| os::within(outputs::IO_TIMEOUT, move || !path.exists());
    outputs::expand(pattern).is_ok_and(|path| is_absent(path).unwrap_or(false))
}

impl Moments {
    pub fn new(
        options: &Options,
        origin: Nanos,
        lifecycle: &'static Lifecycle,
        startup: &'static Startup,
        replay: &'static Replay,
        records: bool,
    ) -> Self {
        Self {
            startup,
            replay,
            lifecycle,
            force_at: options.force_at.clone(),
            load_start: records.then(|| options.load_start.clone()),
            load_start_follows_warmup: options.load_start_follows_warmup(),
            has_work: options.force.is_some() || options.warmup.is_some(),
            origin,
            load_start_came: AtomicBool::new(false),
            ports_told: Default::default(),
        }
    }

    pub fn are_of_sockets(&self) -> bool {
        self.both().any(Moment::is_of_socket)
    }

    /// Must precede the application's first use of a server socket.
    pub fn watch_sockets(&'static self, vm: Vm) {
        if self.are_of_sockets() || self.startup.awaits_event() {
            sockets::watch(vm, self);
            awaited_port::watch(vm, self);
        }
    }

    /// Starts a thread for each moment that no application thread brings. It ends with its moment.
    pub fn start_timers(&'static self, vm: Vm) {
        // The recorder times a fixed load start itself.
        let is_fixed = |moment: &&Moment| matches!(moment, Moment::After(_));
        let load_start = self.load_start.iter().filter(|it| !is_fixed(it) && !self.coincide());
        let moments = self.force_at.iter().chain(load_start);
        for moment in moments.filter(|it| !it.is_of_socket() && **it != Moment::Mark) {
            if matches!(moment, Moment::Settled(_)) {
                class_loads::watch_quiet(vm);
            }
            // Asked here, since a starting JVM leaves its working folder for an instant.
            let is_event = self.startup.awaits_event() && names_absent_file(moment);
            let timer = thread::Builder::new().name("zinit-moment".to_owned());
            if let Err(error) = timer.spawn(move || guard(|| self.wait_for(moment, is_event))) {
                log::warn(format_args!("cannot wait for {moment}: {error}"));
            }
        }
    }

    /// Returns whether the call began the replay or set load start.
    pub fn mark(&self) -> bool {
        if self.replay.may_wait_for_caller() {
            return false;
        }
        let began = self.force_at == Some(Moment::Mark) && self.replay_and_block();
        let sets_load_start = matches!(self.load_start, Some(Moment::Mark | Moment::After(_)));
        if self.force_at == Some(Moment::Mark) && self.leaves_load_start_to_warmup() {
            return began;
        }
        (sets_load_start && self.startup.mark_load_start()) || began
    }

    /// Once this is true, the load start that follows the replay has been stamped too, unless it waits for warm-up.
    pub fn await_replay(&self, timeout: Duration) -> bool {
        let has_ended = self.replay.ends_within(timeout);
        if has_ended && self.coincide() {
            self.start_load();
        }
        has_ended
    }

    pub fn at_exit(&self) {
        if let Some(moment) =
            self.force_at.as_ref().filter(|_| self.has_work && !self.startup.has_begun())
        {
            log::warn(format_args!("forceat={moment} never came, so nothing was replayed"));
        }
    }

    fn both(&self) -> impl Iterator<Item = &Moment> {
        self.force_at.iter().chain(&self.load_start)
    }

    fn coincide(&self) -> bool {
        self.force_at == self.load_start
    }

    fn wait_for(&self, moment: &Moment, is_event: bool) {
        let _watch = match moment {
            Moment::After(delay) => {
                thread::sleep(Duration::from_nanos(
                    self.origin.saturating_add(*delay).saturating_sub(clock::now()),
                ));
                None
            }
            Moment::File(pattern) => match outputs::expand(pattern) {
                Ok(path) => file_watch::wait_for(&path),
                Err(problem) => return log::warn(format_args!("cannot wait for {problem}")),
            },
            &Moment::Settled(pause) => {
                let pause = Duration::from_nanos(pause);
                while self.lifecycle.wait_until_live() && class_loads::quiet_for() < pause {
                    thread::sleep(POLL_INTERVAL);
                }
                None
            }
            Moment::Listen(_) | Moment::Accept(_) | Moment::Mark => return,
        };
        if self.lifecycle.wait_until_live() {
            if is_event {
                self.startup.confirm();
            }
            if self.force_at.as_ref() == Some(moment) {
                self.startup.begin();
            }
            if self.load_start.as_ref() == Some(moment) {
                if self.coincide() {
                    self.replay.block_caller();
                }
                self.start_load();
            }
        }
    }

    /// For a moment that an application thread brings. `has_come` picks it.
    fn arrive(&self, has_come: impl Fn(&Moment) -> bool) {
        if self.force_at.as_ref().is_some_and(&has_come) {
            self.replay_and_block();
        }
        if self.load_start.as_ref().is_some_and(&has_come) {
            self.start_load();
        }
    }

    fn replay_and_block(&self) -> bool {
        let began = self.startup.begin();
        self.replay.block_caller();
        began
    }

    /// Not after `forcetimeout`, since a replay that hangs is followed by no warm-up.
    fn leaves_load_start_to_warmup(&self) -> bool {
        self.load_start_follows_warmup && self.startup.has_replayed()
    }

    fn start_load(&self) {
        if !self.leaves_load_start_to_warmup() {
            self.startup.mark_load_start();
        }
        self.load_start_came.store(true, Ordering::Relaxed);
    }
}
