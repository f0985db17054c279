//! A way to let only chosen clients reach a port, which needs no privileges (RFC 5082).
//!
//! A socket can drop every packet whose hop limit is below the highest, and ordinary packets start far lower.

use std::ffi::c_int;
use std::io;
use std::os::fd::{AsRawFd, BorrowedFd};

use libc::{IPPROTO_IP, IPPROTO_IPV6, IPPROTO_TCP};
use rustix::net::{AddressFamily, sockopt};

const HIGHEST: c_int = 255;
/// Linux shrinks a closed socket to a stub for the last 60 s of this time.
const LONGEST_LINGER_SECONDS: c_int = 120;

/// The connections that it accepts inherit this.
pub fn demand_highest(socket: BorrowedFd<'_>) -> io::Result<()> {
    set_for_both(socket, [libc::IP_MINTTL, libc::IPV6_MINHOPCOUNT], HIGHEST)
}

pub fn demand_none(socket: BorrowedFd<'_>) -> io::Result<()> {
    set_for_both(socket, [libc::IP_MINTTL, libc::IPV6_MINHOPCOUNT], 0)
}

pub fn send_highest(socket: BorrowedFd<'_>) -> io::Result<()> {
    set_for_both(socket, [libc::IP_TTL, libc::IPV6_UNICAST_HOPS], HIGHEST)?;
    // A stub would answer the server's last packet with an ordinary limit. The server's end would then stay for
    // minutes, and swallow the next connection from that port.
    set(socket, IPPROTO_TCP, libc::TCP_LINGER2, LONGEST_LINGER_SECONDS)
}

/// An IPv6 socket carries IPv4 too.
fn set_for_both(socket: BorrowedFd<'_>, [v4, v6]: [c_int; 2], value: c_int) -> io::Result<()> {
    let of_v6 = match sockopt::socket_domain(socket) {
        Ok(AddressFamily::INET6) => set(socket, IPPROTO_IPV6, v6, value),
        _ => Ok(()),
    };
    set(socket, IPPROTO_IP, v4, value).and(of_v6)
}

fn set(socket: BorrowedFd<'_>, level: c_int, name: c_int, value: c_int) -> io::Result<()> {
    let (pointer, length) = ((&raw const value).cast(), size_of::<c_int>() as libc::socklen_t);
    // SAFETY: the pointer leads to that many bytes.
    let result = unsafe { libc::setsockopt(socket.as_raw_fd(), level, name, pointer, length) };
    if result == 0 { Ok(()) } else { Err(io::Error::last_os_error()) }
}
