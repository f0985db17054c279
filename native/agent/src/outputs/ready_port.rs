//! The port for a `tcpSocket` probe. It takes each connection and closes it.

use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::os::fd::{AsFd, OwnedFd};
use std::time::Duration;
use std::{io, iter, thread};

use rustix::net::{self, AddressFamily, SocketFlags, SocketType, sockopt};
use zinit_protocol::ReadyPort;

use crate::os::socket;
use crate::{hotspot, log};

const BACKLOG: i32 = 128;
/// After an error, such as a lack of descriptors.
const PAUSE: Duration = Duration::from_millis(100);

pub struct Port {
    pub address: ReadyPort,
    /// Bound from the start, so that no outgoing connection is given that number. It refuses probes until it listens.
    socket: Option<OwnedFd>,
}

impl Port {
    pub fn new(address: ReadyPort) -> Self {
        Self { address, socket: bind_all(address).ok() }
    }

    /// It stays open until the process ends. The JVM does not know of the thread, so no exit waits for it.
    pub fn open(mut self) -> io::Result<()> {
        let address = self.address;
        let first_try = self.socket.take().map_or_else(|| bind_all(address), Ok).and_then(listen);
        if let Err(error) = &first_try {
            log::warn(format_args!(
                "cannot open the ready port {address} yet, and tries again until it can: {error}"
            ));
        }
        let turn_away = move || {
            let tries = iter::once(first_try).chain(iter::repeat_with(|| {
                thread::sleep(PAUSE);
                bind_all(address).and_then(listen)
            }));
            let Some(socket) = tries.flatten().next() else { return };
            loop {
                if net::accept_with(&socket, SocketFlags::CLOEXEC).is_err() {
                    thread::sleep(PAUSE);
                }
            }
        };
        thread::Builder::new().name("zinit-probe".to_owned()).spawn(turn_away).map(drop)
    }
}

fn bind_all(ReadyPort { address, port }: ReadyPort) -> io::Result<OwnedFd> {
    match address {
        Some(address) => bind((address, port).into(), false),
        // A kernel may have no IPv6.
        None => bind((Ipv6Addr::UNSPECIFIED, port).into(), true)
            .or_else(|_| bind((Ipv4Addr::UNSPECIFIED, port).into(), false)),
    }
}

fn listen(socket: OwnedFd) -> io::Result<OwnedFd> {
    net::listen(&socket, BACKLOG)?;
    socket::port(socket.as_fd()).into_iter().for_each(hotspot::exclude_port);
    Ok(socket)
}

/// These are plain system calls, so no hook of `listen` takes them for a moment.
fn bind(address: SocketAddr, takes_ipv4_too: bool) -> io::Result<OwnedFd> {
    let family = if address.is_ipv4() { AddressFamily::INET } else { AddressFamily::INET6 };
    let socket = net::socket_with(family, SocketType::STREAM, SocketFlags::CLOEXEC, None)?;
    sockopt::set_socket_reuseaddr(&socket, true)?;
    if address.is_ipv6() {
        sockopt::set_ipv6_v6only(&socket, !takes_ipv4_too)?;
    }
    net::bind(&socket, &address)?;
    Ok(socket)
}
