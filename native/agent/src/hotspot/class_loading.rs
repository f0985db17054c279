//! Sees class loaders at work, without JVMTI.
//!
//! A loader asks the JVM whether it has a class before it looks for one, and has the JVM define what it finds. Both
//! calls go through imports of `libjava`.

use std::ffi::{CStr, c_char};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use jni_sys::{JNIEnv, jbyte, jint, jobject};

use super::libjava;
use super::redirects::{DEFINE_CLASS, FIND_LOADED_CLASS};
use crate::jvmti::{Jni, Object, Vm, guard};

/// Runs on the application's threads, which may hold a loader's lock. The bootstrap loader is never seen.
pub trait LoaderObserver: Sync {
    fn was_asked(&'static self, jni: Jni<'_>, loader: &Object);
    /// `source` is the same for all the classes of one jar or folder, and `home` spells its URL.
    fn has_defined(
        &'static self,
        jni: Jni<'_>,
        loader: &Object,
        source: &[u8],
        home: &dyn Fn() -> Option<String>,
    );
}

type IdentityHash = unsafe extern "C" fn(*mut JNIEnv, jobject) -> jint;

static OBSERVER: OnceLock<&dyn LoaderObserver> = OnceLock::new();
static IS_WATCHING: AtomicBool = AtomicBool::new(false);
static IDENTITY_HASH: OnceLock<Option<IdentityHash>> = OnceLock::new();

/// Returns whether this JVM's loaders can be seen. The first call's observer is the one for good.
pub fn watch_loaders(vm: Vm, observer: &'static dyn LoaderObserver) -> bool {
    OBSERVER.get_or_init(|| observer);
    // SAFETY: `jvm.h` gives the function this signature.
    IDENTITY_HASH.get_or_init(|| unsafe { vm.function(c"JVM_IHashCode") });
    IS_WATCHING.store(true, Ordering::SeqCst);
    static IS_REDIRECTED: OnceLock<bool> = OnceLock::new();
    *IS_REDIRECTED.get_or_init(|| {
        // Another VM may have the same `libjava`, and load classes without it.
        let libjava = libjava::open().filter(|_| vm.is_hotspot());
        // SAFETY: each hook has the signature of its function.
        libjava.is_some_and(|libjava| unsafe {
            DEFINE_CLASS.redirect(&libjava, define_class as _)
                && FIND_LOADED_CLASS.redirect(&libjava, find_loaded_class as _)
        })
    })
}

/// The hooks stay in place, and only pass calls on.
pub fn stop_watching_loaders() {
    IS_WATCHING.store(false, Ordering::Relaxed);
}

/// What `System.identityHashCode` gives, without a call into Java. 0 for every object if the JVM does not export it.
pub fn identity_hash(jni: Jni<'_>, object: &Object) -> i32 {
    let Some(Some(hash)) = IDENTITY_HASH.get() else { return 0 };
    // SAFETY: the environment and the reference are valid.
    unsafe { hash(jni.as_raw(), object.as_raw()) }
}

/// # Safety
/// `env` is this thread's, with no exception pending, and `loader` is null or valid.
unsafe fn observe(
    env: *mut JNIEnv,
    loader: jobject,
    tell: impl FnOnce(&'static dyn LoaderObserver, Jni<'_>, &Object),
) {
    if IS_WATCHING.load(Ordering::Relaxed) {
        // SAFETY: the caller's promise.
        let (jni, loader) = unsafe { (Jni::from_raw(env), Object::from_raw(loader)) };
        if let (Some(&observer), Some(loader)) = (OBSERVER.get(), loader) {
            guard(|| tell(observer, jni, &loader));
        }
    }
}

// `libjava` calls each of the following from a native method, in place of the function whose signature it has.

unsafe extern "C" fn find_loaded_class(
    env: *mut JNIEnv,
    loader: jobject,
    name: jobject,
) -> jobject {
    type Original = unsafe extern "C" fn(*mut JNIEnv, jobject, jobject) -> jobject;
    // SAFETY: see above.
    unsafe {
        observe(env, loader, |observer, jni, loader| observer.was_asked(jni, loader));
        FIND_LOADED_CLASS.original::<Original>()(env, loader, name)
    }
}

unsafe extern "C" fn define_class(
    env: *mut JNIEnv,
    name: *const c_char,
    loader: jobject,
    bytes: *const jbyte,
    length: jint,
    domain: jobject,
    source: *const c_char,
) -> jobject {
    type Original = unsafe extern "C" fn(
        *mut JNIEnv,
        *const c_char,
        jobject,
        *const jbyte,
        jint,
        jobject,
        *const c_char,
    ) -> jobject;
    // SAFETY: see above. A class is returned only where nothing was thrown, and `source` is null or a C string.
    unsafe {
        let class =
            DEFINE_CLASS.original::<Original>()(env, name, loader, bytes, length, domain, source);
        if !class.is_null() {
            observe(env, loader, |observer, jni, loader| {
                let source = if source.is_null() { c"" } else { CStr::from_ptr(source) };
                observer.has_defined(jni, loader, source.to_bytes(), &|| {
                    jni.home(&Object::from_raw(domain)?)
                });
            });
        }
        class
    }
}
