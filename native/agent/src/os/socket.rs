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

pub fn listens(socket: BorrowedFd<'_>) -> bool {
    rustix::net::sockopt::socket_acceptconn(socket).unwrap_or(false)
}

/// The ports on which this process listens.
pub fn listening_ports() -> Vec<u16> {
    let entries = std::fs::read_dir("/proc/self/fd").into_iter().flatten().flatten();
    let numbers = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
    // SAFETY: the descriptor is only asked about, and one that has been closed since gives an error.
    let sockets = numbers.map(|number| unsafe { BorrowedFd::borrow_raw(number) });
    sockets.filter(|&socket| listens(socket)).filter_map(port).collect()
}
