//! From a `java.lang.Thread` to the id that Linux has for it, for the threads that started before the agent's events.

use jni_sys::jfieldID;
use zinit_formats::Tid;

use super::vm_structs::{Kind, VmStructs};
use crate::jvmti::{Jni, Jvmti, Object, Vm};
use crate::os::memory::OwnMemory;

pub struct ThreadIds {
    /// `Thread.eetop`, which holds the `JavaThread*` for as long as that exists, and then 0.
    java_thread: jfieldID,
    os_thread: usize,
    id: usize,
    memory: OwnMemory,
}

impl ThreadIds {
    /// `thread` is any thread. The ids are only good for comparing.
    pub fn new(vm: Vm, jvmti: Jvmti, jni: Jni<'_>, thread: &Object) -> Option<Self> {
        let structs = VmStructs::of(&vm.library()?)?;
        let os_thread = ["JavaThread", "Thread"].into_iter().find_map(|holder| {
            structs.offset(holder, "_osthread", Kind::PointerTo("OSThread")).ok()
        })?;
        let id = structs.offset("OSThread", "_thread_id", Kind::Value(4)).ok()?;
        let class = std::iter::successors(jni.class_of(thread), |it| jvmti.superclass(jni, it))
            .find(|class| jvmti.class_name(class).as_deref() == Some("java.lang.Thread"))?;
        let env = jni.as_raw();
        // SAFETY: the reference is a class, which is initialized and never unloaded.
        let java_thread = unsafe {
            ((**env).v1_1.GetFieldID)(env, class.as_raw(), c"eetop".as_ptr(), c"J".as_ptr())
        };
        if jni.clear_exception() {
            return None;
        }
        Some(Self { java_thread, os_thread, id, memory: OwnMemory::open()? })
    }

    /// `None` once the thread has ended. JVMTI confirms first that it is one.
    pub fn of(&self, jvmti: Jvmti, jni: Jni<'_>, thread: &Object) -> Option<Tid> {
        jvmti.thread_info(jni, thread).ok()?;
        let env = jni.as_raw();
        // SAFETY: the object is a Thread, and the field is a long of that class.
        let java_thread =
            || unsafe { ((**env).v1_1.GetLongField)(env, thread.as_raw(), self.java_thread) };
        let address = java_thread();
        let os_thread = self.memory.read((address as usize).checked_add(self.os_thread)?)?;
        let id = self.memory.read(usize::from_ne_bytes(os_thread).checked_add(self.id)?)?;
        // If it ended meanwhile, the reads were of freed memory.
        (address != 0 && java_thread() == address).then(|| u32::from_ne_bytes(id).into())
    }
}
