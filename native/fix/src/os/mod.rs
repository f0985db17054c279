//! Linux, as far as the CLI needs more of it than files.
//!
//! A [`ProcessTree`] holds all that one run of the application starts, and [`poll`] waits for it in a way that Ctrl-C cuts
//! short. A [`JvmProcess`] is a running JVM to attach to.

mod jvm_process;
mod process_tree;
mod signals;

use std::net::SocketAddr;

use procfs::net::{self, TcpState};

pub use jvm_process::JvmProcess;
pub use process_tree::{ProcessTree, cpu_time};
pub use signals::{check_interrupt, deferring_signals, poll};

pub fn host() -> String {
    rustix::system::uname().nodename().to_string_lossy().into_owned()
}

/// Whether the kernel knows of a TCP connection to one of these ports. It remembers a closed one for a minute.
pub fn has_connections(addresses: &[SocketAddr]) -> bool {
    let mut sockets = [net::tcp(), net::tcp6()].into_iter().flatten().flatten();
    sockets.any(|socket| {
        let ports = [socket.local_address.port(), socket.remote_address.port()];
        socket.state != TcpState::Listen && addresses.iter().any(|it| ports.contains(&it.port()))
    })
}
