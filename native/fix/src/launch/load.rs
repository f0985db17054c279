//! The load that each run gets: the requests of an `.http` file, the user's command, or the one and then the other.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::net::SocketAddr;

use anyhow::{Result, anyhow, bail};
use zinit_protocol::Moment;
use zinit_protocol::proof::Progress;
use zinit_requests::{
    Client, Problem, Request, Requests, Response, SendError, Status, Supervision,
};

use super::failure::{Failure, Halt, Patience};
use super::secrets::Secrets;

pub struct Load {
    pub requests: Option<Requests>,
    pub command: Option<String>,
    /// The user has said of these that they may be repeated.
    warmup: Option<Requests>,
    pub(super) secrets: Secrets,
    /// By a request's line: its label, and the statuses of its first responses in the order of the runs.
    statuses: RefCell<BTreeMap<usize, (String, Vec<Status>)>>,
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
        secrets.add(requests.iter().chain(&warmup).flat_map(Requests::secrets).map(String::as_str));
        Self { requests, command, warmup, secrets, statuses: RefCell::default() }
    }

    /// Sends the file, and then once more what may be repeated. The second time is what the first should cost.
    pub(super) fn exchange(
        &self,
        moment: Option<&Moment>,
        progress: &Progress,
        patience: Patience<'_>,
    ) -> Result<Vec<Exchange>, Halt> {
        let Some(requests) = &self.requests else { return Ok(Vec::new()) };
        let address = requests.have_bare_path().then(|| address(moment, progress)).transpose()?;
        let mut client =
            Client::new(address.flatten()).map_err(|it| anyhow!("cannot send: {it}"))?;
        let (addresses, secrets) = (progress.addresses.clone(), self.secrets.clone());
        let hide = move |secret: &str| {
            secrets.add([secret]);
            Ok(())
        };
        client.supervise(Supervision::new(move || addresses.clone(), hide));
        self.send_twice(requests, &mut client, patience)
    }

    /// A sentence for each request whose status was not the same in all runs.
    pub fn unsteady_statuses(&self) -> Vec<String> {
        let sentence = |(label, statuses): &(String, Vec<Status>)| {
            let other = statuses.iter().position(|status| *status != statuses[0])?;
            Some(format!(
                "{label} got {} in the first run and {} in a later one, so the runs did different work. \
                 Add --before COMMAND, which resets the data before each start.",
                statuses[0], statuses[other]
            ))
        };
        self.statuses.borrow().values().filter_map(sentence).collect()
    }

    fn send_twice(
        &self,
        requests: &Requests,
        client: &mut Client,
        Patience { waiter, timeout }: Patience<'_>,
    ) -> Result<Vec<Exchange>, Halt> {
        let mut send = |request| {
            let response = client.send_unless(request, timeout, &|| waiter.check().is_err());
            waiter.check().map(|()| response)
        };
        let mut exchanges = Vec::new();
        for request in requests.iter() {
            let first = send(request)?.map_err(|error| self.failure(request, &error))?;
            let (label, line) = (request.label.clone(), request.line);
            self.statuses
                .borrow_mut()
                .entry(line)
                .or_insert((label.clone(), vec![]))
                .1
                .push(first.status);
            exchanges.push(Exchange { label, line, first, second: None });
        }
        for (request, exchange) in requests.iter().zip(&mut exchanges) {
            let mut asked_for = self.warmup.iter().flat_map(|warmup| warmup.iter());
            if request.is_idempotent() || asked_for.any(|it| it.label == request.label) {
                exchange.second = match send(request)? {
                    // What it needs may have been there only once, as a session that the file has ended.
                    Err(SendError::Line(_)) => None,
                    second => Some(second.map_err(|error| self.failure(request, &error))?),
                };
            }
        }
        Ok(exchanges)
    }

    fn failure(&self, request: &Request, error: &SendError) -> Failure {
        let lacks_value =
            matches!(error, SendError::Line(it) if matches!(it.problem, Problem::NoValue { .. }));
        let cause = self.unsteady_statuses().pop().filter(|_| lacks_value);
        let cause = cause.map_or(String::new(), |cause| format!(". {cause}"));
        Failure::new(format!("{request:?} failed: {error}{cause}"))
    }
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
