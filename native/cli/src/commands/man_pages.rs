//! `zinit man-pages`: made from the same definitions as `--help`. For packagers, and so hidden.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::CommandFactory;

use super::Exit;
use crate::Cli;

/// Write zinit.1 and a page for each command
#[derive(clap::Args)]
#[command(hide = true)]
pub struct ManPages {
    folder: PathBuf,
}

impl ManPages {
    pub fn run(self) -> Result<Exit> {
        clap_mangen::generate_to(Cli::command(), &self.folder)
            .with_context(|| format!("cannot write to {}", self.folder.display()))?;
        Ok(Exit::Fine)
    }
}
