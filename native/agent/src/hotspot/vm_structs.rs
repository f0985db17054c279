//! The tables in which HotSpot describes its own structures to debuggers.

use std::ffi::{CStr, c_char};

use super::read;
use crate::os::Library;

pub struct VmStructs {
    fields: Table,
    field_name: usize,
    field_offset: usize,
    field_address: usize,
    types: Table,
    type_size: usize,
}

/// Entries that begin at `first`, and end with one whose type name is null.
struct Table {
    first: usize,
    stride: usize,
    type_name: usize,
}

impl VmStructs {
    pub fn of(library: &Library) -> Option<Self> {
        // SAFETY: HotSpot declares each of these names as a pointer or a uint64_t.
        let word = |name| unsafe { library.exported_word(name) };
        let table = |first, stride, type_name| {
            Some(Table { first: word(first)?, stride: word(stride)?, type_name: word(type_name)? })
                .filter(|table| table.first != 0 && table.stride != 0)
        };
        Some(Self {
            fields: table(
                c"gHotSpotVMStructs",
                c"gHotSpotVMStructEntryArrayStride",
                c"gHotSpotVMStructEntryTypeNameOffset",
            )?,
            field_name: word(c"gHotSpotVMStructEntryFieldNameOffset")?,
            field_offset: word(c"gHotSpotVMStructEntryOffsetOffset")?,
            field_address: word(c"gHotSpotVMStructEntryAddressOffset")?,
            types: table(
                c"gHotSpotVMTypes",
                c"gHotSpotVMTypeEntryArrayStride",
                c"gHotSpotVMTypeEntryTypeNameOffset",
            )?,
            type_size: word(c"gHotSpotVMTypeEntrySizeOffset")?,
        })
    }

    pub fn offset(&self, type_name: &str, field: &str) -> Result<usize, String> {
        self.field_word(type_name, field, self.field_offset)
    }

    /// Where a static field is.
    pub fn address(&self, type_name: &str, field: &str) -> Result<usize, String> {
        self.field_word(type_name, field, self.field_address).and_then(|address| {
            if address == 0 {
                Err(format!("{type_name}::{field} is not static"))
            } else {
                Ok(address)
            }
        })
    }

    pub fn size(&self, type_name: &str) -> Result<usize, String> {
        let entry = self
            .types
            .entries(type_name)
            .next()
            .ok_or_else(|| format!("the VM does not describe {type_name}"))?;
        // SAFETY: the VM exports where in an entry the size is.
        Ok(unsafe { read(entry + self.type_size) })
    }

    fn field_word(&self, type_name: &str, field: &str, word: usize) -> Result<usize, String> {
        // SAFETY: the VM exports where in an entry the name and the words are.
        unsafe {
            let entry = self
                .fields
                .entries(type_name)
                .find(|entry| is_named(entry + self.field_name, field))
                .filter(|_| super::passes("offset"));
            entry
                .map(|entry| read(entry + word))
                .ok_or_else(|| format!("the VM does not describe {type_name}::{field}"))
        }
    }
}

impl Table {
    fn entries(&self, type_name: &str) -> impl Iterator<Item = usize> {
        // SAFETY: the walk stops at the entry that ends the table, and each name is a C string.
        (self.first..)
            .step_by(self.stride)
            .take_while(|entry| unsafe { read::<usize>(entry + self.type_name) } != 0)
            .filter(move |entry| {
                // SAFETY: as above.
                unsafe { is_named(entry + self.type_name, type_name) }
            })
    }
}

/// # Safety
/// `slot` holds null or a pointer to a C string.
unsafe fn is_named(slot: usize, name: &str) -> bool {
    // SAFETY: the caller's promise. Comparing the first byte spares most of the `strlen`s.
    unsafe {
        let text: *const c_char = read(slot);
        !text.is_null()
            && name.as_bytes().first() == Some(&(*text as u8))
            && CStr::from_ptr(text).to_bytes() == name.as_bytes()
    }
}
