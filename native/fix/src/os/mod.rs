//! Linux, as far as the CLI needs more of it than files.
//!
//! A [`ProcessTree`] holds all that one run of the application starts, and a [`Waiter`] waits for it in a way that
//! Ctrl-C cuts short. A [`JvmProcess`] is a running JVM to attach to. A [`TreeSocket`] hears from
//! the agents of one run.

mod jvm_process;
mod process_tree;
mod signals;
mod tree_socket;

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
