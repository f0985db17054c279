//! From a `Method*` to its name and its class. Offsets are looked up by name, never by version.

use std::{ptr, slice};

use super::read;
use super::vm_structs::{Kind, VmStructs};
use crate::os::memory;

pub struct Layout {
    method_const_method: usize,
    const_method_constants: usize,
    const_method_name_index: usize,
    const_method_signature_index: usize,
    pool_holder: usize,
    /// The entries follow the `ConstantPool` itself.
    pool_entries: usize,
    klass_name: usize,
    symbol_length: usize,
    symbol_body: usize,
    thread_pending_exception: usize,
    /// Addresses of variables that the VM fills in later.
    mirror_klass_offset: usize,
    call_stub_return_address: usize,
}

/// Follows the VM's pointers.
///
/// Each method is given a live structure of the VM's, and no safepoint may come while its result is in use. With
/// `CHECKED` the kernel is asked about every address first, and a wrong offset gives `None` or nonsense but no fault.
/// Without it the offsets must have passed the trial.
pub struct Reader<'a, const CHECKED: bool>(&'a Layout);

impl Layout {
    pub fn of(structs: &VmStructs) -> Result<Self, String> {
        use Kind::{Bytes, PointerTo, Value};
        const WORD: Kind = Value(size_of::<usize>());
        Ok(Self {
            method_const_method: structs.offset(
                "Method",
                "_constMethod",
                PointerTo("ConstMethod"),
            )?,
            const_method_constants: structs.offset(
                "ConstMethod",
                "_constants",
                PointerTo("ConstantPool"),
            )?,
            const_method_name_index: structs.offset("ConstMethod", "_name_index", Value(2))?,
            const_method_signature_index: structs.offset(
                "ConstMethod",
                "_signature_index",
                Value(2),
            )?,
            pool_holder: structs.offset("ConstantPool", "_pool_holder", PointerTo("Klass"))?,
            pool_entries: structs.size("ConstantPool")?,
            klass_name: structs.offset("Klass", "_name", PointerTo("Symbol"))?,
            symbol_length: structs.offset("Symbol", "_length", Value(2))?,
            symbol_body: structs.offset("Symbol", "_body", Bytes)?,
            thread_pending_exception: structs.offset("ThreadShadow", "_pending_exception", WORD)?,
            mirror_klass_offset: structs.address("java_lang_Class", "_klass_offset", Value(4))?,
            call_stub_return_address: structs.address(
                "StubRoutines",
                "_call_stub_return_address",
                WORD,
            )?,
        })
    }

    /// 0 until the VM has made the stub.
    pub fn call_stub_return_address(&self) -> usize {
        // SAFETY: this is the readable address of a word.
        unsafe { read(self.call_stub_return_address) }
    }

    /// Where a `java.lang.Class` keeps its `Klass*`; 0 until the VM has worked that out.
    pub fn mirror_klass_offset(&self) -> usize {
        // SAFETY: this is the readable address of an int.
        unsafe { read::<i32>(self.mirror_klass_offset) }.try_into().unwrap_or(0)
    }

    pub fn checked(&self) -> Reader<'_, true> {
        Reader(self)
    }

    pub fn trusted(&self) -> Reader<'_, false> {
        Reader(self)
    }
}

impl<'a, const CHECKED: bool> Reader<'a, CHECKED> {
    /// # Safety
    /// See [`Reader`].
    #[inline]
    pub unsafe fn method_name(&self, method: usize) -> Option<&'a [u8]> {
        // SAFETY: the caller's promise.
        unsafe { self.pool_symbol(method, self.0.const_method_name_index) }
    }

    /// # Safety
    /// See [`Reader`].
    pub unsafe fn method_signature(&self, method: usize) -> Option<&'a [u8]> {
        // SAFETY: the caller's promise.
        unsafe { self.pool_symbol(method, self.0.const_method_signature_index) }
    }

    /// The method's `Klass*`.
    ///
    /// # Safety
    /// See [`Reader`].
    pub unsafe fn holder(&self, method: usize) -> Option<usize> {
        // SAFETY: the caller's promise.
        unsafe {
            let const_method = self.at(method, self.0.method_const_method)?;
            self.at(self.at(const_method, self.0.const_method_constants)?, self.0.pool_holder)
        }
    }

    /// # Safety
    /// See [`Reader`].
    pub unsafe fn klass_name(&self, klass: usize) -> Option<&'a [u8]> {
        // SAFETY: the caller's promise.
        unsafe { self.symbol(self.at(klass, self.0.klass_name)?) }
    }

    /// The name of the class that a call returned. `result` holds null or the address of a `java.lang.Class`.
    ///
    /// # Safety
    /// See [`Reader`].
    pub unsafe fn returned_class(&self, result: usize) -> Option<&'a [u8]> {
        let present = |word: usize| (word != 0).then_some(word);
        // SAFETY: the caller's promise. A primitive's mirror has no Klass.
        unsafe {
            let mirror = present(self.at(result, 0)?)?;
            self.klass_name(present(self.at(mirror, present(self.0.mirror_klass_offset())?)?)?)
        }
    }

    /// # Safety
    /// See [`Reader`]. `thread` is the current `Thread*`.
    pub unsafe fn has_pending_exception(&self, thread: usize) -> Option<bool> {
        // SAFETY: the caller's promise.
        unsafe { self.at::<usize>(thread, self.0.thread_pending_exception) }.map(|word| word != 0)
    }

    /// # Safety
    /// As for [`Self::has_pending_exception`]. `local` is a local JNI reference, which points to the object's address.
    pub unsafe fn is_pending_exception(&self, thread: usize, local: usize) -> bool {
        // SAFETY: the caller's promise.
        let (pending, object) = unsafe {
            (self.at::<usize>(thread, self.0.thread_pending_exception), self.at(local, 0))
        };
        pending.is_some() && pending == object
    }

    /// # Safety
    /// See [`Reader`]. `index_offset` is that of a pool index in `ConstMethod`.
    #[inline]
    unsafe fn pool_symbol(&self, method: usize, index_offset: usize) -> Option<&'a [u8]> {
        // SAFETY: the caller's promise. A method's name and signature are symbols in its own pool.
        unsafe {
            let const_method = self.at(method, self.0.method_const_method)?;
            let pool = self.at(const_method, self.0.const_method_constants)?;
            let index = usize::from(self.at::<u16>(const_method, index_offset)?);
            self.symbol(
                self.at(pool, self.0.pool_entries.wrapping_add(index * size_of::<usize>()))?,
            )
        }
    }

    /// # Safety
    /// See [`Reader`].
    #[inline]
    unsafe fn symbol(&self, symbol: usize) -> Option<&'a [u8]> {
        // SAFETY: the caller's promise, or the kernel's word.
        unsafe {
            let length = usize::from(self.at::<u16>(symbol, self.0.symbol_length)?);
            let body = symbol.wrapping_add(self.0.symbol_body);
            (!CHECKED || memory::is_readable(body, length))
                .then(|| slice::from_raw_parts(ptr::with_exposed_provenance(body), length))
        }
    }

    /// # Safety
    /// See [`Reader`]. Any bits are a valid `T`.
    #[inline]
    unsafe fn at<T: Copy>(&self, structure: usize, offset: usize) -> Option<T> {
        let address = structure.wrapping_add(offset);
        // SAFETY: the caller's promise, or the kernel's word.
        (!CHECKED || memory::is_readable(address, size_of::<T>())).then(|| unsafe { read(address) })
    }
}
