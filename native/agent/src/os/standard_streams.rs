//! Descriptors 0, 1 and 2, which are the application's even when they are closed.

use std::fs::Metadata;
use std::os::fd::{AsRawFd, IntoRawFd};
use std::os::unix::fs::MetadataExt;

use rustix::fs::{Mode, OFlags, open};

/// Occupies those that are closed. Otherwise `System.out` could write into a file of ours, and our messages into one of
/// the application's. Reading and writing the placeholder fail as they do on a closed descriptor.
pub fn fill_closed() {
    while let Ok(placeholder) = open("/", OFlags::PATH | OFlags::CLOEXEC, Mode::empty())
        && placeholder.as_raw_fd() <= 2
    {
        let _ = placeholder.into_raw_fd();
    }
}

/// Whether one of them is open on this very file.
pub fn include(file: &Metadata) -> bool {
    let mut streams =
        (0..=2).flat_map(|number| std::fs::metadata(format!("/proc/self/fd/{number}")));
    streams.any(|stream| (stream.dev(), stream.ino()) == (file.dev(), file.ino()))
}
