//! The port for a `tcpSocket` probe. It takes each connection and closes it.

use std::io;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};
use std::os::fd::OwnedFd;
use std::thread;
use std::time::Duration;

use rustix::net::{self, AddressFamily, SocketFlags, SocketType, sockopt};
use zinit_protocol::ReadyPort;

use crate::hotspot;
use crate::os::NameLock;

const BACKLOG: i32 = 128;
/// After an error, such as a lack of descriptors.
const PAUSE: Duration = Duration::from_millis(100);

/// Of the JVMs that only inherited the agent, the first to start has the port, as it has the ready file's name.
pub struct Port {
    pub address: ReadyPort,
    lock: Option<NameLock>,
}

impl Port {
    pub fn new(address: ReadyPort) -> Self {
        Self { address, lock: None }
    }

    /// Returns whether no other JVM has it.
    pub fn take(&mut self) -> bool {
        if self.lock.is_none() {
            match NameLock::take_port(self.address.port) {
                Ok(None) => return false,
                lock => self.lock = lock.ok().flatten(),
            }
        }
        true
    }

    pub fn release(&mut self) {
        self.lock = None;
    }
}

/// It stays open until the process ends. The JVM does not know of the thread, so no exit waits for it.
pub fn open(ReadyPort { address, port }: ReadyPort) -> io::Result<()> {
    let socket = match address {
        Some(address) => bind((address, port).into(), false)?,
        // A kernel may have no IPv6.
        None => bind((Ipv6Addr::UNSPECIFIED, port).into(), true)
            .or_else(|_| bind((Ipv4Addr::UNSPECIFIED, port).into(), false))?,
    };
    hotspot::pass_over_port(port);
    net::listen(&socket, BACKLOG)?;
    let turn_away = move || {
        loop {
            if net::accept_with(&socket, SocketFlags::CLOEXEC).is_err() {
                thread::sleep(PAUSE);
            }
        }
    };
    thread::Builder::new().name("zinit-probe".to_owned()).spawn(turn_away).map(drop)
}

/// These are plain system calls, so no stand-in for `listen` takes them for a moment.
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
