//! Has each client send the file's requests round after round.

use std::cell::Cell;
use std::net::SocketAddr;
use std::rc::Rc;
use std::time::Duration;

use tokio::task::{JoinSet, LocalSet};
use zinit_protocol::warmup::Settings;
use zinit_requests::{Request, Requests, Session};

use crate::host;
use crate::pace::Pace;
use crate::search::{self, Found, Search};
use crate::sender::{Sender, Stop, cannot_start, count};

const ADVICE: &str = "if the application has a context path or another port here, name it in warmupbase, \
    as in ZINIT_OPTIONS=warmupbase=:8080/shop";

struct Rounds {
    sender: Sender,
    /// `None` stands for `auto`.
    count: Option<usize>,
    /// With `auto`, the first client says when it is enough for all.
    is_enough: Cell<bool>,
    has_shed_clients: Cell<bool>,
}

pub fn send(requests: Requests, settings: &Settings) -> Result<(), Stop> {
    let rounds = Rc::new(Rounds {
        sender: Sender::new(requests, settings),
        count: Some(settings.rounds).filter(|&count| count > 0),
        is_enough: false.into(),
        has_shed_clients: false.into(),
    });
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    LocalSet::new().block_on(&runtime.map_err(cannot_start)?, async {
        let (mut client, mut followers) = (rounds.sender.new_client(None)?, JoinSet::new());
        let ending = rounds.lead(&mut client, settings, &mut followers).await;
        rounds.is_enough.set(true);
        rounds.leave(&mut client, ending).await;
        followers.join_all().await;
        tell_of_other_ports(client.application.filter(|_| settings.port == 0));
        rounds.sender.ending()
    })
}

impl Rounds {
    /// The first client finds the application and starts the others. Its rounds are the ones that are timed.
    async fn lead(
        self: &Rc<Self>,
        client: &mut Session,
        settings: &Settings,
        followers: &mut JoinSet<()>,
    ) -> Result<(), Stop> {
        let requests = &self.sender.requests;
        let Found { mut time, is_absent } = Search::new(&self.sender, settings).run(client).await?;
        let address = client.application;
        if is_absent {
            // One path may be wrong, and the others right.
            time += self.send_round(client, &requests[1..], false).await?;
            let absent = "the first request keeps getting 404";
            if count(|tally| tally.have_all_failed())? {
                return Err(Stop::Because(format!("{absent}, and no other succeeds: {ADVICE}")));
            }
            host::warn(format_args!("warm-up goes on, although {absent}: {ADVICE}"));
        }
        for _ in 1..self.clients(settings.clients) {
            let (rounds, mut client) = (self.clone(), self.sender.new_client(address)?);
            followers.spawn_local(async move {
                let ending = rounds.follow(&mut client).await;
                rounds.leave(&mut client, ending).await;
            });
        }
        if !is_absent {
            time += self.send_round(client, &requests[1..], false).await?;
        }
        let mut pace = Pace::default();
        for done in 1.. {
            count(|tally| tally.add_round(time))?;
            if !self.goes_on(done, time, || pace.is_falling(time)) {
                break;
            }
            time = self.send_round(client, requests, false).await?;
        }
        Ok(())
    }

    async fn follow(&self, client: &mut Session) -> Result<(), Stop> {
        for done in 1.. {
            let time = self.send_round(client, &self.sender.requests, true).await?;
            if self.must_shed() || !self.goes_on(done, time, || !self.is_enough.get()) {
                break;
            }
        }
        Ok(())
    }

    async fn leave(&self, client: &mut Session, ending: Result<(), Stop>) {
        ending.unwrap_or_else(|stop| self.sender.stop(stop));
        client.hang_up().await;
    }

    fn clients(&self, wanted: usize) -> usize {
        if wanted == 1 {
            return 1;
        }
        let (most, resource) = self.sender.room.most_clients();
        if most < wanted {
            host::warn(format_args!(
                "warm-up uses {most} of warmupclients={wanted}, since the process cannot spare the {resource} for more"
            ));
        }
        wanted.min(most)
    }

    /// Once it is true it stays so, since a client that has left out a request cannot go on.
    fn must_shed(&self) -> bool {
        if self.sender.room.is_crowded() && !self.has_shed_clients.replace(true) {
            host::warn(
                "warm-up goes on with one client, since their requests take too much memory",
            );
        }
        self.has_shed_clients.get()
    }

    fn goes_on(&self, done: usize, last_round: Duration, gains: impl FnOnce() -> bool) -> bool {
        // With `auto` the timeout is a proper end, so it must not cut a round short.
        let needed = last_round * 2 + self.sender.timeout / 20;
        match self.count {
            Some(count) => done < count,
            None => gains() && self.sender.time_left().is_ok_and(|left| left > needed),
        }
    }

    async fn send_round(
        &self,
        client: &mut Session,
        requests: &[Request],
        is_follower: bool,
    ) -> Result<Duration, Stop> {
        let mut time = Duration::ZERO;
        for request in requests {
            if is_follower && self.must_shed() {
                break;
            }
            time += self.sender.send(client, request).await?;
        }
        // Traffic comes on new connections, so opening and closing one must be warm too.
        client.hang_up().await;
        // A round in which nothing could be sent has not waited, and must not keep the thread.
        tokio::task::yield_now().await;
        Ok(time)
    }
}

fn tell_of_other_ports(chosen: Option<SocketAddr>) {
    let Some(port) = chosen.map(|address| address.port()) else { return };
    let all = host::addresses(None);
    if all.iter().any(|address| address.port() != port) {
        host::info(format_args!(
            "of the ports {}, warm-up took {port} for the application's: warmupbase=:PORT names another",
            search::ports(&all)
        ));
    }
}
