//! Calls into Java, which recording never makes. No exception is ever left pending.

use std::ffi::CStr;

use jni::objects::{JClass, JObject, JObjectArray, JString};
use jni::signature::{FieldSignature, MethodSignature};
use jni::strings::JNIStr;
use jni::{AttachGuard, Env, JValue, JValueOwned};

use super::{Jni, Local, Object};

/// A method's name and descriptor. Made by [`method!`].
pub type Method<'a> = (&'a JNIStr, MethodSignature<'a, 'a>);

/// Takes a name and a descriptor, which is checked at compile time.
macro_rules! method {
    ($name:literal, $descriptor:literal) => {
        (jni::jni_str!($name), jni::jni_sig!($descriptor))
    };
}
pub(crate) use method;

#[derive(Clone, Copy)]
pub enum Argument<'a> {
    Object(&'a Object),
    Null,
    Bool(bool),
    Int(i32),
    Long(i64),
}

#[derive(Clone, Copy)]
enum Member {
    Method,
    StaticMethod,
    Field,
    StaticField,
}

/// What a call returned. Asking for another kind than the descriptor's gives null or zero.
pub enum Value<'env> {
    Object(Option<Local<'env>>),
    Number(i64),
}

/// Why a call failed: an exception, or `None` where a result was null.
pub struct Thrown<'env>(pub Option<Local<'env>>);

pub type Called<'env, T> = Result<T, Thrown<'env>>;

impl<'a> From<Option<&'a Object>> for Argument<'a> {
    fn from(object: Option<&'a Object>) -> Self {
        object.map_or(Self::Null, Self::Object)
    }
}

impl<'env> Value<'env> {
    pub fn nullable(self) -> Option<Local<'env>> {
        match self {
            Self::Object(object) => object,
            Self::Number(_) => None,
        }
    }

    pub fn object(self) -> Called<'env, Local<'env>> {
        self.nullable().ok_or(Thrown(None))
    }

    pub fn number(self) -> i64 {
        match self {
            Self::Object(_) => 0,
            Self::Number(number) => number,
        }
    }
}

impl<'env> Jni<'env> {
    pub fn call(
        self,
        object: &Object,
        (name, descriptor): Method<'_>,
        arguments: &[Argument<'_>],
    ) -> Called<'env, Value<'env>> {
        self.require(
            &*self.class_of(object).ok_or(Thrown(None))?,
            Member::Method,
            name,
            descriptor.sig(),
        )?;
        self.invoke(arguments, |env, arguments| {
            env.call_method(borrow(env, Some(object)), name, descriptor, arguments)
        })
    }

    pub fn call_static(
        self,
        class: &JNIStr,
        (name, descriptor): Method<'_>,
        arguments: &[Argument<'_>],
    ) -> Called<'env, Value<'env>> {
        let class = self.jdk_class(class)?;
        self.require(&class, Member::StaticMethod, name, descriptor.sig())?;
        self.invoke(arguments, |env, arguments| {
            env.call_static_method(borrow_class(env, &class), name, descriptor, arguments)
        })
    }

    pub fn construct(
        self,
        class: &JNIStr,
        descriptor: MethodSignature<'_, '_>,
        arguments: &[Argument<'_>],
    ) -> Called<'env, Local<'env>> {
        let class = self.jdk_class(class)?;
        self.require(&class, Member::Method, jni::jni_str!("<init>"), descriptor.sig())?;
        self.make(arguments, |env, arguments| {
            env.new_object(borrow_class(env, &class), descriptor, arguments)
        })
    }

    pub fn field(
        self,
        object: &Object,
        name: &JNIStr,
        descriptor: FieldSignature<'_>,
    ) -> Called<'env, Value<'env>> {
        self.require(
            &*self.class_of(object).ok_or(Thrown(None))?,
            Member::Field,
            name,
            descriptor.sig(),
        )?;
        self.invoke(&[], |env, _| env.get_field(borrow(env, Some(object)), name, descriptor))
    }

    pub fn set_field(
        self,
        object: &Object,
        name: &JNIStr,
        descriptor: FieldSignature<'_>,
        value: Argument<'_>,
    ) -> Called<'env, ()> {
        self.require(
            &*self.class_of(object).ok_or(Thrown(None))?,
            Member::Field,
            name,
            descriptor.sig(),
        )?;
        let set = |env: &mut Env<'env>, values: &[JValue<'_>]| {
            env.set_field(borrow(env, Some(object)), name, descriptor, values[0])
                .map(|()| JValueOwned::Void)
        };
        self.invoke(&[value], set).map(drop)
    }

    /// The field that `jdk_class` declares, even if a subclass hides it. It holds an object of the class `kind`.
    pub fn jdk_field(
        self,
        object: &Object,
        jdk_class: &JNIStr,
        name: &CStr,
        kind: &CStr,
    ) -> Option<Local<'env>> {
        let (class, descriptor) =
            (self.jdk_class(jdk_class).ok()?, [b"L", kind.to_bytes(), b";\0"].concat());
        // SAFETY: both strings end with a zero. The field holds a reference, and is read from an object of its class.
        unsafe {
            let field = jni_call!(
                self,
                v1_1.GetFieldID(class.as_raw(), name.as_ptr(), descriptor.as_ptr().cast())
            );
            if self.clear_exception()
                || !jni_call!(self, v1_1.IsInstanceOf(object.as_raw(), class.as_raw()))
            {
                return None;
            }
            self.own(jni_call!(self, v1_1.GetObjectField(object.as_raw(), field)))
        }
    }

    /// Initializes the class.
    pub fn static_field(
        self,
        class: &JNIStr,
        name: &JNIStr,
        descriptor: FieldSignature<'_>,
    ) -> Called<'env, Value<'env>> {
        let class = self.jdk_class(class)?;
        self.require(&class, Member::StaticField, name, descriptor.sig())?;
        self.invoke(&[], |env, _| env.get_static_field(borrow_class(env, &class), name, descriptor))
    }

    pub fn current_thread(self) -> Called<'env, Local<'env>> {
        let getter = method!("currentThread", "()Ljava/lang/Thread;");
        self.call_static(jni::jni_str!("java/lang/Thread"), getter, &[])?.object()
    }

    pub fn system_property(self, name: &str) -> Option<String> {
        let getter = method!("getProperty", "(Ljava/lang/String;)Ljava/lang/String;");
        let arguments = [Argument::Object(&*self.string(name).ok()?)];
        let value = self.call_static(jni::jni_str!("java/lang/System"), getter, &arguments).ok()?;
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
        self.call_static(jni::jni_str!("java/lang/Class"), for_name, &arguments)?.object()
    }

    pub fn set_context_loader(self, thread: &Object, loader: Option<&Object>) -> Called<'env, ()> {
        let setter = method!("setContextClassLoader", "(Ljava/lang/ClassLoader;)V");
        self.call(thread, setter, &[loader.into()]).map(drop)
    }

    /// Initializes the class, so it should be one that every JVM starts with.
    pub fn jdk_class(self, name: &JNIStr) -> Called<'env, Local<'env>> {
        // SAFETY: the name ends with a zero, and the result is null or a new local reference.
        let class = unsafe { self.own(jni_call!(self, v1_1.FindClass(name.as_ptr()))) };
        class.ok_or_else(|| self.take_exception())
    }

    pub fn is_instance(self, object: &Object, jdk_class: &JNIStr) -> bool {
        self.jdk_class(jdk_class).is_ok_and(|class| {
            // SAFETY: both references are valid, and the second is a class.
            unsafe { jni_call!(self, v1_1.IsInstanceOf(object.as_raw(), class.as_raw())) }
        })
    }

    pub fn string(self, text: &str) -> Called<'env, Local<'env>> {
        self.make(&[], |env, _| env.new_string(text).map(JObject::from))
    }

    /// The object's `toString()`.
    pub fn text(self, object: &Object) -> Called<'env, String> {
        let string =
            self.call(object, method!("toString", "()Ljava/lang/String;"), &[])?.object()?;
        // SAFETY: the reference is valid, and by the descriptor above a String.
        self.with_env(|env| unsafe { JString::from_raw(env, string.as_raw()) }.try_to_string(env))
    }

    /// An array of nulls.
    pub fn array(self, jdk_class: &JNIStr, length: i32) -> Called<'env, Local<'env>> {
        let class = self.jdk_class(jdk_class)?;
        self.make(&[], |env, _| {
            env.new_object_array(length, borrow_class(env, &class), JObject::null())
                .map(JObject::from)
        })
    }

    /// Visits the elements of an array of objects, other than nulls.
    pub fn for_each(self, array: &Object, mut visit: impl FnMut(&Object)) -> Called<'env, ()> {
        let length = self
            .with_env(|env| env.as_cast::<JObjectArray<'_>>(&borrow(env, Some(array)))?.len(env))?;
        for index in 0..length as i32 {
            // SAFETY: the cast showed an array of objects, the index is within it, and the result is a new local reference.
            let element = unsafe {
                self.own(jni_call!(self, v1_1.GetObjectArrayElement(array.as_raw(), index)))
            };
            element.inspect(|element| visit(element));
        }
        Ok(())
    }

    /// The `jni` crate meets a missing member by pushing a frame while the error is pending. JNI allows that, but
    /// OpenJ9's `-Xcheck:jni` ends the JVM for it.
    fn require(
        self,
        class: &Object,
        member: Member,
        name: &JNIStr,
        descriptor: &JNIStr,
    ) -> Called<'env, ()> {
        let (class, name, descriptor) = (class.as_raw(), name.as_ptr(), descriptor.as_ptr());
        // SAFETY: every caller gives a class, and both strings end with a zero.
        let is_missing = unsafe {
            match member {
                Member::Method => {
                    jni_call!(self, v1_1.GetMethodID(class, name, descriptor)).is_null()
                }
                Member::StaticMethod => {
                    jni_call!(self, v1_1.GetStaticMethodID(class, name, descriptor)).is_null()
                }
                Member::Field => {
                    jni_call!(self, v1_1.GetFieldID(class, name, descriptor)).is_null()
                }
                Member::StaticField => {
                    jni_call!(self, v1_1.GetStaticFieldID(class, name, descriptor)).is_null()
                }
            }
        };
        if is_missing { Err(self.take_exception()) } else { Ok(()) }
    }

    fn take_exception(self) -> Thrown<'env> {
        // SAFETY: the environment is valid, and the result is null or a new local reference.
        let exception = unsafe { self.own(jni_call!(self, v1_1.ExceptionOccurred())) };
        self.clear_exception();
        Thrown(exception)
    }

    fn make(
        self,
        arguments: &[Argument<'_>],
        work: impl FnOnce(&mut Env<'env>, &[JValue<'_>]) -> jni::errors::Result<JObject<'env>>,
    ) -> Called<'env, Local<'env>> {
        self.invoke(arguments, |env, arguments| work(env, arguments).map(JValueOwned::Object))?
            .object()
    }

    fn invoke(
        self,
        arguments: &[Argument<'_>],
        work: impl FnOnce(&mut Env<'env>, &[JValue<'_>]) -> jni::errors::Result<JValueOwned<'env>>,
    ) -> Called<'env, Value<'env>> {
        let result = self.with_env(|env| {
            let object = |argument: &Argument<'_>| match *argument {
                Argument::Object(object) => borrow(env, Some(object)),
                Argument::Null | Argument::Bool(_) | Argument::Int(_) | Argument::Long(_) => {
                    borrow(env, None)
                }
            };
            let objects: Vec<JObject<'env>> = arguments.iter().map(object).collect();
            let values = arguments.iter().zip(&objects).map(|(argument, object)| match *argument {
                Argument::Bool(flag) => JValue::Bool(flag),
                Argument::Int(number) => JValue::Int(number),
                Argument::Long(number) => JValue::Long(number),
                Argument::Object(_) | Argument::Null => JValue::Object(object),
            });
            work(env, &values.collect::<Vec<_>>())
        })?;
        Ok(match result {
            // SAFETY: the call made this local reference, and the `jni` crate never deletes a result.
            JValueOwned::Object(object) => Value::Object(unsafe { self.own(object.into_raw()) }),
            JValueOwned::Bool(flag) => Value::Number(flag.into()),
            JValueOwned::Int(number) => Value::Number(number.into()),
            JValueOwned::Long(number) => Value::Number(number),
            JValueOwned::Byte(_)
            | JValueOwned::Char(_)
            | JValueOwned::Short(_)
            | JValueOwned::Float(_)
            | JValueOwned::Double(_)
            | JValueOwned::Void => Value::Object(None),
        })
    }

    /// Lends this environment to the `jni` crate.
    fn with_env<T>(
        self,
        work: impl FnOnce(&mut Env<'env>) -> jni::errors::Result<T>,
    ) -> Called<'env, T> {
        // SAFETY: the environment is this thread's, and the guard stays on this stack frame.
        let mut guard = unsafe { AttachGuard::from_unowned(self.as_raw()) };
        work(guard.borrow_env_mut()).map_err(|_| self.take_exception())
    }
}

/// The result must not be kept beyond the call that it is passed to.
fn borrow<'env>(env: &Env<'env>, object: Option<&Object>) -> JObject<'env> {
    // SAFETY: the reference is valid during that call, and a JObject never deletes its reference.
    unsafe { JObject::from_raw(env, object.map_or(std::ptr::null_mut(), Object::as_raw)) }
}

/// The same for what `jdk_class` has found.
fn borrow_class<'env>(env: &Env<'env>, class: &Object) -> JClass<'env> {
    // SAFETY: as above, and it is a class.
    unsafe { JClass::from_raw(env, class.as_raw()) }
}
