//! The load that each run gets: the requests of an `.http` file, the user's command, or the one and then the other.

use std::net::SocketAddr;

use anyhow::{Result, bail};
use zinit_profile::Moment;
use zinit_profile::proof::Progress;
use zinit_profile::requests::{Client, Requests, Response};

use super::failure::{Failure, Halt, Patience};

pub struct Load {
    pub requests: Option<Requests>,
    pub command: Option<String>,
}

/// One request of the file, and its responses the first and the second time.
#[derive(Clone)]
pub struct Exchange {
    pub label: String,
    pub line: usize,
    pub first: Response,
    pub second: Response,
}

/// Sends the file twice. The second time is what the first should cost.
pub fn exchange(
    requests: &Requests,
    moment: Option<&Moment>,
    progress: &Progress,
    Patience { waiter, timeout }: Patience<'_>,
) -> Result<Vec<Exchange>, Halt> {
    let address = requests.have_bare_path().then(|| address(moment, progress)).transpose()?;
    let mut client = Client::new(address.flatten());
    let mut round = || -> Result<Vec<Response>, Halt> {
        let responses = requests.iter().map(|request| {
            waiter.check()?;
            let response = client.send(request, timeout);
            Ok(response.map_err(|error| Failure::new(format!("{request:?} failed: {error}")))?)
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
