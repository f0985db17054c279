//! Changing classes as they are loaded, and giving them a class of ours to call.

use std::ffi::{CStr, CString, c_void};
use std::ptr;
use std::sync::OnceLock;

use jni_sys::{JNI_OK, JNI_VERSION_9, JNIEnv, JNINativeMethod, jclass, jint};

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
        let (loader, length) = (ptr::null_mut(), bytes.len().try_into().ok()?);
        // SAFETY: the JVM only reads the name and the bytes, and returns null or a new local reference.
        unsafe {
            let class = jni_call!(
                self,
                v1_1.DefineClass(name.as_ptr(), loader, bytes.as_ptr().cast(), length)
            );
            self.clear_exception();
            self.own(class)
        }
    }

    /// Binds the three static methods of `class` that have these names.
    pub fn register_probe(
        self,
        class: &Object,
        [began, returned, threw]: [&CStr; 3],
        natives: &'static dyn ProbeNatives,
    ) -> Option<()> {
        PROBE.set(natives).ok()?;
        let method = |name: &CStr, signature: &CStr, function| JNINativeMethod {
            name: name.as_ptr().cast_mut(),
            signature: signature.as_ptr().cast_mut(),
            fnPtr: function,
        };
        let methods = [
            method(began, c"(Ljava/lang/Class;)V", probe_began as *mut c_void),
            method(returned, c"()V", probe_ended::<false> as *mut c_void),
            method(threw, c"()V", probe_ended::<true> as *mut c_void),
        ];
        // SAFETY: each function has the signature that it is registered under, and the library is never unloaded.
        let status = unsafe {
            jni_call!(
                self,
                v1_1.RegisterNatives(class.as_raw(), methods.as_ptr(), methods.len() as jint)
            )
        };
        self.clear_exception();
        (status == JNI_OK).then_some(())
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

    /// The number of Java frames on this thread's stack.
    pub fn stack_depth(self) -> Result<usize, Error> {
        let mut count = 0;
        // SAFETY: the environment is valid, and a null thread is the current one.
        unsafe { jvmti_call!(self, v1.GetFrameCount(ptr::null_mut(), &mut count)) }
            .map(|()| count as usize)
    }

    /// Lets `java.base` read the module of `class`, if this JVM has modules. It runs Java code.
    pub fn let_base_module_read(self, jni: Jni<'_>, class: &Object) -> Option<()> {
        let in_base = jni.class_of(class)?;
        // SAFETY: both functions exist from version 9 on. The JVM checks that it is given classes,
        // and returns null or new local references.
        unsafe {
            if jni_call!(jni, v1_1.GetVersion()) < JNI_VERSION_9 {
                return Some(());
            }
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
