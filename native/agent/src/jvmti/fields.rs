//! Reading the JDK's objects through their fields. Calling their methods would initialize classes
//! that the application had not asked for.

use std::ffi::CStr;
use std::ptr;

use jni_sys::jfieldID;

use super::{Error, Global, Jni, Jvmti, Local, Object};
use crate::names;

/// What a class file says of a field.
pub struct Declaration {
    pub name: String,
    descriptor: String,
    modifiers: i32,
}

/// A field that holds a reference.
pub struct ObjectField {
    class: Global,
    field: jfieldID,
    is_static: bool,
    is_string: bool,
}

// SAFETY: JNI lets any thread use a field id, while its class is held.
unsafe impl Send for ObjectField {}

impl ObjectField {
    /// Finds the field `name` of the class `holder`, which is `class` or one of its superclasses.
    /// Holds that class for good, so it should be one of the JDK's.
    pub fn find(
        jvmti: Jvmti,
        jni: Jni<'_>,
        class: &Object,
        holder: &str,
        name: &str,
    ) -> Option<Self> {
        if jvmti.class_name(class)? != holder {
            return Self::find(jvmti, jni, &*jvmti.superclass(jni, class)?, holder, name);
        }
        jvmti.field_ids(class).ok()?.into_iter().find_map(|field| {
            // SAFETY: the id is one of this class's.
            let found = unsafe { jvmti.declaration(class, field) }?;
            (found.name == name && found.descriptor.starts_with('L')).then_some(())?;
            let is_string = found.descriptor == "Ljava/lang/String;";
            Some(Self { class: jni.global(class)?, field, is_static: found.is_static(), is_string })
        })
    }

    /// `None` if the field is null, or `object` has no such field. A static field ignores `object`.
    pub fn get<'env>(&self, jni: Jni<'env>, object: &Object) -> Option<Local<'env>> {
        // SAFETY: the field holds a reference and is read as the kind that it is, from an object of
        // its class. The result is null or a new local reference.
        unsafe {
            if self.is_static {
                jni.own(jni_call!(jni, v1_1.GetStaticObjectField(self.class.as_raw(), self.field)))
            } else if jni_call!(jni, v1_1.IsInstanceOf(object.as_raw(), self.class.as_raw())) {
                jni.own(jni_call!(jni, v1_1.GetObjectField(object.as_raw(), self.field)))
            } else {
                None
            }
        }
    }

    pub fn get_string(&self, jni: Jni<'_>, object: &Object) -> Option<String> {
        let string = self.get(jni, object).filter(|_| self.is_string)?;
        // SAFETY: by the field's descriptor the reference is a String.
        unsafe { jni.characters(&string) }
    }
}

impl Declaration {
    pub(super) const STATIC: i32 = 0x0008;
    const FINAL: i32 = 0x0010;
    const SYNTHETIC: i32 = 0x1000;

    pub fn is_static(&self) -> bool {
        self.modifiers & Self::STATIC != 0
    }

    pub fn is_final(&self) -> bool {
        self.modifiers & Self::FINAL != 0
    }

    pub fn is_synthetic(&self) -> bool {
        self.modifiers & Self::SYNTHETIC != 0
    }

    pub fn is_reference(&self) -> bool {
        self.descriptor.starts_with(['L', '['])
    }
}

impl Jvmti {
    /// Of the fields that a linked class declares.
    pub(super) fn field_ids(self, class: &Object) -> Result<Vec<jfieldID>, Error> {
        let (mut count, mut ids) = (0, ptr::null_mut());
        // SAFETY: on success the environment has allocated an array of `count` ids.
        unsafe {
            jvmti_call!(self, v1.GetClassFields(class.as_raw(), &mut count, &mut ids))?;
            Ok(self.take_array(ids, count, |&id| Some(id)))
        }
    }

    /// Of the fields that a linked class declares, in their order.
    pub fn modifiers_of_fields(self, class: &Object) -> Result<Vec<i32>, Error> {
        /// Those of a class file. Before JDK 21, HotSpot also gives the bits by which it marks a watched field.
        const DECLARED: i32 = 0x50DF;
        // SAFETY: each id is one of this class's.
        let modifiers = |id| Ok(unsafe { self.field_modifiers(class, id) }? & DECLARED);
        self.field_ids(class)?.into_iter().map(modifiers).collect()
    }

    /// # Safety
    /// `id` is that of a field of `class`.
    pub(super) unsafe fn field_modifiers(self, class: &Object, id: jfieldID) -> Result<i32, Error> {
        let mut modifiers = 0;
        // SAFETY: the caller's promise.
        unsafe { jvmti_call!(self, v1.GetFieldModifiers(class.as_raw(), id, &mut modifiers)) }?;
        Ok(modifiers)
    }

    /// # Safety
    /// `id` is that of a field of `class`.
    pub(super) unsafe fn declaration(self, class: &Object, id: jfieldID) -> Option<Declaration> {
        let (mut name, mut descriptor, generic) =
            (ptr::null_mut(), ptr::null_mut(), ptr::null_mut());
        // SAFETY: the caller's promise. On success both strings are the environment's own.
        unsafe {
            let (mut modifiers, mut is_synthetic) = (self.field_modifiers(class, id).ok()?, false);
            // Only HotSpot has it among the modifiers.
            let _ = jvmti_call!(self, v1.IsFieldSynthetic(class.as_raw(), id, &mut is_synthetic));
            modifiers |= if is_synthetic { Declaration::SYNTHETIC } else { 0 };
            jvmti_call!(
                self,
                v1.GetFieldName(class.as_raw(), id, &mut name, &mut descriptor, generic)
            )
            .ok()?;
            let (name, descriptor) = (self.take_text(name), self.take_text(descriptor));
            Some(Declaration { name: name?, descriptor: descriptor?, modifiers })
        }
    }
}

impl Jni<'_> {
    /// # Safety
    /// The reference is a String.
    pub(super) unsafe fn characters(self, string: &Object) -> Option<String> {
        // SAFETY: the caller's promise. The characters are read before they are released.
        unsafe {
            let characters =
                jni_call!(self, v1_1.GetStringUTFChars(string.as_raw(), ptr::null_mut()));
            if characters.is_null() {
                self.clear_exception();
                return None;
            }
            let text = names::text(CStr::from_ptr(characters).to_bytes()).into_owned();
            jni_call!(self, v1_1.ReleaseStringUTFChars(string.as_raw(), characters));
            Some(text)
        }
    }
}
