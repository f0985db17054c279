//! Breakpoints, watches on static fields, and the values that their events come with.

use std::ptr;

use jni_sys::jvalue;

use super::{Capabilities, Error, Jni, Jvmti, Local, MethodId, Modifiers, Object};

/// How a method was left. It is valid during its event.
pub struct MethodExit<'event> {
    pub method: MethodId<'event>,
    /// `None` if it threw.
    pub(super) value: Option<jvalue>,
}

impl MethodExit<'_> {
    pub fn has_thrown(&self) -> bool {
        self.value.is_none()
    }

    /// What the method returned, if that is an object.
    pub fn object(&self, jvmti: Jvmti) -> Option<Object> {
        let signature = jvmti.method_signature(self.method)?;
        let is_reference = signature.rsplit_once(')')?.1.starts_with(['L', '[']);
        // SAFETY: by the signature the value is null or a reference, which lives as long as the event.
        unsafe { Object::from_raw(self.value.filter(|_| is_reference)?.l) }
    }
}

impl Jvmti {
    pub fn sample_allocations(self, interval: i32) -> Result<(), Error> {
        self.add_capabilities(Capabilities::CAN_GENERATE_SAMPLED_OBJECT_ALLOC_EVENTS)?;
        // SAFETY: a JVM that has the capability has the function.
        unsafe { jvmti_call!(self, v11.SetHeapSamplingInterval(interval)) }
    }

    /// At the method's first instruction.
    pub fn set_breakpoint(self, method: MethodId<'_>) -> Result<(), Error> {
        // SAFETY: the environment and the id are valid.
        unsafe { jvmti_call!(self, v1.SetBreakpoint(method.as_raw(), 0)) }
    }

    /// Instance fields are never watched: HotSpot crashes when compiled native code reads a watched field.
    pub fn watch_static_fields(self, class: &Object) -> Result<(), Error> {
        for field in self.fields(class)? {
            if field.modifiers(self)?.has(Modifiers::STATIC) {
                // SAFETY: the environment is valid, and the id is one of this class's.
                unsafe {
                    jvmti_call!(self, v1.SetFieldAccessWatch(class.as_raw(), field.id))?;
                    jvmti_call!(self, v1.SetFieldModificationWatch(class.as_raw(), field.id))?;
                }
            }
        }
        Ok(())
    }

    /// The first argument of the static method that this thread has just entered, if it is a string.
    pub fn string_argument(self, jni: Jni<'_>, method: MethodId<'_>) -> Option<String> {
        let is_static = self.modifiers(method).ok()?.has(Modifiers::STATIC);
        (is_static && self.method_signature(method)?.starts_with("(Ljava/lang/String;"))
            .then_some(())?;
        // SAFETY: by the signature it is a String.
        unsafe { jni.characters(&*self.first_local(jni)?) }
    }

    /// The receiver of the method that this thread has just entered, or else its first argument.
    pub fn first_local<'env>(self, jni: Jni<'env>) -> Option<Local<'env>> {
        // SAFETY: a null thread is the current one. JVMTI checks the slot's type, and gives null or a new local reference.
        unsafe { jni.own(jvmti_get!(self, v1.GetLocalObject(ptr::null_mut(), 0, 0)).ok()?) }
    }
}
