//! Two points of the JVM's start that need no JVMTI: Java's first question to the VM, and the launcher's search for the
//! main class.

use std::ffi::c_char;

use jni_sys::{JNIEnv, jobject};
use parking_lot::Mutex;

use super::libjava;
use super::redirects::{FIND_CLASS, GET_PROPERTIES, INIT_PROPERTIES};
use crate::jvmti::{Jni, Object, guard};

type MainWork = Box<dyn FnOnce(Jni<'_>, &Object) + Send>;

static BEFORE_JAVA: Mutex<Option<Box<dyn FnOnce() + Send>>> = Mutex::new(None);
static BEFORE_MAIN: Mutex<Option<MainWork>> = Mutex::new(None);

/// `work` runs when the JVM has decided on its cache, and before any agent's or application's Java code.
/// Returns whether this JVM lets it.
pub fn before_java(work: impl FnOnce() + Send + 'static) -> bool {
    *BEFORE_JAVA.lock() = Some(Box::new(work));
    // SAFETY: each hook has the signature of its function.
    libjava::open().is_some_and(|libjava| unsafe {
        GET_PROPERTIES.redirect(&libjava, get_properties as _)
            || INIT_PROPERTIES.redirect(&libjava, init_properties as _)
    })
}

/// `work` gets the first loader that `Class.forName` is given, which is the class path's. Only from JDK 26 on.
pub fn before_main(work: impl FnOnce(Jni<'_>, &Object) + Send + 'static) -> bool {
    *BEFORE_MAIN.lock() = Some(Box::new(work));
    // SAFETY: the hook has the function's signature.
    libjava::open().is_some_and(|libjava| unsafe { FIND_CLASS.redirect(&libjava, find_class as _) })
}

fn java_begins() {
    let work = BEFORE_JAVA.lock().take();
    work.map(guard);
}

// `libjava` calls each of the following from a native method, in place of the function whose signature it has.

unsafe extern "C" fn get_properties(env: *mut JNIEnv) -> jobject {
    java_begins();
    // SAFETY: see above.
    unsafe { GET_PROPERTIES.original::<unsafe extern "C" fn(*mut JNIEnv) -> jobject>()(env) }
}

unsafe extern "C" fn init_properties(env: *mut JNIEnv, properties: jobject) -> jobject {
    type Original = unsafe extern "C" fn(*mut JNIEnv, jobject) -> jobject;
    java_begins();
    // SAFETY: see above.
    unsafe { INIT_PROPERTIES.original::<Original>()(env, properties) }
}

unsafe extern "C" fn find_class(
    env: *mut JNIEnv,
    name: *const c_char,
    initializes: u8,
    loader: jobject,
) -> jobject {
    type Original = unsafe extern "C" fn(*mut JNIEnv, *const c_char, u8, jobject) -> jobject;
    // SAFETY: see above. No exception is pending, and `loader` is null or valid.
    unsafe {
        if let Some(loader) = Object::from_raw(loader) {
            let work = BEFORE_MAIN.lock().take();
            work.map(|work| guard(|| work(Jni::from_raw(env), &loader)));
        }
        FIND_CLASS.original::<Original>()(env, name, initializes, loader)
    }
}
