//! `zinit.manifest`: what a shipped folder needs, for people, and which of its files zinit wrote.

use std::collections::BTreeMap;
use std::fmt;
use std::fs;
use std::path::{Component, Path, PathBuf};

use zinit_console::printable;

pub const FILE_NAME: &str = "zinit.manifest";
const HEADER: &str = "# What this folder needs, and the files that zinit wrote into it.";

#[derive(Default)]
pub struct Manifest {
    /// Each is a key and its value.
    pub needs: Vec<(&'static str, String)>,
    /// With the checksum of each.
    pub files: BTreeMap<PathBuf, u32>,
}

impl Manifest {
    /// Only the files. `None` if the folder has no manifest of zinit's.
    pub fn read(folder: &Path) -> Option<Self> {
        let text = fs::read_to_string(folder.join(FILE_NAME)).ok()?;
        let file = |line: &str| {
            let (checksum, name) = line.strip_prefix("file ")?.split_once(' ')?;
            let checksum = u32::from_str_radix(checksum, 16).ok()?;
            is_inside(name.as_ref()).then(|| (name.into(), checksum))
        };
        let files = text.strip_prefix(HEADER)?.lines().filter_map(file).collect();
        Some(Self { needs: Vec::new(), files })
    }
}

impl fmt::Display for Manifest {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "{HEADER}\nzinit {}", env!("CARGO_PKG_VERSION"))?;
        for (key, value) in &self.needs {
            writeln!(out, "{key} {}", printable(value))?;
        }
        self.files.iter().try_for_each(|(name, checksum)| {
            writeln!(out, "file {checksum:08x} {}", printable(name.to_string_lossy()))
        })
    }
}

/// Whether this relative path stays within its folder.
pub fn is_inside(name: &Path) -> bool {
    name.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
}
