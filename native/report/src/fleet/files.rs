//! Finds the profiles that a command's arguments stand for, and reads them on every core.

use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::path::{self, Path, PathBuf};
use std::sync::mpsc::sync_channel;
use std::thread;

use anyhow::{Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use walkdir::{DirEntry, WalkDir};
use zinit_console::tell;

use crate::input::warn;

/// How many results each thread may be ahead of the one that takes them.
const READ_AHEAD: usize = 4;

pub struct Files {
    /// Each file once, and a folder's in order of name. Never empty.
    pub paths: Vec<PathBuf>,
    /// How many could not be looked into.
    unreadable: usize,
}

impl Files {
    pub fn find(arguments: &[PathBuf]) -> Result<Self> {
        let (mut paths, mut unreadable) = (Vec::new(), 0);
        for argument in arguments {
            if !argument.is_dir() {
                paths.push(argument.clone());
                continue;
            }
            let walk = WalkDir::new(argument).follow_links(true).min_depth(1).sort_by_file_name();
            for entry in walk.into_iter().filter_entry(may_hold_profile) {
                match entry {
                    Ok(entry) => {
                        paths.extend(entry.file_type().is_file().then(|| entry.into_path()))
                    }
                    Err(error) => {
                        tell(format_args!("skipped {error}"));
                        unreadable += 1;
                    }
                }
            }
        }
        let mut seen = HashSet::new();
        paths.retain(|file| seen.insert(path::absolute(file).unwrap_or_else(|_| file.clone())));
        ensure!(!paths.is_empty(), "no profile in {}", arguments[0].display());
        Ok(Self { paths, unreadable })
    }

    pub fn count(&self) -> usize {
        self.paths.len() + self.unreadable
    }

    /// `read` gives a result and its warnings. `take` gets the results in the order of the files, so that the output does
    /// not depend on timing. Tells of each file that it skips, and fails only if that is all of them.
    pub(super) fn read_all<T: Send>(
        &self,
        read: &(impl Fn(&Path) -> Result<(T, Vec<String>)> + Sync),
        mut take: impl FnMut(T),
    ) -> Result<usize> {
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} profiles, {eta} left")?;
        let progress = ProgressBar::new(self.paths.len() as u64).with_style(style);
        let threads =
            thread::available_parallelism().map_or(1, NonZeroUsize::get).min(self.paths.len());
        let mut usable = 0;
        thread::scope(|scope| {
            let receivers = Vec::from_iter((0..threads).map(|first| {
                let (sender, receiver) = sync_channel(READ_AHEAD);
                let mut files = self.paths.iter().skip(first).step_by(threads);
                scope.spawn(move || files.all(|file| sender.send(read(file)).is_ok()));
                receiver
            }));
            let results = receivers.iter().cycle().map_while(|receiver| receiver.recv().ok());
            for (file, result) in self.paths.iter().zip(results) {
                match result {
                    Ok((result, warnings)) => {
                        if !warnings.is_empty() {
                            progress.suspend(|| warn(file, &warnings));
                        }
                        take(result);
                        usable += 1;
                    }
                    Err(error) => progress.suspend(|| tell(format_args!("skipped {error:#}"))),
                }
                progress.inc(1);
            }
        });
        progress.finish_and_clear();
        ensure!(usable > 0, "none of the {} files is a usable profile", self.count());
        Ok(usable)
    }
}

/// The agent writes lists and plans beside its profiles.
fn may_hold_profile(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    let is_list =
        entry.file_type().is_file() && (name.ends_with(".list") || name.ends_with(".plan"));
    !name.starts_with('.') && !is_list
}
