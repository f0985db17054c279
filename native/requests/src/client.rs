//! A [`Session`] for callers that wait for each response.

use std::net::SocketAddr;
use std::pin::pin;
use std::time::{Duration, Instant};

use tokio::runtime::Runtime;

use crate::error::SendError;
use crate::request::Request;
use crate::response::Response;
use crate::session::Session;

const POLL_INTERVAL: Duration = Duration::from_millis(50);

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
        let (start, mut exchange) = (Instant::now(), pin!(self.session.send(request)));
        while !is_interrupted() {
            let left = timeout.checked_sub(start.elapsed()).ok_or(SendError::TimedOut)?;
            let step = async { tokio::time::timeout(left.min(POLL_INTERVAL), &mut exchange).await };
            if let Ok(result) = self.runtime.block_on(step) {
                return result;
            }
        }
        Err(SendError::Interrupted)
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        // The runtime cannot be entered again while a panic leaves it.
        if !std::thread::panicking() {
            self.runtime.block_on(self.session.disconnect());
        }
    }
}
