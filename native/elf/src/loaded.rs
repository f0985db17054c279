//! The libraries in this process, as the dynamic linker lists them.

use std::ffi::{c_int, c_void};
use std::slice;

use libc::{Elf64_Phdr, dl_phdr_info};

pub fn each_library(mut visit: impl FnMut(&dl_phdr_info, &[Elf64_Phdr])) {
    type Visit<'a> = &'a mut dyn FnMut(&dl_phdr_info, &[Elf64_Phdr]);
    unsafe extern "C" fn call(info: *mut dl_phdr_info, _: usize, visit: *mut c_void) -> c_int {
        // SAFETY: the data is the closure below, and the dynamic linker's headers are valid during the call.
        unsafe {
            let headers = slice::from_raw_parts((*info).dlpi_phdr, (*info).dlpi_phnum.into());
            (*visit.cast::<Visit<'_>>())(&*info, headers);
        }
        0
    }
    let mut visit: Visit<'_> = &mut visit;
    // SAFETY: `visit` outlives the call.
    unsafe { libc::dl_iterate_phdr(Some(call), (&raw mut visit).cast()) };
}
