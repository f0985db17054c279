//! Reading fields and arrays, which runs no Java code.

use std::ffi::CStr;
use std::ptr;
use std::sync::OnceLock;

use jni_sys::jfieldID;

use super::{Error, Global, Jni, Jvmti, Local, Modifiers, Object, Value};

const STRING: &str = "Ljava/lang/String;";

#[derive(Clone, Copy)]
pub struct FieldId<'class> {
    /// The class that declares it.
    pub class: &'class Object,
    pub(super) id: jfieldID,
}

/// A field with what its class file says of it.
pub struct Field<'class> {
    pub(super) id: FieldId<'class>,
    pub name: String,
    pub(super) descriptor: String,
    pub modifiers: Modifiers,
}

/// An instance field of a JDK class that extends `Object`, even if a subclass hides it. It needs no JVMTI, and is looked
/// up in the first object that comes by. Looking for one that this JDK lacks runs Java code, to make the error.
pub struct JdkField {
    pub(super) name: &'static CStr,
    descriptor: &'static CStr,
    /// The class and the id.
    found: OnceLock<(Global, usize)>,
}

impl Jvmti {
    /// Those that a linked class declares, in their order. Unlike JNI's lookup, this neither initializes it nor throws.
    pub fn fields(self, class: &Object) -> Result<Vec<FieldId<'_>>, Error> {
        // SAFETY: the environment and the reference are valid.
        let ids = unsafe { jvmti_list!(self, v1.GetClassFields(class.as_raw())) }?;
        Ok(ids.into_iter().map(|id| FieldId { class, id }).collect())
    }

    pub fn find_field<'class>(self, class: &'class Object, name: &str) -> Option<Field<'class>> {
        self.fields(class)
            .ok()?
            .into_iter()
            .filter_map(|it| it.describe(self))
            .find(|it| it.name == name)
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
}

impl<'class> FieldId<'class> {
    /// Identifies the field in a cache, while its class is held.
    pub fn key(self) -> usize {
        self.id.addr()
    }

    pub fn modifiers(self, jvmti: Jvmti) -> Result<Modifiers, Error> {
        /// Those of a class file. Before JDK 21, HotSpot also gives the bits by which it marks a watched field.
        const DECLARED: i32 = 0x50DF;
        // SAFETY: the id is one of this class's.
        let all = unsafe { jvmti_get!(jvmti, v1.GetFieldModifiers(self.class.as_raw(), self.id)) }?;
        Ok(Modifiers(all & DECLARED))
    }

    pub fn describe(self, jvmti: Jvmti) -> Option<Field<'class>> {
        let (class, mut modifiers) = (self.class.as_raw(), self.modifiers(jvmti).ok()?);
        let (mut name, mut kind, generic) = (ptr::null_mut(), ptr::null_mut(), ptr::null_mut());
        // SAFETY: the id is one of this class's. On success both strings are the environment's own.
        unsafe {
            // Only HotSpot has it among the modifiers.
            if jvmti_get!(jvmti, v1.IsFieldSynthetic(class, self.id)) == Ok(true) {
                modifiers.0 |= Modifiers::SYNTHETIC;
            }
            jvmti_call!(jvmti, v1.GetFieldName(class, self.id, &mut name, &mut kind, generic))
                .ok()?;
            let (name, descriptor) = jvmti.take_text(name).zip(jvmti.take_text(kind))?;
            Some(Field { id: self, name, descriptor, modifiers })
        }
    }
}

impl Field<'_> {
    /// `None` for null, for a primitive, and for a `holder` that has no such field. A static field ignores `holder`.
    pub fn object<'env>(&self, jni: Jni<'env>, holder: &Object) -> Option<Local<'env>> {
        let FieldId { class, id } = self.descriptor.starts_with(['L', '[']).then_some(self.id)?;
        // SAFETY: the field holds a reference, and is read from its class or an object of that. The result is null or a new
        // local reference.
        unsafe {
            if self.modifiers.has(Modifiers::STATIC) {
                return jni.own(jni_call!(jni, v1_1.GetStaticObjectField(class.as_raw(), id)));
            }
            jni.is_instance_of(holder, class).then(|| jni.read(holder, id, b'L'))?.ok()?.nullable()
        }
    }

    pub(super) fn text(&self, jni: Jni<'_>, holder: &Object) -> Option<String> {
        // SAFETY: by the descriptor it is a String.
        unsafe { jni.characters(&*self.object(jni, holder).filter(|_| self.descriptor == STRING)?) }
    }
}

impl JdkField {
    pub const fn new(name: &'static CStr, descriptor: &'static CStr) -> Self {
        Self { name, descriptor, found: OnceLock::new() }
    }

    /// `None` if `holder` has no such field.
    pub fn get<'env>(&self, jni: Jni<'env>, holder: &Object) -> Option<Value<'env>> {
        let (name, descriptor) = (self.name.as_ptr(), self.descriptor.as_ptr());
        // SAFETY: the id is looked up in a class that is then held, and is read as the kind that it is from an object of that.
        unsafe {
            let (class, id) = jni.keep(&self.found, || {
                let class = jni.base_class(holder)?;
                let id = jni_call!(jni, v1_1.GetFieldID(class.as_raw(), name, descriptor));
                Some((class, jni.check(id).ok()? as usize))
            })?;
            let kind = self.descriptor.to_bytes()[0];
            jni.is_instance_of(holder, class).then(|| jni.read(holder, *id as jfieldID, kind))?.ok()
        }
    }

    pub fn object<'env>(&self, jni: Jni<'env>, holder: &Object) -> Option<Local<'env>> {
        self.get(jni, holder)?.nullable()
    }

    pub(super) fn text(&self, jni: Jni<'_>, holder: &Object) -> Option<String> {
        let is_string = self.descriptor.to_bytes() == STRING.as_bytes();
        // SAFETY: by the descriptor it is a String.
        unsafe { jni.characters(&*self.object(jni, holder).filter(|_| is_string)?) }
    }
}
