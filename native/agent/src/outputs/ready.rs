//! The file and the port for a readiness probe.

use std::fmt::Display;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{fs, io};

use parking_lot::Mutex;
use zinit_formats::{Process, Record, write_atomically};
use zinit_protocol::ReadyPort;

use super::name::Name;
use super::ready_port::Port;
use super::{IO_TIMEOUT, Ownership, cannot_write};
use crate::log;
use crate::os::{self, process};

/// Only the first decision counts.
pub struct Ready {
    untold: Mutex<(Option<Arc<Name>>, Option<Port>)>,
    is_due: AtomicBool,
    ownership: &'static Ownership,
    main: String,
}

impl Ready {
    pub(super) fn new(
        name: Option<Arc<Name>>,
        port: Option<ReadyPort>,
        ownership: &'static Ownership,
        main: String,
    ) -> Self {
        Self { untold: (name, port.map(Port::new)).into(), is_due: false.into(), ownership, main }
    }

    /// Removes what a JVM left that has ended.
    pub(super) fn remove_stale(name: Arc<Name>) -> io::Result<()> {
        os::within(IO_TIMEOUT, move || {
            let is_stale = name.path.is_file() && !name.has_live_writer();
            if is_stale { fs::remove_file(&name.path) } else { Ok(()) }
        })?
    }

    pub fn announce(&self) {
        let is_first = !self.is_due.swap(true, Ordering::SeqCst);
        self.tell_if_due();
        if is_first && !self.ownership.is_service() && !matches!(*self.untold.lock(), (None, None))
        {
            log::info(
                "this JVM is not ready until it listens or calls the API, since it only inherited the agent",
            );
        }
    }

    /// Tells what [`Self::announce`] had to keep back, as far as this JVM now may.
    pub fn tell_if_due(&self) {
        if !self.is_due.load(Ordering::SeqCst) {
            return;
        }
        let (name, port) = {
            let (name, port) = &mut *self.untold.lock();
            (name.take_if(|name| name.is_decided()), port.take_if(|_| self.ownership.is_service()))
        };
        if let Some(port @ Port { address, .. }) = port
            && let Err(error) = port.open()
        {
            log::warn(format_args!("cannot open the ready port {address}: {error}"));
        }
        let Some(name) = name else { return };
        let mut content = String::new();
        let writer = Process { main: self.main.clone(), ..process::identity() };
        Record::Process(writer.into()).write_to(&mut content);
        let path = name.path.clone();
        // From then on the file names its writer, so the lock and its descriptor can go.
        let write = move || write_atomically(&name.target(None), content.as_bytes());
        if let Err(error) = os::within(IO_TIMEOUT, write).flatten() {
            log::warn(cannot_write(&path, &error));
        }
    }

    pub fn withhold(&self, reason: impl Display) {
        let (name, port) = std::mem::take(&mut *self.untold.lock());
        if let Some(Port { address, .. }) = &port {
            log::warn(format_args!("the ready port {address} stays shut, because {reason}"));
        }
        if let Some(name) = &name {
            let path = name.path.display();
            log::warn(format_args!("the ready file {path} is withheld, because {reason}"));
        }
        // The locks stay for the life of the process, so that no other JVM reports ready in its place.
        std::mem::forget((name, port));
    }
}
