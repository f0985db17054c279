//! The counts of the warm-up and its ending, and the words for them.

use std::net::SocketAddr;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use zinit_formats::{WarmupEnd, counted};
use zinit_protocol::warmup::{Summary, Text};
use zinit_requests::{Request, SendError, Status};

use crate::agent;

/// A response's status, or why there was none.
pub type Answer = Result<Status, SendError>;

/// Warm-up has its ending, so this client sends no more.
pub struct Ended;

static STATS: LazyLock<Mutex<Stats>> = LazyLock::new(Mutex::default);

#[derive(Default)]
pub struct Stats {
    pub start: Option<Instant>,
    /// Where bare paths went.
    pub address: Option<SocketAddr>,
    requests: u64,
    failures: u64,
    successes: u64,
    first_failure: Option<String>,
    first_redirect: Option<String>,
    /// Of the first request, before the server answered it.
    tries: u64,
    last_try: Option<String>,
    first_round: Option<Duration>,
    last_round: Option<Duration>,
    /// With its reason.
    ending: Option<(WarmupEnd, String)>,
    is_closed: bool,
}

pub fn count<T>(change: impl FnOnce(&mut Stats) -> T) -> Result<T, Ended> {
    agent::fault_point();
    let mut stats = STATS.lock();
    (!stats.is_closed).then(|| change(&mut stats)).ok_or(Ended)
}

/// What ends one client ends all, and the first cause counts.
pub fn end(ending: WarmupEnd, reason: impl Into<String>) -> Ended {
    STATS.lock().ending.get_or_insert((ending, reason.into()));
    Ended
}

/// `reason` is the rest of a sentence.
pub fn refuse(reason: impl Into<String>) -> Ended {
    end(WarmupEnd::Refused, reason)
}

pub fn has_ended() -> bool {
    STATS.lock().ending.is_some()
}

pub fn close() -> Summary {
    let mut stats = STATS.lock();
    stats.is_closed = true;
    let (ending, reason) = stats.ending.get_or_insert_default().clone();
    Summary {
        ending,
        reason: Text::of(reason),
        requests: stats.requests,
        failures: stats.failures,
        is_fine: stats.failures == 0 && stats.successes > 0,
        counts: Text::of(stats.describe()),
    }
}

impl Stats {
    /// It counts as failed until it has its answer, since the JVM may end first.
    pub fn begin(&mut self) {
        self.requests += 1;
        self.failures += 1;
    }

    /// A 401 or a 404 fails too, since it has not run the code that the request was meant for. A redirect may have.
    pub fn finish(&mut self, request: &Request, answer: &Answer) {
        let describe = || describe(request, answer);
        match answer {
            Ok(status) if status.is_success() => self.successes += 1,
            Ok(status) if !status.is_error() => {
                _ = self.first_redirect.get_or_insert_with(describe)
            }
            Ok(_) | Err(_) => {
                self.first_failure.get_or_insert_with(describe);
                return;
            }
        }
        self.failures -= 1;
    }

    pub fn have_all_failed(&self) -> bool {
        self.failures == self.requests
    }

    pub fn add_round(&mut self, time: Duration) {
        match self.first_round {
            None => self.first_round = Some(time),
            Some(_) => self.last_round = Some(time),
        }
    }

    pub fn add_try(&mut self, request: &Request, answer: &Answer) {
        self.tries += 1;
        // The deadline cuts the last try short, and an earlier one says more.
        if self.last_try.is_none() || *answer != Err(SendError::TimedOut) {
            self.last_try = Some(describe(request, answer));
        }
    }

    fn describe(&self) -> String {
        let time = self.start.map_or(0, |start| start.elapsed().as_millis());
        let to = self.address.map_or(String::new(), |address| format!(" to {address}"));
        let requests = counted(self.requests, "request", "requests");
        let tries = counted(self.tries, "try", "tries");
        let rest = match (&self.first_failure, &self.last_try) {
            (Some(first), _) => format!("; the first was {first}"),
            (None, Some(last)) if self.requests == 0 => format!("; the last try was {last}"),
            (None, None) if self.requests == 0 && self.address.is_none() => {
                "; the application did not listen".to_owned()
            }
            _ => String::new(),
        };
        let redirects = match self.first_redirect.as_ref().filter(|_| self.successes == 0) {
            Some(first) => format!(
                ". No request got further than a redirect, as did {first}, so the handlers may be cold: \
                 sign in, or send the headers that a proxy adds"
            ),
            None => String::new(),
        };
        let waited =
            if self.tries > 0 { format!(", after {tries} in vain") } else { String::new() };
        let ms = |time: Duration| time.as_secs_f64() * 1000.0;
        let rounds = match (self.first_round.map(ms), self.last_round.map(ms)) {
            (Some(first), Some(last)) => {
                format!(". The first round took {first:.1} ms, and the last {last:.1} ms")
            }
            (Some(only), None) => format!(". The round took {only:.1} ms"),
            (None, _) => String::new(),
        };
        let failures = self.failures;
        format!(
            "sent {requests}{to} in {time} ms{waited}: {failures} failed{rest}{redirects}{rounds}"
        )
    }
}

fn describe(request: &Request, answer: &Answer) -> String {
    let why =
        answer.as_ref().map_or_else(|error| error.to_string(), |status| format!("status {status}"));
    format!("{} on line {} ({why})", request.label, request.line)
}
