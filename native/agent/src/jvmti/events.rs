//! JVMTI's events as safe code gets them, and switching them on and off.

use std::ops::Range;
use std::ptr;

use jvmti2_sys::jvmtiEventMode;

use super::{ClassFile, Error, FieldId, Jni, Jvmti, MethodExit, MethodId, Object};

pub use jvmti2_sys::jvmtiEvent as Event;

/// What one environment does on each event that it has enabled.
pub trait EventHandler: Sync {
    fn vm_init(&'static self, _: Jvmti, _: Jni<'_>) {}
    fn vm_death(&'static self, _: Jvmti, _: Jni<'_>) {}
    fn thread_start(&'static self, _: Jvmti, _: Jni<'_>, _thread: &Object) {}
    /// The bytes that are to take its place, if any.
    fn class_file(&'static self, _: ClassFile<'_>) -> Option<Vec<u8>> {
        None
    }
    fn class_load(&'static self, _: Jvmti, _: Jni<'_>, _class: &Object) {}
    /// Holds the class's initialization lock. `thread` is unknown early in the VM's life.
    fn class_prepare(
        &'static self,
        _: Jvmti,
        _: Jni<'_>,
        _thread: Option<&Object>,
        _class: &Object,
    ) {
    }
    /// May run inside a GC pause: no JNI and no JVMTI.
    fn object_free(&'static self, _tag: i64) {}
    /// It comes without a JNI environment.
    fn compiled_method_load(&'static self, _: Jvmti, _class: &Object, _: MethodId<'_>) {}
    fn dynamic_code_generated(&'static self, _code: Range<usize>) {}

    fn sampled_object_alloc(&'static self, _bytes: i64) {}

    fn breakpoint(&'static self, _: Jni<'_>, _thread: &Object, _: MethodId<'_>) {}

    fn method_entry(&'static self, _: Jni<'_>, _thread: &Object, _: MethodId<'_>) {}

    fn method_exit(&'static self, _: Jni<'_>, _thread: &Object, _: MethodExit<'_>) {}

    /// Of a static field.
    fn field_access(&'static self, _: Jni<'_>, _thread: &Object, _: FieldId<'_>, _is_write: bool) {}
}

impl Jvmti {
    pub fn enable(self, events: &[Event]) -> Result<(), Error> {
        events.iter().try_for_each(|&event| self.set_mode(true, event, None))
    }

    pub fn disable(self, events: &[Event]) {
        // This fails only once the VM is dead, and then no event comes anyway.
        events.iter().for_each(|&event| _ = self.set_mode(false, event, None));
    }

    /// Repeats, on this thread, the events of that kind that came before it was enabled.
    pub fn generate_events(self, event: Event) -> Result<(), Error> {
        // SAFETY: the environment is valid.
        unsafe { jvmti_call!(self, v1.GenerateEvents(event)) }
    }

    /// For one thread, or else for all.
    pub fn set_mode(self, is_on: bool, event: Event, thread: Option<&Object>) -> Result<(), Error> {
        let mode = if is_on { jvmtiEventMode::JVMTI_ENABLE } else { jvmtiEventMode::JVMTI_DISABLE };
        let thread = thread.map_or(ptr::null_mut(), Object::as_raw);
        // SAFETY: the environment is valid, and a null thread means every thread.
        unsafe { jvmti_call!(self, v1.SetEventNotificationMode(mode, event, thread)) }
    }
}
