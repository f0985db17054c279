//! The JDK's own steps to a cache, which differ by version.

use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::process::Command;

use anyhow::{Result, bail};
use zinit_protocol::proof::JvmCommand;

use crate::java_command::ALL_VARIABLES;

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
const DEBUGGERS: [&str; 2] = ["-agentlib:jdwp", "-Xrunjdwp"];
/// These would act in the step that writes the cache, which runs no application.
const ONLY_FOR_RUNS: [&str; 7] = [
    "-agentpath:",
    "-agentlib:",
    "-javaagent:",
    "-Xrun",
    "-Xlog",
    "-verbose",
    "-XX:StartFlightRecording",
];

#[derive(Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Aot,
    Cds,
}

#[derive(Clone)]
pub struct Steps {
    pub kind: Kind,
    version: u32,
    /// The jars of the command's `-javaagent` options.
    pub agents: Vec<String>,
    has_debugger: bool,
    /// Whether those jars go on the bootstrap class path. An agent that puts itself there later turns the cache off.
    pub boots_agents: bool,
}

pub fn names_cache(option: &OsStr) -> bool {
    begins_with_any(option, &CACHE_OPTIONS)
}

pub fn is_agent(option: &OsStr) -> bool {
    begins_with_any(option, &["-javaagent:"]) || begins_with_any(option, &DEBUGGERS)
}

impl Steps {
    pub fn for_jvm(jvm: &JvmCommand) -> Result<Self> {
        let kind = match jvm.version {
            ..11 => bail!(
                "no cache is built, because JDK {} cannot archive an application's classes: use JDK 11 or later",
                jvm.version
            ),
            11..24 => Kind::Cds,
            24.. => Kind::Aot,
        };
        let agents = jvm
            .options
            .iter()
            .filter_map(|it| it.to_str()?.strip_prefix("-javaagent:")?.split('=').next());
        let has_debugger = jvm.options.iter().any(|option| begins_with_any(option, &DEBUGGERS));
        Ok(Self {
            kind,
            version: jvm.version,
            agents: agents.map(Into::into).collect(),
            has_debugger,
            boots_agents: false,
        })
    }

    pub fn has_agents(&self) -> bool {
        self.has_debugger || !self.agents.is_empty()
    }

    /// The JVM leaves `pid<PID>.record` in `folder`, and may leave `<PID>.remarks`.
    pub fn to_train(&self, folder: &Path, keeps_agents: bool) -> Vec<OsString> {
        let record = &folder.join("%p.record");
        let mut options = match self.kind {
            Kind::Aot => {
                vec!["-XX:AOTMode=record".into(), with_path("-XX:AOTConfiguration=", record)]
            }
            Kind::Cds => vec![with_path("-XX:DumpLoadedClassList=", record)],
        };
        if self.kind == Kind::Aot && !self.agents.is_empty() {
            // The modules must be those of a run with an agent, which gets this one without asking.
            options.push("--add-modules=java.instrument".into());
        }
        if self.version >= 25 {
            options.push(
                format!("-Xlog:aot:file=\"{}/%p.remarks\"::filecount=0", folder.display()).into(),
            );
        }
        if keeps_agents && self.version >= 25 {
            // JDK 25 crashes as it writes the profile of a method that an agent has replaced.
            options.extend(
                ["-XX:+UnlockDiagnosticVMOptions", "-XX:-AOTRecordTraining"].map(Into::into),
            );
        }
        options.extend(self.boot_path());
        options
    }

    /// `jvm` is the one that was trained.
    pub fn to_write(&self, jvm: &JvmCommand, record: &Path, cache: &Path) -> Command {
        let mut command = Command::new(Path::new(&jvm.home).join("bin/java"));
        command.current_dir(&jvm.folder);
        // The trained JVM's options have theirs.
        ALL_VARIABLES.iter().for_each(|variable| _ = command.env_remove(variable));
        command.args(
            jvm.options
                .iter()
                .filter(|it| !names_cache(it) && !begins_with_any(it, &ONLY_FOR_RUNS)),
        );
        match self.kind {
            Kind::Aot => {
                command.arg("-XX:AOTMode=create").arg(with_path("-XX:AOTConfiguration=", record))
            }
            Kind::Cds => {
                command.arg("-Xshare:dump").arg(with_path("-XX:SharedClassListFile=", record))
            }
        };
        if self.version >= 25 {
            command.arg("-Xlog:aot");
            // This is machine code for the processor that it is made on.
            command.args([
                "-XX:+UnlockDiagnosticVMOptions",
                "-XX:-AOTAdapterCaching",
                "-XX:-AOTStubCaching",
            ]);
        }
        if self.kind == Kind::Aot && self.has_agents() {
            // Linked classes are loaded before any agent starts, which would never see them.
            command.arg("-XX:-AOTClassLinking");
        }
        command.arg(self.naming(cache)).args(
            ["-cp", &super::usage::class_path_to_dump(jvm)]
                .iter()
                .filter(|_| !jvm.class_path.is_empty()),
        );
        command
    }

    pub fn to_use(&self, cache: &Path) -> Vec<OsString> {
        [super::usage::flag(cache)].into_iter().chain(self.boot_path()).collect()
    }

    fn naming(&self, cache: &Path) -> OsString {
        with_path(
            if self.kind == Kind::Aot { "-XX:AOTCache=" } else { "-XX:SharedArchiveFile=" },
            cache,
        )
    }

    fn boot_path(&self) -> Option<OsString> {
        self.boots_agents.then(|| format!("-Xbootclasspath/a:{}", self.agents.join(":")).into())
    }
}

fn begins_with_any(option: &OsStr, prefixes: &[&str]) -> bool {
    prefixes.iter().any(|prefix| option.as_encoded_bytes().starts_with(prefix.as_bytes()))
}

fn with_path(option: &str, path: &Path) -> OsString {
    [OsStr::new(option), path.as_os_str()].into_iter().collect()
}
