//! A JVMTI environment, its errors, and the memory that it hands out.

use std::ffi::{CStr, c_char};
use std::{fmt, slice};

use jni_sys::jint;
use jvmti2_sys::{jvmtiEnv, jvmtiError, jvmtiPhase};

use super::Object;
use crate::names;

pub use jvmti2_sys::jvmtiCapabilities as Capabilities;

#[derive(Clone, Copy)]
pub struct Jvmti(*mut jvmtiEnv);

// SAFETY: JVMTI lets any thread use an environment, and checks that the thread is attached.
unsafe impl Send for Jvmti {}
// SAFETY: as for Send.
unsafe impl Sync for Jvmti {}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Error(pub(super) jvmtiError);

impl Error {
    pub(super) fn check(code: jvmtiError) -> Result<(), Self> {
        if code == jvmtiError::JVMTI_ERROR_NONE { Ok(()) } else { Err(Self(code)) }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:?}", self.0)
    }
}

impl Jvmti {
    /// # Safety
    /// `env` is an environment that is not disposed of while the result or a copy is in use.
    pub(super) unsafe fn from_raw(env: *mut jvmtiEnv) -> Self {
        Self(env)
    }

    pub(super) fn as_raw(self) -> *mut jvmtiEnv {
        self.0
    }

    pub fn add_capabilities(self, capabilities: Capabilities) -> Result<(), Error> {
        // SAFETY: the environment is valid, and only reads the argument.
        unsafe { jvmti_call!(self, v1.AddCapabilities(&capabilities)) }
    }

    pub(super) fn potential_capabilities(self) -> Result<Capabilities, Error> {
        // SAFETY: the environment is valid, and any bits are a set of capabilities.
        unsafe { jvmti_get!(self, v1.GetPotentialCapabilities()) }
    }

    pub fn is_live(self) -> bool {
        let mut phase = jvmtiPhase::JVMTI_PHASE_DEAD;
        // SAFETY: the environment is valid, and stores one of the phases.
        unsafe { jvmti_call!(self, v1.GetPhase(&mut phase)) }.is_ok()
            && matches!(phase, jvmtiPhase::JVMTI_PHASE_LIVE)
    }

    pub fn system_property(self, name: &CStr) -> Option<String> {
        // SAFETY: the answer is a string that the environment allocated.
        unsafe { self.take_text(jvmti_get!(self, v1.GetSystemProperty(name.as_ptr())).ok()?) }
    }

    /// 0 for an object with no tag.
    pub fn tag(self, object: &Object) -> Result<i64, Error> {
        // SAFETY: the environment and the reference are valid.
        unsafe { jvmti_get!(self, v1.GetTag(object.as_raw())) }
    }

    pub fn set_tag(self, object: &Object, tag: i64) -> Result<(), Error> {
        // SAFETY: the environment and the reference are valid.
        unsafe { jvmti_call!(self, v1.SetTag(object.as_raw(), tag)) }
    }

    /// Gives the object an identity hash, from this thread's sequence of them.
    pub fn hash(self, object: &Object) {
        // SAFETY: the environment and the reference are valid.
        let _ = unsafe { jvmti_get!(self, v1.GetObjectHashCode(object.as_raw())) };
    }

    /// Reads a string and frees it.
    ///
    /// # Safety
    /// `string` is null or a C string that this environment allocated, and is not used again.
    pub(super) unsafe fn take_bytes<T>(
        self,
        string: *mut c_char,
        read: impl FnOnce(&[u8]) -> T,
    ) -> Option<T> {
        // SAFETY: the caller's promise.
        (!string.is_null()).then(|| unsafe {
            let result = read(CStr::from_ptr(string).to_bytes());
            let _ = jvmti_call!(self, v1.Deallocate(string.cast()));
            result
        })
    }

    /// # Safety
    /// As for [`Self::take_bytes`].
    pub(super) unsafe fn take_text(self, string: *mut c_char) -> Option<String> {
        // SAFETY: the caller's promise.
        unsafe { self.take_bytes(string, |bytes| names::text(bytes).into_owned()) }
    }

    /// Converts the items of an array and frees it.
    ///
    /// # Safety
    /// `array` is null or holds `count` items, was allocated by this environment, and is not used again.
    pub(super) unsafe fn take_array<T, U>(
        self,
        array: *mut T,
        count: jint,
        convert: impl FnMut(&T) -> U,
    ) -> Vec<U> {
        if array.is_null() {
            return Vec::new();
        }
        // SAFETY: the caller's promise.
        unsafe {
            let items = slice::from_raw_parts(array, count.try_into().unwrap_or(0))
                .iter()
                .map(convert)
                .collect();
            let _ = jvmti_call!(self, v1.Deallocate(array.cast()));
            items
        }
    }
}
