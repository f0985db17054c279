//! Making a file this process's own, without harm to another JVM that is using it.

use std::fs::{self, File, TryLockError};
use std::hash::BuildHasher;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use parking_lot::Mutex;
use rustc_hash::FxBuildHasher;
use zinit_profile::{Process, write_atomically};

use super::PATIENCE;
use crate::os::{self, NameLock, label, process, standard_streams};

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

pub struct Claimed<T> {
    pub file: T,
    /// The main class or jar of the JVM that wrote what is there now, if that is known.
    pub left_by: Option<String>,
}

/// A file that grows as the JVM runs.
pub struct StreamedFile {
    pub path: PathBuf,
    pub file: File,
}

impl StreamedFile {
    /// Leaves the content alone, for another output may yet turn out to be taken.
    pub fn claim(path: PathBuf) -> Result<Claimed<Self>, Refusal> {
        spare_standard_streams(&path)?;
        let file =
            File::options().read(true).write(true).create(true).truncate(false).open(&path)?;
        let mut left_by = None;
        if file.metadata()?.is_file() {
            // The lock also reaches other containers, whose pids mean nothing here. Some file systems have none.
            if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
                return Err(Refusal::Taken);
            }
            left_by = ended_writer(&file)?;
        }
        Ok(Claimed { file: Self { path, file }, left_by })
    }

    pub fn empty(&self) -> io::Result<()> {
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

/// A file that is written in one piece. Its clones are the same claim.
#[derive(Clone)]
pub struct WholeFile(Arc<Whole>);

struct Whole {
    path: Mutex<PathBuf>,
    main: String,
    /// Locked while the file is changed, so that a write which was given up on cannot overtake a later one.
    state: Mutex<State>,
}

struct State {
    /// A list holds nothing but names, and is replaced by renaming, so it can neither name its
    /// writer nor carry a lock.
    lock: Option<NameLock>,
    is_written: bool,
}

impl WholeFile {
    /// `main` is this JVM's main class or jar.
    pub fn claim(path: PathBuf, main: String) -> Result<Claimed<Self>, Refusal> {
        spare_standard_streams(&path)?;
        let (lock, left_by) = match fs::metadata(&path) {
            Ok(metadata) if metadata.is_dir() => {
                return Err(io::Error::from(io::ErrorKind::IsADirectory).into());
            }
            Ok(metadata) if !metadata.is_file() => (None, None),
            _ => {
                let lock = lock_name(&path)?;
                let named = File::open(&path).map_or(Ok(None), |file| ended_writer(&file))?;
                (lock, named.or_else(|| label::get(&path)))
            }
        };
        let state = Mutex::new(State { lock, is_written: false });
        Ok(Claimed { file: Self(Arc::new(Whole { path: path.into(), main, state })), left_by })
    }

    pub fn path(&self) -> PathBuf {
        self.0.path.lock().clone()
    }

    pub fn write(&self, content: String) -> io::Result<()> {
        self.change(move |this, state| {
            write_atomically(&this.path(), content.as_bytes())?;
            label::set(&this.path(), &this.0.main);
            state.is_written = true;
            Ok(())
        })
    }

    /// Removes what an earlier run left.
    pub fn remove_stale(&self) -> io::Result<()> {
        self.change(|this, state| {
            let is_stale = !state.is_written && this.path().is_file();
            if is_stale { fs::remove_file(this.path()) } else { Ok(()) }
        })
    }

    /// Continues under the name and the lock of `other`, and takes along what was written so far.
    pub fn move_to(&self, other: Self) -> io::Result<()> {
        self.change(move |this, state| {
            if state.is_written {
                rename(&this.path(), &other.path())?;
            }
            *this.0.path.lock() = other.path();
            state.lock = other.0.state.lock().lock.take();
            Ok(())
        })
    }

    fn change(
        &self,
        work: impl FnOnce(&Self, &mut State) -> io::Result<()> + Send + 'static,
    ) -> io::Result<()> {
        let this = self.clone();
        os::within(PATIENCE, move || {
            let mut state = this.0.state.try_lock_for(PATIENCE).ok_or(os::no_answer(PATIENCE))?;
            work(&this, &mut state)
        })?
    }
}

/// Keeps a symbolic link at `to`, as writing there would.
pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    if from == to { Ok(()) } else { fs::rename(from, to.canonicalize().as_deref().unwrap_or(to)) }
}

/// `None` where the system does not allow such locks.
fn lock_name(path: &Path) -> Result<Option<NameLock>, Refusal> {
    let absolute = std::path::absolute(path)?;
    let folder = fs::canonicalize(absolute.parent().unwrap_or(Path::new("/")))?;
    os::check_writable(&folder)?;
    let name = format!("zinit/{:x}", FxBuildHasher.hash_one((folder, absolute.file_name())));
    match NameLock::take(&name) {
        Err(error) if error.kind() == io::ErrorKind::AddrInUse => Err(Refusal::Taken),
        lock => Ok(lock.ok()),
    }
}

/// `/dev/stdout` can stand for the application's log file, which emptying or replacing would destroy.
fn spare_standard_streams(path: &Path) -> io::Result<()> {
    if fs::metadata(path).is_ok_and(|file| file.is_file() && standard_streams::include(&file)) {
        return Err(io::Error::other("it is the application's standard input or output"));
    }
    Ok(())
}

/// The main class or jar that the file names as its writer. It is taken if that process still lives.
fn ended_writer(file: &File) -> Result<Option<String>, Refusal> {
    let mut head = Vec::new();
    let _ = file.take(4096).read_to_end(&mut head);
    match Process::named_in(&String::from_utf8_lossy(&head)) {
        Some(writer) if process::is_alive(&writer) => Err(Refusal::Taken),
        writer => Ok(writer.map(|writer| writer.main)),
    }
}
