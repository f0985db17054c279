//! Changes what the JVM learns of two kinds of file as it decides on its cache: the date of a jar, and whether the cache is there.

use std::ffi::{CStr, CString, c_char, c_int};
use std::sync::OnceLock;

use super::libjava::{self, Import};

/// A file, and the date that the JVM is to see.
pub struct Date {
    pub device: u64,
    pub inode: u64,
    pub seconds: i64,
}

static DATES: OnceLock<Vec<Date>> = OnceLock::new();
static HIDDEN: OnceLock<CString> = OnceLock::new();

/// Which of these a JVM imports depends on the C library that it was built with.
static STAT: [Import; 2] = [Import::new(c"stat"), Import::new(c"stat64")];
static VERSIONED_STAT: [Import; 2] = [Import::new(c"__xstat"), Import::new(c"__xstat64")];
static OPEN: [Import; 2] = [Import::new(c"open"), Import::new(c"open64")];

pub fn show_dates(dates: Vec<Date>) {
    if let (Ok(()), Some(libjvm)) = (DATES.set(dates), libjava::libjvm()) {
        // SAFETY: each stand-in has the signature of its function.
        unsafe {
            STAT[0].redirect(&libjvm, stat::<0> as _);
            STAT[1].redirect(&libjvm, stat::<1> as _);
            VERSIONED_STAT[0].redirect(&libjvm, versioned_stat::<0> as _);
            VERSIONED_STAT[1].redirect(&libjvm, versioned_stat::<1> as _);
        }
    }
}

/// `path` is spelt as the JVM was given it.
pub fn hide_file(path: CString) {
    if let (Ok(()), Some(libjvm)) = (HIDDEN.set(path), libjava::libjvm()) {
        // SAFETY: each stand-in has the signature of its function.
        unsafe {
            OPEN[0].redirect(&libjvm, open::<0> as _);
            OPEN[1].redirect(&libjvm, open::<1> as _);
        }
    }
}

/// # Safety
/// If `result` is 0, `status` has been filled.
unsafe fn redate(result: c_int, status: *mut libc::stat) -> c_int {
    // SAFETY: the caller's promise.
    if let Some(status) = (result == 0).then(|| unsafe { &mut *status }) {
        let is_it = |date: &&Date| (date.device, date.inode) == (status.st_dev, status.st_ino);
        status.st_mtime =
            DATES.get().into_iter().flatten().find(is_it).map_or(status.st_mtime, |it| it.seconds);
    }
    result
}

// The JVM calls each of the following in place of the function whose signature it has.

unsafe extern "C" fn stat<const WHICH: usize>(
    path: *const c_char,
    status: *mut libc::stat,
) -> c_int {
    type Stat = unsafe extern "C" fn(*const c_char, *mut libc::stat) -> c_int;
    // SAFETY: see above. On 64 bits both structures are the same.
    unsafe { redate(STAT[WHICH].original::<Stat>()(path, status), status) }
}

unsafe extern "C" fn versioned_stat<const WHICH: usize>(
    version: c_int,
    path: *const c_char,
    status: *mut libc::stat,
) -> c_int {
    type Stat = unsafe extern "C" fn(c_int, *const c_char, *mut libc::stat) -> c_int;
    // SAFETY: as for `stat`.
    unsafe { redate(VERSIONED_STAT[WHICH].original::<Stat>()(version, path, status), status) }
}

/// On Linux the optional mode travels in the register of a third argument.
unsafe extern "C" fn open<const WHICH: usize>(
    path: *const c_char,
    flags: c_int,
    mode: libc::mode_t,
) -> c_int {
    type Open = unsafe extern "C" fn(*const c_char, c_int, ...) -> c_int;
    // SAFETY: see above. A path is null or a C string, and an empty one names no file.
    unsafe {
        let is_hidden =
            !path.is_null() && HIDDEN.get().is_some_and(|it| **it == *CStr::from_ptr(path));
        OPEN[WHICH].original::<Open>()(if is_hidden { c"".as_ptr() } else { path }, flags, mode)
    }
}
