//! One user of the service, with connections, cookies and earlier responses of its own.

use std::collections::{HashMap, VecDeque};
use std::net::SocketAddr;
use std::pin::pin;
use std::time::{Duration, Instant};

use http::HeaderValue;
use tokio::runtime::Runtime;

use crate::chained::{Exchange, History};
use crate::coding;
use crate::connection::{self, Connection, Sender};
use crate::cookies::Jar;
use crate::error::SendError;
use crate::grpc::Call;
use crate::message::Message;
use crate::request::Request;
use crate::response::{Response, header_list};
use crate::supervision::Supervision;
use crate::syntax::Protocol;
use crate::target::Origin;
use crate::template::{Earlier, Filler};

const MOST_ECHOES: usize = 200;
const GLANCE: Duration = Duration::from_millis(50);

/// It starts no thread, and closes its connections when it is dropped.
pub struct Client {
    runtime: Runtime,
    connections: Connections,
    /// Where bare paths go.
    pub application: Option<SocketAddr>,
    is_warmup: bool,
    jar: Jar,
    history: History,
    /// Where each named request went, and by which name.
    places: HashMap<String, (Origin, String)>,
    echoes: VecDeque<String>,
    supervision: Option<Supervision>,
}

#[derive(Default)]
struct Connections(HashMap<(Origin, String, Protocol), Connection>);

impl Client {
    pub fn new(application: Option<SocketAddr>) -> Result<Self, SendError> {
        Ok(Self {
            runtime: tokio::runtime::Builder::new_current_thread().enable_all().build()?,
            connections: Connections::default(),
            application,
            is_warmup: false,
            jar: Jar::default(),
            history: History::new(),
            places: HashMap::new(),
            echoes: VecDeque::new(),
            supervision: None,
        })
    }

    /// Its requests carry `X-Zinit-Warmup: 1`, and it keeps only what a later request needs.
    pub fn for_warmup(application: Option<SocketAddr>) -> Result<Self, SendError> {
        let mut client = Self::new(application)?;
        client.is_warmup = true;
        Ok(client)
    }

    /// Any status is a response. `timeout` is for the whole exchange.
    pub fn send(&mut self, request: &Request, timeout: Duration) -> Result<Response, SendError> {
        self.send_unless(request, timeout, &|| false)
    }

    pub fn send_unless(
        &mut self,
        request: &Request,
        timeout: Duration,
        is_interrupted: &dyn Fn() -> bool,
    ) -> Result<Response, SendError> {
        let message = self.message(request)?;
        let keeps_body = !self.is_warmup || request.name.is_some();
        let exchange = self.connections.exchange(request, &message, keeps_body);
        let mut response = self.runtime.block_on(within(timeout, is_interrupted, exchange))?;
        if keeps_body {
            coding::decode(&mut response);
        }
        if request.uses_cookies {
            self.jar.take_from(&message, &response);
            self.supervision.iter_mut().try_for_each(|it| it.report(self.jar.values()))?;
        }
        if let Some(name) = &request.name {
            let (headers, body) = (header_list(&message.headers), message.body.to_vec());
            self.history
                .insert(name.clone(), Exchange { headers, body, response: response.clone() });
            self.places.insert(name.clone(), (message.origin, message.host));
        }
        response.echoes = self.echoes.clone().into();
        Ok(response)
    }

    /// The next request opens a new connection. Cookies and earlier responses stay.
    pub fn hang_up(&mut self) {
        for (_, connection) in self.connections.0.drain() {
            self.runtime.block_on(connection.close());
        }
    }

    pub fn supervise(&mut self, supervision: Supervision) {
        self.supervision = Some(supervision);
    }

    fn message(&mut self, request: &Request) -> Result<Message, SendError> {
        let mut filler = Filler::new(Earlier::Sent(&self.history), 0);
        let mut filled = request.fill(&mut filler)?;
        let Filler { generated, chained, .. } = filler;
        // A `Location` is on the server that gave it, whatever that server calls itself.
        let leader = request.target.leader().and_then(|name| self.places.get(name));
        if let Some((_, host)) = leader
            && let Some(path) =
                filled.target.split_once("://").and_then(|it| it.1.strip_prefix(host))
            && path.starts_with('/')
        {
            filled.target = path.to_owned();
        }
        let target = filled.target(request.line)?;
        let (origin, host) = match (target.origin, leader) {
            (Some(origin), _) => match &self.supervision {
                Some(supervision) => (supervision.confine(origin)?, None),
                None => (origin, None),
            },
            (None, Some((origin, host))) => (origin.clone(), Some(host.as_str())),
            (None, None) => {
                (Origin::of_application(self.application.ok_or(SendError::NoAddress)?), None)
            }
        };
        let host = filled.host().or(host).unwrap_or(&origin.authority).to_owned();
        let (method, path) = (request.method.clone(), target.path);
        let mut message =
            Message { method, origin, host, path, headers: filled.headers, body: filled.body };
        if request.uses_cookies {
            self.jar.add_to(&mut message);
        }
        self.supervision.iter_mut().try_for_each(|it| it.inspect(&message, &chained))?;
        if self.is_warmup {
            message.headers.insert("x-zinit-warmup", HeaderValue::from_static("1"));
        } else {
            self.remember(generated, chained);
        }
        Ok(message)
    }

    fn remember(&mut self, generated: Vec<String>, chained: Vec<String>) {
        self.echoes.extend(generated.into_iter().chain(chained));
        self.echoes.drain(..self.echoes.len().saturating_sub(MOST_ECHOES));
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        // The runtime cannot be entered again while a panic leaves it.
        if !std::thread::panicking() {
            self.hang_up();
        }
    }
}

impl Connections {
    async fn exchange(
        &mut self,
        request: &Request,
        message: &Message,
        keeps_body: bool,
    ) -> Result<Response, SendError> {
        let key = (message.origin.clone(), message.host.clone(), request.protocol);
        let (mut kept, mut start) = (self.0.remove(&key), Instant::now());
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
            None => Connection::open(message, request.protocol).await?,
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
                    None => call.send(&request.procedure).await?,
                }
            }
            _ => {
                let mut head = connection.ask(message).await;
                if is_kept && request.is_idempotent() && matches!(head, Err(SendError::Closed)) {
                    start = Instant::now();
                    connection = Connection::open(message, request.protocol).await?;
                    head = connection.ask(message).await;
                }
                connection::read(head?, keeps_body).await?
            }
        };
        response.time = start.elapsed();
        if !response.is_cut {
            self.0.insert(key, connection);
        }
        Ok(response)
    }
}

async fn within(
    timeout: Duration,
    is_interrupted: &dyn Fn() -> bool,
    exchange: impl Future<Output = Result<Response, SendError>>,
) -> Result<Response, SendError> {
    let (start, mut exchange) = (Instant::now(), pin!(exchange));
    loop {
        let left = timeout.saturating_sub(start.elapsed());
        if is_interrupted() {
            return Err(SendError::Interrupted);
        } else if left.is_zero() {
            return Err(SendError::TimedOut);
        } else if let Ok(result) = tokio::time::timeout(left.min(GLANCE), &mut exchange).await {
            return result;
        }
    }
}
