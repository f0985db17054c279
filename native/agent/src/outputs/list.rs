//! A list or plan, which is replaced in one piece.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use parking_lot::Mutex;
use zinit_formats::write_atomically;

use super::IO_TIMEOUT;
use super::name::Name;
use crate::os;

pub struct ListFile {
    name: Arc<Name>,
    path: PathBuf,
    /// Locked for each write, so that one which was given up on cannot overtake a later one.
    last_content: Arc<Mutex<Option<String>>>,
}

impl ListFile {
    pub(super) fn new(name: Arc<Name>) -> io::Result<Self> {
        name.check_folder()?;
        Ok(Self { path: name.path.clone(), name, last_content: Arc::default() })
    }

    /// Where it was last written, or else its name.
    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn write(&mut self, content: String) -> io::Result<()> {
        let (name, last_content) = (self.name.clone(), self.last_content.clone());
        let write = move || {
            let mut last =
                last_content.try_lock_for(IO_TIMEOUT).ok_or(os::no_answer(IO_TIMEOUT))?;
            let path = name.target(last.as_deref());
            write_atomically(&path, content.as_bytes())?;
            *last = Some(content);
            Ok(path)
        };
        self.path = os::within(IO_TIMEOUT, write).flatten()?;
        Ok(())
    }
}
