//! The calls back into the agent.

use std::fmt::Display;
use std::net::SocketAddr;
use std::os::fd::BorrowedFd;
use std::sync::OnceLock;
use std::time::Duration;

use zinit_protocol::warmup::{Callbacks, Text};

pub static CALLBACKS: OnceLock<&Callbacks> = OnceLock::new();

fn callbacks() -> &'static Callbacks {
    CALLBACKS.get().expect("the agent opens the file first")
}

/// Where the application listens, in the order of opening. A port of 0 stands for all.
pub fn addresses(port: u16) -> Vec<SocketAddr> {
    let addresses = (callbacks().addresses)(port).to_string();
    addresses.split(' ').filter_map(|address| address.parse().ok()).collect()
}

/// For how long no class has been loaded.
pub fn quiet_for() -> Duration {
    Duration::from_nanos((callbacks().quiet_for)())
}

pub fn admit(socket: BorrowedFd<'_>) {
    (callbacks().admit)(socket);
}

pub fn info(line: impl Display) {
    (callbacks().log)(false, &Text::of(line));
}

pub fn warn(line: impl Display) {
    (callbacks().log)(true, &Text::of(line));
}

pub fn fault_point() {
    assert!(!(callbacks().is_fault_due)(), "a planted fault");
}
