//! What all clients share: the requests, the settings, the deadline and the budget.

use std::cell::Cell;
use std::ffi::OsStr;
use std::net::SocketAddr;
use std::os::unix::ffi::OsStrExt;
use std::time::{Duration, Instant};

use zinit_formats::WarmupEnd;
use zinit_protocol::warmup::Settings;
use zinit_requests::{Base, Request, Requests, SendError, Session, Supervision};

use crate::agent;
use crate::budget::Budget;
use crate::stats::{self, Answer, Ended, Stats, count};

const RATE_LIMIT: &str = "its own requests have used up a rate limit, which is no fault of the service or the plan: \
    exempt those with the header X-Zinit-Warmup, or lower warmuprounds and warmupclients";

pub struct Sender {
    pub requests: Requests,
    pub settings: Settings,
    pub timeout: Duration,
    pub budget: Budget,
    /// With `auto`, the first client says when it is enough for all.
    pub is_enough: Cell<bool>,
    start: Instant,
}

impl Sender {
    pub fn new(requests: Requests, settings: Settings) -> Result<Self, Ended> {
        let (start, timeout) = (Instant::now(), Duration::from_nanos(settings.timeout_nanos));
        let budget = Budget::measure();
        count(|stats| stats.start = Some(start))?;
        Ok(Self { requests, settings, timeout, budget, is_enough: false.into(), start })
    }

    pub fn new_client(&self, address: Option<SocketAddr>) -> Result<Session, Ended> {
        let Settings { is_tls, host, path, secrets_file, .. } = &self.settings;
        let mut client = Session::for_warmup(address, agent::admit);
        client.base = Base { is_tls: *is_tls, host: host.to_string(), path: path.to_string() };
        if !secrets_file.is_empty() {
            let file = OsStr::from_bytes(secrets_file.bytes()).as_ref();
            let supervision = Supervision::with_journal(file, || agent::addresses(0));
            client.supervision = Some(supervision.map_err(cannot_start)?);
        }
        Ok(client)
    }

    /// It is not counted.
    pub async fn attempt(
        &self,
        client: &mut Session,
        request: &Request,
        timeout: Duration,
    ) -> (Answer, Duration) {
        let start = Instant::now();
        let response = tokio::time::timeout(timeout, client.send(request)).await;
        (response.unwrap_or(Err(SendError::TimedOut)).map(|it| it.status), start.elapsed())
    }

    /// Returns how long it took.
    pub async fn send(&self, client: &mut Session, request: &Request) -> Result<Duration, Ended> {
        let timeout = self.allowance()?;
        self.budget.check().map_err(stats::refuse)?;
        count(Stats::begin)?;
        let (answer, time) = self.attempt(client, request, timeout).await;
        finish(request, &answer).map(|()| time)
    }

    pub fn time_left(&self) -> Duration {
        self.timeout.saturating_sub(self.start.elapsed())
    }

    /// The time that is left, for a client that still needs some.
    pub fn allowance(&self) -> Result<Duration, Ended> {
        let left = Some(self.time_left()).filter(|left| !left.is_zero() && !stats::has_ended());
        left.ok_or_else(|| stats::end(WarmupEnd::Timeout, ""))
    }
}

/// Counts the answer to a request that has begun.
pub fn finish(request: &Request, answer: &Answer) -> Result<(), Ended> {
    count(|stats| stats.finish(request, answer))?;
    match answer {
        Err(SendError::TimedOut) => Err(stats::end(WarmupEnd::Timeout, "")),
        // Each further request would be taken from the first users.
        Ok(status) if status.is_rate_limit() => Err(stats::refuse(RATE_LIMIT)),
        Ok(_) | Err(_) => Ok(()),
    }
}

pub fn cannot_start(error: std::io::Error) -> Ended {
    stats::refuse(format!("a client cannot start: {error}"))
}
