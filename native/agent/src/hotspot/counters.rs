//! The VM's performance counters, which `jstat` shows. Reading them takes no JVMTI environment and no lock.

use std::ffi::CStr;
use std::ptr;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};

use super::vm_structs::{Kind, VmStructs};
use super::{Flags, read};
use crate::jvmti::Vm;
use crate::os::memory::is_readable;

/// Where the VM will have its counters. It makes them one by one as it starts, and never unmaps them.
pub struct Counters {
    prologue: usize,
    first_entry: usize,
    entry_count: usize,
    entry_length: usize,
    entry_name: usize,
    entry_data: usize,
    of_classes: OnceLock<Vec<&'static AtomicU64>>,
}

impl Counters {
    /// `None` also where they are turned off.
    pub fn of(vm: Vm) -> Option<Self> {
        Flags::of(vm)?.boolean("UsePerfData")?.then_some(())?;
        let structs = VmStructs::of(vm)?;
        let int = |type_name, field| structs.offset(type_name, field, Kind::Value(4)).ok();
        let pointer = Kind::PointerTo("PerfDataPrologue");
        Some(Self {
            prologue: structs.address("PerfMemory", "_prologue", pointer).ok()?,
            first_entry: int("PerfDataPrologue", "entry_offset")?,
            entry_count: int("PerfDataPrologue", "num_entries")?,
            entry_length: int("PerfDataEntry", "entry_length")?,
            entry_name: int("PerfDataEntry", "name_offset")?,
            entry_data: int("PerfDataEntry", "data_offset")?,
            of_classes: OnceLock::new(),
        })
    }

    /// Rises as classes come, and needs the VM to be up. Initializations count too, since an AOT cache loads its classes before `main`.
    pub fn class_activity(&self) -> u64 {
        let names = [
            c"java.cls.loadedClasses",
            c"java.cls.sharedLoadedClasses",
            c"sun.cls.initializedClasses",
        ];
        let find_all = || names.into_iter().filter_map(|name| self.find(name)).collect();
        self.of_classes.get_or_init(find_all).iter().map(|it| it.load(Ordering::Relaxed)).sum()
    }

    /// `None` while the VM has not made it yet.
    pub fn find(&self, name: &CStr) -> Option<&'static AtomicU64> {
        let name = name.to_bytes_with_nul();
        let prologue: usize = read_checked(self.prologue)?;
        // An entry that is being made still has zeros, which end the walk.
        let int = |address| read_checked::<u32>(address).filter(|&it| it > 0).map(|it| it as usize);
        let mut entry = prologue + int(prologue + self.first_entry)?;
        for _ in 0..int(prologue + self.entry_count)? {
            let start = entry + int(entry + self.entry_name)?;
            let matches = |(place, byte): (usize, &u8)| read_checked(start + place) == Some(*byte);
            // From the end, where names differ.
            if name.iter().enumerate().rev().all(matches) {
                let data = entry + int(entry + self.entry_data)?;
                let is_counter = data.is_multiple_of(size_of::<u64>()) && is_readable(data, 8);
                // SAFETY: the word is aligned, and in memory that stays mapped until the process ends.
                return is_counter.then(|| unsafe { &*ptr::with_exposed_provenance(data) });
            }
            entry += int(entry + self.entry_length)?;
        }
        None
    }
}

/// Only for integers.
fn read_checked<T: Copy>(address: usize) -> Option<T> {
    // SAFETY: any bytes are a valid integer, and the VM unmaps none of its counters.
    is_readable(address, size_of::<T>()).then(|| unsafe { read(address) })
}
