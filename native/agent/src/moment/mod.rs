//! The moments of `forceat` and `loadstart`, and what happens when one comes.

mod file;
mod sockets;

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use zinit_profile::{Moment, Nanos, Options};

use crate::agent::Agent;
use crate::jvmti::{Vm, guard};
use crate::{clock, log, outputs};

pub struct Moments {
    force_at: Option<Moment>,
    /// `None` if nothing is recorded.
    load_start: Option<Moment>,
    /// What durations count from.
    origin: Nanos,
    load_start_came: AtomicBool,
}

/// Load start, if it is known ahead: a duration that does not have to wait for the replay.
pub fn fixed_load_start(options: &Options, origin: Nanos) -> Option<Nanos> {
    let follows_replay = options.force.as_ref().is_some_and(|force| force.at == options.load_start);
    match options.load_start {
        Moment::After(delay) if !follows_replay => Some(origin.saturating_add(delay)),
        _ => None,
    }
}

impl Moments {
    pub fn new(options: &Options, records: bool, origin: Nanos) -> Self {
        let force_at = options.force.as_ref().map(|force| force.at.clone());
        let load_start = records.then(|| options.load_start.clone());
        Self { force_at, load_start, origin, load_start_came: AtomicBool::new(false) }
    }

    pub fn needs_sockets(&self) -> bool {
        self.both().any(|moment| matches!(moment, Moment::Listen(_) | Moment::Accept(_)))
    }

    /// Must precede the application's first use of a server socket.
    pub fn watch_sockets(&self, vm: Vm) {
        if self.needs_sockets() {
            sockets::watch(vm);
        }
    }

    /// Starts a thread for each moment that no application thread brings. It ends with its moment.
    pub fn start_timers(&'static self, agent: &'static Agent) {
        // The recorder times a fixed load start itself.
        let load_start = self
            .load_start
            .iter()
            .filter(|moment| matches!(moment, Moment::File(_)) && !self.coincide());
        for moment in self.force_at.iter().chain(load_start) {
            if matches!(moment, Moment::After(_) | Moment::File(_)) {
                let timer = thread::Builder::new().name("zinit-moment".to_owned());
                if let Err(error) = timer.spawn(move || guard(|| self.wait_for(agent, moment))) {
                    log::warn(format_args!("cannot wait for {moment}: {error}"));
                }
            }
        }
    }

    /// Returns whether the call began the replay or set load start.
    pub fn mark(&self, agent: &'static Agent) -> bool {
        if agent.replay().may_wait_for_caller() {
            return false;
        }
        let began = self.force_at == Some(Moment::Mark) && replay_and_hold(agent);
        let sets_load_start = matches!(self.load_start, Some(Moment::Mark | Moment::After(_)));
        (sets_load_start && agent.mark_load_start()) || began
    }

    /// Once this is true, the load start that follows the replay has been stamped too.
    pub fn await_replay(&self, agent: &Agent, timeout: Duration) -> bool {
        let has_ended = agent.replay().ends_within(timeout);
        if has_ended && self.coincide() {
            self.start_load(agent);
        }
        has_ended
    }

    pub fn at_exit(&self, agent: &Agent) {
        if let Some(moment) = self.force_at.as_ref().filter(|_| !agent.replay().has_begun()) {
            log::warn(format_args!("forceat={moment} never came, so nothing was replayed"));
        }
    }

    fn both(&self) -> impl Iterator<Item = &Moment> {
        self.force_at.iter().chain(&self.load_start)
    }

    fn coincide(&self) -> bool {
        self.force_at == self.load_start
    }

    fn wait_for(&self, agent: &'static Agent, moment: &Moment) {
        let _watch = match moment {
            Moment::After(delay) => {
                thread::sleep(Duration::from_nanos(
                    self.origin.saturating_add(*delay).saturating_sub(clock::now()),
                ));
                None
            }
            Moment::File(pattern) => match outputs::expand(pattern) {
                Ok(path) => file::wait_for(&path),
                Err(problem) => return log::warn(format_args!("cannot wait for {problem}")),
            },
            _ => return,
        };
        if agent.wait_until_live() {
            if self.force_at.as_ref() == Some(moment) {
                agent.replay().begin();
            }
            if self.load_start.as_ref() == Some(moment) {
                if self.coincide() {
                    agent.replay().hold();
                }
                self.start_load(agent);
            }
        }
    }

    /// For a moment that an application thread brings. `has_come` picks it.
    fn arrive(&self, agent: &'static Agent, has_come: impl Fn(&Moment) -> bool) {
        if self.force_at.as_ref().is_some_and(&has_come) {
            replay_and_hold(agent);
        }
        if self.load_start.as_ref().is_some_and(&has_come) {
            self.start_load(agent);
        }
    }

    fn start_load(&self, agent: &Agent) {
        agent.mark_load_start();
        self.load_start_came.store(true, Ordering::Relaxed);
    }
}

fn replay_and_hold(agent: &'static Agent) -> bool {
    let began = agent.replay().begin();
    agent.replay().hold();
    began
}
