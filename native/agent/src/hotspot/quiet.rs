//! Tells when start-up has settled, without JVMTI: no loader comes up with a class any more.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use super::class_loading;

static CAN_SEE: AtomicBool = AtomicBool::new(false);
static QUIET_SINCE: Mutex<Option<Instant>> = Mutex::new(None);

pub fn watch_quiet() {
    CAN_SEE.store(class_loading::redirect(), Ordering::Relaxed);
}

/// For how long the calls of this function have seen no class come. Always zero where loaders cannot be seen.
pub fn quiet_for() -> Duration {
    let mut since = QUIET_SINCE.lock();
    if class_loading::HAS_LOADED.swap(false, Ordering::Relaxed) || !CAN_SEE.load(Ordering::Relaxed)
    {
        *since = None;
    }
    since.get_or_insert_with(Instant::now).elapsed()
}
