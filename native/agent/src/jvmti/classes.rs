//! Questions about classes. JVMTI checks that each argument is a class.

use std::ptr;

use jni_sys::jobject;
use jvmti2_sys::{
    JVMTI_CLASS_STATUS_ERROR, JVMTI_CLASS_STATUS_INITIALIZED, JVMTI_CLASS_STATUS_PREPARED,
};

use rustc_hash::FxHashSet;
use zinit_classfile::{Constants, probe};

use super::{Error, Jni, Jvmti, Local, Object, Weak};
use crate::names;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClassState {
    Loaded,
    /// Also while its initializer runs.
    Linked,
    Initialized,
    Failed,
}

impl Jvmti {
    /// Arrays too.
    pub fn loaded_classes<'env>(self, jni: Jni<'env>) -> Result<Vec<Local<'env>>, Error> {
        // SAFETY: the items are new local references.
        unsafe { Ok(jni.own_all(jvmti_list!(self, v1.GetLoadedClasses())?)) }
    }

    /// The unnamed ones too. JDK 8 has none.
    pub fn all_modules<'env>(self, jni: Jni<'env>) -> Vec<Local<'env>> {
        // SAFETY: a JVM with modules has the function, and the items are new local references.
        let all =
            || unsafe { jni.own_all(jvmti_list!(self, v9.GetAllModules()).unwrap_or_default()) };
        if jni.has_modules() { all() } else { Vec::new() }
    }

    /// A loaded class of the bootstrap loader. Unlike JNI's `FindClass`, this runs no Java code.
    pub fn bootstrap_class<'env>(self, jni: Jni<'env>, name: &str) -> Option<Local<'env>> {
        // SAFETY: null stands for the bootstrap loader, and the items are new local references.
        let classes = unsafe {
            jni.own_all(jvmti_list!(self, v1.GetClassLoaderClasses(ptr::null_mut())).ok()?)
        };
        // HotSpot lists the oldest last, and those are the ones that we ask for.
        classes.into_iter().rfind(|class| self.class_name(class).as_deref() == Some(name))
    }

    /// The name as profiles spell it. `None` for an array or a primitive, and after VM death.
    pub fn class_name(self, class: &Object) -> Option<String> {
        self.signature(class, names::from_signature)?
    }

    pub fn is_probe(self, class: &Object) -> bool {
        let name = |signature: &[u8]| {
            signature.get(1..signature.len() - 1) == Some(probe::CLASS.to_bytes())
        };
        self.signature(class, name) == Some(true)
    }

    pub(super) fn signature<T>(self, class: &Object, read: impl FnOnce(&[u8]) -> T) -> Option<T> {
        let mut signature = ptr::null_mut();
        // SAFETY: on success `signature` is a string that the environment allocated.
        unsafe {
            jvmti_call!(
                self,
                v1.GetClassSignature(class.as_raw(), &mut signature, ptr::null_mut())
            )
            .ok()?;
            self.take_bytes(signature, read)
        }
    }

    pub fn class_state(self, class: &Object) -> Result<ClassState, Error> {
        // SAFETY: the reference is valid.
        unsafe { self.state_of(class.as_raw()) }
    }

    /// An error once the class has been collected. Otherwise it survives the current GC cycle.
    pub fn weak_class_state(self, class: &Weak) -> Result<ClassState, Error> {
        // SAFETY: the reference is valid. A cleared one counts as null, which JVMTI refuses.
        unsafe { self.state_of(class.as_raw()) }
    }

    /// # Safety
    /// `class` is a valid reference of any kind.
    unsafe fn state_of(self, class: jobject) -> Result<ClassState, Error> {
        // SAFETY: the environment is valid, and so is the reference by the caller's promise.
        let status = unsafe { jvmti_get!(self, v1.GetClassStatus(class)) }?;
        let has = |flag: u32| status as u32 & flag != 0;
        Ok(if has(JVMTI_CLASS_STATUS_ERROR) {
            ClassState::Failed
        } else if has(JVMTI_CLASS_STATUS_INITIALIZED) {
            ClassState::Initialized
        } else if has(JVMTI_CLASS_STATUS_PREPARED) {
            ClassState::Linked
        } else {
            ClassState::Loaded
        })
    }

    /// `None` is the bootstrap loader.
    pub fn class_loader<'env>(
        self,
        jni: Jni<'env>,
        class: &Object,
    ) -> Result<Option<Local<'env>>, Error> {
        // SAFETY: the answer is null or a new local reference.
        unsafe { Ok(jni.own(jvmti_get!(self, v1.GetClassLoader(class.as_raw()))?)) }
    }

    pub fn is_interface(self, class: &Object) -> Result<bool, Error> {
        // SAFETY: the environment and the reference are valid.
        unsafe { jvmti_get!(self, v1.IsInterface(class.as_raw())) }
    }

    /// `None` for `Object` and for an interface.
    pub fn superclass<'env>(self, jni: Jni<'env>, class: &Object) -> Option<Local<'env>> {
        // JNI would not check that this is a class.
        if self.is_interface(class).ok()? {
            return None;
        }
        // SAFETY: the reference is a class, and the result is null or a new local reference.
        unsafe { jni.own(jni_call!(jni, v1_1.GetSuperclass(class.as_raw()))) }
    }

    /// The class of `object`, and then each superclass.
    pub fn lineage<'env>(
        self,
        jni: Jni<'env>,
        object: &Object,
    ) -> impl Iterator<Item = Local<'env>> + use<'env> {
        std::iter::successors(jni.class_of(object), move |it| self.superclass(jni, it))
    }

    /// The direct superinterfaces of a linked class.
    pub fn interfaces<'env>(
        self,
        jni: Jni<'env>,
        class: &Object,
    ) -> Result<Vec<Local<'env>>, Error> {
        // SAFETY: the items are new local references.
        unsafe { Ok(jni.own_all(jvmti_list!(self, v1.GetImplementedInterfaces(class.as_raw()))?)) }
    }

    /// A class file's `constant_pool_count` and `constant_pool`.
    pub fn constant_pool(self, class: &Object) -> Result<(usize, Vec<u8>), Error> {
        let mut count = 0;
        // SAFETY: the environment and the reference are valid.
        let pool = unsafe { jvmti_list!(self, v1_1.GetConstantPool(class.as_raw(), &mut count)) }?;
        Ok((count as usize, pool))
    }

    /// The classes whose fields or methods this one uses. Needs `CAN_GET_CONSTANT_POOL`.
    pub fn used_classes(self, class: &Object) -> Option<Vec<String>> {
        let (count, pool) = self.constant_pool(class).ok()?;
        let owners =
            FxHashSet::from_iter(Constants::read(count, &pool).ok()?.member_owners().ok()?);
        Some(owners.into_iter().map(names::from_symbol).collect())
    }

    pub fn source_file(self, class: &Object) -> Option<String> {
        // SAFETY: the answer is a string that the environment allocated.
        unsafe { self.take_text(jvmti_get!(self, v1.GetSourceFileName(class.as_raw())).ok()?) }
    }
}
