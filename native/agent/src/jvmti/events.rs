//! JVMTI's callbacks, delivered to safe code.

use std::ffi::{c_char, c_void};
use std::ops::Range;
use std::ptr;
use std::sync::OnceLock;

use jni_sys::{JNIEnv, jint, jlong, jobject};
use jvmti2_sys::{jvmtiEnv, jvmtiError, jvmtiEventCallbacks, jvmtiEventMode};

use super::compiled::{CompiledMethod, compiled_method_load};
use super::instrument::class_file_load_hook;
use super::{ClassFile, Error, Jni, Jvmti, Object, guard};

pub use jvmti2_sys::jvmtiEvent as Event;

/// What one environment does on each event that it has enabled.
pub trait Events: Sync {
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
    fn compiled_method_load(&'static self, _: Jvmti, _: CompiledMethod<'_>) {}
    fn dynamic_code_generated(&'static self, _code: Range<usize>) {}
}

/// The agent makes fewer environments than this. JVMTI's own storage would cost each event a call into the JVM.
static HANDLERS: [OnceLock<(Jvmti, &dyn Events)>; 12] = [const { OnceLock::new() }; 12];

pub(super) fn handler(env: *mut jvmtiEnv) -> Option<&'static dyn Events> {
    let mut handlers = HANDLERS.iter().map_while(OnceLock::get);
    handlers.find(|(jvmti, _)| jvmti.as_raw() == env).map(|&(_, handler)| handler)
}

impl Jvmti {
    /// Once for each environment.
    pub fn set_handler(self, handler: &'static dyn Events) -> Result<(), Error> {
        if !HANDLERS.iter().any(|slot| slot.set((self, handler)).is_ok()) {
            return Error::check(jvmtiError::JVMTI_ERROR_OUT_OF_MEMORY);
        }
        // SAFETY: every field is an optional function pointer, for which zero is None.
        let mut callbacks: jvmtiEventCallbacks = unsafe { std::mem::zeroed() };
        callbacks.v1.VMInit = Some(vm_init);
        callbacks.v1.VMDeath = Some(vm_death);
        callbacks.v1.ThreadStart = Some(thread_start);
        callbacks.v1.ClassFileLoadHook = Some(class_file_load_hook);
        callbacks.v1.ClassLoad = Some(class_load);
        callbacks.v1.ClassPrepare = Some(class_prepare);
        callbacks.v1.ObjectFree = Some(object_free);
        callbacks.v1.CompiledMethodLoad = Some(compiled_method_load);
        callbacks.v1.DynamicCodeGenerated = Some(dynamic_code_generated);
        // SAFETY: the JVM copies as much of the table as it knows, and the library is never unloaded.
        unsafe {
            jvmti_call!(
                self,
                v1.SetEventCallbacks(&callbacks, size_of::<jvmtiEventCallbacks>() as jint)
            )
        }
    }

    pub fn enable(self, events: &[Event]) -> Result<(), Error> {
        events.iter().try_for_each(|&event| self.set_mode(jvmtiEventMode::JVMTI_ENABLE, event))
    }

    pub fn disable(self, events: &[Event]) {
        // This fails only once the VM is dead, and then no event comes anyway.
        events.iter().for_each(|&event| _ = self.set_mode(jvmtiEventMode::JVMTI_DISABLE, event));
    }

    /// Repeats, on this thread, the events of that kind that came before it was enabled.
    pub fn generate_events(self, event: Event) -> Result<(), Error> {
        // SAFETY: the environment is valid.
        unsafe { jvmti_call!(self, v1.GenerateEvents(event)) }
    }

    fn set_mode(self, mode: jvmtiEventMode, event: Event) -> Result<(), Error> {
        // SAFETY: the environment is valid, and a null thread means every thread.
        unsafe { jvmti_call!(self, v1.SetEventNotificationMode(mode, event, ptr::null_mut())) }
    }
}

// The JVM calls each of the following with its environment, the current thread's JNI environment,
// and references and strings that are null or valid until the callback returns.

unsafe extern "system" fn vm_init(env: *mut jvmtiEnv, jni: *mut JNIEnv, _: jobject) {
    // SAFETY: see above.
    deliver(env, |to| unsafe { to.vm_init(Jvmti::from_raw(env), Jni::from_raw(jni)) });
}

unsafe extern "system" fn vm_death(env: *mut jvmtiEnv, jni: *mut JNIEnv) {
    // SAFETY: see above.
    deliver(env, |to| unsafe { to.vm_death(Jvmti::from_raw(env), Jni::from_raw(jni)) });
}

unsafe extern "system" fn thread_start(env: *mut jvmtiEnv, jni: *mut JNIEnv, thread: jobject) {
    // SAFETY: see above.
    deliver(env, |to| unsafe {
        if let Some(thread) = Object::from_raw(thread) {
            to.thread_start(Jvmti::from_raw(env), Jni::from_raw(jni), &thread);
        }
    });
}

unsafe extern "system" fn class_load(
    env: *mut jvmtiEnv,
    jni: *mut JNIEnv,
    _: jobject,
    class: jobject,
) {
    // SAFETY: see above.
    deliver(env, |to| unsafe {
        if let Some(class) = Object::from_raw(class) {
            to.class_load(Jvmti::from_raw(env), Jni::from_raw(jni), &class);
        }
    });
}

unsafe extern "system" fn class_prepare(
    env: *mut jvmtiEnv,
    jni: *mut JNIEnv,
    thread: jobject,
    class: jobject,
) {
    // SAFETY: see above.
    deliver(env, |to| unsafe {
        if let Some(class) = Object::from_raw(class) {
            let thread = Object::from_raw(thread);
            to.class_prepare(Jvmti::from_raw(env), Jni::from_raw(jni), thread.as_ref(), &class);
        }
    });
}

unsafe extern "system" fn object_free(env: *mut jvmtiEnv, tag: jlong) {
    deliver(env, |to| to.object_free(tag));
}

unsafe extern "system" fn dynamic_code_generated(
    env: *mut jvmtiEnv,
    _name: *const c_char,
    address: *const c_void,
    length: jint,
) {
    let code = address.addr()..address.addr().saturating_add(length as usize);
    deliver(env, |to| to.dynamic_code_generated(code));
}

pub(super) fn deliver(env: *mut jvmtiEnv, event: impl FnOnce(&'static dyn Events)) {
    guard(|| handler(env).map(event));
}
