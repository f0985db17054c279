//! The JDK's `libjava`, through whose imports Java code reaches the JVM.

use std::ffi::{CStr, CString, OsStr};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::os::imports::{self, Importer};

/// A function that some libraries are made to call a stand-in for.
pub struct Import {
    name: &'static CStr,
    original: AtomicUsize,
}

impl Import {
    pub const fn new(name: &'static CStr) -> Self {
        Self { name, original: AtomicUsize::new(0) }
    }

    /// Returns whether `library` now calls `stand_in`.
    ///
    /// # Safety
    /// `stand_in` is a function of the agent's with this function's signature.
    pub unsafe fn redirect(&self, library: &Importer, stand_in: *const ()) -> bool {
        library.target(self.name).is_some_and(|original| {
            self.original.store(original, Ordering::SeqCst);
            // SAFETY: the caller's promise, and the agent's library is never unloaded.
            unsafe { library.redirect(self.name, original, stand_in.expose_provenance()) }
        })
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
