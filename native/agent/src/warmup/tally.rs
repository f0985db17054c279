//! The counts of a warm-up, and the words for them.

use std::net::SocketAddr;
use std::time::Duration;

use zinit_formats::{MILLISECOND, Nanos, WarmupEnd, WarmupRun, counted};
use zinit_requests::{Request, SendError, Status};

/// A response's status, or why there was none.
pub type Answer = Result<Status, SendError>;

#[derive(Default)]
pub struct Tally {
    /// Where bare paths went.
    pub address: Option<SocketAddr>,
    start: Nanos,
    requests: u64,
    failures: u64,
    first_failure: Option<String>,
    /// Of the first request, before the server answered it.
    tries: u64,
    last_try: Option<String>,
    first_round: Option<Duration>,
    last_round: Option<Duration>,
}

impl Tally {
    pub fn new(start: Nanos) -> Self {
        Self { start, ..Self::default() }
    }

    /// It counts as failed until it has its answer, since the JVM may end first.
    pub fn begin(&mut self) {
        self.requests += 1;
        self.failures += 1;
    }

    /// A 401 or a 404 fails too, since it has not run the code that the request was meant for.
    pub fn finish(&mut self, request: &Request, answer: &Answer) {
        if answer.as_ref().is_ok_and(|status| !status.is_error()) {
            self.failures -= 1;
        } else {
            self.first_failure.get_or_insert_with(|| failure(request, answer));
        }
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
            self.last_try = Some(failure(request, answer));
        }
    }

    pub fn run(&self, end: Nanos, ending: WarmupEnd) -> WarmupRun {
        WarmupRun {
            start: self.start,
            end,
            requests: self.requests,
            failures: self.failures,
            ending,
        }
    }

    /// The rest of a sentence about warm-up.
    pub fn describe(&self, run: &WarmupRun) -> String {
        let time = (run.end - run.start) / MILLISECOND;
        let to = self.address.map_or(String::new(), |address| format!(" to {address}"));
        let requests = counted(self.requests, "request", "requests");
        let tries = counted(self.tries, "try", "tries");
        let rest = match (&self.first_failure, &self.last_try) {
            (Some(first), _) => format!("; the first was {first}"),
            (None, Some(last)) if self.requests == 0 => format!("; the last try was {last}"),
            (None, None) if self.requests == 0 && run.ending == WarmupEnd::Timeout => {
                "; the application did not listen".to_owned()
            }
            _ => String::new(),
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
        format!("sent {requests}{to} in {time} ms{waited}: {} failed{rest}{rounds}", self.failures)
    }
}

fn failure(request: &Request, answer: &Answer) -> String {
    let why =
        answer.as_ref().map_or_else(|error| error.to_string(), |status| format!("status {status}"));
    format!("{} on line {} ({why})", request.label, request.line)
}
