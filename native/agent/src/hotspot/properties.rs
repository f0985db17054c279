//! The system properties as the VM has them before Java starts, read without JVMTI.
//!
//! The VM does not describe their list. But the variable that points to it lies near another that it does describe, and
//! the first key is known. So the list is found by that key, through addresses that are each checked before they are read.

use std::ffi::{CStr, OsStr};
use std::os::unix::ffi::OsStrExt;
use std::ptr;

use super::vm_structs::{Kind, VmStructs};
use super::{read, text_at};
use crate::jvmti::Vm;
use crate::os::memory::is_readable;

const WORD: usize = size_of::<usize>();
const FIRST_KEY: &[u8; 27] = b"java.vm.specification.name\0";
/// How many words away from the known variable the search goes.
const REACH: usize = 1 << 14;
const MOST_PROPERTIES: usize = 1 << 16;

/// A property is three pointers: to its value, its key and the next one. A debug build has a fourth in front.
pub struct Properties(Vec<(&'static CStr, Option<&'static CStr>)>);

impl Properties {
    /// `None` on JDK 8, whose list has another form. Drop them before the VM goes on, since an agent can set one.
    pub fn of(vm: Vm) -> Option<Self> {
        vm.library()?.symbol(c"JVM_DefineModule")?;
        let known = VmStructs::of(vm)?
            .address("Arguments", "_java_command", Kind::PointerTo("char"))
            .ok()?;
        let variables = (1..REACH).flat_map(|away| [known + away * WORD, known - away * WORD]);
        let (mut property, key) = variables.filter_map(pointer_at).find_map(|property| {
            let is_first_key = |key: &usize| {
                pointer_at(property + key).is_some_and(|text| {
                    // SAFETY: that many bytes are readable.
                    is_readable(text, FIRST_KEY.len())
                        && unsafe { read::<[u8; 27]>(text) } == *FIRST_KEY
                })
            };
            Some((Some(property), [WORD, 2 * WORD].into_iter().find(is_first_key)?))
        })?;
        let mut all = Vec::new();
        while let Some(this) = property.filter(|_| all.len() < MOST_PROPERTIES) {
            all.push((checked_text_at(this + key)?, checked_text_at(this + key - WORD)));
            property = pointer_at(this + key + WORD);
        }
        Some(Self(all)).filter(|it| property.is_none() && it.get("java.class.path").is_some())
    }

    pub fn get(&self, key: &str) -> Option<&OsStr> {
        let (_, value) = self.0.iter().find(|(it, _)| it.to_bytes() == key.as_bytes())?;
        Some(OsStr::from_bytes(value.unwrap_or_default().to_bytes()))
    }

    /// The values of `key.0`, `key.1` and so on.
    pub fn numbered(&self, key: &str) -> impl Iterator<Item = &OsStr> {
        (0..).map_while(move |number| self.get(&format!("{key}.{number}")))
    }

    /// Only in `Agent_OnLoad`, and only for a value of the same length. Returns whether it was set.
    pub fn overwrite(self, key: &str, value: &OsStr) -> bool {
        let old = self.get(key).filter(|old| old.len() == value.len() && !old.is_empty());
        let Some(place) = old.map(|old| old.as_bytes().as_ptr().addr()) else { return false };
        drop(self);
        // SAFETY: the VM has its own copy of each value on the heap, no other thread runs yet, and our view of it is gone.
        unsafe {
            ptr::copy(
                value.as_bytes().as_ptr(),
                ptr::with_exposed_provenance_mut(place),
                value.len(),
            )
        };
        true
    }
}

/// What `address` holds, if that leads to memory.
fn pointer_at(address: usize) -> Option<usize> {
    // SAFETY: the word is readable.
    let pointer = is_readable(address, WORD).then(|| unsafe { read(address) })?;
    is_readable(pointer, 1).then_some(pointer)
}

fn checked_text_at(address: usize) -> Option<&'static CStr> {
    // SAFETY: a property's key and value are C strings.
    pointer_at(address).and_then(|_| unsafe { text_at(address) })
}
