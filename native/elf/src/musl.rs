//! Two functions of glibc's that the compiler's runtime calls, and that musl lacks.
//!
//! The unwinder that is linked into this library calls `_dl_find_object` if it was built on glibc 2.35 or later. On arm64
//! the atomics ask `__getauxval` what the processor has. Both are hidden, so nothing else in the process gets them.

use std::ffi::c_int;

use crate::loaded::each_library;

/// The start of glibc's `struct dl_find_object`.
#[repr(C)]
#[derive(Default)]
struct Found {
    flags: u64,
    start: usize,
    end: usize,
    link_map: usize,
    eh_frame: usize,
}

macro_rules! define {
    ($name:literal, $jump:literal, $target:path) => {
        std::arch::global_asm!(
            concat!(".pushsection .text.", $name, ", \"ax\""),
            ".balign 4",
            concat!(".globl ", $name),
            concat!(".hidden ", $name),
            concat!($name, ":"),
            $jump,
            ".popsection",
            sym $target,
        );
    };
}

#[cfg(target_arch = "x86_64")]
define!("_dl_find_object", "jmp {}", find_object);
#[cfg(target_arch = "aarch64")]
define!("_dl_find_object", "b {}", find_object);
#[cfg(target_arch = "aarch64")]
define!("__getauxval", "b {}", libc::getauxval);

/// No Rust code calls these, so the linker would leave this module out, and take glibc's.
#[used]
static LINKED: unsafe extern "C" fn(usize, *mut Found) -> c_int = find_object;

/// # Safety
/// `result` can be written.
unsafe extern "C" fn find_object(address: usize, result: *mut Found) -> c_int {
    let mut found = None;
    each_library(|info, headers| {
        let of_kind = |kind| {
            let start =
                |header: &libc::Elf64_Phdr| info.dlpi_addr.wrapping_add(header.p_vaddr) as usize;
            let headers = headers.iter().filter(move |header| header.p_type == kind);
            headers.map(move |header| {
                start(header)..start(header).wrapping_add(header.p_memsz as usize)
            })
        };
        if let Some(segment) = of_kind(libc::PT_LOAD).find(|segment| segment.contains(&address)) {
            let eh_frame = of_kind(libc::PT_GNU_EH_FRAME).next().map_or(0, |table| table.start);
            found = Some(Found {
                start: segment.start,
                end: segment.end,
                eh_frame,
                ..Found::default()
            });
        }
    });
    let Some(found) = found else { return -1 };
    // SAFETY: the caller's promise.
    unsafe { result.write(found) };
    0
}
