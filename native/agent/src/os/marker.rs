//! Tells other copies of the library that this process has its agent. They share no variable with this one,
//! so the sign is a named mapping: it holds no file open, and a child process does not inherit it.

use std::ptr;

use rustix::fs::{MemfdFlags, memfd_create};
use rustix::mm::{MapFlags, ProtFlags, mmap};

const NAME: &str = "zinit-is-loaded";

/// If this fails, only a second load of the very same file is noticed.
pub fn set() {
    if let Ok(file) = memfd_create(NAME, MemfdFlags::CLOEXEC) {
        // SAFETY: the kernel picks an unused address, which is never read or written.
        let _ = unsafe { mmap(ptr::null_mut(), 1, ProtFlags::empty(), MapFlags::PRIVATE, file, 0) };
    }
}

pub fn is_set() -> bool {
    super::process::has_mapped(format!("/memfd:{NAME}").as_ref()) == Some(true)
}
