//! The file and the port for a readiness probe.

use std::fmt::Display;
use std::sync::Arc;
use std::{fs, io};

use parking_lot::Mutex;
use zinit_formats::{Process, Record, write_atomically};
use zinit_protocol::ReadyPort;

use super::name::{IN_USE, Name};
use super::ready_port::Port;
use super::{Ownership, PATIENCE, cannot_write};
use crate::log;
use crate::os::{self, process};

/// Only the first decision counts.
pub struct Ready {
    undecided: Mutex<(Option<Arc<Name>>, Option<Port>)>,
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
        let mut port = port.map(Port::new);
        if ownership.goes_by_order_of_start() {
            port.as_mut().map(Port::take);
        }
        Self { undecided: (name, port).into(), ownership, main }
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
        if let Some(port) = port {
            self.open(port);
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

    fn open(&self, mut port: Port) {
        let address = port.address;
        if !self.ownership.is_service() && !port.take() {
            log::info(format_args!(
                "{IN_USE} the ready port {address}, so this one leaves it shut"
            ));
        } else if let Err(error) = port.open() {
            log::warn(format_args!("cannot open the ready port {address}: {error}"));
        }
    }

    /// For a JVM that seems not to be the service, such as the launcher that starts it.
    pub fn step_aside(&self) {
        let (name, port) = &mut *self.undecided.lock();
        name.iter().for_each(|name| name.release());
        port.iter_mut().for_each(Port::release);
    }

    pub fn withhold(&self, reason: impl Display) {
        let (name, port) = std::mem::take(&mut *self.undecided.lock());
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
