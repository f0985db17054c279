//! A list or plan, read from its file.

use std::fmt::Display;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use zinit_formats::{Entry, Globs, Plan, PlanError, PlanFormat};

use crate::log;

pub struct ReplayFile {
    pub path: PathBuf,
    pub plan: Plan,
}

impl ReplayFile {
    /// The error is a whole message.
    pub fn read(path: &Path) -> Result<Self, String> {
        let plan = File::open(path).map_err(PlanError::from).and_then(Plan::read_for_replay);
        let refusal = |why: &dyn Display| format!("cannot replay {}: {why}", path.display());
        let (plan, format) = plan.map_err(|error| refusal(&error))?;
        let Plan { entries, skipped, .. } = &plan;
        if let ([], [(line, why), ..]) = (&entries[..], &skipped[..]) {
            return Err(refusal(&format_args!("no line of it can be read; line {line}: {why}")));
        }
        if let [(line, why), others @ ..] = &skipped[..] {
            let more = if others.is_empty() {
                String::new()
            } else {
                format!(" (and {} more)", others.len())
            };
            log::warn(format_args!("{}: skipped line {line}{more}: {why}", path.display()));
        }
        // A plan is empty on purpose where a cache holds all its classes.
        let is_meant =
            || path.is_file() && fs::read_to_string(path).is_ok_and(|it| Plan::is_framed(&it));
        if entries.is_empty() && !is_meant() {
            log::warn(format_args!("{} names no class", path.display()));
        }
        if format != PlanFormat::Own {
            log::info(format_args!(
                "{} is {format}, which also names classes that were never initialized, so its classes are only linked",
                path.display()
            ));
        }
        Ok(Self { path: path.to_owned(), plan })
    }

    /// Each entry, and whether replay leaves it alone: it is skipped, or of an excluded class's family.
    pub fn into_entries(mut self, exclude: &Globs) -> impl Iterator<Item = (Entry, bool)> {
        self.plan.unseal_users_of(|name| exclude.matches(name));
        let leaving = self.plan.leaving_with(|name| exclude.matches(name));
        self.plan.entries.into_iter().zip(leaving).map(|(entry, is_leaving)| {
            let is_excluded = is_leaving || entry.is_skipped();
            (entry, is_excluded)
        })
    }
}
