//! `zinit list`: the list or plan for the next run.

use std::path::PathBuf;

use anyhow::Result;
use zinit_console::OutputArgs;
use zinit_formats::{Entry, Globs, InitPolicy};
use zinit_report::fleet::{Fleet, Share};
use zinit_report::input::BoundaryArgs;

/// Write the force-init list or a plan, from one profile or many
///
/// A folder stands for every file under it but hidden ones, lists and plans. A file that cannot be used is named and
/// not counted. Where profiles disagree on the order, the earlier one wins. A class is initialized if any profile's
/// plan does so, and left out if it failed in any.
#[derive(clap::Args)]
pub struct List {
    /// Profiles, gzipped (.gz) or not, and folders of them
    #[arg(required = true, value_name = "PROFILE")]
    profiles: Vec<PathBuf>,

    /// Write a plan, which names loaders and only links until fix has proven it
    #[arg(long)]
    plan: bool,

    /// Also name the classes of start-up, so that the plan alone serves zinit build; implies --plan
    #[arg(long)]
    startup: bool,

    /// Which classes the plan initializes, as the agent's option init; implies --plan [default: proven]
    #[arg(long, value_name = "all|costly|proven|none")]
    init: Option<InitPolicy>,

    /// Keep only the classes that were late in at least this share of the profiles
    #[arg(long, value_name = "PERCENT", default_value = "0")]
    min_share: Share,

    /// Leave out names that match, with their families; may be repeated
    #[arg(long, value_name = "GLOB[:GLOB...]")]
    exclude: Vec<Globs>,

    #[command(flatten)]
    boundaries: BoundaryArgs,

    #[command(flatten)]
    output: OutputArgs,
}

impl List {
    pub fn run(self) -> Result<()> {
        self.output.check_spares(&self.profiles)?;
        let fleet = Fleet {
            boundaries: self.boundaries,
            exclude: self.exclude.into_iter().collect(),
            policy: self.init.or((self.plan || self.startup).then(InitPolicy::default)),
            min_share: self.min_share,
            has_startup: self.startup,
        };
        let mut merged = fleet.merge(&self.profiles)?;
        // Only initializers have an order. That of names stays the same from one recording to the next.
        if self.startup && !merged.entries.iter().any(Entry::initializes) {
            merged.entries.sort_by_cached_key(ToString::to_string);
        }
        self.output.write(if fleet.policy.is_some() { merged.framed() } else { merged.to_string() })
    }
}
