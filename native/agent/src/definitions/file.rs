//! The file that a class came from, and whether it has been written since.

use std::ffi::OsString;
use std::os::unix::ffi::OsStringExt;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use percent_encoding::percent_decode_str;

/// A jar, or a class file in a folder.
pub struct SeenFile {
    path: PathBuf,
    stamp: (u64, i64, i64),
}

impl SeenFile {
    /// `None` unless the class's `source` is a file of this machine, or lies inside one.
    pub fn of(source: &str, class: &str) -> Option<Self> {
        let url = source.trim_start_matches("jar:").strip_prefix("file:")?.split('!').next()?;
        let mut path = PathBuf::from(OsString::from_vec(percent_decode_str(url).collect()));
        if url.ends_with('/') {
            path.push(class.replace('.', "/") + ".class");
        }
        Some(Self { stamp: stamp(&path)?, path })
    }

    /// A file that is gone has not been written: programs remove their temporary ones as they end.
    pub fn has_been_written(&self) -> bool {
        stamp(&self.path).is_some_and(|now| now != self.stamp)
    }
}

fn stamp(path: &Path) -> Option<(u64, i64, i64)> {
    path.metadata().ok().map(|it| (it.ino(), it.ctime(), it.ctime_nsec()))
}
