//! Linux, as far as the CLI needs more of it than files.
//!
//! A [`ProcessTree`] holds all that one run of the application starts, and a [`Waiter`] waits for it in a way that
//! Ctrl-C cuts short. A [`JvmProcess`] is a running JVM to attach to. A [`TreeSocket`] hears from
//! the agents of one run.

mod jvm_process;
mod process_tree;
mod signals;
mod tree_socket;

use std::net::SocketAddr;

use procfs::net::{self, TcpState};

pub use jvm_process::JvmProcess;
pub use process_tree::{ProcessTree, cpu_time};
pub use signals::Waiter;
pub use tree_socket::TreeSocket;

pub fn host() -> String {
    rustix::system::uname().nodename().to_string_lossy().into_owned()
}

pub fn user_id() -> u32 {
    rustix::process::geteuid().as_raw()
}

/// Whether the kernel knows of a TCP connection to one of these ports. It remembers a closed one for a minute.
pub fn has_connections(addresses: &[SocketAddr]) -> bool {
    let mut sockets = [net::tcp(), net::tcp6()].into_iter().flatten().flatten();
    sockets.any(|socket| {
        let ports = [socket.local_address.port(), socket.remote_address.port()];
        socket.state != TcpState::Listen && addresses.iter().any(|it| ports.contains(&it.port()))
    })
}
