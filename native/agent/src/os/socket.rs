//! Questions about a socket of the application's, and the way to the CLI's.

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, UdpSocket};
use std::os::fd::{BorrowedFd, RawFd};
use std::os::linux::net::SocketAddrExt;
use std::os::unix::net::{self as unix, UnixStream};

use rustix::fs::{OFlags, fcntl_getfl};
use rustix::net::sockopt;

pub fn connect_abstract(name: &str) -> io::Result<UnixStream> {
    UnixStream::connect_addr(&unix::SocketAddr::from_abstract_name(name)?)
}

/// `None` for a Unix-domain socket.
pub fn port(socket: BorrowedFd<'_>) -> Option<u16> {
    address(socket).map(|address| address.port())
}

pub fn is_blocking(socket: BorrowedFd<'_>) -> bool {
    fcntl_getfl(socket).is_ok_and(|flags| !flags.contains(OFlags::NONBLOCK))
}

pub fn listens(socket: BorrowedFd<'_>) -> bool {
    sockopt::socket_acceptconn(socket).unwrap_or(false)
}

/// Where a client on this machine reaches each socket on which this process listens.
pub fn listening_addresses() -> Vec<SocketAddr> {
    let mut addresses = Vec::new();
    each(descriptors(), |socket| {
        addresses.extend(listens(socket).then(|| reachable_address(socket)).flatten());
    });
    addresses
}

/// All that this process has open.
pub fn descriptors() -> impl Iterator<Item = RawFd> {
    let entries = std::fs::read_dir("/proc/self/fd").into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok())
}

/// A number may have been closed or used anew meanwhile, so `visit` must ask what it is.
pub fn each(numbers: impl Iterator<Item = RawFd>, visit: impl FnMut(BorrowedFd<'_>)) {
    // SAFETY: the descriptor is neither closed nor read here, and one that has been closed since gives an error.
    numbers.map(|number| unsafe { BorrowedFd::borrow_raw(number) }).for_each(visit);
}

/// Only such an address can be bound to.
pub fn is_of_this_machine(mut address: SocketAddr) -> bool {
    address.set_ip(address.ip().to_canonical());
    address.set_port(0);
    address.ip().is_loopback() || UdpSocket::bind(address).is_ok()
}

fn reachable_address(socket: BorrowedFd<'_>) -> Option<SocketAddr> {
    let bound = address(socket)?;
    let host = match bound.ip().to_canonical() {
        host if !host.is_unspecified() => host,
        IpAddr::V6(_) if sockopt::ipv6_v6only(socket) == Ok(true) => Ipv6Addr::LOCALHOST.into(),
        // Java's wildcard takes IPv4 too, and a container's loopback may have nothing else.
        IpAddr::V4(_) | IpAddr::V6(_) => Ipv4Addr::LOCALHOST.into(),
    };
    // An IPv6 address keeps its scope.
    let mut reachable = bound;
    reachable.set_ip(host);
    Some(reachable)
}

fn address(socket: BorrowedFd<'_>) -> Option<SocketAddr> {
    SocketAddr::try_from(rustix::net::getsockname(socket).ok()?).ok()
}
