//! The counts of a warm-up, and the words for them.

use std::net::SocketAddr;

use zinit_profile::requests::{Request, SendError};
use zinit_profile::{MILLISECOND, Nanos, WarmupEnd, WarmupRun};

/// A response's status, or why there was none.
pub type Answer = Result<u16, SendError>;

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
    pub fn finish(&mut self, request: &Request, answer: Answer) {
        if answer.is_ok_and(|status| status < 400) {
            self.failures -= 1;
        } else {
            self.first_failure.get_or_insert_with(|| failure(request, answer));
        }
    }

    pub fn add_try(&mut self, request: &Request, answer: Answer) {
        self.tries += 1;
        // The deadline cuts the last try short, and an earlier one says more.
        if self.last_try.is_none() || answer != Err(SendError::TimedOut) {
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
        format!("sent {requests}{to} in {time} ms{waited}: {} failed{rest}", self.failures)
    }
}

fn counted(count: u64, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

fn failure(request: &Request, answer: Answer) -> String {
    let why = answer.map_or_else(|error| error.to_string(), |status| format!("status {status}"));
    format!("{} on line {} ({why})", request.label, request.line)
}
