//! What is fetched or compiled once and shared by all test processes.

use std::env;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use rustix::fs::{FlockOperation, flock};
use walkdir::WalkDir;

/// `ZINIT_CACHE`, else `~/.cache/zinit-build`.
pub fn cache_dir() -> PathBuf {
    match env::var_os("ZINIT_CACHE") {
        Some(dir) => dir.into(),
        None => env::home_dir().expect("a home folder").join(".cache/zinit-build"),
    }
}

/// A folder that `fill` fills once for each `name` and `inputs`. It is renamed afterwards, so it appears whole or not at all.
pub fn cached(name: &str, inputs: impl Hash, fill: impl FnOnce(&Path)) -> PathBuf {
    let mut hasher = DefaultHasher::new();
    inputs.hash(&mut hasher);
    let key = format!("{}-{:016x}", name.replace(['/', ':'], "-"), hasher.finish());
    let parent = cache_dir().join("built");
    let done = parent.join(&key);
    let _lock = lock(&key);
    if !done.exists() {
        fs::create_dir_all(&parent).unwrap();
        let unfinished = tempfile::tempdir_in(&parent).unwrap();
        fill(unfinished.path());
        fs::rename(unfinished.keep(), &done).unwrap();
    }
    done
}

/// Excludes other threads and processes until the file is dropped.
pub(crate) fn lock(name: &str) -> File {
    let dir = cache_dir().join("locks");
    fs::create_dir_all(&dir).unwrap();
    let file = File::create(dir.join(name)).unwrap();
    flock(&file, FlockOperation::LockExclusive).unwrap();
    file
}

/// The files under a folder, by relative path, with their content.
#[derive(Hash)]
pub(crate) struct Tree(pub Vec<(PathBuf, Vec<u8>)>);

impl Tree {
    pub fn read(dir: &Path) -> Self {
        let entries = WalkDir::new(dir).sort_by_file_name().into_iter().map(Result::unwrap);
        let files = entries.filter(|entry| entry.file_type().is_file());
        Self(
            files
                .map(|file| {
                    (file.path().strip_prefix(dir).unwrap().into(), fs::read(file.path()).unwrap())
                })
                .collect(),
        )
    }

    pub fn write(&self, dir: &Path) {
        for (path, content) in &self.0 {
            write_file(&dir.join(path), content);
        }
    }
}

pub(crate) fn write_file(path: &Path, content: &[u8]) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, content).unwrap();
}
