//! A lock that leaves nothing on disk: a name in the abstract socket namespace, which ends with its process.

use std::io;
use std::os::linux::net::SocketAddrExt;
use std::os::unix::net::{SocketAddr, UnixDatagram};

pub struct NameLock {
    _socket: UnixDatagram,
}

impl NameLock {
    /// Fails with `AddrInUse` while another process holds the name.
    pub fn take(name: &str) -> io::Result<Self> {
        Ok(Self { _socket: UnixDatagram::bind_addr(&SocketAddr::from_abstract_name(name)?)? })
    }
}
