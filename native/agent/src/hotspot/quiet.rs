//! Tells when start-up has settled, without JVMTI: no class is loaded or initialized any more.

use std::sync::OnceLock;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use super::{Counter, Counters, class_loading};
use crate::jvmti::Vm;

/// Only where loaders can be seen.
static VM: OnceLock<Vm> = OnceLock::new();
/// An AOT cache loads its classes before `main`, so loaders are not enough. A VM may have its counters turned off.
static INITIALIZED: OnceLock<Option<Counter>> = OnceLock::new();
/// That counter's last value, and since when nothing has changed.
static SEEN: Mutex<Option<(Option<u64>, Instant)>> = Mutex::new(None);

pub fn watch_quiet(vm: Vm) {
    if class_loading::redirect() {
        VM.get_or_init(|| vm);
    }
}

/// For how long the calls of this function have seen no class come. The VM must be up.
pub fn quiet_for() -> Duration {
    let Some(&vm) = VM.get() else { return Duration::ZERO };
    let counter = INITIALIZED.get_or_init(|| Counters::of(vm)?.find(c"sun.cls.initializedClasses"));
    let mut seen = SEEN.lock();
    let has_loaded = class_loading::HAS_LOADED.swap(false, Ordering::Relaxed);
    let count = counter.map(Counter::get);
    seen.take_if(|&mut (last, _)| has_loaded || last != count);
    seen.get_or_insert((count, Instant::now())).1.elapsed()
}
