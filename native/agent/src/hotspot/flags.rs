//! The values that HotSpot's `-XX` flags really have, whatever set them and whatever overrode that.

use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;

use super::vm_structs::{Kind, VmStructs, is_named};
use super::{read, text_at};
use crate::jvmti::Vm;
use crate::os::memory;

pub struct Flags {
    first: usize,
    count: usize,
    stride: usize,
    name: usize,
    value: usize,
    origin: usize,
}

impl Flags {
    pub fn of(vm: Vm) -> Option<Self> {
        let structs = VmStructs::of(vm)?;
        let (flag, stride) =
            ["JVMFlag", "Flag"].into_iter().find_map(|it| Some((it, structs.size(it).ok()?)))?;
        let first = structs.address(flag, "flags", Kind::PointerTo("Flag")).ok()?;
        let count = structs.address(flag, "numFlags", Kind::Value(8)).ok()?;
        Some(Self {
            // SAFETY: the VM declares the first as a pointer, and the second as a size_t.
            first: unsafe { read(first) },
            // SAFETY: as above.
            count: unsafe { read(count) },
            stride,
            name: structs.offset(flag, "_name", Kind::PointerTo("char")).ok()?,
            value: structs.offset(flag, "_addr", Kind::Bytes).ok()?,
            origin: structs.offset(flag, "_flags", Kind::Value(4)).ok()?,
        })
    }

    /// Where the value is. `None` if this VM has no such flag.
    pub fn address(&self, name: &str) -> Option<usize> {
        // SAFETY: each flag has a pointer to its value.
        let address = unsafe { read(self.find(name)? + self.value) };
        memory::is_readable(address, size_of::<usize>()).then_some(address)
    }

    /// Whether neither the user nor the VM's ergonomics has set it.
    pub fn is_default(&self, name: &str) -> Option<bool> {
        const ORIGIN_BITS: u32 = 0xf;
        // SAFETY: the VM declares a word of 32 bits there.
        self.find(name).map(|flag| unsafe { read::<u32>(flag + self.origin) } & ORIGIN_BITS == 0)
    }

    fn find(&self, name: &str) -> Option<usize> {
        let mut flags = (0..self.count).map(|index| self.first + index * self.stride);
        // SAFETY: the table has that many flags, each with a name that is null or a C string.
        flags.find(|flag| unsafe { is_named(flag + self.name, name) })
    }

    pub fn boolean(&self, name: &str) -> Option<bool> {
        // SAFETY: the address is readable.
        self.address(name).map(|address| unsafe { read::<u8>(address) } != 0)
    }

    /// For a flag of 32 or 64 bits whose value fits the former. All the targets are little-endian.
    pub fn number(&self, name: &str) -> Option<i32> {
        // SAFETY: the address is readable.
        self.address(name).map(|address| unsafe { read(address) })
    }

    /// # Safety
    /// If the VM has this flag, it holds text.
    unsafe fn text(&self, name: &str) -> Option<OsString> {
        // SAFETY: the caller's promise. Such a flag is null or a C string.
        Some(OsStr::from_bytes(unsafe { text_at(self.address(name)?) }?.to_bytes()).to_owned())
    }

    /// The AOT cache or the CDS archives that the JVM was given.
    pub fn cache(&self) -> Option<OsString> {
        // SAFETY: both hold text.
        unsafe { self.text("AOTCache").or_else(|| self.text("SharedArchiveFile")) }
    }

    pub fn aot_mode(&self) -> OsString {
        // SAFETY: it holds text.
        unsafe { self.text("AOTMode") }.unwrap_or_default()
    }
}
