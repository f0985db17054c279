//! Waits for the server, and sends the file's requests round after round.

use std::net::SocketAddr;
use std::thread;
use std::time::{Duration, Instant};

use zinit_profile::WarmupEnd;
use zinit_profile::requests::{Client, Request, Requests, SendError};

use super::tally::{Answer, Tally};
use super::{Warmup, address};
use crate::{hotspot, log};

const FIRST_PAUSE: Duration = Duration::from_millis(5);
const LONGEST_PAUSE: Duration = Duration::from_millis(100);

pub struct Rounds<'a> {
    pub warmup: &'a Warmup,
    pub requests: &'a Requests,
    pub deadline: Instant,
}

impl Rounds<'_> {
    /// The error says why not every round was sent.
    pub fn send(&self) -> Result<(), WarmupEnd> {
        let (address, client) = self.await_server()?;
        self.send_round(client, &self.requests[1..])?;
        // Traffic comes on new connections, so opening and closing one must be warm too.
        for _ in 1..self.warmup.rounds {
            self.send_round(Client::for_warmup(address), self.requests)?;
        }
        if let (Some(address), Err(problem)) = (address, address::find(self.warmup.port)) {
            log::warn(format_args!("warm-up went to {address}, but by now {problem}"));
        }
        Ok(())
    }

    /// Tries the first request until it has an answer other than 5xx. That try is the first of the first round.
    fn await_server(&self) -> Result<(Option<SocketAddr>, Client), WarmupEnd> {
        let first = &self.requests[0];
        let mut pause = FIRST_PAUSE;
        loop {
            let address = self.address()?;
            if self.can_try(address) {
                let mut client = Client::for_warmup(address);
                self.warmup.count(|tally| tally.address = address)?;
                let answer = ask(&mut client, first, self.time_left()?);
                if answer.is_ok_and(|status| status < 500) {
                    self.warmup.count(Tally::begin)?;
                    self.warmup.count(|tally| tally.finish(first, answer))?;
                    return Ok((address, client));
                }
                self.warmup.count(|tally| tally.add_try(first, answer))?;
            }
            thread::sleep(pause.min(self.time_left()?));
            pause = (pause * 3 / 2).min(LONGEST_PAUSE);
        }
    }

    fn address(&self) -> Result<Option<SocketAddr>, WarmupEnd> {
        if !self.requests.have_bare_path() {
            return Ok(None);
        }
        address::find(self.warmup.port).map_err(|problem| {
            log::warn(format_args!("cannot warm up, since {problem}"));
            WarmupEnd::Refused
        })
    }

    fn can_try(&self, address: Option<SocketAddr>) -> bool {
        if self.requests.have_bare_path() {
            return address.is_some();
        }
        !self.warmup.host.may_be_helper() || !hotspot::application_addresses().is_empty()
    }

    fn send_round(&self, mut client: Client, requests: &[Request]) -> Result<(), WarmupEnd> {
        for request in requests {
            let timeout = self.time_left()?;
            self.warmup.count(Tally::begin)?;
            let answer = ask(&mut client, request, timeout);
            self.warmup.count(|tally| tally.finish(request, answer))?;
            if answer == Err(SendError::TimedOut) {
                return Err(WarmupEnd::Timeout);
            }
        }
        Ok(())
    }

    fn time_left(&self) -> Result<Duration, WarmupEnd> {
        let left = self.deadline.saturating_duration_since(Instant::now());
        if left.is_zero() { Err(WarmupEnd::Timeout) } else { Ok(left) }
    }
}

fn ask(client: &mut Client, request: &Request, timeout: Duration) -> Answer {
    client.send(request, timeout).map(|response| response.status)
}
