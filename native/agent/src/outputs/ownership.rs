//! Whether this JVM is the service that the files were meant for.
//!
//! An agent in `JAVA_TOOL_OPTIONS` also reaches the health check and the clean-up job. So such a JVM replaces no file, and
//! is not ready, until an event shows that it is the service.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Weak};

use parking_lot::Mutex;

use super::name::Name;
use super::{IO_TIMEOUT, cannot_write};
use crate::{log, os};

pub struct Ownership {
    is_service: AtomicBool,
    undecided: Mutex<Vec<Weak<Name>>>,
}

impl Ownership {
    pub(super) fn new(is_inherited: bool) -> Self {
        Self { is_service: (!is_inherited).into(), undecided: Mutex::default() }
    }

    pub fn is_service(&self) -> bool {
        self.is_service.load(Ordering::SeqCst)
    }

    pub fn has_undecided_names(&self) -> bool {
        !self.undecided.lock().is_empty()
    }

    /// For the event. Once it returns, on any thread, every name is decided.
    pub fn confirm(&self) {
        let mut undecided = self.undecided.lock();
        let names = Vec::from_iter(undecided.drain(..).filter_map(|name| name.upgrade()));
        if let Some(first) = names.first().map(|name| name.path.clone()) {
            let take = |name: Arc<Name>| {
                _ = name.take().map_err(|error| log::warn(cannot_write(&name.path, &error)))
            };
            if let Err(error) = os::within(IO_TIMEOUT, move || names.into_iter().for_each(take)) {
                log::warn(cannot_write(&first, &error));
            }
        }
        self.is_service.store(true, Ordering::SeqCst);
    }

    pub(super) fn await_event(&self, name: &Arc<Name>) {
        self.undecided.lock().push(Arc::downgrade(name));
    }
}
