//! The file for a readiness probe.

use parking_lot::Mutex;
use zinit_profile::Record;

use super::Tally;
use crate::log;
use crate::os::process;
use crate::outputs::{WholeFile, cannot_write};

/// The claim holds a descriptor, so it is given up with the decision.
pub struct Ready(Mutex<Option<WholeFile>>);

impl Ready {
    pub fn new(file: Option<WholeFile>) -> Self {
        Self(Mutex::new(file))
    }

    pub fn decide(&self, tally: &Tally) {
        let Some(file) = self.0.lock().take() else { return };
        if tally.poisoned > 0 {
            let path = file.path.display();
            log::warn(format_args!(
                "the ready file {path} is withheld, because replay has left a class unusable"
            ));
            return;
        }
        let mut content = String::new();
        Record::Process(process::identity().into()).write_to(&mut content);
        if let Err(error) = file.write(&content) {
            log::warn(cannot_write(&file.path, &error));
        }
    }
}
