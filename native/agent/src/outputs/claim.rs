//! Making a file this process's own, without harm to another JVM that is using it.

use std::fs::{self, File, TryLockError};
use std::hash::BuildHasher;
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};

use rustc_hash::FxBuildHasher;
use zinit_profile::{Process, write_atomically};

use crate::os::{self, NameLock, process};

pub enum Refusal {
    /// A living process writes it.
    Taken,
    Io(io::Error),
}

impl From<io::Error> for Refusal {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

/// A file that grows as the JVM runs.
pub struct StreamedFile {
    pub path: PathBuf,
    pub file: File,
}

impl StreamedFile {
    /// Leaves the content alone, for another output may yet turn out to be taken.
    pub fn claim(path: PathBuf) -> Result<Self, Refusal> {
        let file =
            File::options().read(true).write(true).create(true).truncate(false).open(&path)?;
        // The lock also reaches other containers, whose pids mean nothing here. Some file systems have none.
        if file.metadata()?.is_file()
            && (matches!(file.try_lock(), Err(TryLockError::WouldBlock)) || writer_lives(&file))
        {
            return Err(Refusal::Taken);
        }
        Ok(Self { path, file })
    }

    pub fn empty(&mut self) -> io::Result<()> {
        if self.file.metadata()?.is_file() {
            self.file.set_len(0)?;
            self.file.rewind()?;
        }
        Ok(())
    }
}

/// A file that is written in one piece.
pub struct WholeFile {
    pub path: PathBuf,
    /// A list holds nothing but names, and is replaced by renaming, so it can neither name its
    /// writer nor carry a lock.
    _lock: Option<NameLock>,
}

impl WholeFile {
    pub fn claim(path: PathBuf) -> Result<Self, Refusal> {
        match fs::metadata(&path) {
            Ok(metadata) if metadata.is_dir() => {
                return Err(io::Error::from(io::ErrorKind::IsADirectory).into());
            }
            Ok(metadata) if !metadata.is_file() => return Ok(Self { path, _lock: None }),
            _ => {}
        }
        let absolute = std::path::absolute(&path)?;
        let folder = fs::canonicalize(absolute.parent().unwrap_or(Path::new("/")))?;
        os::check_writable(&folder)?;

        let name = format!("zinit/{:x}", FxBuildHasher.hash_one((folder, absolute.file_name())));
        let lock = NameLock::take(&name);
        let is_locked = lock.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::AddrInUse);
        if is_locked || File::open(&path).is_ok_and(|file| writer_lives(&file)) {
            return Err(Refusal::Taken);
        }
        Ok(Self { path, _lock: lock.ok() })
    }

    pub fn write(&self, content: &str) -> io::Result<()> {
        write_atomically(&self.path, content.as_bytes())
    }
}

fn writer_lives(file: &File) -> bool {
    let mut head = Vec::new();
    let _ = file.take(4096).read_to_end(&mut head);
    Process::named_in(&String::from_utf8_lossy(&head))
        .is_some_and(|writer| process::is_alive(&writer))
}
