//! A list or plan, which is replaced in one piece.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use parking_lot::Mutex;
use zinit_formats::{Plan, write_atomically};

use super::name::{FOREIGN, Name};
use super::{Ownership, PATIENCE};
use crate::os;

pub struct ListFile {
    name: Arc<Name>,
    ownership: &'static Ownership,
    /// `None` until it is settled.
    path: Option<PathBuf>,
    /// So that a write which was given up on cannot overtake a later one.
    writing: Arc<Mutex<()>>,
}

impl ListFile {
    pub(super) fn new(name: Arc<Name>, ownership: &'static Ownership) -> io::Result<Self> {
        name.check_folder()?;
        Ok(Self { name, ownership, path: None, writing: Arc::default() })
    }

    /// Decides once whether this JVM writes under the real name. Must precede [`Self::write`].
    pub fn settle(&mut self, has_classes_of: &dyn Fn(&Plan) -> bool) {
        if self.path.is_some() {
            return;
        }
        let (name, is_service) = (self.name.clone(), self.ownership.is_service());
        let read = move || Plan::read(name.open()?).ok().filter(|it| !it.entries.is_empty());
        let old = (!is_service).then(|| os::within(PATIENCE, read).ok().flatten()).flatten();
        let is_known = old.as_ref().map(has_classes_of);
        if is_known == Some(true) {
            self.ownership.restore_profile();
        }
        let name = self.name.clone();
        let choose = move || {
            if is_known == Some(false) { name.give_up(FOREIGN) } else { name.take_or_give_up() }
        };
        self.path = os::within(PATIENCE, choose).ok();
    }

    pub fn path(&self) -> &Path {
        self.path.as_ref().unwrap_or(&self.name.path)
    }

    pub fn write(&self, content: String) -> io::Result<()> {
        let (path, writing) =
            (self.path.clone().ok_or(os::no_answer(PATIENCE))?, self.writing.clone());
        os::within(PATIENCE, move || {
            let _writing = writing.try_lock_for(PATIENCE).ok_or(os::no_answer(PATIENCE))?;
            write_atomically(&path, content.as_bytes())
        })?
    }
}
