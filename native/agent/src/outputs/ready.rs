//! The file and the port for a readiness probe.

use std::fmt::Display;
use std::sync::Arc;
use std::{fs, io};

use parking_lot::Mutex;
use zinit_profile::{Process, ReadyPort, Record, write_atomically};

use super::name::Name;
use super::{PATIENCE, cannot_write, ready_port};
use crate::log;
use crate::os::{self, process};

/// Only the first decision counts.
pub struct Ready {
    undecided: Mutex<(Option<Arc<Name>>, Option<ReadyPort>)>,
    main: String,
}

impl Ready {
    pub(super) fn new(name: Option<Arc<Name>>, port: Option<ReadyPort>, main: String) -> Self {
        Self { undecided: (name, port).into(), main }
    }

    /// Removes what a JVM left that has ended.
    pub(super) fn remove_stale(name: Arc<Name>) -> io::Result<()> {
        os::within(PATIENCE, move || {
            let is_stale =
                name.path.is_file() && !name.writer().as_ref().is_some_and(process::is_alive);
            if is_stale { fs::remove_file(&name.path) } else { Ok(()) }
        })?
    }

    pub fn announce(&self) {
        let (name, port) = std::mem::take(&mut *self.undecided.lock());
        if let Some(port) = port
            && let Err(error) = ready_port::open(port)
        {
            log::warn(format_args!("cannot open the ready port {port}: {error}"));
        }
        let Some(name) = name else { return };
        let mut content = String::new();
        let writer = Process { main: self.main.clone(), ..process::identity() };
        Record::Process(writer.into()).write_to(&mut content);
        let path = name.path.clone();
        // From then on the file names its writer, so the lock and its descriptor can go.
        let write = move || write_atomically(&name.take_or_give_up(), content.as_bytes());
        if let Err(error) = os::within(PATIENCE, write).flatten() {
            log::warn(cannot_write(&path, &error));
        }
    }

    pub fn withhold(&self, reason: impl Display) {
        let (name, port) = std::mem::take(&mut *self.undecided.lock());
        port.inspect(|port| {
            log::warn(format_args!("the ready port {port} stays shut, because {reason}"))
        });
        let Some(name) = name else { return };
        log::warn(format_args!(
            "the ready file {} is withheld, because {reason}",
            name.path.display()
        ));
        // The lock stays for the life of the process, so that no other JVM writes the file in its place.
        std::mem::forget(name);
    }
}
