//! Tells the watcher that `zinit run` leaves beside a script that a JVM has loaded the agent.

use std::os::linux::net::SocketAddrExt;
use std::os::unix::net::{SocketAddr, UnixDatagram};
use std::{env, io};

use zinit_profile::{WATCHER_VARIABLE, watcher_socket_name};

/// Never waits. Usually there is no watcher, or an earlier JVM has ended its watch.
pub fn report() {
    let send = |id: String| -> io::Result<usize> {
        let socket = UnixDatagram::unbound()?;
        socket.set_nonblocking(true)?;
        socket.send_to_addr(&[], &SocketAddr::from_abstract_name(watcher_socket_name(&id))?)
    };
    let _ = env::var(WATCHER_VARIABLE).map(send);
}
