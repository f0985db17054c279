//! A socket that only the processes of a run are heard on.

use std::hash::{BuildHasher, RandomState};
use std::io;
use std::os::linux::net::SocketAddrExt;
use std::os::unix::net::{SocketAddr, UnixListener, UnixStream};

use rustix::net::sockopt::socket_peercred;

use super::ProcessTree;

pub struct TreeSocket {
    listener: UnixListener,
    name: String,
}

impl TreeSocket {
    /// In the abstract namespace, since a socket's path may not be as long as a folder's.
    pub fn new() -> io::Result<Self> {
        let name = format!("zinit-{:x}", RandomState::new().hash_one(std::process::id()));
        let listener = UnixListener::bind_addr(&SocketAddr::from_abstract_name(&name)?)?;
        listener.set_nonblocking(true)?;
        Ok(Self { listener, name })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// Does not wait. Anyone on this host can connect, so strangers are turned away.
    pub fn accept(&self, processes: &ProcessTree) -> io::Result<Option<UnixStream>> {
        loop {
            match self.listener.accept() {
                Ok((stream, _)) if processes.has(socket_peercred(&stream)?.pid) => {
                    return Ok(Some(stream));
                }
                Ok(_) => {}
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => return Ok(None),
                Err(error) => return Err(error),
            }
        }
    }
}
