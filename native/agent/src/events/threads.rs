//! Which thread this is, kept per thread so that the call-stub wrapper can tell without the JVM.

use std::cell::{Cell, RefCell};
use std::sync::Arc;

use zinit_profile::Tid;

use crate::os::process;

#[derive(Clone, Default)]
pub struct ThreadRef {
    pub tid: Tid,
    pub name: Option<Arc<str>>,
}

thread_local! {
    static TID: Cell<Tid> = const { Cell::new(0) };
    static NAME: RefCell<Option<Arc<str>>> = const { RefCell::new(None) };
}

pub fn tid() -> Tid {
    if TID.get() == 0 {
        TID.set(process::thread_id());
    }
    TID.get()
}

/// With the name that it was last seen to have. Under a virtual thread, this is the carrier.
pub fn current() -> ThreadRef {
    ThreadRef { tid: tid(), name: NAME.try_with(|name| name.borrow().clone()).ok().flatten() }
}

/// Notes the name of this platform thread.
pub fn named(name: &str) -> ThreadRef {
    let _ = NAME.try_with(|known| {
        let mut known = known.borrow_mut();
        if known.as_deref() != Some(name) {
            *known = Some(name.into());
        }
    });
    current()
}
