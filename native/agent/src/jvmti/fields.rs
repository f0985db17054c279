//! Reading the JDK's objects through their fields. Calling their methods would initialize classes
//! that the application had not asked for.

use std::ffi::CStr;
use std::ptr;

use jni_sys::jfieldID;

use super::{Global, Jni, Jvmti, Local, Object};
use crate::names;

const ACC_STATIC: i32 = 0x0008;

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
        let (mut count, mut fields) = (0, ptr::null_mut());
        // SAFETY: each id is one of this class's, and each string and array is the environment's own.
        unsafe {
            jvmti_call!(jvmti, v1.GetClassFields(class.as_raw(), &mut count, &mut fields)).ok()?;
            jvmti.take_array(fields, count, |&field| Some(field)).into_iter().find_map(|field| {
                let (mut found, mut signature, mut modifiers) =
                    (ptr::null_mut(), ptr::null_mut(), 0);
                jvmti_call!(
                    jvmti,
                    v1.GetFieldName(
                        class.as_raw(),
                        field,
                        &mut found,
                        &mut signature,
                        ptr::null_mut()
                    )
                )
                .ok()?;
                let (found, signature) = (jvmti.take_text(found), jvmti.take_text(signature)?);
                if found? != name || !signature.starts_with('L') {
                    return None;
                }
                jvmti_call!(jvmti, v1.GetFieldModifiers(class.as_raw(), field, &mut modifiers))
                    .ok()?;
                let (is_static, is_string) =
                    (modifiers & ACC_STATIC != 0, signature == "Ljava/lang/String;");
                Some(Self { class: jni.global(class)?, field, is_static, is_string })
            })
        }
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
        // SAFETY: the reference is a String, and its characters are read before they are released.
        unsafe {
            let characters =
                jni_call!(jni, v1_1.GetStringUTFChars(string.as_raw(), ptr::null_mut()));
            if characters.is_null() {
                jni.clear_exception();
                return None;
            }
            let text = names::text(CStr::from_ptr(characters).to_bytes()).into_owned();
            jni_call!(jni, v1_1.ReleaseStringUTFChars(string.as_raw(), characters));
            Some(text)
        }
    }
}
