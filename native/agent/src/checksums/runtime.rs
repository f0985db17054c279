//! What a seal takes for granted: that the JDK is the one of the proof, and that each class runs the code in its file.

use std::ffi::{CStr, OsString};

use itertools::Itertools;
use jni::jni_str;
use zinit_formats::LoaderKey;

use crate::hotspot;
use crate::jvmti::{Jni, Vm, method};
use crate::os::{Library, loaded_libraries};

/// How the options begin that add classes to the JDK's, replace some, turn on their assertions, or announce an agent.
const ALTERING: &str = "-Xbootclasspath --patch-module --upgrade-module-path -Djava.endorsed.dirs -Dsun.boot.class.path \
    -Djdk.boot.class.path.append -Djdk.attach.allowAttachSelf -esa -enablesystemassertions -ea:java -ea:jdk -ea:sun \
    -enableassertions:java -enableassertions:jdk -enableassertions:sun";
/// The library that runs every Java agent, however that came.
const INSTRUMENT: &str = "libinstrument.so";

pub struct Runtime {
    /// A runtime that was cut from a JDK, or copied, has the same.
    pub identity: String,
    /// The first agent or option under which a class may run other code. It names no folder and no value.
    pub alteration: Option<String>,
}

impl Runtime {
    pub fn of(vm: Vm, jni: Jni<'_>) -> Self {
        let alterations = match hotspot::jvm_options(vm).or_else(|| runtime_arguments(jni)) {
            Some(options) => alterations(&options, agent_libraries()),
            None => vec!["options that this JVM does not tell".to_owned()],
        };
        let jdk = ["java.vm.vendor", "java.runtime.version"].map(|name| jni.system_property(name));
        let identity = jdk.iter().flatten().chain(&alterations).join(" ");
        Self { identity, alteration: alterations.into_iter().next() }
    }
}

/// What `RuntimeMXBean.getInputArguments` gives, without its hundreds of classes. From JDK 9 on.
fn runtime_arguments(jni: Jni<'_>) -> Option<Vec<OsString>> {
    let getter = method!("getRuntimeArguments", "()[Ljava/lang/String;");
    let array = jni.call_static(jni_str!("jdk/internal/misc/VM"), getter, &[]).ok()?.nullable()?;
    let mut arguments = Vec::new();
    jni.for_each(&array, |it| arguments.push(jni.text(it).ok().map(OsString::from))).ok()?;
    arguments.into_iter().collect()
}

/// Anyone may put a jar among the extensions of JDK 8.
pub fn is_of_jdk(jni: Jni<'_>, loader: &LoaderKey) -> bool {
    *loader == LoaderKey::Boot || (*loader == LoaderKey::Platform && jni.has_modules())
}

/// The file names of those that are loaded, whether by an option or by an attach. Copies of this one do not count.
fn agent_libraries() -> Vec<String> {
    let is_agent = |library: Library| {
        let exports = |name: &CStr| library.symbol(name).is_some();
        (exports(c"Agent_OnLoad") || exports(c"Agent_OnAttach")) && !exports(c"zinit_is_active")
    };
    let agents =
        loaded_libraries().into_iter().filter(|it| Library::loaded(it).is_some_and(is_agent));
    agents.map(|path| file_name(&path.to_string_lossy()).to_owned()).collect()
}

fn alterations(options: &[OsString], libraries: Vec<String>) -> Vec<String> {
    let options = Vec::from_iter(options.iter().map(|option| option.to_string_lossy()));
    let jars = options.iter().filter_map(|it| it.strip_prefix("-javaagent:")?.split('=').next());
    let jars = Vec::from_iter(jars.map(file_name));
    let is_ours = |jar: &str| {
        let version = jar.strip_prefix("zinit-");
        jar == "zinit.jar" || version.is_some_and(|it| it.starts_with(|c: char| c.is_ascii_digit()))
    };
    let java = jars.iter().filter(|jar| !is_ours(jar)).map(|jar| format!("the agent {jar}"));
    let native = libraries.iter().filter_map(|library| match &**library {
        INSTRUMENT => jars.is_empty().then(|| "a Java agent".to_owned()),
        _ => Some(format!("the agent {library}")),
    });
    let given = ALTERING.split(' ').filter(|start| options.iter().any(|it| it.starts_with(start)));
    java.chain(native).sorted().chain(given.map(|start| format!("the option {start}"))).collect()
}

fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

#[test]
fn only_what_can_change_code_alters_the_runtime_and_no_path_or_value_is_named() {
    let of = |options: &str, libraries: &[&str]| {
        let options = Vec::from_iter(options.split(' ').map(OsString::from));
        alterations(&options, libraries.iter().map(|&it| it.to_owned()).collect()).join(", ")
    };
    assert_eq!(of("-ea -ea:shop... -Xmx1g -javaagent:lib/zinit.jar=force=a/b", &[INSTRUMENT]), "");
    assert_eq!(of("-javaagent:zinit-0.3.0.jar", &[INSTRUMENT]), "");
    assert_eq!(
        of("-javaagent:zinit/zinit-apm.jar=key=a/b", &[INSTRUMENT]),
        "the agent zinit-apm.jar"
    );
    assert_eq!(of("-Xmx1g", &[INSTRUMENT, "libapm.so"]), "a Java agent, the agent libapm.so");
    assert_eq!(
        of("-ea:java.util... --patch-module=java.base=a -Xbootclasspath/a:b", &[]),
        "the option -Xbootclasspath, the option --patch-module, the option -ea:java"
    );
}
