//! Redirecting the calls that one shared library makes to a function of another.
//!
//! Such a call reads its target from a slot that the dynamic linker fills. No code is changed.

use std::ffi::{CStr, CString, c_char, c_int, c_void};
use std::ops::Range;
use std::ptr::{self, NonNull};
use std::slice;
use std::sync::atomic::{AtomicUsize, Ordering};

use libc::{Elf64_Phdr, Elf64_Sym, dl_phdr_info};
use parking_lot::Mutex;

const DT_PLTRELSZ: usize = 2;
const DT_STRTAB: usize = 5;
const DT_SYMTAB: usize = 6;
const DT_RELA: usize = 7;
const DT_RELASZ: usize = 8;
const DT_JMPREL: usize = 23;

/// `GLOB_DAT` and `JUMP_SLOT`: the relocations that fill a slot with a function's address.
const SLOT_KINDS: &[u32] = if cfg!(target_arch = "x86_64") {
    &[6, 7]
} else if cfg!(target_arch = "aarch64") {
    &[1025, 1026]
} else {
    &[]
};

/// Slots share pages, and a write must not meet a page that another has just made read-only again.
static WRITING: Mutex<()> = Mutex::new(());

#[repr(C)]
struct Relocation {
    offset: usize,
    info: u64,
    addend: i64,
}

/// The start of the dynamic linker's `link_map`.
#[repr(C)]
struct LinkMap {
    base: usize,
    name: *const c_char,
    dynamic: *const [usize; 2],
}

/// A library that the dynamic linker has finished with. It stays loaded until this is dropped, and no longer.
pub struct Importer(NonNull<c_void>);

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

impl Importer {
    /// `None` unless the library is loaded already.
    pub fn loaded(name: &CStr) -> Option<Self> {
        // SAFETY: RTLD_NOLOAD loads nothing, and waits for a load that is under way.
        NonNull::new(unsafe { libc::dlopen(name.as_ptr(), libc::RTLD_LAZY | libc::RTLD_NOLOAD) })
            .map(Self)
    }

    /// Loads the library for good.
    ///
    /// # Safety
    /// Its constructors may run now.
    pub unsafe fn load(path: &CStr) -> Option<Self> {
        // SAFETY: the caller's promise.
        NonNull::new(unsafe { libc::dlopen(path.as_ptr(), libc::RTLD_LAZY | libc::RTLD_NODELETE) })
            .map(Self)
    }

    pub fn exports(&self, name: &CStr) -> bool {
        // SAFETY: the handle is open.
        !unsafe { libc::dlsym(self.0.as_ptr(), name.as_ptr()) }.is_null()
    }

    /// The address that the library's import of `name` is bound to, by the order in which the dynamic linker looks.
    pub fn target(&self, name: &CStr) -> Option<usize> {
        // SAFETY: the handle is open, and this only looks the name up.
        let find = |scope| NonNull::new(unsafe { libc::dlsym(scope, name.as_ptr()) });
        Some(
            find(libc::RTLD_DEFAULT)
                .or_else(|| find(self.0.as_ptr()))?
                .as_ptr()
                .expose_provenance(),
        )
    }

    /// Makes the library call `stand_in` where it would call `name`, which is at `original`. Returns whether it now
    /// does. A slot that another tool has redirected is left to that tool.
    ///
    /// # Safety
    /// `stand_in` has the signature of `name`, and is never unloaded.
    pub unsafe fn redirect(&self, name: &CStr, original: usize, stand_in: usize) -> bool {
        let Some(map) = self.link_map() else { return false };
        let headers = headers_of(map);
        let holds = |kind: u32, address: usize| {
            let mut segments = headers.iter().filter(|header| header.p_type == kind);
            segments.find(|header| extent(map, header).contains(&address))
        };
        let page = rustix::param::page_size();
        let mut is_redirected = false;
        for address in slots(map, name) {
            if holds(libc::PT_LOAD, address).is_none_or(|header| header.p_flags & libc::PF_W == 0) {
                continue;
            }
            // The dynamic linker has protected the whole pages of this segment.
            let is_protected = holds(libc::PT_GNU_RELRO, address)
                .is_some_and(|header| address < extent(map, header).end / page * page);
            // SAFETY: the slot is an aligned word of this library, which the handle keeps mapped.
            let slot = unsafe { &*ptr::with_exposed_provenance::<AtomicUsize>(address) };
            let protect = |access| {
                let start = ptr::with_exposed_provenance_mut(address / page * page);
                // SAFETY: the page holds only data, and stays readable throughout.
                !is_protected || unsafe { libc::mprotect(start, page, access) } == 0
            };
            let _writing = WRITING.lock();
            let target = slot.load(Ordering::Relaxed);
            // Until its first call, a lazily bound slot points into its own library.
            let is_untouched = target == original || holds(libc::PT_LOAD, target).is_some();
            if is_untouched && protect(libc::PROT_READ | libc::PROT_WRITE) {
                slot.store(stand_in, Ordering::SeqCst);
                protect(libc::PROT_READ);
            }
            is_redirected |= slot.load(Ordering::Relaxed) == stand_in;
        }
        is_redirected
    }

    fn link_map(&self) -> Option<&LinkMap> {
        let mut map = ptr::null::<LinkMap>();
        // SAFETY: the handle is open, and its map lives as long as the library.
        unsafe {
            libc::dlinfo(self.0.as_ptr(), libc::RTLD_DI_LINKMAP, (&raw mut map).cast());
            map.as_ref().filter(|map| !map.dynamic.is_null())
        }
    }
}

impl Drop for Importer {
    fn drop(&mut self) {
        // SAFETY: the handle is open, and not used again.
        unsafe { libc::dlclose(self.0.as_ptr()) };
    }
}

/// The addresses of the slots for `name`. A library that defines the name itself has none that count.
fn slots(map: &LinkMap, name: &CStr) -> Vec<usize> {
    let value = |wanted: usize| {
        // SAFETY: the dynamic section is mapped, and ends with a tag of 0.
        let entries = (0..).map(|index| unsafe { *map.dynamic.add(index) });
        entries.take_while(|&[tag, _]| tag != 0).find(|&[tag, _]| tag == wanted).map(|[_, it]| it)
    };
    // glibc adds the base to these entries, and musl does not.
    let address = |tag| value(tag).map(|at| if at < map.base { at + map.base } else { at });
    let (Some(symbols), Some(names)) = (address(DT_SYMTAB), address(DT_STRTAB)) else {
        return Vec::new();
    };
    let table = |(start, bytes)| {
        let start = ptr::with_exposed_provenance::<Relocation>(address(start)?);
        // SAFETY: the dynamic section gives the place and size of a mapped table.
        Some(unsafe { slice::from_raw_parts(start, value(bytes)? / size_of::<Relocation>()) })
    };
    let is_wanted = |relocation: &&Relocation| {
        // SAFETY: a relocation of these kinds names a symbol of the table, and that a string of the other table.
        SLOT_KINDS.contains(&(relocation.info as u32))
            && unsafe {
                let symbol = &*ptr::with_exposed_provenance::<Elf64_Sym>(symbols)
                    .add((relocation.info >> 32) as usize);
                symbol.st_shndx == 0
                    && CStr::from_ptr(ptr::with_exposed_provenance(names + symbol.st_name as usize))
                        == name
            }
    };
    let tables = [(DT_JMPREL, DT_PLTRELSZ), (DT_RELA, DT_RELASZ)].into_iter().filter_map(table);
    tables.flatten().filter(is_wanted).map(|relocation| map.base + relocation.offset).collect()
}

fn extent(map: &LinkMap, header: &Elf64_Phdr) -> Range<usize> {
    let start = map.base + header.p_vaddr as usize;
    start..start + header.p_memsz as usize
}

fn headers_of(map: &LinkMap) -> Vec<Elf64_Phdr> {
    let mut found = Vec::new();
    each_library(|info, headers| {
        if info.dlpi_addr as usize == map.base {
            found = headers.to_vec();
        }
    });
    found
}

fn each_library(mut visit: impl FnMut(&dl_phdr_info, &[Elf64_Phdr])) {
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
