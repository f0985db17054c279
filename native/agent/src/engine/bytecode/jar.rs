//! The probe class as a jar in memory, for the bootstrap loader to find.

use std::fs::File;
use std::io::Write;
use std::os::fd::IntoRawFd;
use std::time::{Duration, UNIX_EPOCH};

use rawzip::ZipArchiveWriter;
use rustix::fs::{MemfdFlags, memfd_create};

/// Returns a path to the jar, which stays open for good.
pub fn holding(name: &str, class: &[u8]) -> Option<String> {
    let mut file = File::from(memfd_create("zinit-probe.jar", MemfdFlags::CLOEXEC).ok()?);
    let (mut jar, name) = (ZipArchiveWriter::new(&mut file), format!("{name}.class"));
    let (mut entry, config) = jar.new_file(&*name).start().ok()?;
    let mut writer = config.wrap(&mut entry);
    writer.write_all(class).ok()?;
    let (_, descriptor) = writer.finish().ok()?;
    entry.finish(descriptor).ok()?;
    jar.finish().ok()?;
    // A cache of classes knows a jar by its date, and would otherwise grow with each start.
    file.set_modified(UNIX_EPOCH + Duration::from_secs((crc32fast::hash(class) >> 4).into()))
        .ok()?;
    Some(format!("/proc/self/fd/{}", file.into_raw_fd()))
}
