//! Linux. Nothing here knows of the JVM.
//!
//! `process` describes this process and its threads, and `library` a shared library as it lies in memory, whose calls
//! `imports` redirects. `marker`
//! and `lock` let other copies of the agent, in this process and in others, know of this one. `file_watch` waits for
//! a file, `socket` answers questions about a descriptor, and `memory` about an address. [`within`] and
//! [`Spool`] do input and output that may stall, and `standard_streams` guards descriptors 0 to 2.
//! `warmup_library` opens the second library, and `hop_limit` shuts a port.

pub mod file_watch;
pub mod hop_limit;
pub mod imports;
mod library;
mod lock;
pub mod marker;
pub mod memory;
pub mod process;
pub mod socket;
mod spool;
pub mod standard_streams;
mod timeout;
pub mod warmup_library;

use std::path::Path;

pub use library::{Library, loaded_libraries};
pub use lock::NameLock;
pub use spool::Spool;
pub use timeout::{no_answer, within};

pub fn check_writable(folder: &Path) -> std::io::Result<()> {
    Ok(rustix::fs::access(folder, rustix::fs::Access::WRITE_OK)?)
}
