//! Warm-up: sending the requests of an `.http` file to this JVM's own server. `docs/warmup.md` has the rules.
//!
//! [`Warmup`] owns a thread for each client. The JVM knows of none, so they can neither hold the application nor delay
//! its exit. On them `rounds` waits for the server and sends the requests, bare paths to where `address` finds the
//! application listening, for as long as `pace` sees a gain. The counts go to a `tally`, and the result to the [`Host`].

mod address;
mod pace;
mod rounds;
mod tally;

use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use parking_lot::Mutex;
use zinit_formats::{WarmupEnd, WarmupRun, format_duration};
use zinit_protocol::WarmupRounds;
use zinit_requests::Requests;

use crate::jvmti::guard;
use crate::{clock, log, outputs};
use rounds::Rounds;
use tally::Tally;

/// What warm-up needs of the rest of the agent.
pub trait Host: Sync {
    /// If so, nothing is sent until this process listens: loopback's ports would be those of the service.
    fn may_be_helper(&self) -> bool;
    fn is_shutting_down(&self) -> bool;
    /// Is called once, if warm-up has begun.
    fn ended(&self, run: WarmupRun);
}

pub struct Warmup {
    /// `None` if the file was refused, which has been said.
    requests: Option<Requests>,
    rounds: WarmupRounds,
    clients: usize,
    timeout: Duration,
    /// The one that `forceat` names.
    port: Option<u16>,
    /// In a run of the CLI's: where the clients write the secrets that they send.
    secrets: Option<PathBuf>,
    host: &'static dyn Host,
    state: Mutex<State>,
}

enum State {
    Waiting,
    Sending(Tally),
    /// With what went wrong, if anything.
    Ended(Option<String>),
}

/// The error is a whole message.
pub fn read_requests(path: &Path) -> Result<Requests, String> {
    Requests::open(path).map_err(|error| format!("cannot warm up with {}: {error}", path.display()))
}

impl Warmup {
    pub fn new(
        options: &zinit_protocol::Warmup,
        requests: Option<Requests>,
        host: &'static dyn Host,
    ) -> Self {
        let port = options.at.port();
        let timeout = Duration::from_nanos(options.timeout);
        Self {
            requests,
            rounds: options.rounds,
            clients: options.clients,
            timeout,
            port,
            secrets: options.secrets.as_ref().and_then(|it| outputs::expand(it).ok()),
            host,
            state: State::Waiting.into(),
        }
    }

    /// Never waits. Returns whether this call began it.
    pub fn begin(&'static self) -> bool {
        match &mut *self.state.lock() {
            state @ State::Waiting => *state = State::Sending(Tally::new(clock::now())),
            State::Sending(_) | State::Ended(_) => return false,
        }
        let run = move || {
            let ending = guard(|| self.send()).unwrap_or(WarmupEnd::Refused);
            self.end(if self.host.is_shutting_down() { WarmupEnd::Shutdown } else { ending });
        };
        let thread = thread::Builder::new().name("zinit-warmup".to_owned());
        if let Err(error) = thread.spawn(move || guard(run)) {
            log::warn(format_args!("cannot warm up: {error}"));
            self.end(WarmupEnd::Refused);
        }
        true
    }

    pub fn has_begun(&self) -> bool {
        !matches!(*self.state.lock(), State::Waiting)
    }

    pub fn trouble(&self) -> Option<String> {
        let State::Ended(trouble) = &*self.state.lock() else { return None };
        trouble.clone()
    }

    /// Does not wait for the thread, which sends no further request.
    pub fn at_exit(&self) {
        if self.has_begun() {
            self.end(WarmupEnd::Shutdown);
        }
    }

    fn send(&self) -> WarmupEnd {
        let Some(requests) = &self.requests else { return WarmupEnd::Refused };
        Rounds::new(self, requests).send().err().unwrap_or(WarmupEnd::Done)
    }

    /// The error says that the JVM's exit has ended warm-up.
    fn count(&self, change: impl FnOnce(&mut Tally)) -> Result<(), WarmupEnd> {
        let State::Sending(tally) = &mut *self.state.lock() else {
            return Err(WarmupEnd::Shutdown);
        };
        change(tally);
        Ok(())
    }

    fn end(&self, ending: WarmupEnd) {
        let mut state = self.state.lock();
        let State::Sending(tally) = &*state else { return };
        let run = tally.run(clock::now(), ending);
        let counts = tally.describe(&run);
        let message = match ending {
            WarmupEnd::Done => format!("warm-up {counts}"),
            WarmupEnd::Timeout => format!(
                "warm-up did not end within warmuptimeout={}: it {counts}",
                format_duration(self.timeout.as_nanos() as u64)
            ),
            WarmupEnd::Shutdown => {
                format!("the JVM began to shut down during warm-up, which {counts}")
            }
            WarmupEnd::Refused => "warm-up could not be sent".to_owned(),
        };
        let is_fine = ending == WarmupEnd::Done && run.failures == 0;
        *state = State::Ended((!is_fine).then(|| message.clone()));
        drop(state);
        match ending {
            // The reason has been told.
            WarmupEnd::Refused => {}
            _ if is_fine || ending == WarmupEnd::Shutdown => log::info(message),
            WarmupEnd::Done | WarmupEnd::Timeout | WarmupEnd::Shutdown => log::warn(message),
        }
        self.host.ended(run);
    }
}
