//! Changes what the JVM learns of files as it decides on its cache: the date, size and place of a jar, and which archive
//! lies behind the cache's name.

use std::ffi::{CStr, CString, c_char, c_int};
use std::ptr;
use std::sync::OnceLock;

use super::libjava;
use super::redirects::{OPEN, STAT, VERSIONED_STAT};

/// A jar, and the date and size that the JVM is to see.
pub struct StatOverride {
    pub device: u64,
    pub inode: u64,
    pub modified: i64,
    pub bytes: i64,
}

/// The path by which the cache knows a jar, which no other text in the process equals, and the path to put in its place.
pub struct PathOverride {
    noted: CString,
    place: CString,
}

impl PathOverride {
    /// `None` if there is no room.
    pub fn new(noted: &[u8], place: &[u8]) -> Option<Self> {
        let (noted, place) = (CString::new(noted).ok()?, CString::new(place).ok()?);
        (place.count_bytes() <= noted.count_bytes()).then_some(Self { noted, place })
    }
}

static JARS: OnceLock<(Vec<StatOverride>, Vec<PathOverride>)> = OnceLock::new();
static SWAPPED: OnceLock<(CString, CString)> = OnceLock::new();

/// Returns whether this JVM lets itself be shown anything.
pub fn show_jars(stats: Vec<StatOverride>, paths: Vec<PathOverride>) -> bool {
    let libjvm = libjava::libjvm().filter(|_| JARS.set((stats, paths)).is_ok());
    // SAFETY: each hook has the signature of its function.
    libjvm.is_some_and(|libjvm| unsafe {
        STAT[0].redirect(&libjvm, stat::<0> as _)
            | STAT[1].redirect(&libjvm, stat::<1> as _)
            | VERSIONED_STAT[0].redirect(&libjvm, versioned_stat::<0> as _)
            | VERSIONED_STAT[1].redirect(&libjvm, versioned_stat::<1> as _)
    })
}

/// The JVM opens `other`, which may be empty, in place of `path` as it was given that. Returns whether it does.
pub fn swap_file(path: CString, other: CString) -> bool {
    let libjvm = libjava::libjvm().filter(|_| SWAPPED.set((path, other)).is_ok());
    // SAFETY: each hook has the signature of its function.
    libjvm.is_some_and(|libjvm| unsafe {
        OPEN[0].redirect(&libjvm, open::<0> as _) | OPEN[1].redirect(&libjvm, open::<1> as _)
    })
}

/// The JVM asks about each jar with the very text that it has mapped from the cache, and later makes the jar's URL of it.
///
/// # Safety
/// `path` is null or a C string.
unsafe fn override_path(path: *const c_char) {
    let mut paths = JARS.get().into_iter().flat_map(|(_, paths)| paths);
    // SAFETY: the caller's promise.
    let Some(moved) =
        paths.find(|it| !path.is_null() && *it.noted == *unsafe { CStr::from_ptr(path) })
    else {
        return;
    };
    let (place, page) = (moved.place.as_bytes_with_nul(), rustix::param::page_size());
    let start = path.cast_mut().map_addr(|address| address / page * page);
    let length = path.addr() + place.len() - start.addr();
    // SAFETY: the text is data in a private mapping, only the thread that starts the VM reads it, and the new one is no longer.
    unsafe {
        if libc::mprotect(start.cast(), length, libc::PROT_READ | libc::PROT_WRITE) == 0 {
            ptr::copy_nonoverlapping(place.as_ptr().cast(), path.cast_mut(), place.len());
        }
    }
}

/// # Safety
/// If `result` is 0, `status` has been filled.
unsafe fn override_stat(result: c_int, status: *mut libc::stat) -> c_int {
    // SAFETY: the caller's promise.
    if let Some(status) = (result == 0).then(|| unsafe { &mut *status }) {
        let mut stats = JARS.get().into_iter().flat_map(|(stats, _)| stats);
        if let Some(jar) = stats.find(|it| (it.device, it.inode) == (status.st_dev, status.st_ino))
        {
            (status.st_mtime, status.st_size) = (jar.modified, jar.bytes);
        }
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
    unsafe {
        override_path(path);
        override_stat(STAT[WHICH].original::<Stat>()(path, status), status)
    }
}

unsafe extern "C" fn versioned_stat<const WHICH: usize>(
    version: c_int,
    path: *const c_char,
    status: *mut libc::stat,
) -> c_int {
    type Stat = unsafe extern "C" fn(c_int, *const c_char, *mut libc::stat) -> c_int;
    // SAFETY: as for `stat`.
    unsafe {
        override_path(path);
        override_stat(VERSIONED_STAT[WHICH].original::<Stat>()(version, path, status), status)
    }
}

/// On Linux the optional mode travels in the register of a third argument.
unsafe extern "C" fn open<const WHICH: usize>(
    path: *const c_char,
    flags: c_int,
    mode: libc::mode_t,
) -> c_int {
    type Open = unsafe extern "C" fn(*const c_char, c_int, ...) -> c_int;
    let reads = flags & libc::O_ACCMODE == libc::O_RDONLY && !path.is_null();
    // SAFETY: see above. A path is null or a C string, and an empty one names no file.
    unsafe {
        let swapped = SWAPPED.get().filter(|(it, _)| reads && **it == *CStr::from_ptr(path));
        OPEN[WHICH].original::<Open>()(
            swapped.map_or(path, |(_, other)| other.as_ptr()),
            flags,
            mode,
        )
    }
}
