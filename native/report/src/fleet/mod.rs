//! Many JVMs' profiles, in memory that does not grow with their number.
//!
//! `files` finds and reads the profiles, and `summary` adds up what was late in them. [`Fleet`] makes each one's own plan,
//! `merge` counts in how many of those each class stands, and `order` finds one order that agrees with them all. `startup`
//! counts the other classes.

mod files;
mod merge;
mod order;
mod startup;
mod summary;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use zinit_console::tell;
use zinit_formats::{Detail, Globs, InitPolicy, Listing, Plan, Startup};

pub use self::files::Files;
pub use self::merge::Share;
use self::merge::{JvmPlan, Merge};
pub use self::summary::{Mean, Summary};
use crate::input::{BoundaryArgs, Recording, warn};

pub struct Fleet {
    pub boundaries: BoundaryArgs,
    pub exclude: Globs,
    /// `None` for a list.
    pub policy: Option<InitPolicy>,
    pub min_share: Share,
    /// Whether the plan also names the classes that were not late.
    pub has_startup: bool,
}

impl Fleet {
    /// Fails only if no profile at all can be read.
    pub fn merge(&self, arguments: &[PathBuf]) -> Result<Plan> {
        let files = Files::find(arguments)?;
        let as_wanted = |plan: Plan| if self.policy.is_some() { plan } else { plan.into_list() };
        if files.count() == 1 {
            let (JvmPlan { mut plan, startup, .. }, warnings) = self.read(&files.paths[0])?;
            warn(&files.paths[0], &warnings);
            plan.set_startup(startup);
            return Ok(as_wanted(plan));
        }
        let mut merge = Merge::default();
        let read = files.read_all(&|file| self.read(file), |plan| merge.add(plan))?;
        let plan = as_wanted(merge.finish(self.min_share));
        let classes = plan.entries.len() + plan.startup.classes.len();
        tell(format_args!("{classes} classes from {read} of {} profiles", files.count()));
        Ok(plan)
    }

    fn read(&self, file: &Path) -> Result<(JvmPlan, Vec<String>)> {
        let detail = if self.policy.is_some() { Detail::Plans } else { Detail::Lists };
        let (recording, mut startup) = match self.has_startup {
            true => {
                startup::read(file, self.boundaries).with_context(|| file.display().to_string())?
            }
            false => (Recording::read(file, detail, self.boundaries)?, Startup::default()),
        };
        startup.classes.retain(|class| !self.exclude.matches(&class.name));
        let listing = Listing::new(&recording.profile, recording.boundaries, &self.exclude)
            .with_context(|| file.display().to_string())?;
        let plan =
            self.policy.map_or_else(|| listing.list_for_merge(), |policy| listing.plan(policy));
        let failed = listing.failed().map(str::to_owned).collect();
        let excluded = listing.excluded().map(str::to_owned).collect();
        Ok((JvmPlan { plan, failed, excluded, startup }, recording.warnings()))
    }
}
