//! Finds the application: tries the first request until the application has taken it.
//!
//! Bare paths go to the port that was opened first. Another is tried only when start-up has settled and that one still
//! does not have the path, since a port need not speak HTTP.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use zinit_requests::{SendError, Session, Status};

use crate::agent;
use crate::sender::{Sender, finish};
use crate::stats::{Answer, Ended, Stats, count};

const FIRST_PAUSE: Duration = Duration::from_millis(5);
const LONGEST_PAUSE: Duration = Duration::from_millis(100);
/// Start-up has settled once no class has been loaded for this long.
const QUIET: Duration = Duration::from_secs(2);

/// The first request of the first round has been sent.
pub struct Found {
    pub time: Duration,
    /// It got the same 404 as all its tries.
    pub is_absent: bool,
}

pub struct Discovery<'a> {
    sender: &'a Sender,
    /// The ports that did not have the path, each with whether it may speak HTTP.
    passed: Vec<(u16, bool)>,
    /// Since when every try has missed.
    missing_since: Option<Instant>,
    has_warned: bool,
}

impl<'a> Discovery<'a> {
    pub fn new(sender: &'a Sender) -> Self {
        Self { sender, passed: Vec::new(), missing_since: None, has_warned: false }
    }

    pub async fn run(mut self, client: &mut Session) -> Result<Found, Ended> {
        let (start, mut pause) = (Instant::now(), FIRST_PAUSE);
        loop {
            let candidates = self.candidates();
            client.application = self.choose(&candidates);
            let mut is_closed = true;
            if self.can_try(client.application) {
                let has_choice =
                    candidates.len() > 1 && candidates.iter().any(|it| !self.has_passed(it));
                match self.try_once(client, has_choice).await? {
                    Ok(found) => return Ok(found),
                    Err(answer) => is_closed = answer == Err(SendError::Refused),
                }
                client.disconnect().await;
            }
            if is_closed && self.has_settled(start) {
                self.warn_of_wait();
            }
            tokio::time::sleep(pause.min(self.sender.allowance()?)).await;
            pause = (pause * 3 / 2).min(LONGEST_PAUSE);
        }
    }

    /// The inner error is the answer to a try that came too early, or went to the wrong port.
    async fn try_once(
        &mut self,
        client: &mut Session,
        has_choice: bool,
    ) -> Result<Result<Found, Answer>, Ended> {
        let first = &self.sender.requests[0];
        let may_repeat = first.is_idempotent();
        let mut timeout = self.sender.allowance()?;
        if has_choice && may_repeat {
            timeout = timeout.min(self.sender.timeout / 4);
        }
        count(|stats| stats.address = client.application)?;
        let (answer, time) = self.sender.attempt(client, first, timeout).await;

        let is_absent = answer.as_ref().is_ok_and(|status| status.is_absent());
        let is_not_http =
            matches!(answer, Err(SendError::Closed | SendError::NotHttp | SendError::NotTls));
        // A later port must do better than the first: one for management may answer every path with 401.
        let is_rejected = has_choice
            && may_repeat
            && !self.passed.is_empty()
            && answer.as_ref().is_ok_and(|it| it.is_error() && !it.is_unavailable());
        let is_miss = is_absent || is_not_http || is_rejected || answer == Err(SendError::TimedOut);
        self.missing_since = is_miss.then(|| self.missing_since.unwrap_or_else(Instant::now));
        // The try of another port loads classes itself, which is no sign of start-up.
        let had_settled = !self.passed.is_empty();
        let is_steady =
            self.missing_since.is_some_and(|since| had_settled || self.has_settled(since));

        let gives_up = is_absent && is_steady && !has_choice;
        if gives_up || !(is_rejected || is_too_early(&answer, may_repeat)) {
            count(Stats::begin)?;
            finish(first, &answer)?;
            return Ok(Ok(Found { time, is_absent }));
        }
        count(|stats| stats.add_try(first, &answer))?;
        if is_steady && has_choice {
            self.passed.extend(client.application.map(|address| (address.port(), !is_not_http)));
        }
        Ok(Err(answer))
    }

    /// One address for each port that bare paths may go to.
    fn candidates(&self) -> Vec<SocketAddr> {
        if !self.sender.requests.have_bare_path {
            return Vec::new();
        }
        let all = agent::addresses(self.sender.settings.port);
        let named_host =
            self.sender.settings.host.to_string().trim_matches(['[', ']']).parse().ok();
        let best = |same_port: &[SocketAddr]| {
            let rank =
                |it: &&SocketAddr| (Some(it.ip()) != named_host, !it.ip().is_loopback(), **it);
            same_port.iter().min_by_key(rank).copied()
        };
        all.chunk_by(|one, next| one.port() == next.port()).filter_map(best).collect()
    }

    fn choose(&self, candidates: &[SocketAddr]) -> Option<SocketAddr> {
        let rank = |address: &&SocketAddr| {
            (self.has_passed(address), self.passed.contains(&(address.port(), false)))
        };
        candidates.iter().min_by_key(rank).copied()
    }

    fn has_passed(&self, address: &SocketAddr) -> bool {
        self.passed.iter().any(|&(port, _)| port == address.port())
    }

    fn can_try(&self, address: Option<SocketAddr>) -> bool {
        if self.sender.requests.have_bare_path {
            return address.is_some();
        }
        !self.sender.settings.may_be_helper || !agent::addresses(0).is_empty()
    }

    /// An application that never stops loading classes leaves warm-up the last fifth of its time.
    fn has_settled(&self, since: Instant) -> bool {
        agent::quiet_for().min(since.elapsed()) >= QUIET
            || self.sender.time_left() < self.sender.timeout / 5
    }

    fn warn_of_wait(&mut self) {
        let others = agent::addresses(0);
        if others.is_empty() || std::mem::replace(&mut self.has_warned, true) {
            return;
        }
        let first = &self.sender.requests[0];
        let awaited = match self.sender.settings.port {
            port @ 1.. if self.sender.requests.have_bare_path => format!("port {port}"),
            _ => format!("the port of {} on line {}", first.label, first.line),
        };
        agent::warn(format_args!(
            "warm-up still waits for {awaited}, while the application listens on {}: \
             write bare paths, and name their port in warmupbase",
            ports(&others)
        ));
    }
}

/// A request that is not idempotent is tried again only if the server has surely not acted on it.
fn is_too_early(answer: &Answer, may_repeat: bool) -> bool {
    match answer {
        Ok(status) if status.is_absent() || status.is_unavailable() => true,
        Ok(status) => may_repeat && matches!(status, Status::Http(500..)),
        Err(SendError::Refused | SendError::NoAddress | SendError::ForeignPort(_)) => true,
        Err(SendError::NotTls | SendError::TimedOut | SendError::Interrupted) => true,
        Err(SendError::Line(_)) => false,
        Err(SendError::Closed | SendError::NotHttp | SendError::Io(_)) => may_repeat,
    }
}

pub fn ports(addresses: &[SocketAddr]) -> String {
    let mut ports = Vec::from_iter(addresses.iter().map(|address| address.port().to_string()));
    ports.dedup();
    ports.join(", ")
}
