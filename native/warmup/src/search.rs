//! Finds the application: tries the first request until the application has taken it.
//!
//! Bare paths go to the port that was opened first. Another is tried only when start-up has settled and that one still
//! does not have the path, since a port need not speak HTTP.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use zinit_protocol::warmup::Settings;
use zinit_requests::{SendError, Session};

use crate::host;
use crate::sender::{Sender, Stop, count, finish};
use crate::tally::{Answer, Tally};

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

pub struct Search<'a> {
    sender: &'a Sender,
    settings: &'a Settings,
    named_port: Option<u16>,
    /// The ports that did not have the path, each with whether it may speak HTTP.
    passed: Vec<(u16, bool)>,
    /// Since when every try has gone astray.
    astray_since: Option<Instant>,
    has_told_of_wait: bool,
}

impl<'a> Search<'a> {
    pub fn new(sender: &'a Sender, settings: &'a Settings) -> Self {
        let named_port = Some(settings.port).filter(|&port| port > 0);
        Self {
            sender,
            settings,
            named_port,
            passed: Vec::new(),
            astray_since: None,
            has_told_of_wait: false,
        }
    }

    pub async fn run(mut self, client: &mut Session) -> Result<Found, Stop> {
        let (start, mut pause) = (Instant::now(), FIRST_PAUSE);
        loop {
            let places = self.places();
            client.application = self.choose(&places);
            let mut is_shut = true;
            if self.can_try(client.application) {
                let has_choice = places.len() > 1 && places.iter().any(|it| !self.has_passed(it));
                match self.try_once(client, has_choice).await? {
                    Ok(found) => return Ok(found),
                    Err(answer) => is_shut = answer == Err(SendError::Refused),
                }
                client.hang_up().await;
            }
            if is_shut && self.has_settled(start) {
                self.tell_of_wait();
            }
            tokio::time::sleep(pause.min(self.sender.time_left()?)).await;
            pause = (pause * 3 / 2).min(LONGEST_PAUSE);
        }
    }

    /// The inner error is the answer to a try that came too early, or went to the wrong port.
    async fn try_once(
        &mut self,
        client: &mut Session,
        has_choice: bool,
    ) -> Result<Result<Found, Answer>, Stop> {
        let first = &self.sender.requests[0];
        let may_repeat = first.is_idempotent();
        let mut timeout = self.sender.time_left()?;
        if has_choice && may_repeat {
            timeout = timeout.min(self.sender.timeout / 4);
        }
        count(|tally| tally.address = client.application)?;
        let (answer, time) = self.sender.ask(client, first, timeout).await;

        let is_absent = answer.as_ref().is_ok_and(|status| status.is_absent());
        let is_alien =
            matches!(answer, Err(SendError::Closed | SendError::NotHttp | SendError::NotTls));
        // A later port must do better than the first: one for management may answer every path with 401.
        let is_turned_away = has_choice
            && may_repeat
            && !self.passed.is_empty()
            && answer.as_ref().is_ok_and(|it| it.is_error() && !it.is_unavailable());
        let is_astray =
            is_absent || is_alien || is_turned_away || answer == Err(SendError::TimedOut);
        self.astray_since = is_astray.then(|| self.astray_since.unwrap_or_else(Instant::now));
        // The try of another port loads classes itself, which is no sign of start-up.
        let had_settled = !self.passed.is_empty();
        let is_steady =
            self.astray_since.is_some_and(|since| had_settled || self.has_settled(since));

        let gives_up = is_absent && is_steady && !has_choice;
        if gives_up || !(is_turned_away || is_too_early(&answer, may_repeat)) {
            count(Tally::begin)?;
            finish(first, &answer)?;
            return Ok(Ok(Found { time, is_absent }));
        }
        count(|tally| tally.add_try(first, &answer))?;
        if is_steady && has_choice {
            self.passed.extend(client.application.map(|address| (address.port(), !is_alien)));
        }
        Ok(Err(answer))
    }

    /// One address for each port that bare paths may go to.
    fn places(&self) -> Vec<SocketAddr> {
        if !self.sender.requests.have_bare_path() {
            return Vec::new();
        }
        let all = host::addresses(self.named_port);
        let named_host = self.settings.host.to_string().trim_matches(['[', ']']).parse().ok();
        let best = |same_port: &[SocketAddr]| {
            let rank =
                |it: &&SocketAddr| (Some(it.ip()) != named_host, !it.ip().is_loopback(), **it);
            same_port.iter().min_by_key(rank).copied()
        };
        all.chunk_by(|one, next| one.port() == next.port()).filter_map(best).collect()
    }

    fn choose(&self, places: &[SocketAddr]) -> Option<SocketAddr> {
        let rank = |place: &&SocketAddr| {
            (self.has_passed(place), self.passed.contains(&(place.port(), false)))
        };
        places.iter().min_by_key(rank).copied()
    }

    fn has_passed(&self, place: &SocketAddr) -> bool {
        self.passed.iter().any(|&(port, _)| port == place.port())
    }

    fn can_try(&self, address: Option<SocketAddr>) -> bool {
        if self.sender.requests.have_bare_path() {
            return address.is_some();
        }
        !self.settings.may_be_helper || !host::addresses(None).is_empty()
    }

    /// An application that never stops loading classes leaves warm-up the last fifth of its time.
    fn has_settled(&self, since: Instant) -> bool {
        host::quiet_for().min(since.elapsed()) >= QUIET
            || self.sender.time_left().is_ok_and(|left| left < self.sender.timeout / 5)
    }

    fn tell_of_wait(&mut self) {
        let others = host::addresses(None);
        if others.is_empty() || std::mem::replace(&mut self.has_told_of_wait, true) {
            return;
        }
        let first = &self.sender.requests[0];
        let awaited = match self.named_port.filter(|_| self.sender.requests.have_bare_path()) {
            Some(port) => format!("port {port}"),
            None => format!("the port of {} on line {}", first.label, first.line),
        };
        host::warn(format_args!(
            "warm-up still waits for {awaited}, while the application listens on {}: \
             write bare paths, and name their port in warmupbase",
            ports(&others)
        ));
    }
}

/// A request that is not idempotent is tried again only if the server has surely not acted on it.
fn is_too_early(answer: &Answer, may_repeat: bool) -> bool {
    match answer {
        Ok(status) => {
            let may_pass = status.is_unavailable() || status.is_server_error();
            status.is_absent() || status.is_declined() || (may_repeat && may_pass)
        }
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
