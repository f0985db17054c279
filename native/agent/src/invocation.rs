//! How this JVM was started: for which program, and whether the agent was meant for it.

use std::env;
use std::ffi::OsString;
use std::os::unix::ffi::{OsStrExt, OsStringExt};

use zinit_protocol::Options;

use crate::hotspot;
use crate::jvmti::Vm;

/// The variables from which every JVM takes options.
const VARIABLES: [&str; 3] = ["JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"];
const AGENT_FLAGS: [&str; 3] = ["-agentpath:", "-agentlib:", "-javaagent:"];
/// How the main classes and modules of the JDK's tools begin.
const TOOL_PACKAGES: [&str; 4] = ["java.", "jdk.", "sun.", "com.sun."];

/// How the agent came into the JVM.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StartMode {
    /// Before the VM runs any Java code.
    AgentPath,
    /// Once the VM is up, and before the application starts.
    JavaAgent,
    Attach,
}

/// The main class, module or jar, without its arguments. Empty if there is none.
pub fn main(vm: Vm) -> String {
    let command = hotspot::java_command(vm)
        .or_else(|| vm.new_jvmti()?.system_property(c"sun.java.command"))
        .unwrap_or_default();
    command.split(' ').next().unwrap_or_default().to_owned()
}

/// Whether the agent with these options came from the environment, and so reaches other JVMs too.
pub fn is_inherited(options: &str) -> bool {
    let unquoted = |text: &str| text.replace(['"', '\''], "");
    let is_ours = |text: &str| {
        AGENT_FLAGS.iter().any(|flag| text.contains(flag))
            && if options.is_empty() {
                text.contains("zinit")
            } else {
                unquoted(text).contains(&format!("={}", unquoted(options)))
            }
    };
    let is_on_command_line = || {
        let words = std::fs::read("/proc/self/cmdline").unwrap_or_default();
        words.split(|&byte| byte == 0).any(|word| is_ours(&Options::text_of(word)))
    };
    let mut values = VARIABLES.iter().filter_map(env::var_os);
    values.any(|value| is_ours(&Options::text_of(value.as_bytes()))) && !is_on_command_line()
}

/// Whether this is `keytool`, `jcmd` or the like, or a `java` that runs no program, as with `-version`.
pub fn is_jdk_tool(vm: Vm) -> bool {
    let Ok(launcher) = env::current_exe() else { return false };
    let main = main(vm);
    if launcher.ends_with("java") {
        return main.is_empty();
    }
    // A service may run on a renamed copy of `java`.
    TOOL_PACKAGES.iter().any(|package| main.starts_with(package))
        && launcher.with_file_name("java").exists()
}

/// The options of the JDK's debugger agent, if the JVM has that.
pub fn debugger(vm: Vm) -> Option<String> {
    let options = hotspot::jvm_options(vm).map(|all| all.join("\0".as_ref()));
    // Another JVM tells its options only once Java runs.
    let options = options.unwrap_or_else(|| {
        let words = OsString::from_vec(std::fs::read("/proc/self/cmdline").unwrap_or_default());
        Vec::from_iter(VARIABLES.iter().filter_map(env::var_os).chain([words])).join(" ".as_ref())
    });
    options.to_string_lossy().split(['\0', ' ']).find_map(|option| {
        option.strip_prefix("-agentlib:jdwp").or(option.strip_prefix("-Xrunjdwp")).map(Into::into)
    })
}

pub fn debugger_port(vm: Vm) -> Option<u16> {
    debugger(vm)?.split_once("address=")?.1.split(',').next()?.rsplit(':').next()?.parse().ok()
}
