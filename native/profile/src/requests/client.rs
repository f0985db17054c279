//! Sends requests over a kept connection, to loopback or to the application's own address and nowhere else.

use std::io::{self, ErrorKind, Read};
use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use ureq::config::Config;
use ureq::http::{self, HeaderValue, Method, Uri};
use ureq::unversioned::resolver::{ResolvedSocketAddrs, Resolver};
use ureq::unversioned::transport::{ConnectionDetails, Connector, NextTimeout, TcpConnector};
use ureq::{Agent, AsSendBody, Body};

use super::Request;
use super::target::loopback_addresses;

const LARGEST_BODY: u64 = 4 << 20;

/// It starts no thread, and closes its connections when it is dropped.
pub struct Client {
    agent: Agent,
    application: Option<SocketAddr>,
    connections: Arc<AtomicUsize>,
    is_warmup: bool,
}

/// Not `Debug`, since a header or a body must not be printed.
#[derive(Clone)]
pub struct Response {
    pub status: u16,
    /// The names are in lower case.
    pub headers: Vec<(String, Vec<u8>)>,
    pub body: Vec<u8>,
    /// The body is longer than 4 MiB, and the rest was not read.
    pub is_cut: bool,
    /// From connecting, if there was no connection to keep, until the body's last byte.
    pub time: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SendError {
    #[error("the application's address is not known")]
    NoAddress,
    #[error("the connection was refused")]
    Refused,
    #[error("no whole response came in time")]
    TimedOut,
    #[error("the connection was closed before a whole response came")]
    Closed,
    #[error("the exchange was not valid HTTP/1")]
    NotHttp,
    #[error("{0}")]
    Io(ErrorKind),
}

impl Client {
    /// `application` is where bare paths go.
    pub fn new(application: Option<SocketAddr>) -> Self {
        let config = Config::builder()
            .proxy(None)
            .max_redirects(0)
            .http_status_as_error(false)
            .user_agent("zinit")
            .build();
        let connections = Arc::<AtomicUsize>::default();
        let connector = CountingConnector(connections.clone());
        let agent = Agent::with_parts(config, connector, LocalResolver(application));
        Self { agent, application, connections, is_warmup: false }
    }

    /// Its requests carry `X-Zinit-Warmup: 1`, and it keeps no body.
    pub fn for_warmup(application: Option<SocketAddr>) -> Self {
        Self { is_warmup: true, ..Self::new(application) }
    }

    /// Any status is a response. `timeout` is for the whole exchange.
    pub fn send(&mut self, request: &Request, timeout: Duration) -> Result<Response, SendError> {
        let mut start = Instant::now();
        let connections = self.connections.load(Relaxed);
        let mut head = self.ask(request, timeout);
        // A server may close a kept connection at any time, and this request then never reached it.
        if matches!(head, Err(SendError::Closed)) && self.connections.load(Relaxed) == connections {
            let left = timeout.saturating_sub(start.elapsed());
            start = Instant::now();
            head = self.ask(request, left);
        }
        let (head, body) = head?.into_parts();
        let mut limited = body.into_reader().take(LARGEST_BODY + 1);
        let mut body = Vec::new();
        let read = match self.is_warmup {
            true => io::copy(&mut limited, &mut io::sink()).map(drop),
            false => limited.read_to_end(&mut body).map(drop),
        };
        let time = start.elapsed();
        read.map_err(ureq::Error::from)?;
        body.truncate(LARGEST_BODY as usize);
        let headers = head.headers.iter();
        Ok(Response {
            status: head.status.as_u16(),
            headers: headers
                .map(|(name, value)| (name.to_string(), value.as_bytes().into()))
                .collect(),
            body,
            is_cut: limited.limit() == 0,
            time,
        })
    }

    fn ask(&self, request: &Request, timeout: Duration) -> Result<http::Response<Body>, SendError> {
        let expects_body = matches!(request.method, Method::POST | Method::PUT | Method::PATCH);
        match expects_body || !request.body.is_empty() {
            true => self.ask_with(request, request.body.as_str(), timeout),
            false => self.ask_with(request, (), timeout),
        }
    }

    fn ask_with(
        &self,
        request: &Request,
        body: impl AsSendBody,
        timeout: Duration,
    ) -> Result<http::Response<Body>, SendError> {
        let origin = match &request.target.origin {
            Some(origin) => origin.to_string(),
            None => self.application.ok_or(SendError::NoAddress)?.to_string(),
        };
        let uri = Uri::builder().scheme("http").authority(origin);
        let uri = uri.path_and_query(request.target.path.clone()).build();
        let mut message = http::Request::new(body);
        *message.uri_mut() = uri.map_err(|_| SendError::NoAddress)?;
        *message.method_mut() = request.method.clone();
        *message.headers_mut() = request.headers.clone();
        if self.is_warmup {
            message.headers_mut().insert("x-zinit-warmup", HeaderValue::from_static("1"));
        }
        let message = self.agent.configure_request(message).timeout_global(Some(timeout)).build();
        Ok(self.agent.run(message)?)
    }
}

/// ureq's own messages can quote a URL, and with it a variable's value.
impl From<ureq::Error> for SendError {
    fn from(error: ureq::Error) -> Self {
        match error {
            ureq::Error::Timeout(_) => Self::TimedOut,
            ureq::Error::HostNotFound => Self::NoAddress,
            ureq::Error::Io(error) => match error.kind() {
                ErrorKind::ConnectionRefused => Self::Refused,
                ErrorKind::TimedOut => Self::TimedOut,
                ErrorKind::UnexpectedEof
                | ErrorKind::ConnectionReset
                | ErrorKind::ConnectionAborted
                | ErrorKind::BrokenPipe => Self::Closed,
                other => Self::Io(other),
            },
            _ => Self::NotHttp,
        }
    }
}

#[derive(Debug)]
struct LocalResolver(Option<SocketAddr>);

impl Resolver for LocalResolver {
    fn resolve(
        &self,
        uri: &Uri,
        _: &Config,
        _: NextTimeout,
    ) -> Result<ResolvedSocketAddrs, ureq::Error> {
        let origin = uri.authority().ok_or(ureq::Error::HostNotFound)?;
        let mut found = self.empty();
        match self.0.filter(|application| application.to_string() == origin.as_str()) {
            Some(application) => found.push(application),
            None => (loopback_addresses(origin.host()).into_iter())
                .for_each(|address| found.push((address, origin.port_u16().unwrap_or(80)).into())),
        }
        if found.is_empty() { Err(ureq::Error::HostNotFound) } else { Ok(found) }
    }
}

/// Plain TCP. The count tells a kept connection from a new one.
#[derive(Debug)]
struct CountingConnector(Arc<AtomicUsize>);

impl Connector for CountingConnector {
    type Out = <TcpConnector as Connector>::Out;

    fn connect(
        &self,
        details: &ConnectionDetails,
        chained: Option<()>,
    ) -> Result<Option<Self::Out>, ureq::Error> {
        self.0.fetch_add(1, Relaxed);
        TcpConnector::default().connect(details, chained)
    }
}
