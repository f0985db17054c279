//! `zinit fix`: record, write a plan, prove it and time it, in fresh JVMs.

use anyhow::Result;
use zinit_fix::pipeline::{Conclusion, FixArgs};

use super::Exit;

/// Start the application, write a plan, prove it and time it
///
/// It exits with 0 for the results FIXED and CLEAN. It chooses the agent's profile, list and force itself, and puts
/// ready and readyport only into the flags to ship.
#[derive(clap::Args)]
pub struct Fix {
    #[command(flatten)]
    args: FixArgs,
}

impl Fix {
    pub fn run(self) -> Result<Exit> {
        let format = self.args.launch.format;
        let summary = self.args.run()?;
        format.print(&summary)?;
        Ok(if matches!(summary.result, Conclusion::Fixed | Conclusion::Clean) {
            Exit::Fine
        } else {
            Exit::Faulted
        })
    }
}
