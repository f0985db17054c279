//! Questions about methods.

use std::marker::PhantomData;
use std::ptr;

use jni_sys::jmethodID;

use super::{Error, Jni, Jvmti, Local, Object};

/// A method whose class is held for `'held`, by a reference or by a frame on this thread's stack.
/// Any longer and the id may dangle (JDK-8313816).
#[derive(Clone, Copy)]
pub struct MethodId<'held>(jmethodID, PhantomData<&'held ()>);

/// The access flags of a method or a field.
#[derive(Clone, Copy)]
pub struct Modifiers(pub i32);

impl Modifiers {
    pub const STATIC: i32 = 0x0008;
    pub const FINAL: i32 = 0x0010;
    pub const SYNCHRONIZED: i32 = 0x0020;
    pub const BRIDGE: i32 = 0x0040;
    pub const NATIVE: i32 = 0x0100;
    pub const ABSTRACT: i32 = 0x0400;
    pub const SYNTHETIC: i32 = 0x1000;

    /// Any of them.
    pub fn has(self, flags: i32) -> bool {
        self.0 & flags != 0
    }
}

impl MethodId<'_> {
    pub(super) fn new(id: jmethodID) -> Self {
        Self(id, PhantomData)
    }

    pub fn as_raw(self) -> jmethodID {
        self.0
    }

    /// Identifies the method in a cache.
    pub fn key(self) -> usize {
        self.0.addr()
    }
}

impl Jvmti {
    /// The methods that a linked class declares. HotSpot never frees the ids that this makes.
    pub fn methods(self, class: &Object) -> Result<Vec<MethodId<'_>>, Error> {
        // SAFETY: the environment and the reference are valid.
        let ids = unsafe { jvmti_list!(self, v1.GetClassMethods(class.as_raw())) }?;
        Ok(ids.into_iter().map(MethodId::new).collect())
    }

    /// Unlike JNI's lookup, this neither initializes the class nor throws.
    pub fn find_method<'c>(
        self,
        class: &'c Object,
        name: &str,
        signature: &str,
    ) -> Option<MethodId<'c>> {
        self.methods(class).ok()?.into_iter().find(|&method| {
            self.method_name(method).as_deref() == Some(name)
                && self.method_signature(method).as_deref() == Some(signature)
        })
    }

    pub fn initializer<'class>(self, class: &'class Object) -> Option<MethodId<'class>> {
        self.methods(class).ok()?.into_iter().find(|&method| {
            self.modifiers(method).is_ok_and(|it| it.has(Modifiers::STATIC))
                && self.method_name(method).as_deref() == Some("<clinit>")
        })
    }

    pub fn has_concrete_instance_method(self, class: &Object) -> Result<bool, Error> {
        let is_concrete = |it: Modifiers| !it.has(Modifiers::STATIC | Modifiers::ABSTRACT);
        Ok(self.methods(class)?.into_iter().any(|it| self.modifiers(it).is_ok_and(is_concrete)))
    }

    pub fn bytecode_size(self, method: MethodId<'_>) -> Option<i64> {
        let mut first = 0;
        // SAFETY: the environment and the id are valid.
        let last = unsafe { jvmti_get!(self, v1.GetMethodLocation(method.0, &mut first)) }.ok()?;
        // A VM that does not know says -1.
        (first >= 0).then(|| last - first + 1)
    }

    /// Needs `CAN_GET_BYTECODES`. Its indexes are those of [`Self::constant_pool`].
    pub fn bytecodes(self, method: MethodId<'_>) -> Result<Vec<u8>, Error> {
        // SAFETY: the environment and the id are valid.
        unsafe { jvmti_list!(self, v1.GetBytecodes(method.0)) }
    }

    pub fn modifiers(self, method: MethodId<'_>) -> Result<Modifiers, Error> {
        // SAFETY: the environment and the id are valid.
        unsafe { jvmti_get!(self, v1.GetMethodModifiers(method.0)) }.map(Modifiers)
    }

    pub fn method_name(self, method: MethodId<'_>) -> Option<String> {
        let (mut name, unwanted) = (ptr::null_mut(), ptr::null_mut());
        // SAFETY: on success `name` is a string that the environment allocated.
        unsafe {
            jvmti_call!(self, v1.GetMethodName(method.0, &mut name, unwanted, unwanted)).ok()?;
            self.take_text(name)
        }
    }

    pub fn method_signature(self, method: MethodId<'_>) -> Option<String> {
        let (mut text, unwanted) = (ptr::null_mut(), ptr::null_mut());
        // SAFETY: on success `text` is a string that the environment allocated.
        unsafe {
            jvmti_call!(self, v1.GetMethodName(method.0, unwanted, &mut text, unwanted)).ok()?;
            self.take_text(text)
        }
    }

    pub fn declaring_class<'env>(
        self,
        jni: Jni<'env>,
        method: MethodId<'_>,
    ) -> Option<Local<'env>> {
        // SAFETY: the answer is a new local reference.
        unsafe { jni.own(jvmti_get!(self, v1.GetMethodDeclaringClass(method.0)).ok()?) }
    }

    /// Pairs of a first bytecode index and its line, in no particular order. Empty if there is no table.
    pub fn line_table(self, method: MethodId<'_>) -> Vec<(u16, u16)> {
        // SAFETY: the environment and the id are valid.
        let table = unsafe { jvmti_list!(self, v1.GetLineNumberTable(method.0)) };
        table.iter().flatten().map(|it| (it.start_location as u16, it.line_number as u16)).collect()
    }
}
