//! The profile, which grows as the JVM runs.

use std::fs::{File, TryLockError};
use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use super::IO_TIMEOUT;
use super::name::Name;
use crate::os;

pub struct StreamedFile {
    pub path: PathBuf,
    file: File,
    /// Held for as long as the profile is written.
    _name: Arc<Name>,
}

impl StreamedFile {
    /// Leaves the content alone, since the agent may yet refuse to start.
    pub(super) fn open(name: Arc<Name>) -> io::Result<Self> {
        let open = |path: PathBuf| -> io::Result<(Self, bool)> {
            let file =
                File::options().read(true).write(true).create(true).truncate(false).open(&path)?;
            // This lock also reaches other machines. Some file systems have none.
            let is_in_use = file.metadata()?.is_file()
                && matches!(file.try_lock(), Err(TryLockError::WouldBlock));
            Ok((Self { path, file, _name: name.clone() }, is_in_use))
        };
        let (profile, is_in_use) = open(name.target(None))?;
        Ok(if is_in_use { open(name.give_up())?.0 } else { profile })
    }

    pub fn file(&self) -> &File {
        &self.file
    }

    pub(super) fn empty(&self) -> io::Result<()> {
        let file = self.file.try_clone()?;
        os::within(IO_TIMEOUT, move || {
            if file.metadata()?.is_file() {
                file.set_len(0)?;
                io::Seek::rewind(&mut &file)?;
            }
            Ok(())
        })?
    }
}
