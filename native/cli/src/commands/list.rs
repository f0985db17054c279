//! `zinit list`: the list or plan for the next run.

use std::path::PathBuf;

use anyhow::Result;
use zinit_profile::{Detail, Globs, InitPolicy, Listing};

use super::Verdict;
use crate::input::{BoundaryArgs, Recording};
use crate::output::OutputArgs;

/// Write the force-init list, or a plan
#[derive(clap::Args)]
pub struct List {
    profile: PathBuf,

    /// Write a plan: with loaders, and linking what it need not initialize
    #[arg(long)]
    plan: bool,

    /// Which classes the plan initializes; implies --plan [default: costly]
    #[arg(long, value_name = "all|costly|none")]
    init: Option<InitPolicy>,

    /// Leave out names that match; may be repeated
    #[arg(long, value_name = "GLOB[:GLOB...]")]
    exclude: Vec<Globs>,

    #[command(flatten)]
    boundaries: BoundaryArgs,

    #[command(flatten)]
    output: OutputArgs,
}

impl List {
    pub fn run(self) -> Result<Verdict> {
        let recording = Recording::open(&self.profile, Detail::Lists, self.boundaries)?;
        let exclude = self.exclude.into_iter().collect();
        let listing = Listing::new(&recording.profile, recording.boundaries, &exclude)?;
        let is_plan = self.plan || self.init.is_some();
        let result =
            if is_plan { listing.plan(self.init.unwrap_or_default()) } else { listing.list() };
        self.output.write(result.to_string())?;
        Ok(Verdict::Fine)
    }
}
