//! How many bytes a thread has taken from the heap.

use std::cell::Cell;
use std::sync::OnceLock;

use crate::hotspot;
use crate::jvmti::{Event, Jni, Jvmti, Vm};

thread_local! {
    static SAMPLED: Cell<i64> = const { Cell::new(0) };
}

pub enum Allocation {
    /// HotSpot's own count, which JDK 8 has too.
    Counted(OnceLock<hotspot::Allocation>),
    /// An event for each object.
    Sampled,
}

impl Allocation {
    /// Only while the agent is being loaded.
    pub fn new(vm: Vm, jvmti: Jvmti) -> Self {
        let is_sampled = !vm.is_hotspot() && jvmti.sample_every_allocation().is_ok();
        if is_sampled { Self::Sampled } else { Self::Counted(OnceLock::new()) }
    }

    /// Call it once the VM is up. Returns whether this JVM tells.
    pub fn start(&self, vm: Vm, jni: Jni<'_>) -> bool {
        let Self::Counted(count) = self else { return true };
        hotspot::Allocation::new(vm, jni).map(|it| count.set(it)).is_some()
    }

    /// What must be on while a thread is counted.
    pub fn event(&self) -> Option<Event> {
        matches!(self, Self::Sampled).then_some(Event::JVMTI_EVENT_SAMPLED_OBJECT_ALLOC)
    }

    pub fn saw_object(bytes: i64) {
        let _ = SAMPLED.try_with(|sum| sum.set(sum.get() + bytes));
    }

    pub fn so_far(&self, jni: Jni<'_>) -> i64 {
        match self {
            Self::Counted(count) => count.get().map_or(0, |it| it.so_far(jni)),
            Self::Sampled => SAMPLED.get(),
        }
    }
}
