//! Warm-up: sending the requests of an `.http` file to this JVM's own server. `docs/warmup.md` has the rules.
//!
//! The `library` sends them, on a thread that [`Warmup`] owns. The JVM does not know of it, so it can neither hold the
//! application nor delay its exit. Meanwhile the `gate` may keep traffic away. The result goes to the [`Coordinator`].

mod fault;
mod gate;
mod library;

use std::net::SocketAddr;
use std::os::fd::BorrowedFd;
use std::os::unix::ffi::OsStrExt;
use std::thread;
use std::time::Duration;

use parking_lot::Mutex;
use zinit_formats::{Nanos, WarmupEnd, WarmupRun, format_duration};
use zinit_protocol::WarmupRounds;
use zinit_protocol::warmup::{Library, Settings, Summary, Text};

use crate::hotspot::{self, PortObserver};
use crate::jvmti::{Vm, guard};
use crate::{class_loads, clock, log, outputs};
use gate::Gate;
pub use library::read_requests;

/// What warm-up needs of the rest of the agent.
pub trait Coordinator: Sync {
    /// If so, nothing is sent until this process listens: loopback's ports would be those of the service.
    fn may_be_helper(&self) -> bool;
    fn is_shutting_down(&self) -> bool;
    /// Is called once, if warm-up has begun.
    fn ended(&self, run: WarmupRun);
}

pub struct Warmup {
    /// `None` if it is missing or has refused the file, which has been said.
    library: Option<&'static Library>,
    options: zinit_protocol::Warmup,
    gate: Option<Gate>,
    startup: &'static dyn Coordinator,
    state: Mutex<State>,
}

enum State {
    Waiting,
    Sending {
        since: Nanos,
    },
    /// With what went wrong, if anything.
    Ended(Option<String>),
}

impl Warmup {
    pub fn new(
        options: &zinit_protocol::Warmup,
        library: Option<&'static Library>,
        startup: &'static dyn Coordinator,
    ) -> Self {
        let has_gate = options.has_gate && library.is_some();
        let gate = has_gate.then(|| Gate::new(Duration::from_nanos(options.timeout)));
        Self { library, options: options.clone(), gate, startup, state: State::Waiting.into() }
    }

    /// Must precede the application's first use of a socket.
    pub fn watch_ports(&'static self, vm: Vm) {
        class_loads::watch_quiet(vm);
        hotspot::watch_ports(vm, self, self.gate.is_some());
    }

    /// Never waits.
    pub fn begin(&'static self) {
        match &mut *self.state.lock() {
            state @ State::Waiting => *state = State::Sending { since: clock::now() },
            State::Sending { .. } | State::Ended(_) => return,
        }
        self.gate.iter().for_each(Gate::warmup_begins);
        let run = move || {
            scopeguard::defer!(self.let_traffic_in());
            guard(|| self.send());
            self.end(self.startup.is_shutting_down());
        };
        let thread = thread::Builder::new().name("zinit-warmup".to_owned());
        if let Err(error) = thread.spawn(move || guard(run)) {
            log::warn(format_args!("warm-up cannot start its thread: {error}"));
            self.end(false);
        }
    }

    pub fn trouble(&self) -> Option<String> {
        let State::Ended(trouble) = &*self.state.lock() else { return None };
        trouble.clone()
    }

    /// Does not wait for the thread, which sends no further request.
    pub fn at_exit(&self) {
        self.end(true);
    }

    fn send(&self) {
        fault::point();
        let Some(library) = self.library else { return };
        let zinit_protocol::Warmup { at, base, rounds, clients, timeout, secrets, .. } =
            &self.options;
        let secrets_file = secrets.as_ref().and_then(|it| outputs::expand(it).ok());
        (library.send)(&Settings {
            rounds: if let WarmupRounds::Count(count) = rounds { *count } else { 0 },
            clients: *clients,
            timeout_nanos: *timeout,
            port: base.port.or(at.port()).unwrap_or(0),
            is_tls: base.is_tls,
            host: Text::of(&base.host),
            path: Text::of(&base.path),
            secrets_file: Text::new(secrets_file.unwrap_or_default().as_os_str().as_bytes()),
            may_be_helper: self.startup.may_be_helper(),
        });
    }

    fn end(&self, is_shutdown: bool) {
        fault::point();
        let mut state = self.state.lock();
        let State::Sending { since } = *state else { return };
        let Summary { ending, reason, requests, failures, is_fine, counts } =
            self.library.map(|library| (library.stop)()).unwrap_or_default();
        let ending = if is_shutdown { WarmupEnd::Shutdown } else { ending };
        let is_told = ending == WarmupEnd::Refused && reason.is_empty();
        let message = match ending {
            WarmupEnd::Done => format!("warm-up {counts}"),
            WarmupEnd::Timeout => {
                let timeout = format_duration(self.options.timeout);
                format!("warm-up did not end within warmuptimeout={timeout}: it {counts}")
            }
            WarmupEnd::Refused if is_told => "warm-up could not be sent".to_owned(),
            WarmupEnd::Refused => format!("warm-up stopped, since {reason}. It {counts}"),
            WarmupEnd::Shutdown => {
                format!("the JVM began to shut down during warm-up, which {counts}")
            }
        };
        let is_fine = is_fine && ending == WarmupEnd::Done;
        *state = State::Ended((!is_fine).then(|| message.clone()));
        drop(state);
        if is_fine || is_shutdown {
            log::info(message);
        } else if !is_told {
            log::warn(message);
        }
        fault::point();
        self.let_traffic_in();
        self.startup.ended(WarmupRun {
            start: since,
            end: clock::now(),
            requests,
            failures,
            ending,
        });
    }

    fn let_traffic_in(&self) {
        self.gate.iter().for_each(Gate::open);
        hotspot::stop_watching_ports();
    }
}

impl PortObserver for Warmup {
    fn will_listen(&'static self, socket: BorrowedFd<'_>, port: u16) {
        self.gate.iter().for_each(|gate| gate.shut(socket, port));
        fault::point();
    }

    fn will_connect(&self, socket: BorrowedFd<'_>, to: SocketAddr) {
        self.gate.iter().for_each(|gate| gate.admit_if_own(socket, to));
    }
}
