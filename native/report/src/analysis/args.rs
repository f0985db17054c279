//! The arguments that `report` and `export` share.

use std::path::{Path, PathBuf};

use anyhow::Result;
use zinit_formats::{Detail, Globs};

use super::Analysis;
use crate::input::{BoundaryArgs, Recording, warn};

#[derive(clap::Args)]
pub struct AnalysisArgs {
    /// The same run's output of -XX:+PrintCompilation or -Xlog:jit+compilation=debug
    #[arg(long, value_name = "FILE")]
    pub jit_log: Option<PathBuf>,

    /// Your own classes, whose frames count as triggers; may be repeated [default: those from folders and the main jar]
    #[arg(long, value_name = "GLOB[:GLOB...]")]
    pub(super) app: Vec<Globs>,

    #[command(flatten)]
    boundaries: BoundaryArgs,
}

impl AnalysisArgs {
    pub fn read(&self, profile: &Path) -> Result<Recording> {
        Recording::read(profile, Detail::Full, self.boundaries)
    }

    /// Also tells the user of the warnings.
    pub fn analyze<'r>(&self, profile: &Path, recording: &'r Recording) -> Result<Analysis<'r>> {
        let analysis = Analysis::of(profile, recording, self)?;
        warn(profile, &analysis.warnings);
        Ok(analysis)
    }
}
