//! One user of the service, with connections, cookies and values from earlier responses of its own.

use std::collections::{HashMap, VecDeque};
use std::net::SocketAddr;
use std::os::fd::BorrowedFd;

use http::HeaderValue;

use crate::chained::History;
use crate::coding;
use crate::cookies::Jar;
use crate::error::{AtLine, SendError};
use crate::message::Message;
use crate::pool::Pool;
use crate::request::Request;
use crate::response::Response;
use crate::supervision::Supervision;
use crate::syntax::Protocol;
use crate::target::{Base, Origin};
use crate::template::Filler;

const MOST_ECHOES: usize = 200;

#[derive(Default)]
pub struct Session {
    /// Where bare paths go.
    pub application: Option<SocketAddr>,
    pub base: Base,
    connections: Pool,
    is_warmup: bool,
    jar: Jar,
    history: History,
    /// Where each named request went, and by which name.
    destinations: HashMap<String, (Origin, String)>,
    echoes: VecDeque<String>,
    pub supervision: Option<Supervision>,
}

impl Session {
    pub fn new(application: Option<SocketAddr>) -> Self {
        Self { application, ..Self::default() }
    }

    /// Its requests carry `X-Zinit-Warmup: 1`, and it reads a body into memory only if a later request needs it.
    /// `prepare` gets each socket before it connects.
    pub fn for_warmup(application: Option<SocketAddr>, prepare: fn(BorrowedFd<'_>)) -> Self {
        let mut session = Self { is_warmup: true, ..Self::new(application) };
        session.connections.prepare = Some(prepare);
        session
    }

    /// Any status is a response.
    pub async fn send(&mut self, request: &Request) -> Result<Response, SendError> {
        let message = self.message(request)?;
        let keeps_body =
            !self.is_warmup || request.references.iter().any(|it| it.needs_response_body());
        let mut response = self.connections.exchange(request, &message, keeps_body).await?;
        if keeps_body {
            coding::decode(&mut response);
        }
        if request.uses_cookies {
            self.jar.take_from(&message, &response);
            self.supervision.iter_mut().try_for_each(|it| it.report(self.jar.values()))?;
        }
        let values = request.references.iter();
        self.history.extend(values.map(|it| (it.text.clone(), it.extract(&message, &response))));
        if let Some(name) = &request.name {
            self.destinations.insert(name.clone(), (message.origin, message.host));
        }
        response.echoes = self.echoes.clone().into();
        Ok(response)
    }

    /// The next request opens a new connection. Cookies and earlier values stay.
    pub async fn disconnect(&mut self) {
        self.connections.close().await;
    }

    fn message(&mut self, request: &Request) -> Result<Message, SendError> {
        let mut filler = Filler::new(Some(&self.history), 0);
        let mut filled = request.fill(&mut filler)?;
        let Filler { generated, chained, .. } = filler;
        // A `Location` is on the server that gave it, whatever that server calls itself.
        let source = request.target.leading_request().and_then(|name| self.destinations.get(name));
        if let Some((_, host)) = source
            && let Some(path) =
                filled.target.split_once("://").and_then(|it| it.1.strip_prefix(host))
            && path.starts_with('/')
        {
            filled.target = path.to_owned();
        }
        let mut target = filled.target(request.line)?;
        let (origin, host) = match (target.origin, source) {
            (Some(origin), _) => match &self.supervision {
                Some(supervision) => (supervision.confine(origin)?, None),
                None => (origin, None),
            },
            (None, Some((origin, host))) => (origin.clone(), Some(host.as_str())),
            (None, None) => {
                if request.protocol != Protocol::Grpc {
                    target.path = self.base.before(&target.path).at(request.line)?;
                }
                (self.base.origin(self.application.ok_or(SendError::NoAddress)?), None)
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
            self.echoes.extend(generated.into_iter().chain(chained));
            self.echoes.drain(..self.echoes.len().saturating_sub(MOST_ECHOES));
        }
        Ok(message)
    }
}
