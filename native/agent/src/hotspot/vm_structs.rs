//! The tables in which HotSpot describes its own structures to debuggers.

use std::ffi::{CStr, c_char};

use super::{read, text_at};
use crate::jvmti::Vm;
use crate::os::memory;

/// What a field must be for the agent to read it.
#[derive(Clone, Copy)]
pub enum Kind {
    /// To a type whose name ends like this.
    PointerTo(&'static str),
    /// Of any type that has this many bytes.
    Value(usize),
    /// An array, to which the VM gives no type.
    Bytes,
    /// A structure of this type, which lies within the other.
    Embedded(&'static str),
}

pub struct VmStructs {
    fields: Table,
    field_name: usize,
    field_type: usize,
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
    /// `None` in any other VM.
    pub fn of(vm: Vm) -> Option<Self> {
        let library = vm.library()?;
        // SAFETY: HotSpot declares each of these names as a pointer or a uint64_t.
        let word = |name| library.symbol(name).map(|it| unsafe { it.cast::<usize>().read() });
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
            field_type: word(c"gHotSpotVMStructEntryTypeStringOffset")?,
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

    /// Where a field is in its structure, if it has the expected kind and lies within it.
    pub fn offset(&self, type_name: &str, field: &str, kind: Kind) -> Result<usize, String> {
        let offset = self.field_word(type_name, field, kind, self.field_offset)?;
        let fits = offset
            .checked_add(kind.width())
            .is_some_and(|end| self.size(type_name).is_ok_and(|size| end <= size));
        if fits && offset.is_multiple_of(kind.width()) {
            Ok(offset)
        } else {
            Err(format!("{type_name}::{field} cannot be at offset {offset}"))
        }
    }

    /// Where a static field is, if it has the expected kind.
    pub fn address(&self, type_name: &str, field: &str, kind: Kind) -> Result<usize, String> {
        let address = self.field_word(type_name, field, kind, self.field_address)?;
        if memory::is_readable(address, kind.width()) {
            Ok(address)
        } else {
            Err(format!("{type_name}::{field} is not static"))
        }
    }

    /// What a static `char*` points to, unless it is null.
    ///
    /// # Safety
    /// The VM has set it for good.
    pub unsafe fn text(
        &self,
        type_name: &str,
        field: &str,
    ) -> Result<Option<&'static CStr>, String> {
        // SAFETY: the caller's promise, and the VM has declared its type.
        Ok(unsafe { text_at(self.address(type_name, field, Kind::PointerTo("char"))?) })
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

    fn field_word(
        &self,
        type_name: &str,
        field: &str,
        kind: Kind,
        word: usize,
    ) -> Result<usize, String> {
        // SAFETY: the VM exports where in an entry the field's name is.
        let entry = self
            .fields
            .entries(type_name)
            .find(|entry| unsafe { is_named(entry + self.field_name, field) });
        let entry = (entry.filter(|_| super::passes("offset")))
            .ok_or_else(|| format!("the VM does not describe {type_name}::{field}"))?;
        // SAFETY: the VM exports where in an entry its type and its words are. The type is null or a C string.
        let (declared, word) = unsafe { (text_at(entry + self.field_type), read(entry + word)) };
        let declared = declared.map(CStr::to_string_lossy);
        let is_expected = match (kind, declared.as_deref()) {
            (Kind::Bytes, declared) => declared.is_none_or(|element| self.size(element) == Ok(1)),
            (Kind::PointerTo(target), Some(declared)) => {
                declared.strip_suffix('*').is_some_and(|declared| declared.ends_with(target))
            }
            (Kind::Value(width), Some(declared)) => self.size(declared) == Ok(width),
            (Kind::Embedded(expected), Some(declared)) => declared == expected,
            (_, None) => false,
        };
        if is_expected {
            Ok(word)
        } else {
            Err(format!(
                "{type_name}::{field} has the unexpected type {}",
                declared.unwrap_or("none".into())
            ))
        }
    }
}

impl Kind {
    fn width(self) -> usize {
        match self {
            Self::PointerTo(_) | Self::Embedded(_) => size_of::<usize>(),
            Self::Value(width) => width,
            Self::Bytes => 1,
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
pub(super) unsafe fn is_named(slot: usize, name: &str) -> bool {
    // SAFETY: the caller's promise. Comparing the first byte spares most of the `strlen`s.
    unsafe {
        let text: *const c_char = read(slot);
        !text.is_null()
            && name.as_bytes().first() == Some(&(*text as u8))
            && CStr::from_ptr(text).to_bytes() == name.as_bytes()
    }
}
