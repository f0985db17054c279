//! `zinit attach`: loads the agent into a JVM that is already running.
//!
//! `os::JvmProcess` checks that the process is a JVM and finds its attach socket, and `hotspot` asks the JVM there to
//! load the agent. For `openj9`, its own `jcmd` does both.

mod hotspot;
mod openj9;

use anyhow::{Context, Result, bail};
use zinit_console::tell;
use zinit_fix::agent_library::agent_library;
use zinit_fix::os::JvmProcess;
use zinit_protocol::{AttachRefusal, Options};

/// Start recording in a running JVM of the same user
#[derive(clap::Args)]
pub struct Attach {
    /// The JVM's process id
    #[arg(value_parser = clap::value_parser!(i32).range(1..))]
    pid: i32,

    /// The agent's options. Durations count from the attach, and relative paths from the JVM's working folder
    #[arg(default_value = "", hide_default_value = true)]
    options: String,
}

impl Attach {
    pub fn run(self) -> Result<()> {
        self.options.parse::<Options>()?;
        let folder = self.load_agent().with_context(|| format!("cannot attach to {}", self.pid))?;
        tell(format_args!(
            "attached to {}: the agent's messages go to that JVM's stderr, and relative paths start in {folder}",
            self.pid
        ));
        Ok(())
    }

    /// Returns the JVM's working folder.
    fn load_agent(&self) -> Result<String> {
        let library = agent_library()?;
        let target = JvmProcess::inspect(self.pid)?;
        target.check_sees(&library)?;
        let folder = target.working_folder()?.display().to_string();
        let code = match target.openj9_jcmd()? {
            Some(jcmd) => openj9::load_agent(&jcmd, self.pid, &library, &self.options)?,
            None => hotspot::load_agent(&target, &library, &self.options)?,
        };
        match AttachRefusal::from_repr(code) {
            _ if code == 0 => Ok(folder),
            Some(refusal) => bail!(refusal),
            None => bail!("the agent returned {code}: see the JVM's stderr"),
        }
    }
}
