//! How many bytes the current thread has taken from the heap. No JVMTI function tells that on every JDK.

use jni::{jni_sig, jni_str};

use super::read;
use super::vm_structs::{Kind, VmStructs};
use crate::jvmti::{Jni, Vm};

const BUFFER: &str = "ThreadLocalAllocBuffer";

/// Offsets in a `JavaThread`.
pub struct Allocation {
    jni: usize,
    /// The count of all that is no longer in the thread's buffer.
    retired: usize,
    start: usize,
    top: usize,
}

impl Allocation {
    /// Call it on a platform thread.
    pub fn new(vm: Vm, jni: Jni<'_>) -> Option<Self> {
        let structs = VmStructs::of(&vm.library()?)?;
        let buffer = structs.offset("Thread", "_tlab", Kind::Embedded(BUFFER)).ok()?;
        let in_buffer = |field| structs.offset(BUFFER, field, Kind::PointerTo("HeapWord")).ok();
        let thread = jni.current_thread().ok()?;
        let thread = jni.field(&thread, jni_str!("eetop"), jni_sig!("J")).ok()?.number() as usize;
        let size = structs.size("JavaThread").ok()?;
        Some(Self {
            jni: jni.as_raw().addr().checked_sub(thread).filter(|&offset| offset < size)?,
            retired: structs.offset("Thread", "_allocated_bytes", Kind::Value(8)).ok()?,
            start: buffer + in_buffer("_start")?,
            top: buffer + in_buffer("_top")?,
        })
    }

    /// One buffer may count twice, or not at all, while a collection retires it.
    pub fn so_far(&self, jni: Jni<'_>) -> i64 {
        let thread = jni.as_raw().expose_provenance() - self.jni;
        // SAFETY: every `JavaThread` holds its JNI environment at the offset that `new` has measured, and this one's is
        // alive. The VM has declared the three words.
        let [retired, start, top]: [i64; 3] =
            [self.retired, self.start, self.top].map(|offset| unsafe { read(thread + offset) });
        retired + if start == 0 || top == 0 { 0 } else { top - start }
    }
}
