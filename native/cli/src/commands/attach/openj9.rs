//! Has OpenJ9's own `jcmd` load the agent.

use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use zinit_protocol::ATTACH_COMMA;

/// The JVM begins to listen only some time after its application has begun.
const TIMEOUT: Duration = Duration::from_secs(5);
/// They would load the user's agents into `jcmd` too.
const OPTION_VARIABLES: [&str; 5] = [
    "JAVA_TOOL_OPTIONS",
    "JDK_JAVA_OPTIONS",
    "_JAVA_OPTIONS",
    "OPENJ9_JAVA_OPTIONS",
    "IBM_JAVA_OPTIONS",
];

/// What `Agent_OnAttach` returned.
pub fn load_agent(jcmd: &Path, pid: i32, library: &Path, options: &str) -> Result<i32> {
    ensure!(
        !library.to_string_lossy().contains(','),
        "OpenJ9 takes no comma in {}: move zinit",
        library.display()
    );
    let mut command = Command::new(jcmd);
    command
        .args([&pid.to_string(), "JVMTI.agent_load"])
        .arg(library)
        .arg(options.replace(',', ATTACH_COMMA));
    OPTION_VARIABLES.iter().fold(&mut command, Command::env_remove).env("LC_ALL", "C.UTF-8");
    let began = Instant::now();
    let reply = loop {
        let output = command.output().with_context(|| format!("cannot run {}", jcmd.display()))?;
        // Its exit status is 0 whatever happens.
        let reply = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
        if !reply.trim().is_empty() && !reply.starts_with("no VMs") {
            break reply;
        }
        ensure!(
            began.elapsed() < TIMEOUT,
            "jcmd does not find it: it is still starting, is in another container, or has attaching turned off"
        );
    };
    match reply.split_once("AgentInitializationException") {
        Some((_, rest)) => Ok(rest.split_whitespace().next().unwrap_or_default().parse()?),
        None if reply.contains("JVMTI.agent_load succeeded") => Ok(0),
        None if reply.contains("AgentLoadException") => bail!(
            "the JVM does not load {}: it may not reach that file, or have -XX:-EnableDynamicAgentLoading",
            library.display()
        ),
        None => bail!("jcmd says: {}", Vec::from_iter(reply.lines().take(2)).join(": ")),
    }
}
