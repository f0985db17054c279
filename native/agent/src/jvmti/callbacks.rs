//! The functions that the JVM calls on an event. Each passes it to the [`EventHandler`] of its environment.

use std::ffi::{CStr, c_char, c_uchar, c_uint, c_void};
use std::sync::OnceLock;
use std::{ptr, slice};

use jni_sys::{JNIEnv, jclass, jfieldID, jint, jlong, jmethodID, jobject, jvalue};
use jvmti2_sys::{jlocation, jvmtiAddrLocationMap, jvmtiEnv, jvmtiError, jvmtiEventCallbacks};

use super::{
    ClassFile, Error, Event, EventHandler, FieldId, Jni, Jvmti, MethodExit, MethodId, Object, guard,
};

/// The agent makes fewer environments than this. JVMTI's own storage would cost each event a call into the JVM.
static HANDLERS: [OnceLock<(Jvmti, &dyn EventHandler)>; 12] = [const { OnceLock::new() }; 12];

fn handler(env: *mut jvmtiEnv) -> Option<&'static dyn EventHandler> {
    let mut handlers = HANDLERS.iter().map_while(OnceLock::get);
    handlers.find(|(jvmti, _)| jvmti.as_raw() == env).map(|&(_, handler)| handler)
}

impl Jvmti {
    /// Once for each environment. More events can be enabled later.
    pub fn subscribe(
        self,
        handler: &'static dyn EventHandler,
        events: &[Event],
    ) -> Result<(), Error> {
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
        let size = size_of::<jvmtiEventCallbacks>() as jint;
        // SAFETY: the JVM copies as much of the table as it knows, and the library is never unloaded.
        unsafe { jvmti_call!(self, v1.SetEventCallbacks(&callbacks, size)) }?;
        self.enable(events)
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
    unsafe { deliver_with(env, jni, thread, |to, jvmti, jni, it| to.thread_start(jvmti, jni, it)) }
}

unsafe extern "system" fn class_load(
    env: *mut jvmtiEnv,
    jni: *mut JNIEnv,
    _: jobject,
    class: jobject,
) {
    // SAFETY: see above.
    unsafe { deliver_with(env, jni, class, |to, jvmti, jni, it| to.class_load(jvmti, jni, it)) }
}

unsafe extern "system" fn class_prepare(
    env: *mut jvmtiEnv,
    jni: *mut JNIEnv,
    thread: jobject,
    class: jobject,
) {
    // SAFETY: see above.
    unsafe {
        let thread = Object::from_raw(thread);
        deliver_with(env, jni, class, |to, jvmti, jni, it| {
            to.class_prepare(jvmti, jni, thread.as_ref(), it)
        });
    }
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
    // SAFETY: see above. The event keeps the class loaded, and the JVM frees the reference to it afterwards.
    guard(|| unsafe {
        let jvmti = Jvmti::from_raw(env);
        let class = Object::from_raw(jvmti_get!(jvmti, v1.GetMethodDeclaringClass(method)).ok()?)?;
        handler(env).map(|to| to.compiled_method_load(jvmti, &class, MethodId::new(method)))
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
    id: jmethodID,
    _: jlocation,
) {
    // SAFETY: see above.
    unsafe {
        deliver_with(env, jni, thread, |to, _, jni, it| to.breakpoint(jni, it, MethodId::new(id)))
    }
}

unsafe extern "system" fn method_entry(
    env: *mut jvmtiEnv,
    jni: *mut JNIEnv,
    thread: jobject,
    id: jmethodID,
) {
    // SAFETY: see above.
    unsafe {
        deliver_with(env, jni, thread, |to, _, jni, it| to.method_entry(jni, it, MethodId::new(id)))
    }
}

unsafe extern "system" fn method_exit(
    env: *mut jvmtiEnv,
    jni: *mut JNIEnv,
    thread: jobject,
    id: jmethodID,
    threw: bool,
    value: jvalue,
) {
    // SAFETY: see above.
    unsafe {
        let exit = MethodExit { method: MethodId::new(id), value: (!threw).then_some(value) };
        deliver_with(env, jni, thread, |to, _, jni, it| to.method_exit(jni, it, exit));
    }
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
    // SAFETY: see above.
    unsafe { deliver_access(env, jni, [thread, class, object], id, false) }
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
    // SAFETY: see above.
    unsafe { deliver_access(env, jni, [thread, class, object], id, true) }
}

fn deliver(env: *mut jvmtiEnv, event: impl FnOnce(&'static dyn EventHandler)) {
    guard(|| handler(env).map(event));
}

/// For an event that comes with a thread or a class.
///
/// # Safety
/// The first three are an event's arguments.
unsafe fn deliver_with(
    env: *mut jvmtiEnv,
    jni: *mut JNIEnv,
    subject: jobject,
    event: impl FnOnce(&'static dyn EventHandler, Jvmti, Jni<'_>, &Object),
) {
    // SAFETY: the caller's promise.
    deliver(env, |to| unsafe {
        if let Some(subject) = Object::from_raw(subject) {
            event(to, Jvmti::from_raw(env), Jni::from_raw(jni), &subject);
        }
    });
}

/// # Safety
/// As for [`deliver_with`].
unsafe fn deliver_access(
    env: *mut jvmtiEnv,
    jni: *mut JNIEnv,
    [thread, class, object]: [jobject; 3],
    id: jfieldID,
    is_write: bool,
) {
    // SAFETY: the caller's promise. Only a static field comes without an object.
    unsafe {
        let Some(class) = &Object::from_raw(class).filter(|_| object.is_null()) else { return };
        deliver_with(env, jni, thread, |to, _, jni, it| {
            to.field_access(jni, it, FieldId { class, id }, is_write)
        });
    }
}
