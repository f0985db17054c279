//! Every function that the agent redirects. No other file can add one, and `docs/security.md` repeats the table.

use std::ffi::CStr;
use std::sync::atomic::{AtomicUsize, Ordering};

use parking_lot::Mutex;

use crate::os::Library;
use crate::os::imports::Slot;

// By `archives`, in `libjvm`. Which of each pair a JVM imports depends on the C library that it was built with.
pub static STAT: [Import; 2] = [Import::new(c"stat"), Import::new(c"stat64")];
pub static VERSIONED_STAT: [Import; 2] = [Import::new(c"__xstat"), Import::new(c"__xstat64")];
pub static OPEN: [Import; 2] = [Import::new(c"open"), Import::new(c"open64")];

// By `boot`, in `libjava`. JDK 11 has the first, and later ones the second.
pub static INIT_PROPERTIES: Import = Import::new(c"JVM_InitProperties");
pub static GET_PROPERTIES: Import = Import::new(c"JVM_GetProperties");
pub static FIND_CLASS: Import = Import::new(c"JVM_FindClassFromLoader");

// By `class_loading`, in `libjava`.
pub static FIND_LOADED_CLASS: Import = Import::new(c"JVM_FindLoadedClass");
pub static DEFINE_CLASS: Import = Import::new(c"JVM_DefineClassWithSource");

// By `sockets`. Arrays have one each for `libnio`, `libnet` and other JNI libraries, since another tool may have redirected only one.
pub static LOAD_LIBRARY: Import = Import::new(c"JVM_LoadLibrary");
pub static LISTEN: [Import; 3] = [const { Import::new(c"listen") }; 3];
pub static CONNECT: [Import; 3] = [const { Import::new(c"connect") }; 3];
pub static ACCEPT: [Import; 2] = [const { Import::new(c"accept") }; 2];
pub static POLL: [Import; 2] = [const { Import::new(c"poll") }; 2];
/// JDK 8's `libnet` listens through the JVM.
pub static JVM_LISTEN: Import = Import::new(c"JVM_Listen");

/// A function that some libraries are made to call one hook for.
pub struct Import {
    name: &'static CStr,
    /// What the hook calls in turn. That is another tool's hook if the tool came first.
    original: AtomicUsize,
    redirected: Mutex<Vec<usize>>,
}

impl Import {
    const fn new(name: &'static CStr) -> Self {
        Self { name, original: AtomicUsize::new(0), redirected: Mutex::new(Vec::new()) }
    }

    /// Returns whether the calls of `library` now come to `hook`.
    ///
    /// # Safety
    /// `hook` is a function of the agent's with this function's signature.
    pub unsafe fn redirect(&self, library: &Library, hook: *const ()) -> bool {
        let hook = hook.expose_provenance();
        let redirect = |slot: &Slot<'_>| {
            // Holding the target's library keeps it loaded, whatever that tool does later.
            if slot.target != hook && Library::holding(slot.target).is_some() {
                let _ = self.original.compare_exchange(
                    0,
                    slot.target,
                    Ordering::SeqCst,
                    Ordering::SeqCst,
                );
            }
            let mut redirected = self.redirected.lock();
            let is_next = slot.target == self.original.load(Ordering::SeqCst);
            // SAFETY: the caller's promise, and the agent's library is never unloaded.
            if is_next && unsafe { slot.redirect(hook) } {
                redirected.push(slot.address());
            }
            // A tool that came after us calls our hook from its own.
            redirected.contains(&slot.address())
        };
        library.slots(self.name).iter().filter(|slot| redirect(slot)).count() > 0
    }

    /// # Safety
    /// A hook calls this, and `F` is the function's pointer type.
    pub unsafe fn original<F>(&self) -> F {
        // SAFETY: the address was stored before any hook could be called.
        unsafe { std::mem::transmute_copy(&self.original.load(Ordering::SeqCst)) }
    }
}
