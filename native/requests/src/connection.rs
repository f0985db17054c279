//! One connection in HTTP/1.1 or HTTP/2, with or without TLS. It never sends anything twice.

use std::os::fd::{AsFd, BorrowedFd};
use std::time::Duration;

use http::{HeaderValue, Method, header};
use http_body_util::{BodyExt, Full};
use hyper::client::conn::{http1, http2};
use hyper_util::rt::{TokioExecutor, TokioIo};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::{TcpSocket, TcpStream};
use tokio::sync::Mutex;
use tokio::task::JoinHandle;
use tonic::body::Body;

use crate::error::SendError;
use crate::message::Message;
use crate::response::{LARGEST_BODY, Response, Status, header_list};
use crate::syntax::Protocol;
use crate::tls;

const CLOSE_TIMEOUT: Duration = Duration::from_millis(100);

const SMALL_BODY: usize = 64 << 10;

/// Of all the clients in a process, one at a time reads a larger body into memory.
static LARGE_BODY: Mutex<()> = Mutex::const_new(());

trait Stream: AsyncRead + AsyncWrite + Send + Unpin {}
impl<T: AsyncRead + AsyncWrite + Send + Unpin> Stream for T {}

pub struct Connection {
    pub sender: Sender,
    task: JoinHandle<hyper::Result<()>>,
}

pub enum Sender {
    Http1(http1::SendRequest<Body>),
    Http2(http2::SendRequest<Body>),
}

impl Connection {
    pub async fn open(
        message: &Message,
        protocol: Protocol,
        prepare: Option<fn(BorrowedFd<'_>)>,
    ) -> Result<Self, SendError> {
        let stream = connect(message, prepare).await?;
        let offered: &[&str] = match protocol {
            Protocol::Any => &["h2", "http/1.1"],
            Protocol::Http1 => &["http/1.1"],
            Protocol::Http2 | Protocol::Grpc => &["h2"],
        };
        let mut is_http2 = offered == ["h2"];
        let stream: Box<dyn Stream> = if message.origin.is_tls {
            let stream = tls::connect(stream, &message.host, offered).await?;
            is_http2 |= stream.get_ref().1.alpn_protocol() == Some(b"h2");
            Box::new(stream)
        } else {
            Box::new(stream)
        };
        Ok(if is_http2 {
            let (sender, task) =
                http2::handshake(TokioExecutor::new(), TokioIo::new(stream)).await?;
            Self { sender: Sender::Http2(sender), task: tokio::spawn(task) }
        } else {
            let (sender, task) = http1::handshake(TokioIo::new(stream)).await?;
            Self { sender: Sender::Http1(sender), task: tokio::spawn(task) }
        })
    }

    /// Whether the server has not closed it, as far as can be known yet.
    pub async fn is_open(&mut self) -> bool {
        // Its task runs only while a request is sent.
        tokio::task::yield_now().await;
        match &mut self.sender {
            Sender::Http1(sender) => sender.ready().await.is_ok(),
            Sender::Http2(sender) => sender.ready().await.is_ok(),
        }
    }

    /// In good order, so that the server logs no broken connection.
    pub async fn close(self) {
        let Self { sender, mut task } = self;
        drop(sender);
        let _ = tokio::time::timeout(CLOSE_TIMEOUT, &mut task).await;
        task.abort();
        tokio::task::yield_now().await;
    }

    /// Returns at the response's head.
    pub async fn send(
        &mut self,
        message: &Message,
    ) -> Result<http::Response<hyper::body::Incoming>, SendError> {
        let mut request = http::Request::new(Body::new(Full::new(message.body.clone())));
        *request.method_mut() = message.method.clone();
        let headers = request.headers_mut();
        headers.clone_from(&message.headers);
        headers.entry(header::USER_AGENT).or_insert(HeaderValue::from_static("zinit"));
        headers.entry(header::ACCEPT).or_insert(HeaderValue::from_static("*/*"));
        headers.entry(header::ACCEPT_ENCODING).or_insert(HeaderValue::from_static("gzip"));
        if !message.body.is_empty()
            || matches!(message.method, Method::POST | Method::PUT | Method::PATCH)
        {
            headers.insert(header::CONTENT_LENGTH, message.body.len().into());
        }
        Ok(match &mut self.sender {
            Sender::Http1(sender) => {
                let host =
                    HeaderValue::from_str(&message.host).map_err(|_| SendError::NoAddress)?;
                headers.entry(header::HOST).or_insert(host);
                *request.uri_mut() = message.path.clone().into();
                sender.send_request(request).await?
            }
            Sender::Http2(sender) => {
                headers.remove(header::HOST);
                let url = format!("{}{}", message.base_url(), message.path);
                *request.uri_mut() = url.parse().map_err(|_| SendError::NoAddress)?;
                sender.send_request(request).await?
            }
        })
    }
}

/// A body that nobody needs is read all the same, so that the server does all of its work.
pub async fn read(
    response: http::Response<hyper::body::Incoming>,
    keeps_body: bool,
) -> Result<Response, SendError> {
    let (head, mut incoming) = response.into_parts();
    let (mut body, mut length, mut permit) = (Vec::new(), 0, None);
    while length <= LARGEST_BODY
        && let Some(frame) = incoming.frame().await
    {
        let data = frame?.into_data().unwrap_or_default();
        length += data.len();
        if keeps_body && length > SMALL_BODY && permit.is_none() {
            permit = Some(LARGE_BODY.lock().await);
        }
        body.extend_from_slice(if keeps_body { &data } else { &[] });
    }
    body.truncate(LARGEST_BODY);
    let (status, headers) = (Status::Http(head.status.as_u16()), header_list(&head.headers));
    Ok(Response { status, headers, body, is_cut: length > LARGEST_BODY, ..Response::default() })
}

async fn connect(
    message: &Message,
    prepare: Option<fn(BorrowedFd<'_>)>,
) -> Result<TcpStream, SendError> {
    let mut first_error = None;
    for &address in message.origin.addresses() {
        let connect = async {
            let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
            // The kernel keeps a closed connection's port for a minute. Only so can a server open that port meanwhile.
            socket.set_reuseaddr(true)?;
            prepare.inspect(|prepare| prepare(socket.as_fd()));
            socket.connect(address).await
        };
        match connect.await {
            Ok(stream) => return Ok(stream.set_nodelay(true).map(|()| stream)?),
            Err(error) => first_error = first_error.or(Some(error.into())),
        }
    }
    Err(first_error.unwrap_or(SendError::NoAddress))
}
