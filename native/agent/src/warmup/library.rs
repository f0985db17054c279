//! The agent's side of the warm-up library. No panic passes into it.

use std::os::fd::BorrowedFd;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

use itertools::Itertools;
use zinit_protocol::warmup::{Callbacks, Library, Text};

use super::fault;
use crate::jvmti::guard;
use crate::os::{hop_limit, warmup_library};
use crate::{class_loads, hotspot, log};

/// The addresses of this many sockets fit in a [`Text`].
const MOST_ADDRESSES: usize = 64;

static CALLBACKS: Callbacks = Callbacks { addresses, quiet_for, admit, log, is_fault_due };

/// The library, once it has read the file. The error is a whole message.
pub fn read_requests(path: &Path) -> Result<&'static Library, String> {
    let refusal = |problem: String| format!("cannot warm up with {}: {problem}", path.display());
    let library = warmup_library::open().map_err(refusal)?;
    let problem = (library.open)(&CALLBACKS, &Text::new(path.as_os_str().as_bytes()));
    if problem.is_empty() { Ok(library) } else { Err(refusal(problem.to_string())) }
}

extern "C" fn addresses(port: u16) -> Text {
    let addresses = || hotspot::addresses_on(Some(port).filter(|&port| port > 0));
    guard(|| Text::of(addresses().iter().take(MOST_ADDRESSES).join(" "))).unwrap_or_default()
}

extern "C" fn quiet_for() -> u64 {
    guard(|| class_loads::quiet_for().as_nanos() as u64).unwrap_or(0)
}

extern "C" fn admit(socket: BorrowedFd<'_>) {
    guard(|| hop_limit::send_highest(socket));
}

extern "C" fn log(is_warning: bool, line: &Text) {
    guard(|| if is_warning { log::warn(line) } else { log::info(line) });
}

extern "C" fn is_fault_due() -> bool {
    guard(fault::is_due).unwrap_or(false)
}
