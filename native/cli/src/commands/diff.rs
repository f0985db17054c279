//! `zinit diff`: did replay help?

use std::path::PathBuf;

use anyhow::Result;
use zinit_profile::Detail;

use super::Verdict;
use crate::comparison::Comparison;
use crate::input::{BoundaryArgs, Recording};
use crate::output::OutputArgs;

/// Compare two runs: fixed, linked as planned, still late, newly late (exit 1 unless fixed)
#[derive(clap::Args)]
pub struct Diff {
    /// The profile of a run without replay
    before: PathBuf,

    /// The profile of a run with it
    after: PathBuf,

    #[command(flatten)]
    boundaries: BoundaryArgs,

    #[command(flatten)]
    output: OutputArgs,
}

impl Diff {
    pub fn run(self) -> Result<Verdict> {
        let before = Recording::open(&self.before, Detail::Plans, self.boundaries)?;
        let after = Recording::open(&self.after, Detail::Plans, self.boundaries)?;
        let comparison = Comparison::of(&before, &after);
        self.output.write(comparison.to_string())?;
        Ok(if comparison.is_fixed() { Verdict::Fine } else { Verdict::LateClassesRemain })
    }
}
