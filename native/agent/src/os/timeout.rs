//! Input and output that may never return, such as on a dead network disk, done where nobody is held by it.

use std::io;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

/// Runs `work` on a thread of its own, and waits no longer than `timeout`. After that the work goes on unobserved.
pub fn within<T: Send + 'static>(
    timeout: Duration,
    work: impl FnOnce() -> T + Send + 'static,
) -> io::Result<T> {
    let (sender, result) = mpsc::channel();
    thread::Builder::new().name("zinit-io".to_owned()).spawn(move || _ = sender.send(work()))?;
    result.recv_timeout(timeout).map_err(|error| match error {
        RecvTimeoutError::Timeout => no_answer(timeout),
        RecvTimeoutError::Disconnected => io::Error::other("an internal error"),
    })
}

pub fn no_answer(timeout: Duration) -> io::Error {
    io::Error::new(io::ErrorKind::TimedOut, format!("no answer within {timeout:?}"))
}
