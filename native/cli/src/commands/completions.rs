//! `zinit completions`: made from the same definitions as `--help`.

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;

use super::Exit;
use crate::Cli;
use zinit_console::OutputArgs;

/// Print a shell's completion script
#[derive(clap::Args)]
pub struct Completions {
    /// The shell
    shell: Shell,
}

impl Completions {
    pub fn run(self) -> Result<Exit> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "zinit", &mut script);
        OutputArgs::default().write(script)?;
        Ok(Exit::Fine)
    }
}
