//! The connections of one session, and which of them a request may use.

use std::collections::VecDeque;
use std::os::fd::BorrowedFd;
use std::time::Instant;

use crate::connection::{self, Connection, Sender};
use crate::error::SendError;
use crate::grpc::Call;
use crate::message::Message;
use crate::request::Request;
use crate::response::Response;
use crate::syntax::Protocol;
use crate::target::Origin;

/// A file may name any number of hosts, and each connection takes descriptors and a thread of the server's.
pub const MOST_CONNECTIONS: usize = 4;

#[derive(Default)]
pub struct Pool {
    /// The one that was used last is at the back.
    kept: VecDeque<((Origin, String, Protocol), Connection)>,
    prepare: Option<fn(BorrowedFd<'_>)>,
}

impl Pool {
    pub fn preparing(prepare: fn(BorrowedFd<'_>)) -> Self {
        Self { prepare: Some(prepare), ..Self::default() }
    }

    pub async fn close(&mut self) {
        self.close_all_but(0).await;
    }

    async fn close_all_but(&mut self, count: usize) {
        while self.kept.len() > count
            && let Some((_, connection)) = self.kept.pop_front()
        {
            connection.close().await;
        }
    }

    pub async fn exchange(
        &mut self,
        request: &Request,
        message: &Message,
        keeps_body: bool,
    ) -> Result<Response, SendError> {
        let key = (message.origin.clone(), message.host.clone(), request.protocol);
        let place = self.kept.iter().position(|(known, _)| *known == key);
        let mut kept = place.and_then(|place| self.kept.remove(place)).map(|(_, it)| it);
        self.close_all_but(MOST_CONNECTIONS - 1).await;
        let mut start = Instant::now();
        if let Some(connection) = &mut kept {
            // In HTTP/1 a server may close a kept connection at any time, and nobody can tell if it had read the
            // request. So one that must not be sent again gets a new connection.
            let is_risky =
                !request.is_idempotent() && matches!(connection.sender, Sender::Http1(_));
            if is_risky || !connection.is_open().await {
                if let Some(old) = kept.take() {
                    old.close().await;
                }
                start = Instant::now();
            }
        }
        let is_kept = kept.is_some();
        let mut connection = match kept {
            Some(connection) => connection,
            None => Connection::open(message, request.protocol, self.prepare).await?,
        };
        let mut response = match (request.protocol, &connection.sender) {
            (Protocol::Grpc, Sender::Http2(sender)) => {
                let call = Call { sender, message, line: request.line };
                let mut refusal = None;
                if !request.procedure.is_known() {
                    refusal = call.reflect(&request.procedure).await?;
                    start = Instant::now();
                }
                match refusal {
                    Some(refusal) => refusal,
                    None => call.send(&request.procedure, keeps_body).await?,
                }
            }
            _ => {
                let mut head = connection.ask(message).await;
                if is_kept && request.is_idempotent() && matches!(head, Err(SendError::Closed)) {
                    start = Instant::now();
                    connection = Connection::open(message, request.protocol, self.prepare).await?;
                    head = connection.ask(message).await;
                }
                connection::read(head?, keeps_body).await?
            }
        };
        response.time = start.elapsed();
        if !response.is_cut {
            self.kept.push_back((key, connection));
        }
        Ok(response)
    }
}
