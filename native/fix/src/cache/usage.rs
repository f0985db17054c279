//! How a JVM is told of a cache, and how the cache knows its jars, so that it serves wherever it is shipped.

use std::ffi::{OsStr, OsString};
use std::path::Path;

use zinit_protocol::control::JvmDescription;
use zinit_protocol::inventory::PADDING;

/// It opens an AOT cache too, while `-XX:AOTCache` would stop a JDK before 24. Give it only together with the agent's flag:
/// a JVM alone can take a new jar for the old one.
pub fn flag(cache: &Path) -> OsString {
    [OsStr::new("-XX:SharedArchiveFile="), cache.as_os_str()].into_iter().collect()
}

/// A JVM looks for each jar where it was when the cache was written, and tells classes that they come from there.
/// Slashes change no path's meaning, and leave the agent room for the true one. JDK 11 compares paths as text.
pub fn class_path_to_dump(jvm: &JvmDescription) -> String {
    let padded = |entry: &str| {
        if jvm.version <= 11 || !Path::new(&jvm.folder).join(entry).is_file() {
            return entry.to_owned();
        }
        let start = if entry.starts_with('/') { "" } else { "." };
        [start, &"/".repeat(PADDING), entry].concat()
    };
    Vec::from_iter(jvm.class_path.split(':').map(padded)).join(":")
}
