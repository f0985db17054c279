//! The right to write under one file name, which one running JVM has at a time.

use std::fs::{File, TryLockError};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use parking_lot::Mutex;
use zinit_formats::Process;

use crate::log;
use crate::os::{self, NameLock, process, standard_streams};

/// The beginnings of sentences about why a JVM gives a name up.
pub const IN_USE: &str = "another JVM is using";
pub const FOREIGN: &str = "the agent was only inherited, and another application left";

pub struct Name {
    pub path: PathBuf,
    /// A pipe or a device, which any number of JVMs may write.
    is_special: bool,
    hold: Mutex<Hold>,
}

enum Hold {
    NotYet,
    /// Without a lock where the system has none.
    Held {
        _lock: Option<NameLock>,
    },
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
        Ok(Self { path, is_special, hold: Hold::NotYet.into() })
    }

    /// For a file that is replaced as a whole.
    pub fn check_folder(&self) -> io::Result<()> {
        let absolute = std::path::absolute(&self.path)?;
        absolute.parent().filter(|_| !self.is_special).map_or(Ok(()), os::check_writable)
    }

    /// Returns whether this JVM holds the name now.
    pub fn take(&self) -> bool {
        let mut hold = self.hold.lock();
        if matches!(*hold, Hold::NotYet) && !self.is_finished_by_rival() {
            match NameLock::take(&self.path) {
                Ok(None) => {}
                lock => *hold = Hold::Held { _lock: lock.ok().flatten() },
            }
        }
        self.is_special || matches!(*hold, Hold::Held { .. })
    }

    /// Another JVM may then take it, and so may this one again.
    pub fn release(&self) {
        let mut hold = self.hold.lock();
        if matches!(*hold, Hold::Held { .. }) {
            *hold = Hold::NotYet;
        }
    }

    /// The real name, unless another JVM has it.
    pub fn take_or_give_up(&self) -> PathBuf {
        if self.take() { self.path.clone() } else { self.give_up(IN_USE) }
    }

    /// The name under which this JVM writes from now on.
    pub fn give_up(&self, reason: &str) -> PathBuf {
        let own = self.own_path();
        if !self.is_special
            && !matches!(std::mem::replace(&mut *self.hold.lock(), Hold::GivenUp), Hold::GivenUp)
        {
            log::info(format_args!(
                "{reason} {}, so this one writes {}",
                self.path.display(),
                own.display()
            ));
        }
        own
    }

    pub fn own_path(&self) -> PathBuf {
        let mut path = self.path.clone();
        if !self.is_special {
            path.as_mut_os_string().push(format!(".{}", std::process::id()));
        }
        path
    }

    /// The JVM that a profile or a ready file names as its writer.
    pub fn writer(&self) -> Option<Process> {
        let mut head = Vec::new();
        self.open()?.take(4096).read_to_end(&mut head).ok()?;
        Process::named_in(&String::from_utf8_lossy(&head))
    }

    /// A JVM that has written its file has no use for the lock. One that has a profile open without it is no service.
    fn is_finished_by_rival(&self) -> bool {
        let is_rival = |writer: Process| {
            writer.pid != u64::from(std::process::id()) && process::is_alive(&writer)
        };
        let is_open = |file: File| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock));
        self.writer().is_some_and(is_rival) && !self.open().is_some_and(is_open)
    }

    /// What is there now.
    pub fn open(&self) -> Option<File> {
        (!self.is_special).then(|| File::open(&self.path).ok())?
    }

    /// Keeps a symbolic link under this name, as writing there would.
    pub fn move_here(&self, from: &Path) -> io::Result<()> {
        std::fs::rename(from, self.path.canonicalize().as_deref().unwrap_or(&self.path))
    }
}
