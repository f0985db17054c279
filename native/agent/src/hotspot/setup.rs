//! What a JDK cache depends on in this JVM, learnt without JVMTI.

use std::ffi::OsString;
use std::path::Path;

use zinit_formats::JvmSetup;

use super::vm_structs::VmStructs;
use super::{Flags, Properties, jvm_options};
use crate::jvmti::Vm;

const COLLECTORS: [&str; 7] =
    ["G1", "Serial", "Parallel", "Z", "Shenandoah", "Epsilon", "ConcMarkSweep"];
/// The VM keeps its module options as properties, together with the modules that it adds for JFR, JMX and agents.
const MODULE_OPTIONS: [(&str, &str); 5] = [
    ("jdk.module.addmods", "--add-modules"),
    ("jdk.module.addexports", "--add-exports"),
    ("jdk.module.addopens", "--add-opens"),
    ("jdk.module.addreads", "--add-reads"),
    ("jdk.module.enable.native.access", "--enable-native-access"),
];
/// What matters of these is that they are there.
const NAMES: [&str; 11] = [
    "--enable-preview",
    "--patch-module",
    "--upgrade-module-path",
    "--limit-modules",
    "-Djdk.util.jar.version",
    "-Djdk.util.jar.enableMultiRelease",
    "-Djava.system.class.loader",
    "-Djava.security.manager",
    "-Djdk.attach.allowAttachSelf",
    "-XX:+EnableDynamicAgentLoading",
    "-agentlib:jdwp",
];

pub fn jvm_setup(vm: Vm) -> Option<JvmSetup> {
    let structs = VmStructs::of(vm)?;
    let text = |field| {
        // SAFETY: the VM sets these to constants.
        let text = unsafe { structs.text("Abstract_VM_Version", field) }.ok()??;
        Some(text.to_string_lossy().into_owned())
    };
    let (properties, options) = (Properties::of(vm), jvm_options(vm)?);
    let property = |key| properties.as_ref()?.get(key);
    // A JVM knows its cache by these two.
    let build = text("_s_internal_vm_info_string")?;
    let image =
        property("java.home").and_then(|it| Path::new(it).join("lib/modules").metadata().ok());
    let stamp = format!("{build} {}", image.map_or(0, |it| it.len()));
    // JDK 8's VM has a number of its own, and names the JDK's after it.
    let release = match build.split_once("(1.8.") {
        Some((_, rest)) => format!("1.8.{}", rest.split(')').next()?),
        None => text("_s_vm_release")?,
    };
    let version = release.trim_start_matches("1.").split(|c: char| !c.is_ascii_digit()).next()?;

    let is_sharing_off = sharing(&options) == Some("off");
    let options = Vec::from_iter(options.iter().map(|it| it.to_string_lossy()));
    let agents = options.iter().filter_map(|it| it.strip_prefix("-javaagent:")?.split('=').next());
    let mut flags = effective(&Flags::of(vm)?);
    for (key, option) in MODULE_OPTIONS {
        let values =
            properties.iter().flat_map(|it| it.numbered(key)).map(|it| it.to_string_lossy());
        let mut given = Vec::new();
        for value in values {
            let parts =
                if value.contains('=') { vec![&*value] } else { value.split(',').collect() };
            given.extend(parts.iter().map(|part| format!("{option}={part}")));
        }
        given.sort();
        given.dedup();
        flags.extend(given);
    }
    let names =
        Vec::from_iter(options.iter().map(|option| match option.starts_with("-Xrunjdwp") {
            true => "-agentlib:jdwp",
            false => option.split('=').next().unwrap_or_default(),
        }));
    flags.extend(NAMES.into_iter().filter(|it| names.contains(it)).map(Into::into));
    flags.extend(is_sharing_off.then(|| "-Xshare:off".into()));
    Some(JvmSetup {
        version: version.parse().ok()?,
        stamp: crc32fast::hash(stamp.as_bytes()),
        agents: agents.map(Into::into).collect(),
        release,
        flags,
    })
}

/// The value of the `-Xshare` option that holds.
pub fn sharing(options: &[OsString]) -> Option<&str> {
    options.iter().rev().find_map(|option| option.to_str()?.strip_prefix("-Xshare:"))
}

fn effective(flags: &Flags) -> Vec<String> {
    let switch = |name: &str| {
        flags.boolean(name).map(|is_on| format!("-XX:{}{name}", if is_on { '+' } else { '-' }))
    };
    let only = |name: &str, value| switch(name).filter(|_| flags.boolean(name) == Some(value));
    let alignment = flags.number("ObjectAlignmentInBytes").filter(|&bytes| bytes != 8);
    let all = [
        COLLECTORS.iter().find_map(|name| only(&format!("Use{name}GC"), true)),
        switch("UseCompressedOops"),
        switch("UseCompactObjectHeaders"),
        only("UseCompressedClassPointers", false),
        only("CompactStrings", false),
        only("BytecodeVerificationLocal", true),
        alignment.map(|bytes| format!("-XX:ObjectAlignmentInBytes={bytes}")),
        (flags.aot_mode() == "off").then(|| "-XX:AOTMode=off".to_owned()),
    ];
    all.into_iter().flatten().collect()
}
