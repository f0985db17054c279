//! The methods that CompiledMethodLoad tells of. That event comes without a JNI environment.

use std::ptr;

use super::{Jvmti, MethodId, Object};

/// A method inside the callback for its compilation, which keeps its class loaded.
#[derive(Clone, Copy)]
pub struct CompiledMethod<'callback>(pub(super) MethodId<'callback>);

impl<'callback> CompiledMethod<'callback> {
    pub fn id(self) -> MethodId<'callback> {
        self.0
    }

    pub fn class_name(self, jvmti: Jvmti) -> Option<String> {
        let mut class = ptr::null_mut();
        // SAFETY: the id is valid. On success `class` is a new local reference, which the JVM
        // frees when the callback returns.
        let class = unsafe {
            jvmti_call!(jvmti, v1.GetMethodDeclaringClass(self.0.as_raw(), &mut class)).ok()?;
            Object::from_raw(class)?
        };
        jvmti.class_name(&class)
    }
}
