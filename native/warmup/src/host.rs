//! The calls back into the agent.

use std::fmt::Display;
use std::net::SocketAddr;
use std::os::fd::BorrowedFd;
use std::sync::OnceLock;
use std::time::Duration;

use zinit_protocol::warmup::{Host, Text};

static HOST: OnceLock<&Host> = OnceLock::new();

pub fn set(host: &'static Host) {
    HOST.get_or_init(|| host);
}

fn host() -> &'static Host {
    HOST.get().expect("the agent opens the file first")
}

/// Where the application listens, in the order of opening.
pub fn addresses(port: Option<u16>) -> Vec<SocketAddr> {
    let addresses = (host().addresses)(port.unwrap_or(0)).to_string();
    addresses.split(' ').filter_map(|address| address.parse().ok()).collect()
}

/// For how long no class has been loaded.
pub fn quiet_for() -> Duration {
    Duration::from_nanos((host().quiet_for)())
}

pub fn admit(socket: BorrowedFd<'_>) {
    (host().admit)(socket);
}

pub fn info(line: impl Display) {
    (host().log)(false, &Text::of(line));
}

pub fn warn(line: impl Display) {
    (host().log)(true, &Text::of(line));
}

pub fn fault_point() {
    assert!(!(host().is_fault_due)(), "a planted fault");
}
