//! The profile, which grows as the JVM runs.

use std::fs::{File, TryLockError};
use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use super::name::{FOREIGN, IN_USE, Name};
use super::{Ownership, PATIENCE};
use crate::{log, os};

pub struct StreamedFile {
    pub path: PathBuf,
    file: File,
    /// Held for as long as the profile is written.
    _name: Arc<Name>,
}

impl StreamedFile {
    /// Leaves the content alone, since the agent may yet refuse to start. `main` is this JVM's main class or jar.
    pub(super) fn open(name: Arc<Name>, ownership: &Ownership, main: &str) -> io::Result<Self> {
        let writer = name.writer();
        let is_foreign = !ownership.is_service()
            && writer.as_ref().is_some_and(|it| !is_same_program(&it.main, main));
        let is_free = match ownership.is_service() {
            true => name.take(),
            false => !is_foreign && !writer.as_ref().is_some_and(os::process::is_alive),
        };
        let open = |path: PathBuf| -> io::Result<Self> {
            let file =
                File::options().read(true).write(true).create(true).truncate(false).open(&path)?;
            Ok(Self { path, file, _name: name.clone() })
        };
        if let Some(real) = is_free.then(|| open(name.path.clone())).transpose()? {
            // This lock also reaches other machines. Some file systems have none.
            let is_in_use = real.file.metadata()?.is_file()
                && matches!(real.file.try_lock(), Err(TryLockError::WouldBlock));
            if !is_in_use {
                return Ok(real);
            }
        }
        if ownership.is_service() {
            return open(name.give_up(IN_USE));
        }
        let (reason, own) = (if is_foreign { FOREIGN } else { IN_USE }, open(name.own_path())?);
        log::info(format_args!(
            "{reason} {}, so this one writes {} for now",
            name.path.display(),
            own.path.display()
        ));
        let _ = own.file.try_lock();
        ownership.displace_profile(name);
        Ok(own)
    }

    pub fn file(&self) -> &File {
        &self.file
    }

    pub(super) fn empty(&self) -> io::Result<()> {
        let file = self.file.try_clone()?;
        os::within(PATIENCE, move || {
            if file.metadata()?.is_file() {
                file.set_len(0)?;
                io::Seek::rewind(&mut &file)?;
            }
            Ok(())
        })?
    }
}

/// A new version, or a new folder, does not make another program.
fn is_same_program(one: &str, other: &str) -> bool {
    let stem = |main: &str| -> String {
        let name = main.rsplit('/').next().unwrap_or_default();
        name.chars().filter(|c| c.is_alphabetic()).collect()
    };
    one.is_empty() || stem(one) == stem(other)
}

#[test]
fn programs_differ_by_more_than_version_and_folder() {
    assert!(is_same_program("/v1/shop-1.9.jar", "shop-2.0.1.jar"));
    assert!(is_same_program("", "shop.Main"));
    assert!(!is_same_program("shop.Main", "shop.CleanUp"));
}
