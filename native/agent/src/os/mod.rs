//! Linux. Nothing here knows of the JVM.
//!
//! `process` describes this process and its threads, and `library` a shared library as it lies in memory. `marker`
//! and `lock` let other copies of the agent, in this process and in others, know of this one. `file_watch` waits for
//! a file, `socket` answers questions about a descriptor, and `memory` about an address.

pub mod file_watch;
mod library;
mod lock;
pub mod marker;
pub mod memory;
pub mod process;
pub mod socket;

use std::path::Path;

pub use library::Library;
pub use lock::NameLock;

pub fn check_writable(folder: &Path) -> std::io::Result<()> {
    Ok(rustix::fs::access(folder, rustix::fs::Access::WRITE_OK)?)
}
