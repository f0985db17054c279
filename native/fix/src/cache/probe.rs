//! Asks the user's command how its JVM is started. That JVM ends before any code of the application or an agent runs.

use std::ffi::{OsStr, OsString};

use anyhow::Result;
use zinit_protocol::control::JvmDescription;

use crate::java_command::begins_with_any;
use crate::launch::Launcher;

const JAVA_AGENT: &str = "-javaagent:";
/// A JVM adds it by itself for a Java agent.
pub const INSTRUMENT: &str = "--add-modules=java.instrument";
/// These run code, open a port, write a file or take memory before zinit's agent can end the JVM.
const ACTING: [&str; 10] = [
    JAVA_AGENT,
    "-agentpath:",
    "-agentlib:",
    "-Xrun",
    "-Djava.system.class.loader=",
    "-Djava.security.manager",
    "-Xlog",
    "-XX:+AlwaysPreTouch",
    "-XX:FlightRecorderOptions",
    "-XX:+LogVMOutput",
];
/// Whatever names a cache, or says how to use one.
const CACHE_OPTIONS: [&str; 7] = [
    "-XX:AOTCache",
    "-XX:AOTMode=",
    "-XX:AOTConfiguration=",
    "-XX:SharedArchiveFile=",
    "-XX:DumpLoadedClassList=",
    "-Xshare:on",
    "-Xshare:auto",
];

/// The JVM of the command with `added` before its own options, and why it does not use the cache that it was given.
pub fn probe(launcher: &Launcher, added: &[OsString]) -> Result<(JvmDescription, Option<String>)> {
    let acts = |option: &OsStr| begins_with_any(option, &ACTING);
    let (run, mut jvm) = launcher.describe(&launcher.java.without(acts).with(added))?;
    // As if it had the options that were left out.
    for option in
        launcher.java.jvm_options().iter().filter(|it| acts(it)).map(|it| it.to_string_lossy())
    {
        let name = option.split('=').next().unwrap_or_default();
        if let Some(jar) = name.strip_prefix(JAVA_AGENT) {
            jvm.setup.agents.push(jar.into());
            if jvm.version > 8 && !jvm.setup.flags.iter().any(|it| it == INSTRUMENT) {
                jvm.setup.flags.push(INSTRUMENT.into());
            }
        } else if name == "-agentlib:jdwp" || name.starts_with("-Xrunjdwp") {
            jvm.setup.flags.push("-agentlib:jdwp".into());
        } else if name.starts_with("-D") {
            jvm.setup.flags.push(name.into());
            jvm.options.push((&*option).into());
        }
    }
    Ok((jvm, run.progress.stale_cache))
}

pub fn names_cache(option: &OsStr) -> bool {
    begins_with_any(option, &CACHE_OPTIONS)
}
