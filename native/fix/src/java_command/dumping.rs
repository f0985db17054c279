//! The flags with which a JVM writes a CDS archive as it ends. With one of them it refuses to start beside a native agent.

use std::ffi::{OsStr, OsString};
use std::path::Path;

const AUTO_CREATE: &str = "-XX:+AutoCreateSharedArchive";
const OTHERS: [&str; 2] = ["-XX:ArchiveClassesAtExit=", "-XX:+RecordDynamicDumpInfo"];
const ARCHIVE: &str = "-XX:SharedArchiveFile=";

/// Those of the JVM's options that must go. An archive that is there is still used.
pub fn flags_among(options: &[OsString]) -> Vec<OsString> {
    let is_automatic = options.iter().any(|option| option == AUTO_CREATE);
    let must_go = |option: &OsStr| {
        let option = option.to_string_lossy();
        // Told of an archive that is missing, the JVM would do without the JDK's own too.
        let is_missing =
            option.strip_prefix(ARCHIVE).is_some_and(|it| is_automatic && !Path::new(it).exists());
        is_missing || option == AUTO_CREATE || OTHERS.iter().any(|flag| option.starts_with(flag))
    };
    options.iter().filter(|option| must_go(option)).cloned().collect()
}
