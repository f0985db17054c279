//! The JVM itself: where environments come from, and where our threads attach.

use std::ffi::CStr;
use std::ptr::{self, NonNull};
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use jni_sys::{JNI_OK, JNI_VERSION_1_1, JNI_VERSION_1_6, JavaVM, JavaVMAttachArgs, jint};
use jvmti2_sys::JVMTI_VERSION_1_2;

use super::{Capabilities, Jni, Jvmti, Object, guard};
use crate::os::Library;

/// What Linux gives a process's first thread, on which an embedded JVM runs the application.
const USUAL_MAIN_STACK: usize = 8 << 20;
/// For the agent's frames, which lie under the application's.
const OWN_STACK: usize = 1 << 20;

#[derive(Clone, Copy)]
pub struct Vm(NonNull<JavaVM>);

// SAFETY: JNI lets any thread use a JavaVM pointer, for the life of the process.
unsafe impl Send for Vm {}
// SAFETY: as for Send.
unsafe impl Sync for Vm {}

impl Vm {
    /// # Safety
    /// `vm` is null or the pointer that the JVM handed out.
    pub unsafe fn from_raw(vm: *mut JavaVM) -> Option<Self> {
        NonNull::new(vm).map(Self)
    }

    fn as_raw(self) -> *mut JavaVM {
        self.0.as_ptr()
    }

    /// The library that holds this VM's own code. A process has only one.
    pub fn library(self) -> Option<&'static Library> {
        static LIBRARY: OnceLock<Option<Library>> = OnceLock::new();
        // SAFETY: the VM's function table is valid.
        let inside = unsafe { (**self.as_raw()).v1_2.GetEnv } as usize;
        LIBRARY.get_or_init(|| Library::holding(inside)).as_ref()
    }

    /// A function that the VM exports.
    ///
    /// # Safety
    /// `F` is its pointer type.
    pub unsafe fn function<F>(self, name: &CStr) -> Option<F> {
        // SAFETY: the caller's promise, and the library is never unloaded.
        Some(unsafe { std::mem::transmute_copy(&self.library()?.symbol(name)?) })
    }

    pub fn is_hotspot(self) -> bool {
        static IS_HOTSPOT: OnceLock<bool> = OnceLock::new();
        *IS_HOTSPOT.get_or_init(|| {
            self.library().is_some_and(|it| it.symbol(c"gHotSpotVMStructs").is_some())
        })
    }

    /// A new environment, with its own capabilities, callbacks and tags.
    pub fn new_jvmti(self) -> Option<Jvmti> {
        let mut env = ptr::null_mut();
        // SAFETY: the VM is valid, and on success it has stored a JVMTI environment in `env`.
        unsafe {
            let status =
                ((**self.as_raw()).v1_2.GetEnv)(self.as_raw(), &mut env, JVMTI_VERSION_1_2);
            (status == JNI_OK && !env.is_null()).then(|| Jvmti::from_raw(env.cast()))
        }
    }

    /// Some VMs have only a stub of JVMTI, and end at the first call of a function that it lacks. They offer no capability.
    pub fn can_be_served(self) -> bool {
        let offered = || self.new_jvmti()?.potential_capabilities().ok();
        self.is_hotspot() || offered().is_some_and(|it| it.contains(Capabilities::CAN_TAG_OBJECTS))
    }

    /// For an agent that arrives by attach, which the VM lets in before it is ready for one. Returns `false` if
    /// that takes longer than `timeout`.
    pub fn wait_for_live_phase(self, timeout: Duration) -> bool {
        let began = Instant::now();
        let mut jvmti = None;
        loop {
            // HotSpot refuses an environment until then.
            jvmti = jvmti.or_else(|| self.new_jvmti());
            let is_live = jvmti.is_some_and(Jvmti::is_live);
            if is_live || began.elapsed() >= timeout {
                return is_live;
            }
            std::thread::sleep(Duration::from_millis(5));
        }
    }

    /// Starts a daemon thread in `group`, if one is given. `work` is dropped unrun if the JVM refuses the thread.
    pub fn spawn_daemon(
        self,
        name: &'static CStr,
        group: Option<super::Global>,
        work: impl FnOnce(Jni<'_>) + Send + 'static,
    ) -> std::io::Result<std::thread::Thread> {
        let body = move || {
            let raw_group = group.as_deref().map_or(ptr::null_mut(), Object::as_raw);
            let mut arguments = JavaVMAttachArgs {
                version: JNI_VERSION_1_6,
                name: name.as_ptr().cast_mut(),
                group: raw_group,
            };
            let mut env = ptr::null_mut();
            let vm = self.as_raw();
            // SAFETY: the VM is valid and only reads `arguments`. `env` is this thread's until the
            // detach, and `work` cannot keep it longer.
            unsafe {
                let attach = (**vm).v1_4.AttachCurrentThreadAsDaemon;
                if attach(vm, &mut env, (&raw mut arguments).cast()) == JNI_OK {
                    let jni = Jni::from_raw(env.cast());
                    group.into_iter().for_each(|group| group.release(jni));
                    guard(|| work(jni));
                    ((**vm).v1_1.DetachCurrentThread)(vm);
                }
            }
        };
        // The thread may run the application's initializers, which count on the application's stack.
        let stack = self.java_stack_size().unwrap_or(0).max(USUAL_MAIN_STACK) + OWN_STACK;
        let builder = std::thread::Builder::new().name(name.to_string_lossy().into_owned());
        Ok(builder.stack_size(stack).spawn(body)?.thread().clone())
    }

    /// What `-Xss` says, in bytes. The `java` launcher asks in the same way.
    fn java_stack_size(self) -> Option<usize> {
        /// The start of JNI 1.1's `JDK1_1InitArgs`, and room for its rest.
        #[repr(C)]
        #[derive(Default)]
        struct InitArgs {
            version: jint,
            properties: usize,
            check_source: jint,
            native_stack_size: jint,
            java_stack_size: jint,
            rest: [usize; 16],
        }
        type GetDefaults = unsafe extern "system" fn(*mut InitArgs) -> jint;

        let mut arguments = InitArgs { version: JNI_VERSION_1_1, ..InitArgs::default() };
        // SAFETY: JNI gives the function its signature and this version its structure. HotSpot fills in the
        // size although it returns an error for so old a version.
        unsafe { self.function::<GetDefaults>(c"JNI_GetDefaultJavaVMInitArgs")?(&mut arguments) };
        arguments.java_stack_size.try_into().ok()
    }

    /// Runs `work` with this thread's JNI environment, if it is attached.
    pub fn with_jni<T>(self, work: impl FnOnce(Jni<'_>) -> T) -> Option<T> {
        let mut env = ptr::null_mut();
        // SAFETY: the VM is valid, and on success `env` is this thread's for the whole call.
        unsafe {
            let status = ((**self.as_raw()).v1_2.GetEnv)(self.as_raw(), &mut env, JNI_VERSION_1_6);
            (status == JNI_OK && !env.is_null()).then(|| work(Jni::from_raw(env.cast())))
        }
    }
}
