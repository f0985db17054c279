//! A shared library as it lies in memory.

use std::ffi::{CStr, c_int, c_void};
use std::mem::MaybeUninit;
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{ptr, slice};

pub struct Library {
    handle: usize,
    writable: Vec<Range<usize>>,
}

impl Library {
    /// The library that holds the address `inside`, however it was loaded.
    pub fn holding(inside: usize) -> Option<Self> {
        let mut info = MaybeUninit::<libc::Dl_info>::zeroed();
        // SAFETY: `dladdr` takes any address. It fills `info` on success, and
        // RTLD_NOLOAD loads nothing. The handle is never closed, so the library stays mapped.
        unsafe {
            if libc::dladdr(inside as *const c_void, info.as_mut_ptr()) == 0 {
                return None;
            }
            let handle =
                libc::dlopen(info.assume_init().dli_fname, libc::RTLD_LAZY | libc::RTLD_NOLOAD);
            let mut search = Search { inside, writable: Vec::new() };
            libc::dl_iterate_phdr(Some(visit_library), (&raw mut search).cast());
            (!handle.is_null())
                .then(|| Self { handle: handle.expose_provenance(), writable: search.writable })
        }
    }

    /// The address of an exported function or variable.
    pub fn symbol(&self, name: &CStr) -> Option<ptr::NonNull<c_void>> {
        // SAFETY: the handle is open.
        ptr::NonNull::new(unsafe {
            libc::dlsym(ptr::with_exposed_provenance_mut(self.handle), name.as_ptr())
        })
    }

    /// The value of an exported variable.
    ///
    /// # Safety
    /// If the library exports `name`, it is a variable of 64 bits.
    pub unsafe fn exported_word(&self, name: &CStr) -> Option<usize> {
        // SAFETY: the caller vouches for the variable.
        self.symbol(name).map(|address| unsafe { address.cast().read() })
    }

    /// Every word in the library's writable segments that holds `value`.
    pub fn words_holding(&self, value: usize) -> Vec<&'static AtomicUsize> {
        let words = self.writable.iter().flat_map(|segment| {
            let start = segment.start.next_multiple_of(size_of::<usize>());
            let count = segment.end.saturating_sub(start) / size_of::<usize>();
            // SAFETY: the segment is mapped for good and the words are aligned. They are read
            // atomically because the library may be writing them.
            unsafe {
                slice::from_raw_parts(ptr::with_exposed_provenance::<AtomicUsize>(start), count)
            }
        });
        words.filter(|word| word.load(Ordering::Relaxed) == value).collect()
    }
}

struct Search {
    inside: usize,
    writable: Vec<Range<usize>>,
}

/// # Safety
/// `dl_iterate_phdr` calls this, with a [`Search`] as its data.
unsafe extern "C" fn visit_library(
    info: *mut libc::dl_phdr_info,
    _: usize,
    search: *mut c_void,
) -> c_int {
    // SAFETY: the caller's promise; the loader's headers are valid during the call.
    let (info, search, headers) = unsafe {
        (
            &*info,
            &mut *search.cast::<Search>(),
            slice::from_raw_parts((*info).dlpi_phdr, (*info).dlpi_phnum.into()),
        )
    };
    let segments = headers.iter().filter(|header| header.p_type == libc::PT_LOAD).map(|header| {
        let start = info.dlpi_addr.wrapping_add(header.p_vaddr) as usize;
        (start..start.saturating_add(header.p_memsz as usize), header.p_flags & libc::PF_W != 0)
    });
    let is_wanted = segments.clone().any(|(segment, _)| segment.contains(&search.inside));
    if is_wanted {
        search.writable =
            segments.filter_map(|(segment, is_writable)| is_writable.then_some(segment)).collect();
    }
    is_wanted.into()
}
