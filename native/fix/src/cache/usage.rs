//! How a JVM is told of a cache, and how the cache knows its jars, so that it serves wherever it is shipped.

use std::ffi::{OsStr, OsString};
use std::path::Path;

use zinit_protocol::inventory::PADDING;
use zinit_protocol::proof::JvmCommand;

/// With these an agent may come, or the JVM refuses a linked cache.
const AGAINST_LINKING: [&str; 6] = [
    "--add-modules=java.instrument",
    "-agentlib:jdwp",
    "-Djdk.attach.allowAttachSelf",
    "-XX:+EnableDynamicAgentLoading",
    "-Djava.system.class.loader",
    "-Djava.security.manager",
];
const OF_ATTACHED_AGENTS: [&str; 2] =
    ["sun.instrument.InstrumentationImpl", "com.sun.tools.attach.VirtualMachine"];

/// It opens an AOT cache too, while `-XX:AOTCache` would stop a JDK before 24. Give it only together with the agent's flag:
/// a JVM alone can take a new jar for the old one.
pub fn flag(cache: &Path) -> OsString {
    [OsStr::new("-XX:SharedArchiveFile="), cache.as_os_str()].into_iter().collect()
}

/// A JVM looks for each jar where it was when the cache was written, and tells classes that they come from there.
/// Slashes change no path's meaning, and leave the agent room for the true one. JDK 11 compares paths as text.
pub fn class_path_to_dump(jvm: &JvmCommand) -> String {
    let padded = |entry: &str| {
        if jvm.version <= 11 || !Path::new(&jvm.folder).join(entry).is_file() {
            return entry.to_owned();
        }
        let start = if entry.starts_with('/') { "" } else { "." };
        [start, &"/".repeat(PADDING), entry].concat()
    };
    Vec::from_iter(jvm.class_path.split(':').map(padded)).join(":")
}

/// Whether the cache may hold its `classes` linked. The JVM then loads them all before any agent can change one.
pub fn may_link<'a>(jvm: &JvmCommand, mut classes: impl Iterator<Item = &'a str>) -> bool {
    let has_module_path =
        jvm.options.iter().any(|it| it.as_encoded_bytes().starts_with(b"--module-path="));
    jvm.version >= 24
        && jvm.setup.agents.is_empty()
        && !jvm.setup.flags.iter().any(|flag| AGAINST_LINKING.contains(&&**flag))
        && !classes.any(|class| OF_ATTACHED_AGENTS.contains(&class))
        // These JDKs would give a module the URL that its jar had in the build.
        && !(jvm.version >= 26 && has_module_path)
}
