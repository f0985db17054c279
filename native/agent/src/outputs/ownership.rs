//! Whether this JVM is the service that the files were meant for.
//!
//! An agent in `JAVA_TOOL_OPTIONS` also reaches the health check and the clean-up job. Such a JVM counts as the service
//! once it reaches a moment that is an event, and not just a time. Until then it gets only the files whose classes it has.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Weak};

use parking_lot::Mutex;
use zinit_protocol::{Moment, Options};

use super::name::Name;
use super::{PATIENCE, cannot_write, expand};
use crate::{log, os};

pub struct Ownership {
    is_service: AtomicBool,
    /// Whether `forceat` is an event, and whether `loadstart` is. Both are false unless the agent was inherited.
    pub awaits: (bool, bool),
    names: Mutex<Vec<Weak<Name>>>,
    /// A profile that began under this JVM's own name.
    displaced: Mutex<Option<Arc<Name>>>,
}

impl Ownership {
    pub fn new(options: &Options, is_inherited: bool) -> Self {
        let awaits = |moment: Option<&Moment>| is_inherited && moment.is_some_and(is_event);
        Self {
            is_service: (!is_inherited).into(),
            awaits: (
                awaits(options.force_at()),
                awaits(options.records().then_some(&options.load_start)),
            ),
            names: Mutex::default(),
            displaced: Mutex::default(),
        }
    }

    pub fn is_service(&self) -> bool {
        self.is_service.load(Ordering::SeqCst)
    }

    /// For a moment that is an event, and for a call of the API.
    pub fn confirm(&'static self) {
        if !self.is_service.swap(true, Ordering::SeqCst) {
            let names: Vec<_> = self.names.lock().iter().filter_map(Weak::upgrade).collect();
            let _ = os::within(PATIENCE, move || names.iter().for_each(|name| _ = name.take()));
            self.restore_profile();
        }
    }

    /// Takes the name at once unless an event is to tell: a JVM that starts later is then never the first to have it.
    pub(super) fn enlist(&self, name: &Arc<Name>) {
        self.names.lock().push(Arc::downgrade(name));
        if self.is_service() {
            name.take_or_give_up();
        } else if self.goes_by_order_of_start() {
            name.take();
        }
    }

    pub(super) fn goes_by_order_of_start(&self) -> bool {
        !self.is_service() && self.awaits == (false, false)
    }

    pub(super) fn displace_profile(&self, name: Arc<Name>) {
        *self.displaced.lock() = Some(name);
    }

    pub(super) fn restore_profile(&self) {
        let Some(name) = self.displaced.lock().take() else { return };
        let path = name.path.clone();
        let restore = move || match name.take_or_give_up() == name.path {
            true => name.move_here(&name.own_path()),
            false => Ok(()),
        };
        if let Err(error) = os::within(PATIENCE, restore).flatten() {
            log::warn(cannot_write(&path, &error));
        }
    }
}

/// A file that is there already is there for every JVM.
fn is_event(moment: &Moment) -> bool {
    match moment {
        Moment::Listen(_) | Moment::Accept(_) | Moment::Mark => true,
        Moment::File(pattern) => expand(pattern)
            .is_ok_and(|path| os::within(PATIENCE, move || !path.exists()).unwrap_or(false)),
        Moment::After(_) | Moment::Settled(_) => false,
    }
}
