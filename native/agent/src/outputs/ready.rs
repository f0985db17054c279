//! The file for a readiness probe.

use std::fmt::Display;

use parking_lot::Mutex;
use zinit_profile::{Process, Record};

use super::ownership::HELPER_LIFE;
use super::{Ownership, WholeFile, cannot_write};
use crate::log;
use crate::os::process;

/// Only the first decision counts.
pub struct Ready {
    file: Mutex<Option<WholeFile>>,
    main: String,
    ownership: &'static Ownership,
}

impl Ready {
    pub(super) fn new(
        file: Option<WholeFile>,
        main: String,
        ownership: &'static Ownership,
    ) -> Self {
        Self { file: file.into(), main, ownership }
    }

    /// `seems_another_program` is true if replay found none of the application's classes.
    pub fn announce(&self, seems_another_program: bool) {
        let Some(file) = self.file.lock().take() else { return };
        let mut content = String::new();
        let writer = Process { main: self.main.clone(), ..process::identity() };
        Record::Process(writer.into()).write_to(&mut content);
        // From then on the file names its writer, so the claim and its descriptor can go.
        let write = move || {
            if let Err(error) = file.write(content) {
                log::warn(cannot_write(&file.path(), &error));
            }
        };
        if self.ownership.is_kept_off_by_leftovers()
            || (seems_another_program && !self.ownership.is_confirmed())
        {
            log::info(format_args!(
                "this JVM inherited the agent and may not be the service: the ready file waits {HELPER_LIFE:?}"
            ));
            self.ownership.confirm_after(HELPER_LIFE, write);
        } else {
            write();
        }
    }

    pub fn withhold(&self, reason: impl Display) {
        let Some(file) = self.file.lock().take() else { return };
        let path = file.path();
        log::warn(format_args!("the ready file {} is withheld, because {reason}", path.display()));
        // The claim stays for the life of the process, so that no other JVM writes the file in its place.
        std::mem::forget(file);
        if self.ownership.is_kept_off_by_leftovers() {
            // That removes the other program's ready file.
            self.ownership.confirm_after(HELPER_LIFE, || {});
        }
    }
}
