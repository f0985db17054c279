//! `zinit fix`: record, write a plan, prove it and time it, in fresh JVMs.

use anyhow::Result;
use zinit_fix::pipeline::{Conclusion, FixArgs};

use super::Exit;

/// Record, write a plan, prove it in fresh JVMs, and time it (exit 1 if too much stays late)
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
