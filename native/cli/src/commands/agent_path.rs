//! `zinit agent-path`: for `-agentpath:$(zinit agent-path)`.

use std::os::unix::ffi::OsStrExt;

use anyhow::Result;

use super::Verdict;
use crate::agent_library::agent_library;
use crate::output::OutputArgs;

/// Print where libzinit.so is
#[derive(clap::Args)]
pub struct AgentPath;

impl AgentPath {
    pub fn run(self) -> Result<Verdict> {
        OutputArgs::default().write([agent_library()?.as_os_str().as_bytes(), b"\n"].concat())?;
        Ok(Verdict::Fine)
    }
}
