//! Describes a child process: a JVM, the CLI or any other program.

use std::env;
use std::ffi::OsStr;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use crate::{Finished, Running, TIMEOUT, agent_flag, cli};

#[must_use]
pub struct Launch {
    command: Command,
    timeout: Duration,
}

impl Launch {
    pub fn new(program: impl AsRef<OsStr>, dir: impl AsRef<Path>) -> Self {
        let mut command = Command::new(program);
        // The JVM decodes file names by the locale, and some fixtures have non-ASCII class names.
        command.current_dir(dir).env("LC_ALL", "C.UTF-8");
        for inherited in ["JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS", "CLASSPATH"] {
            command.env_remove(inherited);
        }
        Self { command, timeout: TIMEOUT }
    }

    pub fn arg(self, arg: impl AsRef<OsStr>) -> Self {
        self.args([arg])
    }

    pub fn args(mut self, args: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Self {
        self.command.args(args);
        self
    }

    /// Adds `-agentpath` with these options, which may be empty.
    pub fn agent(self, options: &str) -> Self {
        self.arg(agent_flag(options))
    }

    pub fn class_path(self, entries: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Self {
        self.arg("-cp").arg(env::join_paths(entries).unwrap())
    }

    pub fn env(mut self, name: &str, value: impl AsRef<OsStr>) -> Self {
        self.command.env(name, value);
        self
    }

    /// How long each wait for this process may take, in place of [`TIMEOUT`].
    pub fn timeout(mut self, timeout: Duration) -> Self {
        self.timeout = timeout;
        self
    }

    /// Runs it to its end, with an empty standard input.
    #[track_caller]
    pub fn run(self) -> Finished {
        self.spawn().wait()
    }

    #[track_caller]
    pub fn spawn(self) -> Running {
        Running::start(self.command, self.timeout)
    }

    /// For callers that wait for the process themselves, or pass its words to another program.
    pub fn into_command(self) -> Command {
        self.command
    }
}

/// The CLI, to run in `dir`.
pub fn zinit(dir: impl AsRef<Path>) -> Launch {
    Launch::new(cli(), dir)
}
