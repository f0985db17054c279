//! The functions that the JVM calls on an event. Each passes it to the [`Events`] of its environment.

use std::ffi::{CStr, c_char, c_uchar, c_uint, c_void};
use std::marker::PhantomData;
use std::sync::OnceLock;
use std::{ptr, slice};

use jni_sys::{JNIEnv, jclass, jfieldID, jint, jlong, jmethodID, jobject, jvalue};
use jvmti2_sys::{jlocation, jvmtiAddrLocationMap, jvmtiEnv, jvmtiError, jvmtiEventCallbacks};

use super::{
    ClassFile, CompiledMethod, Error, Events, Exit, Jni, Jvmti, MethodId, Object, StaticField,
    guard,
};

/// The agent makes fewer environments than this. JVMTI's own storage would cost each event a call into the JVM.
static HANDLERS: [OnceLock<(Jvmti, &dyn Events)>; 12] = [const { OnceLock::new() }; 12];

fn handler(env: *mut jvmtiEnv) -> Option<&'static dyn Events> {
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
        callbacks.v1.Breakpoint = Some(breakpoint);
        callbacks.v1.MethodEntry = Some(method_entry);
        callbacks.v1.MethodExit = Some(method_exit);
        callbacks.v1.FieldAccess = Some(field_access);
        callbacks.v1.FieldModification = Some(field_modification);
        callbacks.v11.SampledObjectAlloc = Some(sampled_object_alloc);
        // SAFETY: the JVM copies as much of the table as it knows, and the library is never unloaded.
        unsafe {
            jvmti_call!(
                self,
                v1.SetEventCallbacks(&callbacks, size_of::<jvmtiEventCallbacks>() as jint)
            )
        }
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

unsafe extern "system" fn sampled_object_alloc(
    env: *mut jvmtiEnv,
    _: *mut JNIEnv,
    _: jobject,
    _: jobject,
    _: jclass,
    bytes: jlong,
) {
    deliver(env, |to| to.sampled_object_alloc(bytes));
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

unsafe extern "system" fn compiled_method_load(
    env: *mut jvmtiEnv,
    method: jmethodID,
    _code_size: jint,
    _code: *const c_void,
    _map_length: jint,
    _map: *const jvmtiAddrLocationMap,
    _compile_info: *const c_void,
) {
    // SAFETY: the JVM calls this with its environment.
    let jvmti = unsafe { Jvmti::from_raw(env) };
    deliver(env, |to| {
        to.compiled_method_load(jvmti, CompiledMethod(MethodId(method, PhantomData)))
    });
}

unsafe extern "system" fn class_file_load_hook(
    env: *mut jvmtiEnv,
    _jni: *mut JNIEnv,
    redefined: jclass,
    _loader: jobject,
    name: *const c_char,
    _protection_domain: jobject,
    length: jint,
    bytes: *const c_uchar,
    new_length: *mut jint,
    new_bytes: *mut *mut c_uint,
) {
    // SAFETY: see above. The JVM takes over, and frees, the memory that its environment allocated.
    guard(|| unsafe {
        let length = usize::try_from(length).ok().filter(|_| !bytes.is_null())?;
        let changed = handler(env)?.class_file(ClassFile {
            name: (!name.is_null()).then(|| CStr::from_ptr(name).to_bytes()),
            bytes: slice::from_raw_parts(bytes, length),
            is_redefinition: !redefined.is_null(),
        })?;
        let (length, mut copy) = (jint::try_from(changed.len()).ok()?, ptr::null_mut());
        jvmti_call!(Jvmti::from_raw(env), v1.Allocate(length.into(), &mut copy)).ok()?;
        ptr::copy_nonoverlapping(changed.as_ptr(), copy, changed.len());
        (*new_length, *new_bytes) = (length, copy.cast());
        Some(())
    });
}

unsafe extern "system" fn breakpoint(
    env: *mut jvmtiEnv,
    jni: *mut JNIEnv,
    thread: jobject,
    method: jmethodID,
    _: jlocation,
) {
    // SAFETY: see above.
    deliver(env, |to| unsafe {
        if let Some(thread) = Object::from_raw(thread) {
            to.breakpoint(Jni::from_raw(jni), &thread, MethodId(method, PhantomData));
        }
    });
}

unsafe extern "system" fn method_entry(
    env: *mut jvmtiEnv,
    jni: *mut JNIEnv,
    thread: jobject,
    method: jmethodID,
) {
    // SAFETY: see above.
    deliver(env, |to| unsafe {
        if let Some(thread) = Object::from_raw(thread) {
            to.method_entry(Jni::from_raw(jni), &thread, MethodId(method, PhantomData));
        }
    });
}

unsafe extern "system" fn method_exit(
    env: *mut jvmtiEnv,
    jni: *mut JNIEnv,
    thread: jobject,
    method: jmethodID,
    threw: bool,
    value: jvalue,
) {
    // SAFETY: see above.
    deliver(env, |to| unsafe {
        if let Some(thread) = Object::from_raw(thread) {
            let exit = Exit { method, value: (!threw).then_some(value) };
            to.method_exit(Jni::from_raw(jni), &thread, MethodId(method, PhantomData), exit);
        }
    });
}

unsafe extern "system" fn field_access(
    env: *mut jvmtiEnv,
    jni: *mut JNIEnv,
    thread: jobject,
    _: jmethodID,
    _: jlocation,
    class: jclass,
    object: jobject,
    id: jfieldID,
) {
    // SAFETY: see above. Only a static field comes without an object.
    deliver(env, |to| unsafe {
        let class = Object::from_raw(class).filter(|_| object.is_null());
        if let (Some(thread), Some(class)) = (Object::from_raw(thread), &class) {
            to.field_access(Jni::from_raw(jni), &thread, StaticField { class, id });
        }
    });
}

unsafe extern "system" fn field_modification(
    env: *mut jvmtiEnv,
    jni: *mut JNIEnv,
    thread: jobject,
    _: jmethodID,
    _: jlocation,
    class: jclass,
    object: jobject,
    id: jfieldID,
    _: c_char,
    _: jvalue,
) {
    // SAFETY: as for an access.
    deliver(env, |to| unsafe {
        let class = Object::from_raw(class).filter(|_| object.is_null());
        if let (Some(thread), Some(class)) = (Object::from_raw(thread), &class) {
            to.field_modification(Jni::from_raw(jni), &thread, StaticField { class, id });
        }
    });
}

fn deliver(env: *mut jvmtiEnv, event: impl FnOnce(&'static dyn Events)) {
    guard(|| handler(env).map(event));
}
