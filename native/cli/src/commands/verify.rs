//! `zinit verify`: is a list or plan from anywhere safe for this application?

use anyhow::Result;
use zinit_fix::pipeline::{Conclusion, VerifyArgs};

use super::Exit;

/// Prove a list or plan against this application, and change no file
///
/// It exits with 0 for the result VERIFIED.
#[derive(clap::Args)]
pub struct Verify {
    #[command(flatten)]
    args: VerifyArgs,
}

impl Verify {
    pub fn run(self) -> Result<Exit> {
        let format = self.args.launch.format;
        let summary = self.args.run()?;
        format.print(&summary)?;
        Ok(if summary.result == Conclusion::Verified { Exit::Fine } else { Exit::Faulted })
    }
}
