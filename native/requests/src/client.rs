//! A [`Session`] for callers that wait for each response.

use std::net::SocketAddr;
use std::pin::pin;
use std::time::{Duration, Instant};

use tokio::runtime::Runtime;

use crate::error::SendError;
use crate::request::Request;
use crate::response::Response;
use crate::session::Session;

const GLANCE: Duration = Duration::from_millis(50);

/// It starts no thread, and closes its connections when it is dropped.
pub struct Client {
    runtime: Runtime,
    pub session: Session,
}

impl Client {
    pub fn new(application: Option<SocketAddr>) -> Result<Self, SendError> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        Ok(Self { runtime, session: Session::new(application) })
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
        self.runtime.block_on(within(timeout, is_interrupted, self.session.send(request)))
    }

    pub fn hang_up(&mut self) {
        self.runtime.block_on(self.session.hang_up());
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
