//! The moments of `forceat` and `loadstart`.
//!
//! [`Moments`] is given two things to call, a [`Replaying`] and a [`LoadStart`], and calls each when its moment comes. A
//! duration, a file or `settled` has a thread that waits for it. The other moments come on a thread of the application's: through
//! the API, or through `sockets`. `awaited_port` tells of one that does not come.

mod awaited_port;
mod sockets;

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use zinit_formats::Nanos;
use zinit_protocol::{Bringer, Moment, Options};

use crate::jvmti::{Vm, guard};
use crate::lifecycle::Lifecycle;
use crate::os::file_watch;
use crate::{class_loads, clock, log, outputs};

/// `settled` comes up to twice this late.
const GLANCE: Duration = Duration::from_millis(10);

/// What happens at `forceat`.
pub trait Replaying: Sync {
    /// Returns whether this call began it.
    fn begin(&'static self) -> bool;
    fn has_begun(&self) -> bool;
    /// Holds this thread until replay has ended, or `forcetimeout` has passed.
    fn hold(&self);
    fn ends_within(&self, timeout: Duration) -> bool;
    /// Whether it has begun, and has no class left to replay. Warm-up has then taken over, if there is one.
    fn is_over(&self) -> bool;
    /// If so, making this thread wait would be a deadlock.
    fn may_wait_for_caller(&self) -> bool;
}

/// What happens at `loadstart`.
pub trait LoadStart: Sync {
    /// Returns whether now was taken as load start.
    fn mark(&self) -> bool;
}

pub struct Moments {
    replay: &'static dyn Replaying,
    recorder: Option<&'static dyn LoadStart>,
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
    let follows_replay = options.force_at() == Some(&options.load_start);
    match options.load_start {
        Moment::After(delay) if !follows_replay => Some(origin.saturating_add(delay)),
        Moment::After(_)
        | Moment::File(_)
        | Moment::Listen(_)
        | Moment::Accept(_)
        | Moment::Mark
        | Moment::Settled(_) => None,
    }
}

/// If so, the end of warm-up is load start. A mark overrides a duration, so it stands for `loadstart=mark`.
pub fn load_start_follows_warmup(options: &Options) -> bool {
    options.warmup.as_ref().is_some_and(|warmup| {
        let is_duration = matches!(options.load_start, Moment::After(_));
        warmup.at == options.load_start || (warmup.at == Moment::Mark && is_duration)
    })
}

impl Moments {
    pub fn new(
        options: &Options,
        origin: Nanos,
        lifecycle: &'static Lifecycle,
        replay: &'static dyn Replaying,
        recorder: Option<&'static dyn LoadStart>,
    ) -> Self {
        let force_at = options.force_at().cloned();
        let load_start = recorder.map(|_| options.load_start.clone());
        Self {
            replay,
            recorder,
            lifecycle,
            force_at,
            load_start,
            load_start_follows_warmup: load_start_follows_warmup(options),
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
        if self.are_of_sockets() {
            sockets::watch(vm, self);
            awaited_port::watch(vm, self);
        }
    }

    /// Starts a thread for each moment that no application thread brings. It ends with its moment.
    pub fn start_timers(&'static self, vm: Vm) {
        // The recorder times a fixed load start itself.
        let load_start = self
            .load_start
            .iter()
            .filter(|moment| moment.bringer() == Bringer::Watch && !self.coincide());
        for moment in self.force_at.iter().chain(load_start) {
            if matches!(moment.bringer(), Bringer::Clock | Bringer::Watch) {
                if matches!(moment, Moment::Settled(_)) {
                    class_loads::watch_quiet(vm);
                }
                let timer = thread::Builder::new().name("zinit-moment".to_owned());
                if let Err(error) = timer.spawn(move || guard(|| self.wait_for(moment))) {
                    log::warn(format_args!("cannot wait for {moment}: {error}"));
                }
            }
        }
    }

    /// Returns whether the call began the replay or set load start.
    pub fn mark(&self) -> bool {
        if self.replay.may_wait_for_caller() {
            return false;
        }
        let began = self.force_at == Some(Moment::Mark) && self.replay_and_hold();
        let sets_load_start = matches!(self.load_start, Some(Moment::Mark | Moment::After(_)));
        if self.force_at == Some(Moment::Mark) && self.leaves_load_start_to_warmup() {
            return began;
        }
        (sets_load_start && self.recorder.is_some_and(LoadStart::mark)) || began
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
            self.force_at.as_ref().filter(|_| self.has_work && !self.replay.has_begun())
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

    fn wait_for(&self, moment: &Moment) {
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
                    thread::sleep(GLANCE);
                }
                None
            }
            Moment::Listen(_) | Moment::Accept(_) | Moment::Mark => return,
        };
        if self.lifecycle.wait_until_live() {
            if self.force_at.as_ref() == Some(moment) {
                self.replay.begin();
            }
            if self.load_start.as_ref() == Some(moment) {
                if self.coincide() {
                    self.replay.hold();
                }
                self.start_load();
            }
        }
    }

    /// For a moment that an application thread brings. `has_come` picks it.
    fn arrive(&self, has_come: impl Fn(&Moment) -> bool) {
        if self.force_at.as_ref().is_some_and(&has_come) {
            self.replay_and_hold();
        }
        if self.load_start.as_ref().is_some_and(&has_come) {
            self.start_load();
        }
    }

    fn replay_and_hold(&self) -> bool {
        let began = self.replay.begin();
        self.replay.hold();
        began
    }

    /// Not after `forcetimeout`, since a replay that hangs is followed by no warm-up.
    fn leaves_load_start_to_warmup(&self) -> bool {
        self.load_start_follows_warmup && self.replay.is_over()
    }

    fn start_load(&self) {
        if !self.leaves_load_start_to_warmup() {
            self.recorder.map(LoadStart::mark);
        }
        self.load_start_came.store(true, Ordering::Relaxed);
    }
}
