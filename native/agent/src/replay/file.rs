//! A list or plan, read from its file.

use std::fs::File;
use std::path::{Path, PathBuf};

use zinit_profile::{Entry, Plan, PlanError};

use crate::log;

pub struct ReplayFile {
    pub path: PathBuf,
    pub entries: Vec<Entry>,
}

impl ReplayFile {
    /// The error is a whole message.
    pub fn read(path: &Path) -> Result<Self, String> {
        let plan = File::open(path).map_err(PlanError::from).and_then(Plan::read);
        let Plan { entries, skipped } =
            plan.map_err(|error| format!("cannot replay {}: {error}", path.display()))?;
        if let [(line, why), others @ ..] = &skipped[..] {
            let more = if others.is_empty() {
                String::new()
            } else {
                format!(" (and {} more)", others.len())
            };
            log::warn(format_args!("{}: skipped line {line}{more}: {why}", path.display()));
        }
        if entries.is_empty() {
            log::warn(format_args!("{} names no class", path.display()));
        }
        Ok(Self { path: path.to_owned(), entries })
    }
}
