//! `warmupgate`: the application's ports drop every connection but warm-up's and the application's own.
//!
//! A port is shut only while a thread waits to open it, and that thread depends on nothing but the clock.

use std::net::SocketAddr;
use std::os::fd::{AsRawFd, BorrowedFd, RawFd};
use std::thread;
use std::time::{Duration, Instant};

use parking_lot::{Condvar, Mutex};
use zinit_formats::format_duration;

use super::fault;
use crate::jvmti::guard;
use crate::log;
use crate::os::{hop_limit, socket};

/// Warm-up gets this long to notice its own timeout.
const GRACE: Duration = Duration::from_millis(500);

pub struct Gate {
    timeout: Duration,
    state: Mutex<State>,
    opened: Condvar,
}

#[derive(Default)]
struct State {
    /// It is never shut again.
    is_open: bool,
    /// When warm-up began, or else when the first port was shut.
    since: Option<Instant>,
    has_watchdog: bool,
    /// Only numbers are kept: a copy of a descriptor would keep a port that the application has closed.
    shut: Vec<(RawFd, u16)>,
}

impl Gate {
    pub fn new(timeout: Duration) -> Self {
        Self { timeout, state: Mutex::default(), opened: Condvar::new() }
    }

    /// For a socket that is about to listen.
    pub fn shut(&'static self, socket: BorrowedFd<'_>, port: u16) {
        let mut state = self.state.lock();
        if state.is_open {
            return;
        }
        state.since.get_or_insert_with(Instant::now);
        let mut shut = || {
            if !state.has_watchdog {
                let watchdog = thread::Builder::new().name("zinit-gate".to_owned());
                watchdog.spawn(|| (guard(|| self.wait_for_timeout()), guard(|| self.open())))?;
                state.has_watchdog = true;
            }
            state.shut.push((socket.as_raw_fd(), port));
            hop_limit::demand_highest(socket)
        };
        let result = shut();
        drop(state);
        if let Err(error) = result {
            log::warn(format_args!(
                "warmupgate cannot hold traffic back from port {port}: {error}"
            ));
        }
    }

    /// For a socket of the application's that is about to connect. Start-up may wait for its own server's answer.
    pub fn admit_if_own(&self, socket: BorrowedFd<'_>, to: SocketAddr) {
        let is_shut = self.state.lock().shut.iter().any(|&(_, port)| port == to.port());
        if is_shut && socket::is_of_this_machine(to) {
            let _ = hop_limit::send_highest(socket);
        }
    }

    /// The timeout counts anew.
    pub fn warmup_begins(&self) {
        self.state.lock().since = Some(Instant::now());
    }

    pub fn open(&self) {
        let mut state = self.state.lock();
        state.is_open = true;
        let shut = std::mem::take(&mut state.shut);
        let open = |socket: BorrowedFd<'_>| {
            if socket::port(socket).is_some_and(|port| shut.iter().any(|it| it.1 == port)) {
                let _ = hop_limit::demand_none(socket);
            }
        };
        if !shut.is_empty() {
            // The known numbers need no free descriptor. The search finds their copies, and accepted connections.
            socket::each(shut.iter().map(|&(number, _)| number), open);
            socket::each(socket::descriptors(), open);
        }
        self.opened.notify_all();
    }

    fn wait_for_timeout(&self) {
        fault::point();
        let mut state = self.state.lock();
        while !state.is_open {
            let passed = state.since.map_or(Duration::MAX, |since| since.elapsed());
            let Some(left) = (self.timeout + GRACE).checked_sub(passed) else {
                drop(state);
                self.open();
                return log::warn(format_args!(
                    "warmupgate lets traffic in, since warm-up has not ended within warmuptimeout={}",
                    format_duration(self.timeout.as_nanos() as u64)
                ));
            };
            self.opened.wait_for(&mut state, left);
        }
    }
}
