//! Methods and stack frames.

use std::marker::PhantomData;
use std::ptr;

use jni_sys::jmethodID;
use jvmti2_sys::jvmtiFrameInfo;

use super::{Error, Global, Jni, Jvmti, Local, Object};

const ACC_STATIC: i32 = 0x0008;
const ACC_SYNCHRONIZED: i32 = 0x0020;
const ACC_NATIVE: i32 = 0x0100;
const ACC_ABSTRACT: i32 = 0x0400;

/// A method whose class is held for `'held`, by a reference or by a frame on this thread's stack.
/// Any longer and the id may dangle (JDK-8313816).
#[derive(Clone, Copy)]
pub struct MethodId<'held>(pub(super) jmethodID, pub(super) PhantomData<&'held ()>);

impl MethodId<'_> {
    pub fn as_raw(self) -> jmethodID {
        self.0
    }

    /// Identifies the method in a cache.
    pub fn key(self) -> usize {
        self.0.addr()
    }
}

impl Jvmti {
    /// The innermost `depth` frames of this thread, each a method and a bytecode index (-1 if native).
    pub fn stack<'env>(
        self,
        jni: Jni<'env>,
        depth: usize,
    ) -> Result<impl Iterator<Item = (MethodId<'env>, i64)>, Error> {
        self.stack_of(jni, None, depth)
    }

    /// `None` is the current thread. Another's methods may be unloaded at any time.
    pub fn stack_of<'env>(
        self,
        _: Jni<'env>,
        thread: Option<&Object>,
        depth: usize,
    ) -> Result<impl Iterator<Item = (MethodId<'env>, i64)> + use<'env>, Error> {
        let thread = thread.map_or(ptr::null_mut(), Object::as_raw);
        let mut frames = Vec::<jvmtiFrameInfo>::with_capacity(depth);
        let mut count = 0;
        // SAFETY: the buffer has room for `depth` frames, of which the JVM fills `count`.
        unsafe {
            jvmti_call!(
                self,
                v1.GetStackTrace(thread, 0, depth as i32, frames.as_mut_ptr(), &mut count)
            )?;
            frames.set_len(usize::try_from(count).unwrap_or(0).min(depth));
        }
        Ok(frames.into_iter().map(|frame| (MethodId(frame.method, PhantomData), frame.location)))
    }

    /// The methods that a linked class declares. HotSpot never frees the ids that this makes.
    pub fn methods(self, class: &Object) -> Result<Vec<MethodId<'_>>, Error> {
        let (mut count, mut methods) = (0, ptr::null_mut());
        // SAFETY: on success the environment has allocated an array of `count` ids.
        unsafe {
            jvmti_call!(self, v1.GetClassMethods(class.as_raw(), &mut count, &mut methods))?;
            Ok(self.take_array(methods, count, |&method| Some(MethodId(method, PhantomData))))
        }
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
            self.modifiers(method).is_ok_and(|modifiers| modifiers & ACC_STATIC != 0)
                && self.method_name(method).as_deref() == Some("<clinit>")
        })
    }

    pub fn bytecode_size(self, method: MethodId<'_>) -> Option<i64> {
        let (mut first, mut last) = (0, 0);
        // SAFETY: the environment and the id are valid.
        unsafe { jvmti_call!(self, v1.GetMethodLocation(method.0, &mut first, &mut last)) }.ok()?;
        // A VM that does not know says -1.
        (first >= 0).then(|| last - first + 1)
    }

    /// Needs `CAN_GET_BYTECODES`. Its indexes are those of [`Self::constant_pool`].
    pub fn bytecodes(self, method: MethodId<'_>) -> Result<Vec<u8>, Error> {
        let (mut length, mut bytes) = (0, ptr::null_mut());
        // SAFETY: on success the environment has allocated an array of `length` bytes.
        unsafe {
            jvmti_call!(self, v1.GetBytecodes(method.0, &mut length, &mut bytes))?;
            Ok(self.take_array(bytes, length, |&byte| Some(byte)))
        }
    }

    pub fn is_native(self, method: MethodId<'_>) -> Result<bool, Error> {
        Ok(self.modifiers(method)? & ACC_NATIVE != 0)
    }

    pub fn is_static(self, method: MethodId<'_>) -> Result<bool, Error> {
        Ok(self.modifiers(method)? & ACC_STATIC != 0)
    }

    pub fn is_synchronized(self, method: MethodId<'_>) -> Result<bool, Error> {
        Ok(self.modifiers(method)? & ACC_SYNCHRONIZED != 0)
    }

    pub fn has_concrete_instance_method(self, class: &Object) -> Result<bool, Error> {
        let is_concrete = |method| {
            self.modifiers(method)
                .is_ok_and(|modifiers| modifiers & (ACC_STATIC | ACC_ABSTRACT) == 0)
        };
        Ok(self.methods(class)?.into_iter().any(is_concrete))
    }

    pub fn modifiers(self, method: MethodId<'_>) -> Result<i32, Error> {
        let mut modifiers = 0;
        // SAFETY: the environment and the id are valid.
        unsafe { jvmti_call!(self, v1.GetMethodModifiers(method.0, &mut modifiers)) }
            .map(|()| modifiers)
    }

    pub fn method_name(self, method: MethodId<'_>) -> Option<String> {
        let mut name = ptr::null_mut();
        // SAFETY: on success `name` is a string that the environment allocated.
        unsafe {
            jvmti_call!(
                self,
                v1.GetMethodName(method.0, &mut name, ptr::null_mut(), ptr::null_mut())
            )
            .ok()?;
            self.take_text(name)
        }
    }

    pub fn method_signature(self, method: MethodId<'_>) -> Option<String> {
        let mut signature = ptr::null_mut();
        // SAFETY: on success `signature` is a string that the environment allocated.
        unsafe {
            jvmti_call!(
                self,
                v1.GetMethodName(method.0, ptr::null_mut(), &mut signature, ptr::null_mut())
            )
            .ok()?;
            self.take_text(signature)
        }
    }

    pub fn declaring_class<'env>(
        self,
        jni: Jni<'env>,
        method: MethodId<'_>,
    ) -> Option<Local<'env>> {
        let mut class = ptr::null_mut();
        // SAFETY: on success `class` is a new local reference.
        unsafe {
            jvmti_call!(self, v1.GetMethodDeclaringClass(method.0, &mut class)).ok()?;
            jni.own(class)
        }
    }

    /// Pairs of a first bytecode index and its line, in no particular order. Empty if there is no table.
    pub fn line_table(self, method: MethodId<'_>) -> Vec<(u16, u16)> {
        let (mut count, mut table) = (0, ptr::null_mut());
        // SAFETY: on success the environment has allocated an array of `count` entries.
        unsafe {
            if jvmti_call!(self, v1.GetLineNumberTable(method.0, &mut count, &mut table)).is_err() {
                return Vec::new();
            }
            self.take_array(table, count, |entry| {
                Some((entry.start_location as u16, entry.line_number as u16))
            })
        }
    }
}

/// A native instance method that takes nothing and returns an object, so that calling it runs no Java code.
pub struct NativeGetter {
    class: Global,
    method: jmethodID,
}

// SAFETY: JNI lets any thread use a method id, while its class is held.
unsafe impl Send for NativeGetter {}

impl NativeGetter {
    /// Holds `class` for good, so it should be one of the JDK's.
    pub fn find(
        jvmti: Jvmti,
        jni: Jni<'_>,
        class: &Object,
        name: &str,
        result_type: &str,
    ) -> Option<Self> {
        let method = jvmti.find_method(class, name, &format!("()L{result_type};"))?;
        let is_native_getter =
            jvmti.modifiers(method).ok()? & (ACC_NATIVE | ACC_STATIC) == ACC_NATIVE;
        is_native_getter.then_some(Self { class: jni.global(class)?, method: method.0 })
    }

    pub fn get<'env>(&self, jni: Jni<'env>, object: &Object) -> Option<Local<'env>> {
        // SAFETY: the object is of the method's class, which is held; the method takes no
        // arguments and returns an object, as a new local reference.
        unsafe {
            if !jni_call!(jni, v1_1.IsInstanceOf(object.as_raw(), self.class.as_raw())) {
                return None;
            }
            let result =
                jni_call!(jni, v1_1.CallObjectMethodA(object.as_raw(), self.method, [].as_ptr()));
            if jni.clear_exception() { None } else { jni.own(result) }
        }
    }
}
