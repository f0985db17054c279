//! `zinit cache`: builds the JDK's cache with a plan's classes in it.

use anyhow::Result;
use zinit_fix::pipeline::CacheArgs;

use super::Exit;

/// Build the JDK's cache from a plan and one start of the application
///
/// It needs no request. The application gets SIGTERM once start-up has settled and any requests are sent.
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
