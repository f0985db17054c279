//! The probe class as a jar in memory, for the bootstrap loader to find.

use std::fs::File;
use std::io::Write;
use std::os::fd::IntoRawFd;
use std::time::{Duration, UNIX_EPOCH};

use rustix::fs::{MemfdFlags, memfd_create};

/// Returns a path to the jar, which stays open for good.
pub fn holding(name: &str, class: &[u8]) -> Option<String> {
    let mut file = File::from(memfd_create("zinit-probe.jar", MemfdFlags::CLOEXEC).ok()?);
    let checksum = crc32fast::hash(class);
    file.write_all(&zip(format!("{name}.class").as_bytes(), class, checksum)).ok()?;
    // A cache of classes knows a jar by its date, and would otherwise grow with each start.
    file.set_modified(UNIX_EPOCH + Duration::from_secs((checksum >> 4).into())).ok()?;
    Some(format!("/proc/self/fd/{}", file.into_raw_fd()))
}

/// Our zip library puts a file's size after it, where OpenJ9 does not look.
fn zip(name: &[u8], content: &[u8], checksum: u32) -> Vec<u8> {
    let word = |it: usize| (it as u32).to_le_bytes();
    let (size, name_length) = (word(content.len()), word(name.len()));
    // Version 1.0, no flags, no compression and no date.
    let header =
        [&[10, 0][..], &[0; 8], &checksum.to_le_bytes(), &size, &size, &name_length].concat();
    let entry = [b"PK\x03\x04", &*header, name, content].concat();
    let directory = [b"PK\x01\x02\x0a\0", &*header, &[0; 14], name].concat();
    let end = [
        &b"PK\x05\x06\0\0\0\0\x01\0\x01\0"[..],
        &word(directory.len()),
        &word(entry.len()),
        &[0; 2],
    ];
    [entry, directory, end.concat()].concat()
}
