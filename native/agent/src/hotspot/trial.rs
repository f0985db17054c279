//! The trial of a layout: reading things whose values are known, by checked reads that cannot fault.
//!
//! The VM's tables say that fields exist and how wide they are, but not that they still mean what the wrapper takes
//! them for. So the wrapper begins on trial, and passes calls on unread. The offsets that lead to a method's names are
//! trusted once they give those of a known method: the VM's first initializer, or the call that [`Trial::conclude`]
//! makes. That call also tries the way from a `Class` to its name, and an exception tries the thread's field for one.

use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering};

use super::layout::{Layout, Reader};
use crate::jvmti::{Jni, Jvmti, method};
use crate::os::process;

#[derive(Default)]
pub struct Trial {
    reads_methods: AtomicBool,
    reads_classes: AtomicBool,
    /// The id of the thread that makes the known call, and its `Thread*` once the wrapper has seen that call.
    caller: AtomicU64,
    caller_thread: AtomicUsize,
}

impl Trial {
    pub fn reads_methods(&self) -> bool {
        self.reads_methods.load(Ordering::Relaxed)
    }

    pub fn reads_classes(&self) -> bool {
        self.reads_classes.load(Ordering::Relaxed)
    }

    /// Runs in the wrapper. Returns whether this is the call of [`Self::conclude`].
    ///
    /// # Safety
    /// The VM is about to call `method` on `thread`.
    pub unsafe fn before_call(&self, layout: &Layout, method: usize, thread: usize) -> bool {
        let caller = self.caller.load(Ordering::Relaxed);
        let is_caller = caller != 0 && caller == process::thread_id();
        if self.reads_methods() && !is_caller {
            return false;
        }
        let reader = layout.checked();
        // SAFETY: the caller's promise.
        let (names, is_throwing) =
            unsafe { (names_of(&reader, method), reader.has_pending_exception(thread)) };
        let is_known_call =
            matches!(names, Some([b"java/lang/Object", b"getClass", b"()Ljava/lang/Class;"]));
        let is_initializer =
            matches!(names, Some([class, b"<clinit>", b"()V"]) if class.starts_with(b"java/lang/"));
        if (is_known_call || is_initializer) && is_throwing == Some(false) {
            self.reads_methods.store(true, Ordering::Relaxed);
        }
        is_known_call && is_caller
    }

    /// Runs in the wrapper.
    ///
    /// # Safety
    /// The call of [`Self::conclude`] has just returned on `thread`, with its value at `result`.
    pub unsafe fn after_known_call(&self, layout: &Layout, result: usize, thread: usize) {
        // SAFETY: the caller's promise.
        let class = unsafe { layout.checked().returned_class(result) };
        self.reads_classes.store(class == Some(b"java/lang/Throwable"), Ordering::Relaxed);
        self.caller_thread.store(thread, Ordering::Relaxed);
    }

    /// Needs the wrapper in place, on trial. Nothing here loads or initializes a class.
    pub fn conclude(
        &self,
        layout: &Layout,
        jvmti: Jvmti,
        jni: Jni<'_>,
    ) -> Result<(), &'static str> {
        let throwable = (jvmti.bootstrap_class(jni, "java.lang.Throwable"))
            .and_then(|class| jni.allocate(&class))
            .ok_or("the VM refuses an object for the trial of its layout")?;
        self.caller.store(process::thread_id(), Ordering::Relaxed);
        let _ = jni.call(&throwable, method!("getClass", "()Ljava/lang/Class;"), &[]);
        self.caller.store(0, Ordering::Relaxed);

        let thread = self.caller_thread.load(Ordering::Relaxed);
        // SAFETY: the reads are checked, and `thread` is 0 or the current thread.
        let is_throwing = || unsafe { layout.checked().has_pending_exception(thread) };
        // A collection may move the object between the two reads, but hardly three times.
        let local = throwable.as_raw() as usize;
        // SAFETY: as above, and `throwable` is a local reference.
        let is_thrown =
            || (0..3).any(|_| unsafe { layout.checked().is_pending_exception(thread, local) });
        if thread == 0 || !self.reads_methods() {
            Err("a trial read of a known method gave something else")
        } else if !self.reads_classes() {
            Err("a trial read of a known class gave something else")
        // SAFETY: the object is a Throwable, and a checked read calls neither JNI nor JVMTI.
        } else if !unsafe { jni.while_throwing(&throwable, is_thrown) }
            || is_throwing() != Some(false)
        {
            Err("a trial read of a known exception gave something else")
        } else {
            Ok(())
        }
    }
}

/// The class, the name and the signature.
///
/// # Safety
/// See [`Reader`].
unsafe fn names_of<'a>(reader: &Reader<'a, true>, method: usize) -> Option<[&'a [u8]; 3]> {
    // SAFETY: the caller's promise.
    unsafe {
        let class = reader.klass_name(reader.holder(method)?)?;
        Some([class, reader.method_name(method)?, reader.method_signature(method)?])
    }
}
