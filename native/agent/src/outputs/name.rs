//! The right to write under one file name, which one running JVM has at a time.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read};
use std::path::PathBuf;

use parking_lot::Mutex;
use zinit_formats::Process;

use crate::log;
use crate::os::{self, NameLock, process, standard_streams};

pub struct Name {
    pub path: PathBuf,
    /// A pipe or a device, which any number of JVMs may write.
    is_special: bool,
    claim: Mutex<Claim>,
}

enum Claim {
    /// This JVM may not be the service, so it replaces no file.
    Undecided { has_own_file: bool },
    /// Without a lock where the system has none.
    Held { _lock: Option<NameLock> },
    /// This JVM has gone on under a name of its own.
    GivenUp,
}

impl Name {
    pub fn new(path: PathBuf) -> io::Result<Self> {
        let metadata = path.metadata().ok();
        match &metadata {
            Some(folder) if folder.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
            // `/dev/stdout` can stand for the application's log file, which emptying or replacing would destroy.
            Some(file) if file.is_file() && standard_streams::include(file) => {
                return Err(io::Error::other("it is the application's standard input or output"));
            }
            Some(_) | None => {}
        }
        let is_special = metadata.is_some_and(|it| !it.is_file());
        Ok(Self { path, is_special, claim: Claim::Undecided { has_own_file: false }.into() })
    }

    /// For a file that is replaced as a whole.
    pub fn check_folder(&self) -> io::Result<()> {
        let absolute = std::path::absolute(&self.path)?;
        absolute.parent().filter(|_| !self.is_special).map_or(Ok(()), os::check_writable)
    }

    /// Takes the name for the service, unless another JVM has it. What this one has written so far moves there.
    pub fn take(&self) -> io::Result<()> {
        let mut claim = self.claim.lock();
        let Claim::Undecided { has_own_file } = *claim else { return Ok(()) };
        let lock = if self.is_finished_by_rival() { Ok(None) } else { NameLock::take(&self.path) };
        if matches!(lock, Ok(None)) && !self.is_special {
            drop(claim);
            self.give_up();
            return Ok(());
        }
        *claim = Claim::Held { _lock: lock.ok().flatten() };
        if has_own_file {
            // A symbolic link stays, as it would if it were written to.
            fs::rename(self.own_path(), self.path.canonicalize().as_deref().unwrap_or(&self.path))?;
        }
        Ok(())
    }

    /// Never waits, since [`Self::take`] may hang on a dead disk.
    pub fn is_decided(&self) -> bool {
        self.claim.try_lock().is_some_and(|claim| !matches!(*claim, Claim::Undecided { .. }))
    }

    /// Where this JVM may write now. `last_content` is what it wrote before, if anything.
    pub fn target(&self, last_content: Option<&str>) -> PathBuf {
        let is_free = || match self.open() {
            Some(file) => {
                last_content.is_some() && io::read_to_string(file).ok().as_deref() == last_content
            }
            None => {
                self.is_special
                    || !(self.path.exists() || matches!(NameLock::take(&self.path), Ok(None)))
            }
        };
        match &mut *self.claim.lock() {
            Claim::Held { .. } => return self.path.clone(),
            Claim::Undecided { has_own_file: false } if is_free() => return self.path.clone(),
            Claim::Undecided { has_own_file: has_own_file @ false } => {
                *has_own_file = true;
                log::info(format_args!(
                    "an inherited agent replaces {} only once its JVM listens or calls the API, so this one writes {} for now",
                    self.path.display(),
                    self.own_path().display()
                ));
            }
            Claim::Undecided { has_own_file: true } | Claim::GivenUp => {}
        }
        self.own_path()
    }

    /// The name under which this JVM writes from now on.
    pub fn give_up(&self) -> PathBuf {
        *self.claim.lock() = Claim::GivenUp;
        let (name, own) = (self.path.display(), self.own_path());
        log::info(format_args!(
            "another JVM is using {name}, so this one writes {}",
            own.display()
        ));
        own
    }

    /// Whether a profile or a ready file names a writer that still runs.
    pub fn has_live_writer(&self) -> bool {
        let mut head = Vec::new();
        let _ = self.open().map(|file| file.take(4096).read_to_end(&mut head));
        Process::named_in(&String::from_utf8_lossy(&head)).is_some_and(|writer| {
            writer.pid != u64::from(std::process::id()) && process::is_alive(&writer)
        })
    }

    /// A JVM that has written its file has no use for the lock. One that has a profile open without it is no service.
    fn is_finished_by_rival(&self) -> bool {
        let is_open = |file: File| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock));
        self.has_live_writer() && !self.open().is_some_and(is_open)
    }

    fn own_path(&self) -> PathBuf {
        let mut path = self.path.clone();
        path.as_mut_os_string().push(format!(".{}", std::process::id()));
        path
    }

    /// What is there now.
    fn open(&self) -> Option<File> {
        (!self.is_special).then(|| File::open(&self.path).ok())?
    }
}
