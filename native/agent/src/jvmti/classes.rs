//! Questions about classes. JVMTI checks that each argument is a class.

use std::ptr;

use jni_sys::{JNI_VERSION_9, jobject};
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
        let (mut count, mut classes) = (0, ptr::null_mut());
        // SAFETY: on success the environment has allocated an array of new local references.
        unsafe {
            jvmti_call!(self, v1.GetLoadedClasses(&mut count, &mut classes))?;
            Ok(self.take_locals(jni, classes, count))
        }
    }

    /// The unnamed ones too. JDK 8 has none.
    pub fn all_modules<'env>(self, jni: Jni<'env>) -> Vec<Local<'env>> {
        let (mut count, mut modules) = (0, ptr::null_mut());
        // SAFETY: the function exists from version 9 on. On success it has allocated an array of new local references.
        unsafe {
            if jni_call!(jni, v1_1.GetVersion()) < JNI_VERSION_9
                || jvmti_call!(self, v9.GetAllModules(&mut count, &mut modules)).is_err()
            {
                return Vec::new();
            }
            self.take_locals(jni, modules, count)
        }
    }

    /// A loaded class of the bootstrap loader. Unlike JNI's `FindClass`, this runs no Java code.
    pub fn bootstrap_class<'env>(self, jni: Jni<'env>, name: &str) -> Option<Local<'env>> {
        let (mut count, mut classes) = (0, ptr::null_mut());
        // SAFETY: null stands for the bootstrap loader. On success the environment has allocated an array of new local
        // references.
        let classes = unsafe {
            jvmti_call!(self, v1.GetClassLoaderClasses(ptr::null_mut(), &mut count, &mut classes))
                .ok()?;
            self.take_locals(jni, classes, count)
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
        let mut status = 0;
        // SAFETY: the environment is valid, and so is the reference by the caller's promise.
        unsafe { jvmti_call!(self, v1.GetClassStatus(class, &mut status)) }?;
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
        let mut loader = ptr::null_mut();
        // SAFETY: on success `loader` is null or a new local reference.
        unsafe {
            jvmti_call!(self, v1.GetClassLoader(class.as_raw(), &mut loader))?;
            Ok(jni.own(loader))
        }
    }

    pub fn is_interface(self, class: &Object) -> Result<bool, Error> {
        let mut answer = false;
        // SAFETY: the environment and the reference are valid.
        unsafe { jvmti_call!(self, v1.IsInterface(class.as_raw(), &mut answer)) }.map(|()| answer)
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

    /// The direct superinterfaces of a linked class.
    pub fn interfaces<'env>(
        self,
        jni: Jni<'env>,
        class: &Object,
    ) -> Result<Vec<Local<'env>>, Error> {
        let (mut count, mut interfaces) = (0, ptr::null_mut());
        // SAFETY: on success the environment has allocated an array of new local references.
        unsafe {
            jvmti_call!(
                self,
                v1.GetImplementedInterfaces(class.as_raw(), &mut count, &mut interfaces)
            )?;
            Ok(self.take_locals(jni, interfaces, count))
        }
    }

    /// A class file's `constant_pool_count` and `constant_pool`.
    pub fn constant_pool(self, class: &Object) -> Result<(usize, Vec<u8>), Error> {
        let (mut count, mut length, mut bytes) = (0, 0, ptr::null_mut());
        // SAFETY: on success the environment has allocated an array of `length` bytes.
        unsafe {
            jvmti_call!(
                self,
                v1_1.GetConstantPool(class.as_raw(), &mut count, &mut length, &mut bytes)
            )?;
            Ok((count as usize, self.take_array(bytes, length, |&byte| Some(byte))))
        }
    }

    /// The classes whose fields or methods this one uses. Needs `CAN_GET_CONSTANT_POOL`.
    pub fn used_classes(self, class: &Object) -> Option<Vec<String>> {
        let (count, pool) = self.constant_pool(class).ok()?;
        let owners =
            FxHashSet::from_iter(Constants::read(count, &pool).ok()?.member_owners().ok()?);
        Some(owners.into_iter().map(names::from_symbol).collect())
    }

    pub fn source_file(self, class: &Object) -> Option<String> {
        let mut name = ptr::null_mut();
        // SAFETY: on success `name` is a string that the environment allocated.
        unsafe {
            jvmti_call!(self, v1.GetSourceFileName(class.as_raw(), &mut name)).ok()?;
            self.take_text(name)
        }
    }
}
