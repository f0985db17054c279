//! Reading any object's fields and elements, without running Java code.

use std::rc::Rc;
use std::{ptr, slice};

use jni_sys::{JNI_ABORT, jfieldID};

use super::{Global, Jni, Jvmti, Local, Object};
use crate::names;

const ACC_STATIC: i32 = 0x0008;

/// What a field or an element holds.
pub enum Content<'env> {
    Reference(Option<Local<'env>>),
    Boolean(bool),
    Bits(u64),
}

pub struct Field {
    /// The class that declares it.
    pub holder: Rc<str>,
    pub name: String,
    /// The first byte of its descriptor.
    kind: u8,
    id: jfieldID,
}

/// What the objects of one class consist of.
pub struct Shape {
    /// Its place among those that its reader has met.
    pub number: usize,
    /// The class's name, and then those of its superclasses. An array has only its descriptor.
    pub lineage: Vec<Rc<str>>,
    pub fields: Vec<Field>,
    /// Keeps the fields' ids valid.
    class: Global,
}

/// An object with its own shape, which is what makes reading it sound.
pub struct Opened<'o, 'env> {
    jni: Jni<'env>,
    object: &'o Object,
    pub shape: Rc<Shape>,
}

/// Tags the classes that it meets, with negative numbers.
pub struct ObjectReader<'env> {
    jvmti: Jvmti,
    jni: Jni<'env>,
    shapes: Vec<Rc<Shape>>,
}

impl Shape {
    pub fn class(&self) -> &Object {
        &self.class
    }
}

impl Field {
    pub fn is_reference(&self) -> bool {
        matches!(self.kind, b'L' | b'[')
    }
}

impl<'env> ObjectReader<'env> {
    /// `jvmti` can tag objects, and has tagged no class.
    pub fn new(jvmti: Jvmti, jni: Jni<'env>) -> Self {
        Self { jvmti, jni, shapes: Vec::new() }
    }

    pub fn open<'o>(&mut self, object: &'o Object) -> Option<Opened<'o, 'env>> {
        let class = self.jni.class_of(object)?;
        let shape = match self.jvmti.tag(&class).ok()? {
            0 => self.learn(&class)?,
            tag => Rc::clone(self.shapes.get(usize::try_from(-1 - tag).ok()?)?),
        };
        Some(Opened { jni: self.jni, object, shape })
    }

    /// The static fields of a linked class, with their contents. Reading them initializes nothing.
    pub fn statics(&self, class: &Object, name: &str) -> Vec<(Field, Content<'env>)> {
        let (jni, raw) = (self.jni, class.as_raw());
        let read = |field: Field| {
            // SAFETY: the field is a static one of this class, and is read as the kind that it is.
            let content = unsafe {
                macro_rules! get {
                    ($function:ident) => {
                        jni_call!(jni, v1_1.$function(raw, field.id))
                    };
                }
                match field.kind {
                    b'Z' => Content::Boolean(get!(GetStaticBooleanField)),
                    b'B' => Content::Bits(get!(GetStaticByteField) as u64),
                    b'C' => Content::Bits(get!(GetStaticCharField).into()),
                    b'S' => Content::Bits(get!(GetStaticShortField) as u64),
                    b'I' => Content::Bits(get!(GetStaticIntField) as u64),
                    b'J' => Content::Bits(get!(GetStaticLongField) as u64),
                    b'F' => Content::Bits(get!(GetStaticFloatField).to_bits().into()),
                    b'D' => Content::Bits(get!(GetStaticDoubleField).to_bits()),
                    _ => Content::Reference(jni.own(get!(GetStaticObjectField))),
                }
            };
            (field, content)
        };
        let fields = self.declared_fields(class, &name.into(), true);
        jni.expect_locals(fields.len());
        fields.into_iter().map(read).collect()
    }

    fn learn(&mut self, class: &Object) -> Option<Rc<Shape>> {
        let (mut lineage, mut fields) = (Vec::new(), Vec::new());
        let mut superclass: Option<Local<'_>> = None;
        loop {
            let class = superclass.as_deref().unwrap_or(class);
            let name: Rc<str> = self.jvmti.type_name(class)?.into();
            fields.extend(self.declared_fields(class, &name, false));
            let is_array = name.starts_with('[');
            lineage.push(name);
            superclass = if is_array { None } else { self.jvmti.superclass(self.jni, class) };
            if superclass.is_none() {
                break;
            }
        }
        let number = self.shapes.len();
        self.jvmti.set_tag(class, -1 - number as i64).ok()?;
        let shape = Rc::new(Shape { number, lineage, fields, class: self.jni.global(class)? });
        self.shapes.push(Rc::clone(&shape));
        Some(shape)
    }

    fn declared_fields(&self, class: &Object, holder: &Rc<str>, are_static: bool) -> Vec<Field> {
        let (jvmti, class) = (self.jvmti, class.as_raw());
        let (mut count, mut ids) = (0, ptr::null_mut());
        // SAFETY: each id is one of this class's, and each string and array is the environment's own.
        unsafe {
            if jvmti_call!(jvmti, v1.GetClassFields(class, &mut count, &mut ids)).is_err() {
                return Vec::new();
            }
            jvmti.take_array(ids, count, |&id| {
                let (mut name, mut descriptor, mut flags) = (ptr::null_mut(), ptr::null_mut(), 0);
                jvmti_call!(jvmti, v1.GetFieldModifiers(class, id, &mut flags)).ok()?;
                if (flags & ACC_STATIC != 0) != are_static {
                    return None;
                }
                let generic = ptr::null_mut();
                jvmti_call!(jvmti, v1.GetFieldName(class, id, &mut name, &mut descriptor, generic))
                    .ok()?;
                let name = jvmti.take_text(name);
                let kind = jvmti.take_bytes(descriptor, |bytes| bytes.first().copied())??;
                Some(Field { holder: Rc::clone(holder), name: name?, kind, id })
            })
        }
    }
}

impl Drop for ObjectReader<'_> {
    fn drop(&mut self) {
        let unshared = self.shapes.drain(..).filter_map(Rc::into_inner);
        unshared.for_each(|shape| shape.class.release(self.jni));
    }
}

impl<'env> Opened<'_, 'env> {
    pub fn class(&self) -> &str {
        &self.shape.lineage[0]
    }

    /// `place` is one in the shape's fields.
    pub fn field(&self, place: usize) -> Content<'env> {
        let (jni, field) = (self.jni, &self.shape.fields[place]);
        // SAFETY: the field is one of this object's class, and is read as the kind that it is.
        unsafe {
            macro_rules! get {
                ($function:ident) => {
                    jni_call!(jni, v1_1.$function(self.object.as_raw(), field.id))
                };
            }
            match field.kind {
                b'Z' => Content::Boolean(get!(GetBooleanField)),
                b'B' => Content::Bits(get!(GetByteField) as u64),
                b'C' => Content::Bits(get!(GetCharField).into()),
                b'S' => Content::Bits(get!(GetShortField) as u64),
                b'I' => Content::Bits(get!(GetIntField) as u64),
                b'J' => Content::Bits(get!(GetLongField) as u64),
                b'F' => Content::Bits(get!(GetFloatField).to_bits().into()),
                b'D' => Content::Bits(get!(GetDoubleField).to_bits()),
                _ => Content::Reference(jni.own(get!(GetObjectField))),
            }
        }
    }

    /// What a field that one of the JDK's classes declares refers to.
    pub fn jdk_reference(&self, name: &str) -> Option<Local<'env>> {
        let is_it = |field: &Field| field.name == name && field.holder.starts_with("java.");
        match self.field(self.shape.fields.iter().position(is_it)?) {
            Content::Reference(reference) => reference,
            _ => None,
        }
    }

    /// `None` unless this is an array of references.
    pub fn elements(&self) -> Option<impl ExactSizeIterator<Item = Option<Local<'env>>>> {
        let (jni, array) = (self.jni, self.object.as_raw());
        // SAFETY: this is an array of references, each index is within it, and each result is a new local reference.
        matches!(self.class().as_bytes(), [b'[', b'L' | b'[', ..]).then(|| unsafe {
            (0..jni_call!(jni, v1_1.GetArrayLength(array)))
                .map(move |index| jni.own(jni_call!(jni, v1_1.GetObjectArrayElement(array, index))))
        })
    }

    /// The bytes of a string or of an array of primitives. `look` must call neither JNI nor JVMTI.
    pub fn with_bytes<T>(&self, look: impl FnOnce(&[u8]) -> T) -> Option<T> {
        let (jni, object) = (self.jni, self.object.as_raw());
        let width = match self.class() {
            "java.lang.String" => {
                // SAFETY: this is a String, and its characters are read before they are released.
                return unsafe {
                    let text = jni_call!(jni, v1_1.GetStringUTFChars(object, ptr::null_mut()));
                    jni.clear_exception();
                    (!text.is_null()).then(|| {
                        let seen = look(std::ffi::CStr::from_ptr(text).to_bytes());
                        jni_call!(jni, v1_1.ReleaseStringUTFChars(object, text));
                        seen
                    })
                };
            }
            "[Z" | "[B" => 1,
            "[C" | "[S" => 2,
            "[I" | "[F" => 4,
            "[J" | "[D" => 8,
            _ => return None,
        };
        // SAFETY: this is an array of primitives of that width, which stays in place until it is released.
        unsafe {
            let length = jni_call!(jni, v1_1.GetArrayLength(object)) as usize * width;
            let bytes = jni_call!(jni, v1_2.GetPrimitiveArrayCritical(object, ptr::null_mut()));
            (!bytes.is_null()).then(|| {
                let seen = look(slice::from_raw_parts(bytes.cast(), length));
                jni_call!(jni, v1_2.ReleasePrimitiveArrayCritical(object, bytes, JNI_ABORT));
                seen
            })
        }
    }
}

impl Jvmti {
    /// As [`Self::class_name`], without a hidden class's suffix. An array or a primitive gives its descriptor.
    pub fn type_name(self, class: &Object) -> Option<String> {
        let (mut signature, generic) = (ptr::null_mut(), ptr::null_mut());
        // SAFETY: on success `signature` is a string that the environment allocated.
        unsafe {
            jvmti_call!(self, v1.GetClassSignature(class.as_raw(), &mut signature, generic))
                .ok()?;
            self.take_bytes(signature, |signature| match names::from_signature(signature) {
                Some(name) => names::stem(&name).to_owned(),
                None => names::text(signature).replace('/', "."),
            })
        }
    }

    pub fn is_daemon(self, jni: Jni<'_>, thread: &Object) -> Option<bool> {
        Some(self.thread_info(jni, thread).ok()?.is_daemon)
    }

    /// Gives the object an identity hash, from this thread's sequence of them.
    pub fn hash(self, object: &Object) {
        let mut hash = 0;
        // SAFETY: the environment and the reference are valid.
        let _ = unsafe { jvmti_call!(self, v1.GetObjectHashCode(object.as_raw(), &mut hash)) };
    }
}
