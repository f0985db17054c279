//! When classes are loaded. A pause in that marks the end of start-up, whatever the application.

use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;
use std::time::Duration;

use zinit_formats::Nanos;

use crate::clock;
use crate::jvmti::{Event, Events, Jni, Jvmti, Object, Vm};
use crate::{leak, log};

const EVENTS: &[Event] = &[Event::JVMTI_EVENT_CLASS_LOAD];

pub struct ClassLoads {
    vm: Vm,
    pub jvmti: Jvmti,
    count: AtomicU64,
    last: AtomicU64,
    longest_quiet: AtomicU64,
}

impl ClassLoads {
    pub fn watch(vm: Vm) -> Option<&'static Self> {
        let watch = || {
            let jvmti = vm.new_jvmti()?;
            let loads = leak(Self {
                vm,
                jvmti,
                count: 0.into(),
                last: clock::now().into(),
                longest_quiet: 0.into(),
            });
            jvmti.set_handler(loads).and_then(|()| jvmti.enable(EVENTS)).ok().map(|()| loads)
        };
        watch().or_else(|| {
            log::warn("this JVM does not tell of the classes that it loads, so it never settles");
            None
        })
    }

    pub fn count(&self) -> u64 {
        self.count.load(Ordering::Relaxed)
    }

    /// Returns once no class has been loaded for `pause`.
    pub fn wait_for_quiet(&self, pause: Nanos) {
        while let rest @ 1.. = pause.saturating_sub(self.quiet_for()) {
            thread::sleep(Duration::from_nanos(rest));
        }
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

    pub fn stop(&'static self) {
        // JVMTI listens only to a thread that is attached.
        let _ = self.vm.spawn_daemon(c"zinit-moment", None, |_| self.jvmti.disable(EVENTS));
    }
}

impl Events for ClassLoads {
    fn class_load(&'static self, _: Jvmti, _: Jni<'_>, _: &Object) {
        self.count.fetch_add(1, Ordering::Relaxed);
        let now = clock::now();
        let previous = self.last.fetch_max(now, Ordering::Relaxed);
        self.longest_quiet.fetch_max(now.saturating_sub(previous), Ordering::Relaxed);
    }
}
