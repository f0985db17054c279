//! Calls into Java, which recording never makes. No exception is ever left pending.

use std::ptr;
use std::sync::OnceLock;

use jni::signature::{FieldSignature, JavaType, MethodSignature, Primitive};
use jni::strings::{JNIStr, JNIString};
use jni::{jni_sig, jni_str};
use jni_sys::{jfieldID, jmethodID, jobject, jvalue};

use super::{Global, Jni, Local, Object};

/// A method's name and descriptor. Made by [`method!`].
pub type Method<'a> = (&'a JNIStr, MethodSignature<'a, 'a>);

/// Takes a name and a descriptor, which is checked at compile time.
macro_rules! method {
    ($name:literal, $descriptor:literal) => {
        (jni::jni_str!($name), jni::jni_sig!($descriptor))
    };
}
pub(crate) use method;

/// The id of a member, by one of JNI's four lookups.
macro_rules! member {
    ($jni:expr, $lookup:ident, $class:expr, $name:expr, $descriptor:expr) => {{
        let (name, descriptor) = ($name.as_ptr(), $descriptor.sig().as_ptr());
        $jni.check(jni_call!($jni, v1_1.$lookup($class.as_raw(), name, descriptor)))
    }};
}

/// Calls the one of these JNI functions that gives the `$kind` with which a descriptor begins.
macro_rules! value {
    ($jni:expr, $kind:expr, [$l:ident $z:ident $i:ident $j:ident $($v:ident)?] $arguments:tt) => {{
        let (mut object, mut number) = (ptr::null_mut(), 0);
        match $kind {
            b'L' | b'[' => object = jni_call!($jni, v1_1.$l $arguments),
            b'Z' => number = jni_call!($jni, v1_1.$z $arguments).into(),
            b'I' => number = jni_call!($jni, v1_1.$i $arguments).into(),
            b'J' => number = jni_call!($jni, v1_1.$j $arguments),
            $(b'V' => jni_call!($jni, v1_1.$v $arguments),)?
            _ => return Err(Thrown(None)),
        }
        $jni.check(object).map(|object| Value { object: $jni.own(object), number })
    }};
}

#[derive(Clone, Copy)]
pub enum Argument<'a> {
    Object(&'a Object),
    Null,
    Bool(bool),
    Int(i32),
    Long(i64),
}

/// What a call returned. Asking for another kind than the descriptor's gives null or zero.
pub struct Value<'env> {
    object: Option<Local<'env>>,
    number: i64,
}

/// Why a call failed: an exception, or `None` where a result was null or an argument did not fit.
pub struct Thrown<'env>(pub Option<Local<'env>>);

pub type Called<'env, T> = Result<T, Thrown<'env>>;

impl<'a> From<Option<&'a Object>> for Argument<'a> {
    fn from(object: Option<&'a Object>) -> Self {
        object.map_or(Self::Null, Self::Object)
    }
}

impl<'env> Value<'env> {
    pub fn nullable(self) -> Option<Local<'env>> {
        self.object
    }

    pub fn object(self) -> Called<'env, Local<'env>> {
        self.nullable().ok_or(Thrown(None))
    }

    pub fn number(self) -> i64 {
        self.number
    }
}

impl<'env> Jni<'env> {
    pub fn call(
        self,
        object: &Object,
        (name, descriptor): Method<'_>,
        arguments: &[Argument<'_>],
    ) -> Called<'env, Value<'env>> {
        let (class, values) =
            (self.class_of(object).ok_or(Thrown(None))?, raw(arguments, &descriptor)?);
        // SAFETY: the method is one of this object's, and both the arguments and the result go by its descriptor.
        unsafe {
            let id = member!(self, GetMethodID, class, name, descriptor)?;
            self.invoke(object, id, result_kind(&descriptor), &values)
        }
    }

    pub fn call_static(
        self,
        class: &JNIStr,
        (name, descriptor): Method<'_>,
        arguments: &[Argument<'_>],
    ) -> Called<'env, Value<'env>> {
        let (class, values) = (self.jdk_class(class)?, raw(arguments, &descriptor)?);
        // SAFETY: as in `call`.
        unsafe {
            let id = member!(self, GetStaticMethodID, class, name, descriptor)?;
            self.invoke_static(&class, id, result_kind(&descriptor), &values)
        }
    }

    pub fn construct(
        self,
        class: &JNIStr,
        descriptor: MethodSignature<'_, '_>,
        arguments: &[Argument<'_>],
    ) -> Called<'env, Local<'env>> {
        let (class, values) = (self.jdk_class(class)?, raw(arguments, &descriptor)?);
        // SAFETY: as in `call`.
        unsafe {
            let id = member!(self, GetMethodID, class, c"<init>", descriptor)?;
            self.created(jni_call!(self, v1_1.NewObjectA(class.as_raw(), id, values.as_ptr())))
        }
    }

    pub fn field(
        self,
        object: &Object,
        name: &JNIStr,
        descriptor: FieldSignature<'_>,
    ) -> Called<'env, Value<'env>> {
        let (class, kind) =
            (self.class_of(object).ok_or(Thrown(None))?, descriptor.sig().to_bytes()[0]);
        // SAFETY: the field is one of this object's, and is read as its descriptor says.
        unsafe { self.read(object, member!(self, GetFieldID, class, name, descriptor)?, kind) }
    }

    pub fn set_field(
        self,
        object: &Object,
        name: &JNIStr,
        descriptor: FieldSignature<'_>,
        value: Argument<'_>,
    ) -> Called<'env, ()> {
        let (class, it) =
            self.class_of(object).zip(value.raw(descriptor.ty())).ok_or(Thrown(None))?;
        // SAFETY: the field is one of this object's, and the value of its kind.
        unsafe {
            let (to, id) = (object.as_raw(), member!(self, GetFieldID, class, name, descriptor)?);
            match value {
                Argument::Object(_) | Argument::Null => {
                    jni_call!(self, v1_1.SetObjectField(to, id, it.l))
                }
                Argument::Bool(flag) => jni_call!(self, v1_1.SetBooleanField(to, id, flag)),
                Argument::Int(number) => jni_call!(self, v1_1.SetIntField(to, id, number)),
                Argument::Long(number) => jni_call!(self, v1_1.SetLongField(to, id, number)),
            }
        }
        self.check(())
    }

    /// True from just before the first shutdown hook starts, where JVMTI tells only once the hooks have ended.
    /// Initializes `java.lang.Shutdown`, which only makes locks.
    pub fn shutdown_has_begun(self) -> bool {
        let read = |name: &JNIStr| -> Called<'env, i32> {
            let class = self.jdk_class(jni_str!("java/lang/Shutdown"))?;
            // SAFETY: the field is a static int of this class.
            unsafe {
                let id = member!(self, GetStaticFieldID, class, name, jni_sig!("I"))?;
                Ok(jni_call!(self, v1_1.GetStaticIntField(class.as_raw(), id)))
            }
        };
        // In the earlier updates of JDK 8 the running hook's slot starts at 0, and `state` leaves 0 at shutdown.
        static HAS_STATE: OnceLock<bool> = OnceLock::new();
        if *HAS_STATE.get_or_init(|| read(jni_str!("state")).is_ok()) {
            read(jni_str!("state")).is_ok_and(|state| state > 0)
        } else {
            read(jni_str!("currentRunningHook")).is_ok_and(|slot| slot >= 0)
        }
    }

    /// Replay asks this for each class that is loaded, so the method's id is kept.
    pub fn current_thread(self) -> Called<'env, Local<'env>> {
        static GETTER: OnceLock<(Global, usize)> = OnceLock::new();
        let (name, descriptor) = method!("currentThread", "()Ljava/lang/Thread;");
        // SAFETY: the method is static, takes nothing and returns a reference, and its class is held.
        unsafe {
            let getter = self.keep(&GETTER, || {
                let class = self.jdk_class(jni_str!("java/lang/Thread")).ok()?;
                let id = member!(self, GetStaticMethodID, class, name, descriptor).ok()?;
                Some((class, id as usize))
            });
            let (class, id) = getter.ok_or(Thrown(None))?;
            self.invoke_static(class, *id as jmethodID, b'L', &[])?.object()
        }
    }

    pub fn system_property(self, name: &str) -> Option<String> {
        let getter = method!("getProperty", "(Ljava/lang/String;)Ljava/lang/String;");
        let arguments = [Argument::Object(&*self.string(name).ok()?)];
        let value = self.call_static(jni_str!("java/lang/System"), getter, &arguments).ok()?;
        self.text(&*value.nullable()?).ok()
    }

    /// The loader that defined a class. `None` is the bootstrap loader.
    pub fn definer(self, class: &Object) -> Option<Local<'env>> {
        self.call(class, method!("getClassLoader", "()Ljava/lang/ClassLoader;"), &[])
            .ok()?
            .nullable()
    }

    /// `Class.forName`. A loader of `None` is the bootstrap loader.
    pub fn for_name(
        self,
        name: &str,
        initialize: bool,
        loader: Option<&Object>,
    ) -> Called<'env, Local<'env>> {
        let for_name =
            method!("forName", "(Ljava/lang/String;ZLjava/lang/ClassLoader;)Ljava/lang/Class;");
        let arguments =
            [Argument::Object(&*self.string(name)?), Argument::Bool(initialize), loader.into()];
        self.call_static(jni_str!("java/lang/Class"), for_name, &arguments)?.object()
    }

    pub fn set_context_loader(self, thread: &Object, loader: Option<&Object>) -> Called<'env, ()> {
        let setter = method!("setContextClassLoader", "(Ljava/lang/ClassLoader;)V");
        self.call(thread, setter, &[loader.into()]).map(drop)
    }

    /// Initializes the class, so it should be one that every JVM starts with.
    pub fn jdk_class(self, name: &JNIStr) -> Called<'env, Local<'env>> {
        // SAFETY: the name ends with a zero.
        unsafe { self.created(jni_call!(self, v1_1.FindClass(name.as_ptr()))) }
    }

    pub fn is_instance(self, object: &Object, jdk_class: &JNIStr) -> bool {
        // SAFETY: it is a class.
        self.jdk_class(jdk_class).is_ok_and(|class| unsafe { self.is_instance_of(object, &class) })
    }

    pub fn string(self, text: &str) -> Called<'env, Local<'env>> {
        let text = JNIString::from(text);
        // SAFETY: the text is modified UTF-8, and ends with a zero.
        unsafe { self.created(jni_call!(self, v1_1.NewStringUTF(text.as_ptr()))) }
    }

    /// The object's `toString()`.
    pub fn text(self, object: &Object) -> Called<'env, String> {
        let string =
            self.call(object, method!("toString", "()Ljava/lang/String;"), &[])?.object()?;
        // SAFETY: the reference is valid, and by the descriptor above a String.
        unsafe { self.characters(&string) }.ok_or(Thrown(None))
    }

    /// An array of nulls.
    pub fn array(self, jdk_class: &JNIStr, length: i32) -> Called<'env, Local<'env>> {
        let class = self.jdk_class(jdk_class)?;
        let (class, null) = (class.as_raw(), ptr::null_mut());
        // SAFETY: it is a class.
        unsafe { self.created(jni_call!(self, v1_1.NewObjectArray(length, class, null))) }
    }

    /// Visits the elements of an array of objects, other than nulls.
    pub fn for_each(self, array: &Object, mut visit: impl FnMut(&Object)) -> Called<'env, ()> {
        self.is_instance(array, jni_str!("[Ljava/lang/Object;"))
            .then_some(())
            .ok_or(Thrown(None))?;
        let array = array.as_raw();
        // SAFETY: it is an array of objects, which is read within its length. That gives new local references.
        unsafe {
            for index in 0..jni_call!(self, v1_1.GetArrayLength(array)) {
                let element = self.own(jni_call!(self, v1_1.GetObjectArrayElement(array, index)));
                element.inspect(|element| visit(element));
            }
        }
        Ok(())
    }

    /// OpenJ9's `-Xcheck:jni` wants an array even for no arguments.
    ///
    /// # Safety
    /// The method is one of this object's, takes these values, and returns that kind.
    pub unsafe fn invoke(
        self,
        object: &Object,
        id: jmethodID,
        kind: u8,
        values: &[jvalue],
    ) -> Called<'env, Value<'env>> {
        // SAFETY: the caller's promise. An object is a new local reference.
        unsafe {
            value!(self, kind, [CallObjectMethodA CallBooleanMethodA CallIntMethodA CallLongMethodA CallVoidMethodA]
                (object.as_raw(), id, values.as_ptr()))
        }
    }

    /// # Safety
    /// As for [`Self::invoke`], for a static method of this class.
    unsafe fn invoke_static(
        self,
        class: &Object,
        id: jmethodID,
        kind: u8,
        values: &[jvalue],
    ) -> Called<'env, Value<'env>> {
        // SAFETY: as in `invoke`.
        unsafe {
            value!(self, kind, [CallStaticObjectMethodA CallStaticBooleanMethodA CallStaticIntMethodA
                CallStaticLongMethodA CallStaticVoidMethodA] (class.as_raw(), id, values.as_ptr()))
        }
    }

    /// # Safety
    /// The field is one of this object's, and of that kind.
    pub(super) unsafe fn read(
        self,
        object: &Object,
        id: jfieldID,
        kind: u8,
    ) -> Called<'env, Value<'env>> {
        // SAFETY: as in `invoke`.
        unsafe {
            value!(self, kind, [GetObjectField GetBooleanField GetIntField GetLongField] (object.as_raw(), id))
        }
    }

    /// The result of a JNI function, or else what it has thrown.
    pub(super) fn check<T>(self, result: T) -> Called<'env, T> {
        if !self.has_exception() {
            return Ok(result);
        }
        // SAFETY: the environment is valid, and the result is a new local reference.
        let exception = unsafe { self.own(jni_call!(self, v1_1.ExceptionOccurred())) };
        self.clear_exception();
        Err(Thrown(exception))
    }

    /// # Safety
    /// A JNI function has just returned this, as a new local reference unless it failed.
    pub(super) unsafe fn created(self, object: jobject) -> Called<'env, Local<'env>> {
        // SAFETY: the caller's promise.
        unsafe { self.own(self.check(object)?) }.ok_or(Thrown(None))
    }
}

impl Argument<'_> {
    /// `None` unless it is of that type.
    fn raw(self, expected: JavaType) -> Option<jvalue> {
        use JavaType::{Array, Object, Primitive as Of};
        Some(match (self, expected) {
            (Self::Object(object), Object | Array) => jvalue { l: object.as_raw() },
            (Self::Null, Object | Array) => jvalue { l: ptr::null_mut() },
            (Self::Bool(z), Of(Primitive::Boolean)) => jvalue { z },
            (Self::Int(i), Of(Primitive::Int)) => jvalue { i },
            (Self::Long(j), Of(Primitive::Long)) => jvalue { j },
            _ => return None,
        })
    }
}

fn raw<'env>(
    arguments: &[Argument<'_>],
    method: &MethodSignature<'_, '_>,
) -> Called<'env, Vec<jvalue>> {
    let values: Option<_> =
        arguments.iter().zip(method.args()).map(|(it, &kind)| it.raw(kind)).collect();
    values.filter(|_| arguments.len() == method.args().len()).ok_or(Thrown(None))
}

fn result_kind(method: &MethodSignature<'_, '_>) -> u8 {
    method.sig().to_bytes().iter().skip_while(|&&it| it != b')').nth(1).copied().unwrap_or(0)
}
