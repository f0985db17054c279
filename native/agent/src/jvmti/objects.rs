//! Reading the references in any object, without running Java code.

use jni_sys::jfieldID;

use super::fields::Declaration;
use super::{Jni, Jvmti, Local, Object};

/// An instance field of a class that is held for `'class`.
pub struct InstanceField<'class> {
    class: &'class Object,
    id: jfieldID,
    pub declaration: Declaration,
}

impl Jvmti {
    /// Those that a linked class declares itself.
    pub fn instance_fields(self, class: &Object) -> Option<Vec<InstanceField<'_>>> {
        let describe = |id| {
            // SAFETY: the id is one of this class's.
            Some(InstanceField { class, id, declaration: unsafe { self.declaration(class, id) }? })
        };
        let mut fields: Vec<_> =
            self.field_ids(class).ok()?.into_iter().map(describe).collect::<Option<_>>()?;
        fields.retain(|field| !field.declaration.is_static());
        Some(fields)
    }

    /// The length of an array, and those of its elements that are objects. `None` for any other object.
    pub fn elements<'env>(
        self,
        jni: Jni<'env>,
        object: &Object,
    ) -> Option<(i32, impl Iterator<Item = Local<'env>>)> {
        let signature = self.signature(&*jni.class_of(object)?, <[u8]>::to_vec)?;
        let [b'[', kind, ..] = signature[..] else { return None };
        let array = object.as_raw();
        // SAFETY: this is an array. Only one of references is read, within its length, which gives new local references.
        unsafe {
            let length = jni_call!(jni, v1_1.GetArrayLength(array));
            let places = 0..if matches!(kind, b'L' | b'[') { length } else { 0 };
            let element = move |at| jni.own(jni_call!(jni, v1_1.GetObjectArrayElement(array, at)));
            Some((length, places.filter_map(element)))
        }
    }

    /// Gives the object an identity hash, from this thread's sequence of them.
    pub fn hash(self, object: &Object) {
        let mut hash = 0;
        // SAFETY: the environment and the reference are valid.
        let _ = unsafe { jvmti_call!(self, v1.GetObjectHashCode(object.as_raw(), &mut hash)) };
    }
}

impl InstanceField<'_> {
    /// `None` for null, for a primitive, and for an object that has no such field.
    pub fn object<'env>(&self, jni: Jni<'env>, holder: &Object) -> Option<Local<'env>> {
        // SAFETY: the field holds a reference, and is read from an object of its class.
        unsafe {
            (self.declaration.is_reference()
                && jni_call!(jni, v1_1.IsInstanceOf(holder.as_raw(), self.class.as_raw())))
            .then(|| jni.own(jni_call!(jni, v1_1.GetObjectField(holder.as_raw(), self.id))))?
        }
    }
}
