//! The JDK's `libjava`, through whose imports Java code reaches the JVM.

use std::ffi::{CStr, CString, OsStr};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

use crate::os::{Library, loaded_libraries};

pub fn file_name(library: &CStr) -> &[u8] {
    library.to_bytes().rsplit(|&byte| byte == b'/').next().unwrap_or_default()
}

/// Loads it if the JVM has not done so yet. It lies one folder above the JVM's own library.
pub fn open() -> Option<Library> {
    let libraries = loaded_libraries();
    let named = |name: &[u8]| libraries.iter().find(|library| file_name(library) == name);
    if let Some(libjava) = named(b"libjava.so") {
        return Library::loaded(libjava);
    }
    let libjvm =
        Path::new(OsStr::from_bytes(named(b"libjvm.so")?.to_bytes())).canonicalize().ok()?;
    let path = libjvm.parent()?.parent()?.join("libjava.so");
    // SAFETY: the JVM is about to load the same file, which has no constructor that needs the JVM to be up.
    unsafe { Library::load(&CString::new(path.as_os_str().as_bytes()).ok()?) }.ok()
}

pub fn libjvm() -> Option<Library> {
    Library::loaded(loaded_libraries().iter().find(|it| file_name(it) == b"libjvm.so")?)
}
