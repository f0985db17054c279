//! Changing classes as they are loaded, and giving them a class of ours to call.

use std::ffi::{CStr, CString, c_void};
use std::ptr;
use std::sync::OnceLock;

use jni_sys::{JNI_OK, JNIEnv, JNINativeMethod, jclass, jint};
use zinit_classfile::probe::{BEGAN, RETURNED, THREW};

use super::{Error, Jni, Jvmti, Local, Object, guard};

pub struct ClassFile<'a> {
    /// With slashes. A loader need not say it.
    pub name: Option<&'a [u8]>,
    pub bytes: &'a [u8],
    pub is_redefinition: bool,
}

/// What the probe's methods do. The result only lets them give up with `?`.
pub trait ProbeNatives: Sync {
    fn began(&self, jni: Jni<'_>, class: Option<&Object>) -> Option<()>;
    fn ended(&self, threw: bool) -> Option<()>;
}

static PROBE: OnceLock<&dyn ProbeNatives> = OnceLock::new();

impl<'env> Jni<'env> {
    pub fn define_bootstrap_class(self, name: &CStr, bytes: &[u8]) -> Option<Local<'env>> {
        let (loader, start, length) =
            (ptr::null_mut(), bytes.as_ptr().cast(), bytes.len().try_into().ok()?);
        // SAFETY: the JVM only reads the name and the bytes.
        unsafe {
            self.created(jni_call!(self, v1_1.DefineClass(name.as_ptr(), loader, start, length)))
        }
        .ok()
    }

    /// Binds the methods of the probe class.
    pub fn register_probe(self, class: &Object, natives: &'static dyn ProbeNatives) -> Option<()> {
        PROBE.set(natives).ok()?;
        let methods = [
            (BEGAN, probe_began as *mut c_void),
            (RETURNED, probe_ended::<false> as *mut c_void),
            (THREW, probe_ended::<true> as *mut c_void),
        ]
        .map(|(method, function)| JNINativeMethod {
            name: method.name.as_ptr().cast_mut(),
            signature: method.descriptor.as_ptr().cast_mut(),
            fnPtr: function,
        });
        // SAFETY: each function has the signature that it is registered under, and the library is never unloaded.
        let status =
            unsafe { jni_call!(self, v1_1.RegisterNatives(class.as_raw(), methods.as_ptr(), 3)) };
        (!self.clear_exception() && status == JNI_OK).then_some(())
    }
}

impl Jvmti {
    pub fn add_to_bootstrap_search(self, jar: &str) -> Option<()> {
        let jar = CString::new(jar).ok()?;
        // SAFETY: the environment is valid, and only reads the path.
        unsafe { jvmti_call!(self, v1.AddToBootstrapClassLoaderSearch(jar.as_ptr())) }.ok()
    }

    pub fn retransform(self, classes: &[Local<'_>]) -> Result<(), Error> {
        let classes = Vec::from_iter(classes.iter().map(|class| class.as_raw()));
        // SAFETY: the environment and the references are valid, and the JVM only reads the array.
        unsafe {
            jvmti_call!(self, v1_1.RetransformClasses(classes.len() as jint, classes.as_ptr()))
        }
    }

    /// Lets `java.base` read the module of `class`, if this JVM has modules. It runs Java code.
    pub fn let_base_module_read(self, jni: Jni<'_>, class: &Object) -> Option<()> {
        if !jni.has_modules() {
            return Some(());
        }
        let in_base = jni.class_of(class)?;
        // SAFETY: a JVM with modules has both functions. The JVM checks that it is given classes,
        // and returns null or new local references.
        unsafe {
            let module_of = |class: &Object| {
                let module = jni_call!(jni, v9.GetModule(class.as_raw()));
                jni.clear_exception();
                jni.own(module)
            };
            let (base, module) = (module_of(&in_base)?, module_of(class)?);
            jvmti_call!(self, v9.AddModuleReads(base.as_raw(), module.as_raw())).ok()
        }
    }
}

// The JVM calls each of the following on a thread that `jni` belongs to, with arguments
// that are null or valid until the call returns.

unsafe extern "system" fn probe_began(jni: *mut JNIEnv, _: jclass, class: jclass) {
    // SAFETY: see above.
    guard(|| unsafe { PROBE.get()?.began(Jni::from_raw(jni), Object::from_raw(class).as_ref()) });
}

extern "system" fn probe_ended<const THREW: bool>(_: *mut JNIEnv, _: jclass) {
    guard(|| PROBE.get()?.ended(THREW));
}
