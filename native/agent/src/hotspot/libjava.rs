//! The JDK's `libjava`, through whose imports Java code reaches the JVM.

use std::ffi::{CStr, CString, OsStr};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};

use parking_lot::Mutex;

use crate::os::Library;
use crate::os::imports::{self, Importer, Slot};

/// A function that some libraries are made to call one stand-in for.
pub struct Import {
    name: &'static CStr,
    /// What the stand-in calls in turn. That is another tool's stand-in if the tool came first.
    original: AtomicUsize,
    redirected: Mutex<Vec<usize>>,
}

impl Import {
    pub const fn new(name: &'static CStr) -> Self {
        Self { name, original: AtomicUsize::new(0), redirected: Mutex::new(Vec::new()) }
    }

    /// Returns whether the calls of `library` now come to `stand_in`.
    ///
    /// # Safety
    /// `stand_in` is a function of the agent's with this function's signature.
    pub unsafe fn redirect(&self, library: &Importer, stand_in: *const ()) -> bool {
        let stand_in = stand_in.expose_provenance();
        let redirect = |slot: &Slot<'_>| {
            // Holding the target's library keeps it loaded, whatever that tool does later.
            if slot.target != stand_in && Library::holding(slot.target).is_some() {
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
            if is_next && unsafe { slot.redirect(stand_in) } {
                redirected.push(slot.address());
            }
            // A tool that came after us calls our stand-in from its own.
            redirected.contains(&slot.address())
        };
        library.slots(self.name).iter().filter(|slot| redirect(slot)).count() > 0
    }

    /// # Safety
    /// A stand-in calls this, and `F` is the function's pointer type.
    pub unsafe fn original<F>(&self) -> F {
        // SAFETY: the address was stored before any stand-in could be called.
        unsafe { std::mem::transmute_copy(&self.original.load(Ordering::SeqCst)) }
    }
}

pub fn file_name(library: &CStr) -> &[u8] {
    library.to_bytes().rsplit(|&byte| byte == b'/').next().unwrap_or_default()
}

/// Loads it if the JVM has not done so yet. It lies one folder above the JVM's own library.
pub fn open() -> Option<Importer> {
    let libraries = imports::loaded_libraries();
    let named = |name: &[u8]| libraries.iter().find(|library| file_name(library) == name);
    if let Some(libjava) = named(b"libjava.so") {
        return Importer::loaded(libjava);
    }
    let libjvm =
        Path::new(OsStr::from_bytes(named(b"libjvm.so")?.to_bytes())).canonicalize().ok()?;
    let path = libjvm.parent()?.parent()?.join("libjava.so");
    // SAFETY: the JVM is about to load the same file, which has no constructor that needs the JVM to be up.
    unsafe { Importer::load(&CString::new(path.as_os_str().as_bytes()).ok()?) }
}

pub fn libjvm() -> Option<Importer> {
    Importer::loaded(imports::loaded_libraries().iter().find(|it| file_name(it) == b"libjvm.so")?)
}
