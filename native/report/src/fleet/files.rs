//! The files that the arguments of `zinit list` stand for.

use std::collections::HashSet;
use std::path::{self, PathBuf};

use anyhow::{Error, anyhow};
use walkdir::{DirEntry, WalkDir};

/// Each file once, a folder's in order of name, and what could not be looked into.
pub fn expand(arguments: &[PathBuf]) -> (Vec<PathBuf>, Vec<Error>) {
    let (mut files, mut errors) = (Vec::new(), Vec::new());
    for argument in arguments {
        if !argument.is_dir() {
            files.push(argument.clone());
            continue;
        }
        let walk = WalkDir::new(argument).follow_links(true).min_depth(1).sort_by_file_name();
        for entry in walk.into_iter().filter_entry(may_hold_profile) {
            match entry {
                Ok(entry) => files.extend(entry.file_type().is_file().then(|| entry.into_path())),
                Err(error) => errors.push(anyhow!("{error}")),
            }
        }
    }
    let mut seen = HashSet::new();
    files.retain(|file| seen.insert(path::absolute(file).unwrap_or_else(|_| file.clone())));
    (files, errors)
}

/// The agent writes lists and plans beside its profiles.
fn may_hold_profile(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    let is_list =
        entry.file_type().is_file() && (name.ends_with(".list") || name.ends_with(".plan"));
    !name.starts_with('.') && !is_list
}
