//! The connections of one session, and which of them a request may use.

use std::collections::HashMap;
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
    kept: HashMap<(Origin, String, Protocol), Connection>,
    /// It gets each socket before that connects.
    pub prepare: Option<fn(BorrowedFd<'_>)>,
}

impl Pool {
    pub async fn close(&mut self) {
        for (_, connection) in self.kept.drain() {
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
        let mut kept = self.kept.remove(&key);
        if self.kept.len() == MOST_CONNECTIONS {
            self.close().await;
        }
        // In HTTP/1 a server may close a kept connection at any time, and nobody can tell if it had read the
        // request. So one that must not be sent again gets a new connection.
        let is_usable = match &mut kept {
            Some(Connection { sender: Sender::Http1(_), .. }) if !request.is_idempotent() => false,
            Some(connection) => connection.is_open().await,
            None => false,
        };
        if let Some(old) = kept.take_if(|_| !is_usable) {
            old.close().await;
        }
        let mut start = Instant::now();
        let mut connection = match kept {
            Some(connection) => connection,
            None => Connection::open(message, request.protocol, self.prepare).await?,
        };
        let mut response = match (request.protocol, &connection.sender) {
            (Protocol::Grpc, Sender::Http2(sender)) => {
                Call { sender, message, line: request.line }
                    .send(&request.procedure, keeps_body, &mut start)
                    .await?
            }
            _ => {
                let mut head = connection.send(message).await;
                if is_usable && request.is_idempotent() && matches!(head, Err(SendError::Closed)) {
                    start = Instant::now();
                    connection = Connection::open(message, request.protocol, self.prepare).await?;
                    head = connection.send(message).await;
                }
                connection::read(head?, keeps_body).await?
            }
        };
        response.time = start.elapsed();
        if !response.is_cut {
            self.kept.insert(key, connection);
        }
        Ok(response)
    }
}
