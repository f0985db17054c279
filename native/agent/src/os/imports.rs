//! Redirecting the calls that one shared library makes to a function of another.
//!
//! Such a call reads its target from a slot that the dynamic linker fills. No code is changed.

use std::ffi::{CStr, CString};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{ptr, slice};

use libc::Elf64_Sym;
use parking_lot::Mutex;

use super::library::{Library, LinkMap};
use super::memory;

const DT_NEEDED: usize = 1;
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

pub struct Slot<'library> {
    word: &'library AtomicUsize,
    seen: usize,
    /// What a call through it reaches: the function itself, or another tool's hook.
    pub target: usize,
}

impl Library {
    /// The address that the library's import of `name` is bound to, by the order in which the dynamic linker looks.
    fn target(&self, name: &CStr) -> Option<usize> {
        // SAFETY: this only looks the name up.
        let global = ptr::NonNull::new(unsafe { libc::dlsym(libc::RTLD_DEFAULT, name.as_ptr()) });
        Some(global.or_else(|| self.symbol(name))?.as_ptr().expose_provenance())
    }

    /// The libraries that this one was linked against.
    pub fn dependencies(&self) -> Vec<CString> {
        let Some((map, names)) =
            self.link_map().and_then(|map| Some((map, map.address(DT_STRTAB)?)))
        else {
            return Vec::new();
        };
        // SAFETY: such an entry is the offset of a string in that table.
        let name = |offset| unsafe { CStr::from_ptr(ptr::with_exposed_provenance(names + offset)) };
        map.values(DT_NEEDED).map(|offset| name(offset).to_owned()).collect()
    }

    /// Where the library keeps the address of `name`.
    pub fn slots(&self, name: &CStr) -> Vec<Slot<'_>> {
        let Some(map) = self.link_map() else { return Vec::new() };
        let segments = self.segments();
        let segment_of = |address: usize| segments.iter().find(|(it, _)| it.contains(&address));
        let slot = |address: usize| {
            segment_of(address).filter(|(_, is_writable)| *is_writable)?;
            // SAFETY: the slot is an aligned word of this library, which the handle keeps mapped.
            let word = unsafe { &*ptr::with_exposed_provenance::<AtomicUsize>(address) };
            let seen = word.load(Ordering::Relaxed);
            // Until its first call, a lazily bound slot points into its own library.
            let target = if segment_of(seen).is_some() { self.target(name)? } else { seen };
            Some(Slot { word, seen, target })
        };
        slots(map, name).into_iter().filter_map(slot).collect()
    }
}

impl Slot<'_> {
    pub fn address(&self) -> usize {
        self.word.as_ptr().addr()
    }

    /// Returns `false` if the slot has changed meanwhile, or cannot be written. Its page is left as it was found:
    /// another tool may have made it writable, and count on that.
    ///
    /// # Safety
    /// `hook` has the function's signature, and is never unloaded.
    pub unsafe fn redirect(&self, hook: usize) -> bool {
        let _writing = WRITING.lock();
        let (page, is_writable) = (rustix::param::page_size(), memory::is_writable(self.word));
        let protect = |access| {
            let start = ptr::with_exposed_provenance_mut(self.address() / page * page);
            // SAFETY: the page holds only data, and stays readable throughout.
            is_writable || unsafe { libc::mprotect(start, page, access) } == 0
        };
        protect(libc::PROT_READ | libc::PROT_WRITE) && {
            let swap =
                self.word.compare_exchange(self.seen, hook, Ordering::SeqCst, Ordering::SeqCst);
            protect(libc::PROT_READ);
            swap.is_ok()
        }
    }
}

impl LinkMap {
    fn values(&self, wanted: usize) -> impl Iterator<Item = usize> {
        // SAFETY: the dynamic section is mapped, and ends with a tag of 0.
        let entries = (0..).map(|index| unsafe { *self.dynamic.add(index) });
        entries
            .take_while(|&[tag, _]| tag != 0)
            .filter(move |&[tag, _]| tag == wanted)
            .map(|[_, it]| it)
    }

    /// glibc adds the base to these entries, and musl does not.
    fn address(&self, tag: usize) -> Option<usize> {
        self.values(tag).next().map(|at| if at < self.base { at + self.base } else { at })
    }
}

/// The addresses of the slots for `name`. A library that defines the name itself has none that count.
fn slots(map: &LinkMap, name: &CStr) -> Vec<usize> {
    let (Some(symbols), Some(names)) = (map.address(DT_SYMTAB), map.address(DT_STRTAB)) else {
        return Vec::new();
    };
    let table = |(start, bytes)| {
        let start = ptr::with_exposed_provenance::<Relocation>(map.address(start)?);
        // SAFETY: the dynamic section gives the place and size of a mapped table.
        Some(unsafe {
            slice::from_raw_parts(start, map.values(bytes).next()? / size_of::<Relocation>())
        })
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
