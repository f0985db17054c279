//! What all clients share: the requests, the deadline, the room in the process, and the reason to stop.

use std::cell::OnceCell;
use std::ffi::OsStr;
use std::net::SocketAddr;
use std::os::unix::ffi::OsStrExt;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use zinit_protocol::warmup::Settings;
use zinit_requests::{Base, Request, Requests, SendError, Session, Supervision};

use crate::host;
use crate::room::Room;
use crate::tally::{self, Answer, Tally};

const RATE_LIMIT: &str = "its own requests have used up a rate limit, which is no fault of the service or the plan: \
    exempt those with the header X-Zinit-Warmup, or lower warmuprounds and warmupclients";

/// Why not every round was sent.
#[derive(Clone)]
pub enum Stop {
    Timeout,
    Shutdown,
    /// With the rest of a sentence.
    Because(String),
}

pub struct Sender {
    pub requests: Requests,
    pub timeout: Duration,
    pub room: Room,
    deadline: Instant,
    base: Base,
    secrets_file: Option<PathBuf>,
    /// What stops one client stops all.
    stop: OnceCell<Stop>,
}

impl Sender {
    pub fn new(requests: Requests, settings: &Settings) -> Self {
        let (start, timeout) = (Instant::now(), Duration::from_nanos(settings.timeout_nanos));
        tally::count(|tally| tally.start = Some(start));
        let (host, path) = (settings.host.to_string(), settings.path.to_string());
        let secrets_file = Some(&settings.secrets_file).filter(|file| !file.is_empty());
        Self {
            requests,
            timeout,
            room: Room::measure(),
            deadline: start + timeout,
            base: Base { is_tls: settings.is_tls, host, path },
            secrets_file: secrets_file.map(|file| OsStr::from_bytes(file.bytes()).into()),
            stop: OnceCell::new(),
        }
    }

    pub fn new_client(&self, address: Option<SocketAddr>) -> Result<Session, Stop> {
        let mut client = Session::for_warmup(address, host::admit);
        client.base = self.base.clone();
        if let Some(file) = &self.secrets_file {
            let supervision = Supervision::with_journal(file, || host::addresses(None));
            client.supervision = Some(supervision.map_err(cannot_start)?);
        }
        Ok(client)
    }

    /// A try, which is not counted.
    pub async fn ask(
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
    pub async fn send(&self, client: &mut Session, request: &Request) -> Result<Duration, Stop> {
        let timeout = self.time_left()?;
        self.room.check().map_err(Stop::Because)?;
        count(Tally::begin)?;
        let (answer, time) = self.ask(client, request, timeout).await;
        finish(request, &answer).map(|()| time)
    }

    pub fn stop(&self, stop: Stop) {
        self.stop.get_or_init(|| stop);
    }

    pub fn ending(&self) -> Result<(), Stop> {
        self.stop.get().cloned().map_or(Ok(()), Err)
    }

    pub fn time_left(&self) -> Result<Duration, Stop> {
        self.ending()?;
        let left = self.deadline.saturating_duration_since(Instant::now());
        if left.is_zero() { Err(Stop::Timeout) } else { Ok(left) }
    }
}

pub fn count<T>(change: impl FnOnce(&mut Tally) -> T) -> Result<T, Stop> {
    host::fault_point();
    tally::count(change).ok_or(Stop::Shutdown)
}

/// Counts the answer to a request that has begun.
pub fn finish(request: &Request, answer: &Answer) -> Result<(), Stop> {
    count(|tally| tally.finish(request, answer))?;
    match answer {
        Err(SendError::TimedOut) => Err(Stop::Timeout),
        // Each further request would be taken from the first users.
        Ok(status) if status.is_rate_limit() => Err(Stop::Because(RATE_LIMIT.into())),
        Ok(_) | Err(_) => Ok(()),
    }
}

pub fn cannot_start(error: std::io::Error) -> Stop {
    Stop::Because(format!("a client cannot start: {error}"))
}
