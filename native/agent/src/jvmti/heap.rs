//! Finding objects that nothing else leads to.

use std::ffi::c_void;
use std::ptr;

use jni_sys::jlong;
use jvmti2_sys::{jvmtiHeapObjectFilter, jvmtiIterationControl};

use super::{Error, Jni, Jvmti, Local, Object};

impl Jvmti {
    /// The instances of `class` and its subclasses that have no tag. They are left with `tag`.
    /// This stops the JVM for a walk through the whole heap.
    pub fn untagged_instances<'env>(
        self,
        jni: Jni<'env>,
        class: &Object,
        tag: i64,
    ) -> Result<Vec<Local<'env>>, Error> {
        let untagged = jvmtiHeapObjectFilter::JVMTI_HEAP_OBJECT_UNTAGGED;
        let (mut count, mut objects) = (0, ptr::null_mut());
        // SAFETY: `tag` outlives both calls. On success the second has allocated an array of new local references.
        unsafe {
            jvmti_call!(
                self,
                v1.IterateOverInstancesOfClass(
                    class.as_raw(),
                    untagged,
                    set_tag,
                    (&raw const tag).cast()
                )
            )?;
            jvmti_call!(
                self,
                v1.GetObjectsWithTags(1, &tag, &mut count, &mut objects, ptr::null_mut())
            )?;
            Ok(self.take_locals(jni, objects, count))
        }
    }
}

unsafe extern "system" fn set_tag(
    _: jlong,
    _: jlong,
    tag: *mut jlong,
    wanted: *mut c_void,
) -> jvmtiIterationControl {
    // SAFETY: the JVM passes the object's tag, and the pointer that it was given above.
    unsafe { *tag = *wanted.cast() };
    jvmtiIterationControl::JVMTI_ITERATION_CONTINUE
}
