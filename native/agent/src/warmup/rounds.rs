//! Waits for the server, and has each client send the file's requests round after round.

use std::net::SocketAddr;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use zinit_formats::WarmupEnd;
use zinit_protocol::WarmupRounds;
use zinit_requests::{Client, Request, Requests, SendError, Supervision};

use super::pace::Pace;
use super::tally::{Answer, Tally};
use super::{Warmup, address};
use crate::jvmti::guard;
use crate::{hotspot, log};

const FIRST_PAUSE: Duration = Duration::from_millis(5);
const LONGEST_PAUSE: Duration = Duration::from_millis(100);

pub struct Rounds<'a> {
    warmup: &'a Warmup,
    requests: &'a Requests,
    deadline: Instant,
    /// With `auto`, the first client says when it is enough for all.
    is_enough: AtomicBool,
}

impl<'a> Rounds<'a> {
    pub fn new(warmup: &'a Warmup, requests: &'a Requests) -> Self {
        Self {
            warmup,
            requests,
            deadline: Instant::now() + warmup.timeout,
            is_enough: false.into(),
        }
    }

    /// The error says why not every round was sent.
    pub fn send(&self) -> Result<(), WarmupEnd> {
        let mut client = self.new_client(None)?;
        let first_time = self.await_server(&mut client)?;
        let address = client.application;
        thread::scope(|scope| {
            let other = |_| {
                let send =
                    move || guard(|| self.follow(address)).unwrap_or(Err(WarmupEnd::Refused));
                thread::Builder::new().name("zinit-warmup".to_owned()).spawn_scoped(scope, send)
            };
            let others = Vec::from_iter((1..self.warmup.clients).map(other));
            let ending = {
                scopeguard::defer!(self.is_enough.store(true, Relaxed));
                self.lead(client, first_time)
            };
            others.into_iter().fold(ending, |ending, other| match other {
                Ok(other) => ending.and(other.join().unwrap_or(Err(WarmupEnd::Refused))),
                Err(error) => ending.and(Err(refusal(error))),
            })
        })?;
        if let (Some(address), Err(problem)) = (address, address::find(self.warmup.port)) {
            log::warn(format_args!("warm-up went to {address}, but by now {problem}"));
        }
        Ok(())
    }

    /// Tries the first request until the application has taken it. That try is the first of the first round.
    fn await_server(&self, client: &mut Client) -> Result<Duration, WarmupEnd> {
        let first = &self.requests[0];
        let mut pause = FIRST_PAUSE;
        loop {
            client.application = self.address()?;
            if self.can_try(client.application) {
                self.warmup.count(|tally| tally.address = client.application)?;
                let (answer, time) = ask(client, first, self.time_left()?);
                if !self.is_too_early(&answer)? {
                    self.warmup.count(Tally::begin)?;
                    self.warmup.count(|tally| tally.finish(first, &answer))?;
                    return Ok(time);
                }
                self.warmup.count(|tally| tally.add_try(first, &answer))?;
                client.hang_up();
            }
            thread::sleep(pause.min(self.time_left()?));
            pause = (pause * 3 / 2).min(LONGEST_PAUSE);
        }
    }

    /// A request that is not idempotent is tried again only if the server has surely not acted on it.
    fn is_too_early(&self, answer: &Answer) -> Result<bool, WarmupEnd> {
        let may_repeat = self.requests[0].is_idempotent();
        Ok(match answer {
            // It may be a wrong path, and then the other requests get the last fifth of the time.
            Ok(status) if status.is_absent() => {
                self.requests.len() == 1 || self.time_left()? > self.warmup.timeout / 5
            }
            Ok(status) => status.is_unavailable() || (may_repeat && status.is_server_error()),
            Err(SendError::Refused | SendError::NoAddress | SendError::NotTls) => true,
            Err(SendError::ForeignPort(_)) => true,
            Err(SendError::Line(_)) => false,
            Err(SendError::TimedOut | SendError::Interrupted) => true,
            Err(SendError::Closed | SendError::NotHttp | SendError::Io(_)) => may_repeat,
        })
    }

    fn address(&self) -> Result<Option<SocketAddr>, WarmupEnd> {
        if !self.requests.have_bare_path() {
            return Ok(None);
        }
        address::find(self.warmup.port).map_err(refusal)
    }

    fn can_try(&self, address: Option<SocketAddr>) -> bool {
        if self.requests.have_bare_path() {
            return address.is_some();
        }
        !self.warmup.host.may_be_helper() || !hotspot::application_addresses().is_empty()
    }

    /// The first client has sent one request already, and its rounds are the ones that are timed.
    fn lead(&self, mut client: Client, first_time: Duration) -> Result<(), WarmupEnd> {
        let mut time = first_time + self.send_round(&mut client, &self.requests[1..])?;
        let mut pace = Pace::default();
        for done in 1.. {
            self.warmup.count(|tally| tally.add_round(time))?;
            let goes_on = match self.warmup.rounds {
                WarmupRounds::Count(count) => done < count,
                WarmupRounds::Auto => pace.is_falling(time) && self.has_room_for(time),
            };
            if !goes_on {
                break;
            }
            time = self.send_round(&mut client, self.requests)?;
        }
        Ok(())
    }

    fn follow(&self, address: Option<SocketAddr>) -> Result<(), WarmupEnd> {
        let mut client = self.new_client(address)?;
        for done in 1.. {
            let time = self.send_round(&mut client, self.requests)?;
            let goes_on = match self.warmup.rounds {
                WarmupRounds::Count(count) => done < count,
                WarmupRounds::Auto => !self.is_enough.load(Relaxed) && self.has_room_for(time),
            };
            if !goes_on {
                break;
            }
        }
        Ok(())
    }

    /// With `auto` the timeout is a proper end, so it must not cut a round short.
    fn has_room_for(&self, last_round: Duration) -> bool {
        self.time_left().is_ok_and(|left| left > last_round * 2 + self.warmup.timeout / 20)
    }

    fn send_round(&self, client: &mut Client, requests: &[Request]) -> Result<Duration, WarmupEnd> {
        let mut round = Duration::ZERO;
        for request in requests {
            let timeout = self.time_left()?;
            self.warmup.count(Tally::begin)?;
            let (answer, time) = ask(client, request, timeout);
            self.warmup.count(|tally| tally.finish(request, &answer))?;
            if answer == Err(SendError::TimedOut) {
                return Err(WarmupEnd::Timeout);
            }
            round += time;
        }
        // Traffic comes on new connections, so opening and closing one must be warm too.
        client.hang_up();
        Ok(round)
    }

    fn time_left(&self) -> Result<Duration, WarmupEnd> {
        let left = self.deadline.saturating_duration_since(Instant::now());
        if left.is_zero() { Err(WarmupEnd::Timeout) } else { Ok(left) }
    }

    fn new_client(&self, address: Option<SocketAddr>) -> Result<Client, WarmupEnd> {
        let start = || {
            let mut client = Client::for_warmup(address)?;
            if let Some(file) = &self.warmup.secrets {
                client.supervise(Supervision::with_journal(file, hotspot::application_addresses)?);
            }
            Ok(client)
        };
        start().map_err(|error: SendError| refusal(format!("a client cannot start: {error}")))
    }
}

fn refusal(problem: impl std::fmt::Display) -> WarmupEnd {
    log::warn(format_args!("cannot warm up, since {problem}"));
    WarmupEnd::Refused
}

fn ask(client: &mut Client, request: &Request, timeout: Duration) -> (Answer, Duration) {
    let start = Instant::now();
    (client.send(request, timeout).map(|response| response.status), start.elapsed())
}
