//! A shared library as it lies in memory.

use std::ffi::{CStr, CString, c_char, c_int, c_void};
use std::mem::MaybeUninit;
use std::ops::Range;
use std::ptr::{self, NonNull};
use std::slice;
use std::sync::atomic::{AtomicUsize, Ordering};

use libc::{RTLD_LAZY, RTLD_NODELETE, RTLD_NOLOAD};

use zinit_elf::each_library;

/// One that the dynamic linker has finished with. It stays loaded at least until this is dropped.
pub struct Library(usize);

/// The start of the dynamic linker's `link_map`.
#[repr(C)]
pub(super) struct LinkMap {
    pub base: usize,
    name: *const c_char,
    pub dynamic: *const [usize; 2],
}

impl Library {
    /// `None` unless the library is loaded already. It waits for a load that is under way.
    pub fn loaded(name: &CStr) -> Option<Self> {
        // SAFETY: RTLD_NOLOAD loads nothing.
        unsafe { Self::open(name, RTLD_LAZY | RTLD_NOLOAD) }
    }

    /// The library that holds the address `inside`, however it was loaded. It then stays for good.
    pub fn holding(inside: usize) -> Option<Self> {
        // SAFETY: RTLD_NOLOAD loads nothing.
        unsafe { Self::open(&path_holding(inside)?, RTLD_LAZY | RTLD_NOLOAD | RTLD_NODELETE) }
    }

    /// Loads the library for good. The error is the dynamic linker's.
    ///
    /// # Safety
    /// Its constructors may run now.
    pub unsafe fn load(path: &CStr) -> Result<Self, String> {
        // SAFETY: the caller's promise. The error is null or a C string.
        unsafe {
            Self::open(path, RTLD_LAZY | RTLD_NODELETE).ok_or_else(|| {
                let error = libc::dlerror();
                if error.is_null() { c"" } else { CStr::from_ptr(error) }.to_string_lossy().into()
            })
        }
    }

    /// # Safety
    /// If the flags let a library be loaded, its constructors may run now.
    unsafe fn open(name: &CStr, flags: c_int) -> Option<Self> {
        // SAFETY: the caller's promise.
        let handle = NonNull::new(unsafe { libc::dlopen(name.as_ptr(), flags) })?;
        Some(Self(handle.as_ptr().expose_provenance()))
    }

    /// The address of an exported function or variable.
    pub fn symbol(&self, name: &CStr) -> Option<NonNull<c_void>> {
        // SAFETY: the handle is open.
        NonNull::new(unsafe { libc::dlsym(self.handle(), name.as_ptr()) })
    }

    /// Every word in the library's writable segments that holds `value`.
    pub fn words_holding(&self, value: usize) -> Vec<&AtomicUsize> {
        let writable = self.segments().into_iter().filter(|&(_, is_writable)| is_writable);
        let words = writable.flat_map(|(segment, _)| {
            let start = segment.start.next_multiple_of(size_of::<usize>());
            let count = segment.end.saturating_sub(start) / size_of::<usize>();
            // SAFETY: the handle keeps the segment mapped, and the words are aligned. They are read
            // atomically because the library may be writing them.
            unsafe {
                slice::from_raw_parts(ptr::with_exposed_provenance::<AtomicUsize>(start), count)
            }
        });
        words.filter(|word| word.load(Ordering::Relaxed) == value).collect()
    }

    /// Each with whether it is writable.
    pub(super) fn segments(&self) -> Vec<(Range<usize>, bool)> {
        let (base, mut found) = (self.link_map().map(|map| map.base), Vec::new());
        each_library(|info, headers| {
            let is_this = base == Some(info.dlpi_addr as usize);
            for header in headers.iter().filter(|it| is_this && it.p_type == libc::PT_LOAD) {
                let start = (info.dlpi_addr + header.p_vaddr) as usize;
                let is_writable = header.p_flags & libc::PF_W != 0;
                found.push((start..start + header.p_memsz as usize, is_writable));
            }
        });
        found
    }

    pub(super) fn link_map(&self) -> Option<&LinkMap> {
        let mut map = ptr::null::<LinkMap>();
        // SAFETY: the handle is open, and its map lives as long as the library.
        unsafe {
            libc::dlinfo(self.handle(), libc::RTLD_DI_LINKMAP, (&raw mut map).cast());
            map.as_ref().filter(|map| !map.dynamic.is_null())
        }
    }

    fn handle(&self) -> *mut c_void {
        ptr::with_exposed_provenance_mut(self.0)
    }
}

impl Drop for Library {
    fn drop(&mut self) {
        // SAFETY: the handle is open, and not used again.
        unsafe { libc::dlclose(self.handle()) };
    }
}

/// The names of the libraries in this process.
pub fn loaded_libraries() -> Vec<CString> {
    let mut names = Vec::new();
    each_library(|info, _| {
        if !info.dlpi_name.is_null() {
            // SAFETY: the name is a C string during the visit.
            names.push(unsafe { CStr::from_ptr(info.dlpi_name) }.to_owned());
        }
    });
    names.retain(|name| !name.is_empty());
    names
}

/// The path by which the library that holds this address was loaded.
pub(super) fn path_holding(inside: usize) -> Option<CString> {
    let mut info = MaybeUninit::<libc::Dl_info>::zeroed();
    // SAFETY: `dladdr` takes any address. Zeros are a valid `Dl_info`, and a name that it fills in is a C string.
    unsafe {
        libc::dladdr(inside as *const c_void, info.as_mut_ptr());
        let name = info.assume_init().dli_fname;
        (!name.is_null()).then(|| CStr::from_ptr(name).to_owned())
    }
}
