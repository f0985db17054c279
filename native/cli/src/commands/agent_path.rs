//! `zinit agent-path`: for `-agentpath:$(zinit agent-path)`.

use std::os::unix::ffi::OsStrExt;

use anyhow::Result;

use super::Exit;
use zinit_console::OutputArgs;
use zinit_fix::agent_library::agent_library;

/// Print where libzinit.so is
#[derive(clap::Args)]
pub struct AgentPath;

impl AgentPath {
    pub fn run(self) -> Result<Exit> {
        OutputArgs::default().write([agent_library()?.as_os_str().as_bytes(), b"\n"].concat())?;
        Ok(Exit::Fine)
    }
}
