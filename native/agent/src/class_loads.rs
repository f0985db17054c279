//! Whether classes still come. A pause in that marks the end of start-up, whatever the application.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use zinit_formats::Nanos;

use crate::hotspot::Counters;
use crate::jvmti::{Event, EventHandler, Jni, Jvmti, Object, Vm};
use crate::{clock, leak, log};

static SOURCE: OnceLock<Option<Source>> = OnceLock::new();
/// The last count of classes, and since when it has not changed.
static SEEN: Mutex<Option<(u64, Instant)>> = Mutex::new(None);

enum Source {
    Counters(Counters),
    Events(&'static ClassLoads),
}

/// Must precede [`quiet_for`]. It takes a JVMTI environment only where the VM has no counters.
pub fn watch_quiet(vm: Vm) {
    SOURCE.get_or_init(|| match Counters::of(vm) {
        Some(counters) => Some(Source::Counters(counters)),
        None => ClassLoads::watch(vm).map(Source::Events),
    });
}

/// For how long the calls of this function have seen no class come. The VM must be up.
pub fn quiet_for() -> Duration {
    let mut seen = SEEN.lock();
    let count = match SOURCE.get() {
        Some(Some(Source::Counters(counters))) => counters.class_activity(),
        Some(Some(Source::Events(loads))) => loads.count(),
        Some(None) | None => return Duration::ZERO,
    };
    seen.take_if(|&mut (last, _)| last != count);
    seen.get_or_insert((count, Instant::now())).1.elapsed()
}

/// The exact times of loads, through JVMTI.
pub struct ClassLoads {
    pub jvmti: Jvmti,
    count: AtomicU64,
    last: AtomicU64,
    longest_quiet: AtomicU64,
}

impl ClassLoads {
    pub fn watch(vm: Vm) -> Option<&'static Self> {
        let watch = || {
            let (jvmti, (count, last, longest_quiet)) = (vm.new_jvmti()?, Default::default());
            let loads = leak(Self { jvmti, count, last, longest_quiet });
            jvmti.subscribe(loads, &[Event::JVMTI_EVENT_CLASS_LOAD]).ok().map(|()| loads)
        };
        watch().or_else(|| {
            log::warn("this JVM does not tell of the classes that it loads, so it never settles");
            None
        })
    }

    pub fn count(&self) -> u64 {
        self.count.load(Ordering::Relaxed)
    }

    pub fn quiet_for(&self) -> Nanos {
        clock::now().saturating_sub(self.last.load(Ordering::Relaxed))
    }

    pub fn longest_quiet(&self) -> Nanos {
        self.longest_quiet.load(Ordering::Relaxed)
    }

    /// Counts as a load, for the VM's own start: it may be slow, and loads classes that nobody is told of.
    pub fn restart(&self) {
        self.last.fetch_max(clock::now(), Ordering::Relaxed);
        self.longest_quiet.store(0, Ordering::Relaxed);
    }
}

impl EventHandler for ClassLoads {
    fn class_load(&'static self, _: Jvmti, _: Jni<'_>, _: &Object) {
        self.count.fetch_add(1, Ordering::Relaxed);
        let now = clock::now();
        let previous = self.last.fetch_max(now, Ordering::Relaxed);
        self.longest_quiet.fetch_max(now.saturating_sub(previous), Ordering::Relaxed);
    }
}
