//! `zinit cache`: builds the JDK's cache with a plan's classes in it.

use anyhow::Result;
use zinit_fix::pipeline::CacheArgs;

use super::Exit;

/// Build the JDK's AOT cache or CDS archive for this command, with a plan's classes in it
#[derive(clap::Args)]
pub struct Cache {
    #[command(flatten)]
    args: CacheArgs,
}

impl Cache {
    pub fn run(self) -> Result<Exit> {
        let format = self.args.launch.format;
        format.print(&self.args.run()?).map(|()| Exit::Fine)
    }
}
