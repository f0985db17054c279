//! Questions about a socket of the application's.

use std::net::SocketAddr;
use std::os::fd::BorrowedFd;

use rustix::fs::{OFlags, fcntl_getfl};

/// `None` for a Unix-domain socket.
pub fn port(socket: BorrowedFd<'_>) -> Option<u16> {
    SocketAddr::try_from(rustix::net::getsockname(socket).ok()?).ok().map(|address| address.port())
}

pub fn is_blocking(socket: BorrowedFd<'_>) -> bool {
    fcntl_getfl(socket).is_ok_and(|flags| !flags.contains(OFlags::NONBLOCK))
}
