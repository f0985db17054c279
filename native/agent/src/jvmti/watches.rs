//! Breakpoints, watches on static fields, and the values that their events come with.

use std::ptr;

use jni_sys::{jfieldID, jmethodID, jvalue};

use super::fields::Declaration;
use super::{Capabilities, Error, Jni, Jvmti, Local, MethodId, Object};

/// How a method was left. It is valid during its event.
pub struct Exit {
    pub(super) method: jmethodID,
    /// `None` if it threw.
    pub(super) value: Option<jvalue>,
}

#[derive(Clone, Copy)]
pub struct StaticField<'event> {
    /// The class that declares it.
    pub class: &'event Object,
    pub(super) id: jfieldID,
}

impl Exit {
    pub fn has_thrown(&self) -> bool {
        self.value.is_none()
    }

    /// What the method returned, if that is an object.
    pub fn object(&self, jvmti: Jvmti) -> Option<Object> {
        let signature = jvmti.method_signature(MethodId(self.method, std::marker::PhantomData))?;
        let is_reference = signature.rsplit_once(')')?.1.starts_with(['L', '[']);
        // SAFETY: by the signature the value is null or a reference, which lives as long as the event.
        unsafe { Object::from_raw(self.value.filter(|_| is_reference)?.l) }
    }
}

impl StaticField<'_> {
    /// Identifies the field in a cache, while its class is held.
    pub fn key(self) -> usize {
        self.id.addr()
    }

    pub fn declaration(self, jvmti: Jvmti) -> Option<Declaration> {
        // SAFETY: the id is one of this class's.
        unsafe { jvmti.declaration(self.class, self.id) }
    }

    /// `None` for null and for a primitive.
    pub fn object<'env>(self, jvmti: Jvmti, jni: Jni<'env>) -> Option<Local<'env>> {
        self.declaration(jvmti).filter(Declaration::is_reference)?;
        // SAFETY: the field is a static one of this class that holds a reference. The result is null or a new local one.
        unsafe { jni.own(jni_call!(jni, v1_1.GetStaticObjectField(self.class.as_raw(), self.id))) }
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
        for id in self.field_ids(class)? {
            // SAFETY: the environment is valid, and the id is one of this class's.
            unsafe {
                if self.field_modifiers(class, id)? & Declaration::STATIC != 0 {
                    jvmti_call!(self, v1.SetFieldAccessWatch(class.as_raw(), id))?;
                    jvmti_call!(self, v1.SetFieldModificationWatch(class.as_raw(), id))?;
                }
            }
        }
        Ok(())
    }

    /// The first argument of the static method that this thread has just entered, if it is a string.
    pub fn string_argument(self, jni: Jni<'_>, method: MethodId<'_>) -> Option<String> {
        let is_static = self.is_static(method).ok()?;
        (is_static && self.method_signature(method)?.starts_with("(Ljava/lang/String;"))
            .then_some(())?;
        // SAFETY: by the signature it is a String.
        unsafe { jni.characters(&*self.first_local(jni)?) }
    }

    /// The receiver of the method that this thread has just entered, or else its first argument.
    pub fn first_local<'env>(self, jni: Jni<'env>) -> Option<Local<'env>> {
        let mut object = ptr::null_mut();
        // SAFETY: a null thread is the current one. JVMTI checks the slot's type, and gives null or a new local reference.
        unsafe {
            jvmti_call!(self, v1.GetLocalObject(ptr::null_mut(), 0, 0, &mut object)).ok()?;
            jni.own(object)
        }
    }
}
