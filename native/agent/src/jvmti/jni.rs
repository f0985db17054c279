//! JNI references. Nothing here runs Java code or loads a class.

use std::ffi::CStr;
use std::marker::PhantomData;
use std::ops::Deref;
use std::ptr::{self, NonNull};
use std::sync::OnceLock;

use jni_sys::{_jobject, JNI_VERSION_9, JNI_VERSION_21, JNIEnv, jobject};

use crate::names;

/// The current thread's JNI environment, for as long as `'env`.
#[derive(Clone, Copy)]
pub struct Jni<'env>(*mut JNIEnv, PhantomData<&'env ()>);

/// A reference to an object, never null. Only seen borrowed from whatever owns the reference.
pub struct Object(NonNull<_jobject>);

/// A local reference, deleted on drop: our own threads never return to Java, which would free it.
pub struct Local<'env> {
    jni: Jni<'env>,
    object: Object,
}

/// A strong reference that any thread may use. It leaks unless it is released.
pub struct Global(Object);

/// A reference that keeps nothing alive. It leaks unless it is released.
pub struct Weak(NonNull<_jobject>);

// SAFETY: JNI lets any thread use a global reference.
unsafe impl Send for Global {}
// SAFETY: as for Send.
unsafe impl Sync for Global {}
// SAFETY: JNI lets any thread use a weak global reference.
unsafe impl Send for Weak {}

impl Object {
    /// # Safety
    /// `raw` is null or a reference that stays valid while the result lives.
    pub unsafe fn from_raw(raw: jobject) -> Option<Self> {
        NonNull::new(raw).map(Self)
    }

    pub fn as_raw(&self) -> jobject {
        self.0.as_ptr()
    }
}

impl<'env> Jni<'env> {
    /// # Safety
    /// `env` is the current thread's, and stays so for `'env`.
    pub unsafe fn from_raw(env: *mut JNIEnv) -> Self {
        Self(env, PhantomData)
    }

    pub fn as_raw(self) -> *mut JNIEnv {
        self.0
    }

    /// # Safety
    /// `raw` is null or a local reference of this thread that nothing else will delete.
    pub unsafe fn own(self, raw: jobject) -> Option<Local<'env>> {
        NonNull::new(raw).map(|raw| Local { jni: self, object: Object(raw) })
    }

    /// # Safety
    /// As for [`Self::own`], for each of them.
    pub(super) unsafe fn own_all(self, raw: Vec<jobject>) -> Vec<Local<'env>> {
        if raw.len() > 4 {
            self.expect_locals(raw.len());
        }
        // SAFETY: the caller's promise.
        raw.into_iter().filter_map(|it| unsafe { self.own(it) }).collect()
    }

    /// Fills `slot` with an object that is then held for good, and with what else `find` says of it.
    /// No thread waits for another's search, since the caller may hold a loader's lock.
    pub(super) fn keep<T>(
        self,
        slot: &OnceLock<(Global, T)>,
        find: impl FnOnce() -> Option<(Local<'env>, T)>,
    ) -> Option<&(Global, T)> {
        if slot.get().is_none() {
            let (object, rest) = find()?;
            if let Err((spare, _)) = slot.set((self.global(&object)?, rest)) {
                spare.release(self);
            }
        }
        slot.get()
    }

    pub fn weak(self, object: &Object) -> Option<Weak> {
        // SAFETY: the environment and the reference are valid.
        let weak = NonNull::new(unsafe { jni_call!(self, v1_2.NewWeakGlobalRef(object.as_raw())) });
        if weak.is_none() {
            self.clear_exception();
        }
        weak.map(Weak)
    }

    pub fn global(self, object: &Object) -> Option<Global> {
        // SAFETY: the environment and the reference are valid, and the result owns the new one.
        unsafe { Object::from_raw(jni_call!(self, v1_1.NewGlobalRef(object.as_raw()))) }.map(Global)
    }

    pub fn is_same(self, one: &Object, other: &Object) -> bool {
        // SAFETY: the environment and both references are valid.
        unsafe { jni_call!(self, v1_1.IsSameObject(one.as_raw(), other.as_raw())) }
    }

    pub fn class_of(self, object: &Object) -> Option<Local<'env>> {
        // SAFETY: the environment and the reference are valid, and the result is a new local reference.
        unsafe { self.own(jni_call!(self, v1_1.GetObjectClass(object.as_raw()))) }
    }

    /// The class of `object` or its superclass, whichever extends `Object` directly.
    pub(super) fn base_class(self, object: &Object) -> Option<Local<'env>> {
        // SAFETY: the reference is a class, and the result is null or a new local reference.
        let parent = |class: &Local<'env>| unsafe {
            self.own(jni_call!(self, v1_1.GetSuperclass(class.as_raw())))
        };
        std::iter::successors(self.class_of(object), parent)
            .take_while(|it| parent(it).is_some())
            .last()
    }

    /// # Safety
    /// `class` is one.
    pub(super) unsafe fn is_instance_of(self, object: &Object, class: &Object) -> bool {
        // SAFETY: the caller's promise, and both references are valid.
        unsafe { jni_call!(self, v1_1.IsInstanceOf(object.as_raw(), class.as_raw())) }
    }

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

    pub fn has_modules(self) -> bool {
        // SAFETY: the environment is valid.
        unsafe { jni_call!(self, v1_1.GetVersion()) >= JNI_VERSION_9 }
    }

    pub fn is_virtual_thread(self, thread: &Object) -> bool {
        // SAFETY: the environment and the reference are valid, and the function exists from version 21 on.
        unsafe {
            jni_call!(self, v1_1.GetVersion()) >= JNI_VERSION_21
                && jni_call!(self, v19.IsVirtualThread(thread.as_raw()))
        }
    }

    /// An instance on which no constructor has run.
    pub fn allocate(self, class: &Object) -> Option<Local<'env>> {
        // SAFETY: the reference is valid, and the VM checks that it can be instantiated.
        unsafe { self.created(jni_call!(self, v1_1.AllocObject(class.as_raw()))) }.ok()
    }

    /// Runs `look` with the exception pending, and then clears it.
    ///
    /// # Safety
    /// `throwable` is one, and `look` calls neither JNI nor JVMTI.
    pub unsafe fn while_throwing<T>(self, throwable: &Object, look: impl FnOnce() -> T) -> T {
        // SAFETY: the caller's promise.
        unsafe { jni_call!(self, v1_1.Throw(throwable.as_raw())) };
        let seen = look();
        self.clear_exception();
        seen
    }

    pub fn has_exception(self) -> bool {
        // SAFETY: the environment is valid.
        unsafe { jni_call!(self, v1_2.ExceptionCheck()) }
    }

    /// Returns whether one was pending. Only for exceptions that our own calls raised.
    pub fn clear_exception(self) -> bool {
        // SAFETY: the environment is valid.
        self.has_exception().then(|| unsafe { jni_call!(self, v1_1.ExceptionClear()) }).is_some()
    }

    /// Tells `-Xcheck:jni` of the local references that are about to be made, or that a JVMTI call has just made.
    pub fn expect_locals(self, count: usize) {
        let capacity = i32::try_from(count).unwrap_or(i32::MAX).saturating_add(32);
        // SAFETY: the environment is valid.
        if unsafe { jni_call!(self, v1_2.EnsureLocalCapacity(capacity)) } != 0 {
            self.clear_exception();
        }
    }
}

impl Weak {
    pub(super) fn as_raw(&self) -> jobject {
        self.0.as_ptr()
    }

    /// Unlike [`Self::upgrade`], this does not keep the object alive.
    pub fn is_cleared(&self, jni: Jni<'_>) -> bool {
        // SAFETY: the weak reference is valid until released.
        unsafe { jni_call!(jni, v1_1.IsSameObject(self.0.as_ptr(), ptr::null_mut())) }
    }

    pub fn refers_to(&self, jni: Jni<'_>, object: &Object) -> bool {
        // SAFETY: the weak reference is valid until released, and so is the other.
        unsafe { jni_call!(jni, v1_1.IsSameObject(self.0.as_ptr(), object.as_raw())) }
    }

    /// `None` once the object has been collected. Otherwise it survives the current GC cycle.
    pub fn upgrade<'env>(&self, jni: Jni<'env>) -> Option<Local<'env>> {
        // SAFETY: the weak reference is valid until released, and the result is a new local reference.
        unsafe { jni.own(jni_call!(jni, v1_2.NewLocalRef(self.0.as_ptr()))) }
    }

    pub fn release(self, jni: Jni<'_>) {
        // SAFETY: the reference is valid, and consumed here.
        unsafe { jni_call!(jni, v1_2.DeleteWeakGlobalRef(self.0.as_ptr())) }
    }
}

impl Global {
    pub fn release(self, jni: Jni<'_>) {
        // SAFETY: the reference is valid, and consumed here.
        unsafe { jni_call!(jni, v1_1.DeleteGlobalRef(self.as_raw())) }
    }
}

impl Deref for Global {
    type Target = Object;

    fn deref(&self) -> &Object {
        &self.0
    }
}

impl Deref for Local<'_> {
    type Target = Object;

    fn deref(&self) -> &Object {
        &self.object
    }
}

impl Drop for Local<'_> {
    fn drop(&mut self) {
        // SAFETY: this owns the reference, and cannot have left its thread.
        unsafe { jni_call!(self.jni, v1_1.DeleteLocalRef(self.object.as_raw())) }
    }
}
