//! Steps in front of `System.exit`, `Runtime.halt` and a signal's exit, ahead of the shutdown hooks and of any archive's dump.

use std::sync::OnceLock;

use super::libjava::{self, Import};
use crate::jvmti::guard;

static BEFORE_HALT: Import = Import::new(c"JVM_BeforeHalt");
static WORK: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();

/// Returns whether this JVM lets `work` be called. That may happen more than once.
pub fn before_halt(work: impl Fn() + Send + Sync + 'static) -> bool {
    WORK.get_or_init(|| Box::new(work));
    // SAFETY: the stand-in has the function's signature.
    libjava::open().is_some_and(|libjava| unsafe { BEFORE_HALT.redirect(&libjava, stand_in as _) })
}

unsafe extern "C" fn stand_in() {
    guard(|| WORK.get().inspect(|work| work()));
    // SAFETY: `libjava` calls this in place of that function, which takes and returns nothing.
    unsafe { BEFORE_HALT.original::<unsafe extern "C" fn()>()() }
}
