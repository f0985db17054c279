//! One list or plan from many JVMs' profiles, in memory that does not grow with their number.
//!
//! `files` finds the profiles. [`Fleet`] reads them on every core and makes each one's own plan, `merge` counts in how
//! many of those each class stands, and `order` finds one order that agrees with them all. `startup` counts the other classes.

pub mod files;
mod merge;
mod order;
mod startup;

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::mpsc::sync_channel;
use std::thread;

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use zinit_formats::{Detail, Globs, InitPolicy, Listing, Plan, Startup};

pub use self::merge::Share;
use self::merge::{Merge, Merged, Vote};
use crate::input::{BoundaryArgs, Recording};
use zinit_console::tell;

/// How many results each reader may be ahead of the merge.
const READ_AHEAD: usize = 4;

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
        let (files, unreadable) = files::expand(arguments);
        if let ([file], []) = (&files[..], &unreadable[..]) {
            let (Vote { mut plan, startup, .. }, warnings) = self.read(file)?;
            warnings.iter().for_each(tell);
            plan.set_startup(startup);
            return Ok(self.as_wanted(plan));
        }
        let skip = |error: &anyhow::Error| tell(format_args!("skipped {error:#}"));
        unreadable.iter().for_each(skip);

        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} profiles, {eta} left")?;
        let progress = ProgressBar::new(files.len() as u64).with_style(style);
        let mut merge = Merge::default();
        self.read_in_parallel(&files, |result| {
            match result {
                Ok((vote, warnings)) => {
                    warnings.iter().for_each(|warning| progress.suspend(|| tell(warning)));
                    merge.add(vote);
                }
                Err(error) => progress.suspend(|| skip(&error)),
            }
            progress.inc(1);
        });
        progress.finish_and_clear();

        let (read, all) = (merge.profiles(), files.len() + unreadable.len());
        ensure!(all > 0, "no profile in {}", arguments[0].display());
        ensure!(read > 0, "none of the {all} files is a usable profile");
        let Merged { plan, vetoed, relatives } = merge.finish(self.min_share);
        let plan = self.as_wanted(plan);
        vetoed.iter().for_each(|name| {
            tell(format_args!(
                "left out {name}: in some JVM its initializer, or one that it ran, failed"
            ))
        });
        if relatives > 0 {
            tell(format_args!(
                "left out {relatives} more, for sharing an initializer with a class that was left out"
            ));
        }
        tell(format_args!(
            "{} classes from {read} of {all} profiles",
            plan.entries.len() + plan.startup.classes.len()
        ));
        Ok(plan)
    }

    fn as_wanted(&self, plan: Plan) -> Plan {
        if self.policy.is_some() { plan } else { plan.into_list() }
    }

    /// `take` gets the results in the order of `files`, so that the output does not depend on timing.
    fn read_in_parallel(&self, files: &[PathBuf], take: impl FnMut(Result<(Vote, Vec<String>)>)) {
        let readers = thread::available_parallelism().map_or(1, NonZeroUsize::get).min(files.len());
        thread::scope(|scope| {
            let spawn_reader = |first| {
                let (sender, receiver) = sync_channel(READ_AHEAD);
                let share = files.iter().skip(first).step_by(readers);
                scope.spawn(move || {
                    share.map(|file| self.read(file)).all(|result| sender.send(result).is_ok())
                });
                receiver
            };
            let receivers: Vec<_> = (0..readers).map(spawn_reader).collect();
            receivers.iter().cycle().map_while(|receiver| receiver.recv().ok()).for_each(take);
        });
    }

    fn read(&self, file: &Path) -> Result<(Vote, Vec<String>)> {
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
        let warnings = recording
            .warnings()
            .into_iter()
            .map(|warning| format!("warning: {}: {warning}", file.display()))
            .collect();
        Ok((Vote { plan, failed, excluded, startup }, warnings))
    }
}
