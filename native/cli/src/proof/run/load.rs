//! The load that each run gets: the requests of an `.http` file, the user's command, or the one and then the other.

use std::net::SocketAddr;
use std::process::ExitStatus;
use std::time::Duration;

use anyhow::{Result, bail};
use zinit_profile::Moment;
use zinit_profile::proof::Progress;
use zinit_profile::requests::{Client, Requests, Response};

use crate::proof::changes::Exchange;
use crate::proof::failure::Failure;

pub struct Load {
    pub requests: Option<Requests>,
    pub command: Option<String>,
}

#[derive(Default)]
pub struct Sent {
    pub exchanges: Vec<Exchange>,
    /// Of the command, or of a whole program.
    pub took: Option<Duration>,
    pub failure: Option<Failure>,
    /// What the agent says of its warm-up, if that went wrong.
    pub warmup_trouble: Option<String>,
}

impl Load {
    pub fn send(
        &self,
        moment: Option<&Moment>,
        progress: &Progress,
        timeout: Duration,
        shell: impl FnOnce(&str) -> Result<(ExitStatus, Duration)>,
    ) -> Result<Sent> {
        let mut sent = Sent { warmup_trouble: progress.warmup_trouble.clone(), ..Sent::default() };
        if let Some(requests) = &self.requests {
            let address =
                requests.have_bare_path().then(|| address(moment, progress)).transpose()?;
            match exchange(requests, Client::new(address.flatten()), timeout) {
                Ok(exchanges) => sent.exchanges = exchanges,
                Err(failure) => sent.failure = Some(failure),
            }
        }
        if let Some(command) = self.command.as_ref().filter(|_| sent.failure.is_none()) {
            let (status, took) = shell(command)?;
            sent.took = Some(took);
            sent.failure = (!status.success())
                .then(|| Failure::new(format!("the request failed with {status}")));
        }
        Ok(sent)
    }
}

/// Sends the file twice. The second time is what the first should cost.
fn exchange(
    requests: &Requests,
    mut client: Client,
    timeout: Duration,
) -> Result<Vec<Exchange>, Failure> {
    let mut round = || -> Result<Vec<Response>, Failure> {
        let responses = requests.iter().map(|request| {
            let response = client.send(request, timeout);
            response.map_err(|error| Failure::new(format!("{request:?} failed: {error}")))
        });
        responses.collect()
    };
    let responses = round()?.into_iter().zip(round()?);
    let exchanges = requests.iter().zip(responses).map(|(request, (first, second))| Exchange {
        label: request.label.clone(),
        line: request.line,
        first,
        second,
    });
    Ok(exchanges.collect())
}

/// Where bare paths go. `None` while no port is open.
fn address(moment: Option<&Moment>, progress: &Progress) -> Result<Option<SocketAddr>> {
    let named = match moment {
        Some(Moment::Listen(port) | Moment::Accept(port)) => *port,
        _ => None,
    };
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
