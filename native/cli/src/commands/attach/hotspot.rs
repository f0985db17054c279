//! HotSpot's attach protocol, version 1. It is spoken here because JDK 8's `jcmd` cannot load an agent,
//! and a JRE has no `jcmd`.

use std::io::{ErrorKind, Read, Write};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use zinit_fix::os::JvmProcess;

/// The JVM drops a request with a longer one, and gives no answer.
const LONGEST_ARGUMENT: usize = 1024;
const TIMEOUT: Duration = Duration::from_secs(120);

/// What `Agent_OnAttach` returned.
pub fn load_agent(jvm: &JvmProcess, library: &Path, options: &str) -> Result<i32> {
    let (library, options) = (library.as_os_str().as_bytes(), options.as_bytes());
    for (what, argument) in [("the agent's path", library), ("the option string", options)] {
        ensure!(
            argument.len() <= LONGEST_ARGUMENT,
            "{what} is longer than the JVM's limit of {LONGEST_ARGUMENT} bytes"
        );
    }
    let path_is_absolute = b"true";
    let request = [b"1", &b"load"[..], library, path_is_absolute, options, b""].join(&0);
    let socket = jvm.attach_socket()?;
    let mut stream = UnixStream::connect(&socket)
        .with_context(|| format!("cannot connect to {}", socket.display()))?;
    stream.set_read_timeout(Some(TIMEOUT))?;
    stream.write_all(&request)?;
    let mut reply = Vec::new();
    match stream.read_to_end(&mut reply) {
        Err(error) if error.kind() == ErrorKind::WouldBlock => {
            bail!("no answer within {TIMEOUT:?}; the JVM may still load the agent")
        }
        read => read?,
    };
    agent_result(&String::from_utf8_lossy(&reply))
}

/// The first line says whether the command ran. From JDK 21 it is 0 even if the library was not loaded.
fn agent_result(reply: &str) -> Result<i32> {
    let (status, rest) = reply.split_once('\n').context("the JVM hung up without an answer")?;
    let rest = rest.trim();
    match rest.trim_start_matches("return code: ").parse() {
        Ok(code) if status == "0" => Ok(code),
        _ if rest.is_empty() => bail!("the JVM could not load the agent's library"),
        _ => bail!("the JVM says: {}", rest.replace('\n', " ")),
    }
}
