//! Replaces zinit's files in a folder that may also hold the user's: all of them or none, and never another.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use crc32fast::hash as checksum;
use zinit_console::{is_same_file, printable};

/// It says what the folder needs, for people, and which of its files zinit wrote.
pub const MANIFEST: &str = "zinit.manifest";
const HEADER: &str = "# What this folder needs, and the files that zinit wrote into it.";
/// Has the new files until all are written. It is inside the folder, so that they can be renamed into place.
const STAGING: &str = ".zinit-staging";

pub struct Folder {
    pub path: PathBuf,
    /// The names of the files that zinit wrote, and that nobody has changed since.
    own: BTreeSet<PathBuf>,
    /// Those of them that no checksum vouches for. They are replaced, but never removed.
    unlisted: Vec<PathBuf>,
    is_new: bool,
}

impl Folder {
    /// `unlisted` are zinit's although no manifest says so. The `spared` files never are.
    pub fn open(path: PathBuf, unlisted: Vec<PathBuf>, spared: &[PathBuf]) -> Result<Self> {
        let is_new = !path.exists();
        fs::create_dir_all(&path).with_context(|| format!("cannot create {}", path.display()))?;
        let manifest = read_manifest(&path);
        let mut own = BTreeSet::from_iter(unlisted.clone());
        own.extend(manifest.is_some().then(|| MANIFEST.into()));
        // A process that was killed between two renames has left its manifest behind.
        let listed = manifest.into_iter().chain(read_manifest(&path.join(STAGING)));
        own.extend(listed.flatten().filter_map(|(name, listed)| {
            let file = Some(path.join(&name)).filter(|it| it.is_file() && !it.is_symlink())?;
            (checksum(&fs::read(file).ok()?) == listed).then_some(name)
        }));
        own.retain(|name| !spared.iter().any(|file| is_same_file(file, &path.join(name))));
        let folder = Self { path, own, unlisted, is_new };
        folder.check(MANIFEST.as_ref(), None)?;
        Ok(folder)
    }

    /// Whether a file of this name can be shipped without the loss of another. `content` is `None` until it is known.
    pub fn takes(&self, name: &Path, content: Option<&[u8]>) -> bool {
        let path = self.path.join(name);
        let is_there = |content| path.is_file() && fs::read(&path).is_ok_and(|it| it == content);
        self.may_write(name) || content.is_some_and(is_there)
    }

    pub fn check(&self, name: &Path, content: Option<&[u8]>) -> Result<()> {
        ensure!(
            self.takes(name, content),
            "--ship would replace {}, which is not as zinit wrote it, or is an input: move it away, or name another folder",
            self.path.join(name).display()
        );
        Ok(())
    }

    /// Afterwards zinit's files in the folder are exactly these, and a manifest with these `needs`. They take their places in this order.
    pub fn replace(&self, files: &[(PathBuf, Vec<u8>)], needs: &[(&str, String)]) -> Result<()> {
        let turn = File::open(&self.path)?;
        // Some file systems have no locks.
        turn.lock().ok();
        files.iter().try_for_each(|(name, content)| self.check(name, Some(content)))?;
        // A file of the user's that has the right content serves, and stays the user's.
        let mut own = Vec::from_iter(files.iter().filter(|(name, _)| self.may_write(name)));
        let mut manifest = format!("{HEADER}\nzinit {}\n", env!("CARGO_PKG_VERSION"));
        manifest.extend(needs.iter().map(|(key, value)| format!("{key} {}\n", printable(value))));
        for (name, content) in BTreeSet::from_iter(&own) {
            manifest += &format!("file {:08x} {}\n", checksum(content), printable(name.display()));
        }
        let manifest = (MANIFEST.into(), manifest.into_bytes());
        own.push(&manifest);

        let staging = self.path.join(STAGING);
        fs::remove_dir_all(&staging).ok();
        let result = self.exchange(&own, &staging);
        fs::remove_dir_all(&staging).ok();
        result?;
        let stays =
            |name: &PathBuf| own.iter().any(|it| it.0 == *name) || self.unlisted.contains(name);
        for name in self.own.iter().filter(|name| !stays(name)) {
            fs::remove_file(self.path.join(name)).ok();
            let parents = name.ancestors().skip(1).filter(|it| !it.as_os_str().is_empty());
            parents.for_each(|parent| _ = fs::remove_dir(self.path.join(parent)));
        }
        Ok(())
    }

    fn exchange(&self, files: &[&(PathBuf, Vec<u8>)], staging: &Path) -> Result<()> {
        let failed = |name: &Path| format!("cannot write {}", self.path.join(name).display());
        let backup = |index: usize| staging.join(format!(".older-{index}"));
        for (index, (name, content)) in files.iter().enumerate() {
            stage(content, &staging.join(name), &self.path.join(name), &backup(index))
                .with_context(|| failed(name))?;
        }
        for (done, (name, _)) in files.iter().enumerate() {
            let path = self.path.join(name);
            let moved = fs::create_dir_all(path.with_file_name(""))
                .and_then(|()| fs::rename(staging.join(name), &path));
            if moved.is_err() {
                for (index, (name, _)) in files[..done].iter().enumerate() {
                    let path = self.path.join(name);
                    fs::rename(backup(index), &path).or_else(|_| fs::remove_file(&path)).ok();
                }
                return moved.with_context(|| failed(name));
            }
        }
        Ok(())
    }

    fn may_write(&self, name: &Path) -> bool {
        self.own.contains(name) || self.path.join(name).symlink_metadata().is_err()
    }
}

impl Drop for Folder {
    /// Only an empty folder goes.
    fn drop(&mut self) {
        if self.is_new {
            fs::remove_dir(&self.path).ok();
        }
    }
}

/// The files that it lists, each with its checksum. `None` if the folder has no manifest of zinit's.
fn read_manifest(folder: &Path) -> Option<Vec<(PathBuf, u32)>> {
    let text = fs::read_to_string(folder.join(MANIFEST)).ok()?;
    let file = |line: &str| {
        let (checksum, name) = line.strip_prefix("file ")?.split_once(' ')?;
        let checksum = u32::from_str_radix(checksum, 16).ok()?;
        is_inside(name.as_ref()).then(|| (name.into(), checksum))
    };
    Some(text.strip_prefix(HEADER)?.lines().filter_map(file).collect())
}

/// Whether this relative path stays within its folder.
pub fn is_inside(name: &Path) -> bool {
    name.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
}

fn stage(content: &[u8], staged: &Path, older: &Path, backup: &Path) -> io::Result<()> {
    fs::create_dir_all(staged.with_file_name(""))?;
    let mut file = File::create(staged)?;
    file.write_all(content)?;
    file.sync_data()?;
    if older.exists() {
        fs::hard_link(older, backup).or_else(|_| fs::copy(older, backup).map(drop))?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ship(path: &Path, files: &[(&str, &str)], spared: &[PathBuf]) -> Result<()> {
        let files = Vec::from_iter(files.iter().map(|&(name, text)| (name.into(), text.into())));
        Folder::open(path.into(), Vec::new(), spared)?.replace(&files, &[])
    }

    fn listing(path: &Path) -> Vec<String> {
        let entries = walkdir::WalkDir::new(path).min_depth(1).sort_by_file_name().into_iter();
        let line = |it: walkdir::DirEntry| {
            let name = it.path().strip_prefix(path).unwrap().display();
            format!("{name}={}", fs::read_to_string(it.path()).unwrap_or_default())
        };
        entries.flatten().filter(|it| it.file_name() != MANIFEST).map(line).collect()
    }

    #[test]
    fn only_unchanged_files_of_zinit_are_replaced_or_removed() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path();
        fs::write(path.join("theirs"), "same").unwrap();
        let first =
            [("a", "1"), ("sub/b", "1"), ("edited", "1"), ("read", "1"), ("theirs", "same")];
        ship(path, &first, &[]).unwrap();
        fs::write(path.join("edited"), "by hand").unwrap();
        let (before, inputs) = (listing(path), [path.join("./read")]);
        for name in ["theirs", "edited", "read", "sub"] {
            let error = ship(path, &[("a", "2"), (name, "2")], &inputs).unwrap_err();
            assert!(error.to_string().contains(&format!("/{name}, which")), "{error}");
            assert_eq!(listing(path), before);
        }
        ship(path, &[("a", "2")], &inputs).unwrap();
        assert_eq!(listing(path), ["a=2", "edited=by hand", "read=1", "theirs=same"]);
    }

    #[test]
    fn a_rename_that_fails_brings_the_older_files_back() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path();
        ship(path, &[("a", "1")], &[]).unwrap();
        fs::write(path.join("sub"), "no folder").unwrap();
        let error = ship(path, &[("a", "2"), ("new", "2"), ("sub/b", "2")], &[]).unwrap_err();
        assert!(error.to_string().ends_with("sub/b"), "{error}");
        assert_eq!(listing(path), ["a=1", "sub=no folder"]);
        ship(path, &[("a", "3")], &[]).unwrap();
    }
}
