//! From a `Method*` to its name and its class. Offsets are looked up by name, never by version.

use std::{ptr, slice};

use super::read;
use super::vm_structs::VmStructs;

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

impl Layout {
    pub fn of(structs: &VmStructs) -> Result<Self, String> {
        Ok(Self {
            method_const_method: structs.offset("Method", "_constMethod")?,
            const_method_constants: structs.offset("ConstMethod", "_constants")?,
            const_method_name_index: structs.offset("ConstMethod", "_name_index")?,
            const_method_signature_index: structs.offset("ConstMethod", "_signature_index")?,
            pool_holder: structs.offset("ConstantPool", "_pool_holder")?,
            pool_entries: structs.size("ConstantPool")?,
            klass_name: structs.offset("Klass", "_name")?,
            symbol_length: structs.offset("Symbol", "_length")?,
            symbol_body: structs.offset("Symbol", "_body")?,
            thread_pending_exception: structs.offset("ThreadShadow", "_pending_exception")?,
            mirror_klass_offset: structs.address("java_lang_Class", "_klass_offset")?,
            call_stub_return_address: structs
                .address("StubRoutines", "_call_stub_return_address")?,
        })
    }

    pub fn call_stub_return_address(&self) -> usize {
        // SAFETY: the VM exports this as the address of a pointer.
        unsafe { read(self.call_stub_return_address) }
    }

    /// Where a `java.lang.Class` keeps its `Klass*`; 0 until the VM has worked that out.
    pub fn mirror_klass_offset(&self) -> usize {
        // SAFETY: the VM exports this as the address of an int.
        unsafe { read::<i32>(self.mirror_klass_offset) }.try_into().unwrap_or(0)
    }

    /// # Safety
    /// `method` is a live `Method*`, and no safepoint comes while the result is in use.
    pub unsafe fn method_name(&self, method: usize) -> &[u8] {
        // SAFETY: the caller's promise.
        unsafe { self.pool_symbol(method, self.const_method_name_index) }
    }

    /// # Safety
    /// As for [`Self::method_name`].
    pub unsafe fn method_signature(&self, method: usize) -> &[u8] {
        // SAFETY: the caller's promise.
        unsafe { self.pool_symbol(method, self.const_method_signature_index) }
    }

    /// The method's `Klass*`.
    ///
    /// # Safety
    /// As for [`Self::method_name`].
    pub unsafe fn holder(&self, method: usize) -> usize {
        // SAFETY: the caller's promise.
        unsafe {
            let const_method: usize = read(method + self.method_const_method);
            read(read::<usize>(const_method + self.const_method_constants) + self.pool_holder)
        }
    }

    /// # Safety
    /// `klass` is a live `Klass*`, and no safepoint comes while the result is in use.
    pub unsafe fn klass_name(&self, klass: usize) -> &[u8] {
        // SAFETY: the caller's promise.
        unsafe { self.symbol(read(klass + self.klass_name)) }
    }

    /// # Safety
    /// `thread` is the current `Thread*`.
    pub unsafe fn has_pending_exception(&self, thread: usize) -> bool {
        // SAFETY: the caller's promise.
        unsafe { read::<usize>(thread + self.thread_pending_exception) != 0 }
    }

    /// # Safety
    /// As for [`Self::method_name`]; `index_offset` is that of a pool index in `ConstMethod`.
    #[inline]
    unsafe fn pool_symbol(&self, method: usize, index_offset: usize) -> &[u8] {
        // SAFETY: the caller's promise. A method's name and signature are symbols in its own pool.
        unsafe {
            let const_method: usize = read(method + self.method_const_method);
            let pool: usize = read(const_method + self.const_method_constants);
            let index = usize::from(read::<u16>(const_method + index_offset));
            self.symbol(read(pool + self.pool_entries + index * size_of::<usize>()))
        }
    }

    /// # Safety
    /// `symbol` is a live `Symbol*`.
    #[inline]
    unsafe fn symbol(&self, symbol: usize) -> &[u8] {
        // SAFETY: the caller's promise.
        unsafe {
            let length = read::<u16>(symbol + self.symbol_length);
            slice::from_raw_parts(
                ptr::with_exposed_provenance(symbol + self.symbol_body),
                length.into(),
            )
        }
    }
}
