//! Has each client send the file's requests round after round.

use std::net::SocketAddr;
use std::rc::Rc;
use std::time::Duration;

use tokio::task::{JoinSet, LocalSet};
use zinit_protocol::warmup::Settings;
use zinit_requests::{Request, Requests, Session};

use crate::agent;
use crate::discovery::{self, Discovery, Found};
use crate::plateau::Plateau;
use crate::sender::{Sender, cannot_start};
use crate::stats::{self, Ended, count};

const ADVICE: &str = "if the application has a context path or another port here, name it in warmupbase, \
    as in ZINIT_OPTIONS=warmupbase=:8080/shop";

pub fn send(requests: Requests, settings: &Settings) -> Result<(), Ended> {
    let sender = Rc::new(Sender::new(requests, settings.clone())?);
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    LocalSet::new().block_on(&runtime.map_err(cannot_start)?, async {
        let (mut client, mut followers) = (sender.new_client(None)?, JoinSet::new());
        let result = lead(&sender, &mut client, &mut followers).await;
        sender.is_enough.set(true);
        client.disconnect().await;
        followers.join_all().await;
        tell_of_other_ports(client.application.filter(|_| settings.port == 0));
        result
    })
}

/// The first client finds the application and starts the others. Its rounds are the ones that are timed.
async fn lead(
    sender: &Rc<Sender>,
    client: &mut Session,
    followers: &mut JoinSet<()>,
) -> Result<(), Ended> {
    let requests = &sender.requests;
    let Found { mut time, is_absent } = Discovery::new(sender).run(client).await?;
    let address = client.application;
    if is_absent {
        // One path may be wrong, and the others right.
        time += send_round(sender, client, &requests[1..]).await?;
        let absent = "the first request keeps getting 404";
        if count(|stats| stats.have_all_failed())? {
            return Err(stats::refuse(format!("{absent}, and no other succeeds: {ADVICE}")));
        }
        agent::warn(format_args!("warm-up goes on, although {absent}: {ADVICE}"));
    }
    for _ in 1..clients(sender) {
        let (sender, mut client) = (sender.clone(), sender.new_client(address)?);
        followers.spawn_local(async move {
            let _ = follow(&sender, &mut client).await;
            client.disconnect().await;
        });
    }
    if !is_absent {
        time += send_round(sender, client, &requests[1..]).await?;
    }
    let mut plateau = Plateau::default();
    for done in 1.. {
        count(|stats| stats.add_round(time))?;
        if !goes_on(sender, done, time, || plateau.is_falling(time)) {
            break;
        }
        time = send_round(sender, client, requests).await?;
    }
    Ok(())
}

async fn follow(sender: &Sender, client: &mut Session) -> Result<(), Ended> {
    for done in 1.. {
        let time = send_round(sender, client, &sender.requests).await?;
        if !goes_on(sender, done, time, || !sender.is_enough.get()) {
            break;
        }
    }
    Ok(())
}

fn clients(sender: &Sender) -> usize {
    let wanted = sender.settings.clients;
    if wanted == 1 {
        return 1;
    }
    let (most, resource) = sender.budget.most_clients();
    if most < wanted {
        agent::warn(format_args!(
            "warm-up uses {most} of warmupclients={wanted}, since the process cannot spare the {resource} for more"
        ));
    }
    wanted.min(most)
}

fn goes_on(
    sender: &Sender,
    done: usize,
    last_round: Duration,
    gains: impl FnOnce() -> bool,
) -> bool {
    // With `auto` the timeout is a proper end, so it must not cut a round short.
    let needed = last_round * 2 + sender.timeout / 20;
    match sender.settings.rounds {
        0 => gains() && sender.time_left() > needed,
        count => done < count,
    }
}

async fn send_round(
    sender: &Sender,
    client: &mut Session,
    requests: &[Request],
) -> Result<Duration, Ended> {
    let mut time = Duration::ZERO;
    for request in requests {
        time += sender.send(client, request).await?;
    }
    // Traffic comes on new connections, so opening and closing one must be warm too.
    client.disconnect().await;
    // A round in which nothing could be sent has not waited, and must not keep the thread.
    tokio::task::yield_now().await;
    Ok(time)
}

fn tell_of_other_ports(chosen: Option<SocketAddr>) {
    let Some(port) = chosen.map(|address| address.port()) else { return };
    let all = agent::addresses(0);
    if all.iter().any(|address| address.port() != port) {
        agent::info(format_args!(
            "of the ports {}, warm-up took {port} for the application's: warmupbase=:PORT names another",
            discovery::ports(&all)
        ));
    }
}
