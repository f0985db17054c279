//! What HotSpot keeps of a thread, and no JVMTI function tells on every JDK: its id in Linux, and how much it has allocated.

use zinit_formats::Tid;

use super::read;
use super::vm_structs::{Kind, VmStructs};
use crate::jvmti::{JdkField, Jni, Object, Vm};
use crate::os::memory::OwnMemory;

const BUFFER: &str = "ThreadLocalAllocBuffer";

/// For the threads that started before the agent's events. The ids are only good for comparing.
pub struct ThreadIds {
    os_thread: usize,
    id: usize,
    memory: OwnMemory,
}

/// Offsets in a `JavaThread`.
pub struct Allocation {
    jni: usize,
    /// The count of all that is no longer in the thread's buffer.
    retired: usize,
    start: usize,
    top: usize,
}

/// The `JavaThread*` of a `java.lang.Thread`, for as long as that exists.
fn java_thread(jni: Jni<'_>, thread: &Object) -> Option<usize> {
    static EETOP: JdkField = JdkField::new(c"eetop", c"J");
    Some(EETOP.get(jni, thread)?.number() as usize).filter(|&address| address != 0)
}

impl ThreadIds {
    pub fn new(vm: Vm) -> Option<Self> {
        let structs = VmStructs::of(vm)?;
        let in_holder = |it| structs.offset(it, "_osthread", Kind::PointerTo("OSThread")).ok();
        let os_thread = ["JavaThread", "Thread"].into_iter().find_map(in_holder)?;
        let id = structs.offset("OSThread", "_thread_id", Kind::Value(4)).ok()?;
        Some(Self { os_thread, id, memory: OwnMemory::open()? })
    }

    /// `None` once the thread has ended.
    pub fn of(&self, jni: Jni<'_>, thread: &Object) -> Option<Tid> {
        let address = java_thread(jni, thread)?;
        let os_thread = self.memory.read(address.checked_add(self.os_thread)?)?;
        let id = self.memory.read(usize::from_ne_bytes(os_thread).checked_add(self.id)?)?;
        // If it ended meanwhile, the reads were of freed memory.
        (java_thread(jni, thread) == Some(address)).then(|| u32::from_ne_bytes(id).into())
    }
}

impl Allocation {
    /// Call it on a platform thread.
    pub fn new(vm: Vm, jni: Jni<'_>) -> Option<Self> {
        let structs = VmStructs::of(vm)?;
        let buffer = structs.offset("Thread", "_tlab", Kind::Embedded(BUFFER)).ok()?;
        let in_buffer = |field| structs.offset(BUFFER, field, Kind::PointerTo("HeapWord")).ok();
        let thread = java_thread(jni, &*jni.current_thread().ok()?)?;
        let size = structs.size("JavaThread").ok()?;
        Some(Self {
            jni: jni.as_raw().addr().checked_sub(thread).filter(|&offset| offset < size)?,
            retired: structs.offset("Thread", "_allocated_bytes", Kind::Value(8)).ok()?,
            start: buffer + in_buffer("_start")?,
            top: buffer + in_buffer("_top")?,
        })
    }

    /// The bytes that this thread has taken from the heap. One buffer may count twice, or not at all, while a collection retires it.
    pub fn so_far(&self, jni: Jni<'_>) -> i64 {
        let thread = jni.as_raw().expose_provenance() - self.jni;
        // SAFETY: every `JavaThread` holds its JNI environment at the offset that `new` has measured, and this one's is
        // alive. The VM has declared the three words.
        let [retired, start, top]: [i64; 3] =
            [self.retired, self.start, self.top].map(|offset| unsafe { read(thread + offset) });
        retired + if start == 0 || top == 0 { 0 } else { top - start }
    }
}
