//! The load that each run gets: the requests of an `.http` file, the user's command, or the one and then the other.

use std::cell::OnceCell;
use std::net::SocketAddr;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use zinit_protocol::Moment;
use zinit_protocol::control::Progress;
use zinit_requests::{Client, Request, Requests, Response, SendError, Status, Supervision};

use super::failure::Failure;
use super::jvms::Jvm;
use super::progress::WaitNotice;
use super::secrets::Secrets;
use crate::os;

pub struct Load {
    pub requests: Option<Requests>,
    pub command: Option<String>,
    /// The user has said of these that they may be repeated.
    warmup: Option<Requests>,
    pub(super) secrets: Secrets,
    /// Those of the first run's first responses.
    statuses: OnceCell<Vec<Status>>,
}

/// One request of the file, and its responses the first and the second time.
#[derive(Clone)]
pub struct Exchange {
    pub label: String,
    pub line: usize,
    pub first: Response,
    /// `None` if it must not be repeated.
    pub second: Option<Response>,
}

impl Load {
    pub fn new(
        requests: Option<Requests>,
        command: Option<String>,
        warmup: Option<Requests>,
    ) -> Self {
        let secrets = Secrets::default();
        secrets.add(requests.iter().chain(&warmup).flat_map(|it| &it.secrets).map(String::as_str));
        Self { requests, command, warmup, secrets, statuses: OnceCell::new() }
    }

    /// Sends the file, and then once more what may be repeated. The second time is what the first should cost.
    pub(super) fn exchange(
        &self,
        moment: Option<&Moment>,
        is_on_trial: bool,
        jvm: &mut Jvm,
        timeout: Duration,
    ) -> Result<Vec<Exchange>> {
        let Some(requests) = &self.requests else { return Ok(Vec::new()) };
        let address = requests.have_bare_path.then(|| address(moment, &jvm.progress));
        let mut client = Client::new(address.transpose()?.flatten())
            .map_err(|it| anyhow!("cannot send: {it}"))?;
        // The client sends only to this JVM's ports, and a request may open another.
        let open = Arc::<Mutex<Vec<SocketAddr>>>::default();
        let (shared, secrets) = (open.clone(), self.secrets.clone());
        client.session.supervision = Some(Supervision::new(
            move || shared.lock().unwrap_or_else(PoisonError::into_inner).clone(),
            move |secret| {
                secrets.add([secret]);
                Ok(())
            },
        ));
        let mut send = |request: &Request| {
            *open.lock().unwrap_or_else(PoisonError::into_inner) = jvm.refresh()?.addresses.clone();
            let notice = WaitNotice::if_slow();
            let response = client.send_unless(request, timeout, &|| {
                notice.waiting_for(format_args!("the response to {request:?}"));
                os::check_interrupt().is_err() || jvm.is_seen_to_end()
            });
            os::check_interrupt().map(|()| response)
        };
        // Where a plan or warm-up may be to blame for another status, the search finds out.
        let usual = self.statuses.get().filter(|_| !is_on_trial);
        let mut exchanges = Vec::new();
        for (index, request) in requests.iter().enumerate() {
            let first = send(request)?.map_err(|error| failure(request, &error))?;
            let (label, line) = (request.label.clone(), request.line);
            if let Some(usual) = usual.map(|it| it[index]).filter(|&usual| usual != first.status) {
                bail!(Failure::new(format!(
                    "{label} got {usual} in the first run and {} in a later one, so the runs cannot be compared. \
                     If the data outlives the JVM, add --before COMMAND, which resets it before each start",
                    first.status
                )));
            }
            exchanges.push(Exchange { label, line, first, second: None });
        }
        for (request, exchange) in requests.iter().zip(&mut exchanges) {
            let mut asked_for = self.warmup.iter().flat_map(|warmup| warmup.iter());
            if request.is_idempotent() || asked_for.any(|it| it.label == request.label) {
                exchange.second = match send(request)? {
                    // What it needs may have been there only once, as a session that the file has ended.
                    Err(SendError::Line(_)) => None,
                    second => Some(second.map_err(|error| failure(request, &error))?),
                };
            }
        }
        Ok(exchanges)
    }

    /// The first run's responses become what the others are held to, unless they show nothing of the application.
    pub(super) fn take_as_usual(&self, exchanges: &[Exchange]) -> Result<(), Failure> {
        let statuses = Vec::from_iter(exchanges.iter().map(|it| it.first.status));
        match exchanges.first().filter(|_| self.statuses.get().is_none()) {
            Some(Exchange { label, first, .. }) if !statuses.iter().any(|it| it.is_success()) => {
                let kind = if first.status.is_error() { "the error" } else { "the redirect" };
                Err(Failure::new(format!(
                    "no request succeeded: {label} got {kind} {}. Mend the requests, or add --ready COMMAND if the \
                     application was still starting",
                    first.status
                )))
            }
            _ => {
                self.statuses.get_or_init(|| statuses);
                Ok(())
            }
        }
    }
}

fn failure(request: &Request, error: &SendError) -> Failure {
    Failure::new(format!("{request:?} failed: {error}"))
}

/// Where bare paths go. `None` while no port is open.
fn address(moment: Option<&Moment>, progress: &Progress) -> Result<Option<SocketAddr>> {
    let named = moment.and_then(Moment::port);
    let open: Vec<_> =
        progress.addresses.iter().filter(|it| named.is_none_or(|port| port == it.port())).collect();
    let [address] = open[..] else {
        let ports: Vec<_> = open.iter().map(|address| address.port().to_string()).collect();
        if ports.is_empty() {
            return Ok(None);
        }
        bail!(
            "the application listens on the ports {}, so a bare path could mean any: write a whole URL, or name the \
             port, as in --agent forceat=listen:{}",
            ports.join(", "),
            ports[0]
        );
    };
    Ok(Some(*address))
}
