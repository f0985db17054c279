//! How many bytes a thread has taken from the heap.

use std::cell::Cell;
use std::sync::OnceLock;

use crate::hotspot;
use crate::jvmti::{Event, Jni, Jvmti, Vm};

/// Small beside what an initializer may take.
const INTERVAL: i32 = 4096;

thread_local! {
    static SAMPLED: Cell<i64> = const { Cell::new(0) };
}

pub enum Allocation {
    /// HotSpot's own count, which JDK 8 has too.
    Counted(OnceLock<hotspot::Allocation>),
    /// An estimate from an event at every so many bytes.
    Sampled,
}

impl Allocation {
    /// Only while the agent is being loaded.
    pub fn new(vm: Vm, jvmti: Jvmti) -> Self {
        let is_sampled = !vm.is_hotspot() && jvmti.sample_allocations(INTERVAL).is_ok();
        if is_sampled { Self::Sampled } else { Self::Counted(OnceLock::new()) }
    }

    /// Call it once the VM is up. Returns whether this JVM tells.
    pub fn start(&self, vm: Vm, jvmti: Jvmti, jni: Jni<'_>) -> bool {
        let Self::Counted(count) = self else {
            // OpenJ9 has that event for all threads or for none.
            return jvmti.enable(&[Event::JVMTI_EVENT_SAMPLED_OBJECT_ALLOC]).is_ok();
        };
        hotspot::Allocation::new(vm, jni).map(|it| count.set(it)).is_some()
    }

    pub fn saw_object(bytes: i64) {
        let _ = SAMPLED.try_with(|sum| sum.set(sum.get() + bytes.max(INTERVAL.into())));
    }

    pub fn so_far(&self, jni: Jni<'_>) -> i64 {
        match self {
            Self::Counted(count) => count.get().map_or(0, |it| it.so_far(jni)),
            Self::Sampled => SAMPLED.get(),
        }
    }
}
