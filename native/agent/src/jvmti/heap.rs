//! Finding objects that nothing else leads to.

use std::ffi::c_void;
use std::mem::offset_of;
use std::ptr;
use std::time::Duration;

use jni_sys::{jint, jlong, jmethodID};
use jvmti2_sys::{
    JVMTI_VISIT_ABORT, JVMTI_VISIT_OBJECTS, jvmtiHeapCallbacks, jvmtiHeapReferenceCallback,
    jvmtiHeapReferenceInfo, jvmtiHeapReferenceKind,
};

use super::{Error, Jni, Jvmti, Local, Object};
use crate::os::process;

const WANTED_CLASS: jlong = 1;
const FOUND: jlong = 2;
const IN_CONSTRUCTOR: jlong = 3;

/// Reading the clock is a system call.
const REFERENCES_PER_CLOCK_READ: u32 = 256;

/// The bindings' own table has no way to leave a callback out.
#[repr(C)]
struct Callbacks {
    iteration: usize,
    reference: jvmtiHeapReferenceCallback,
    others: [usize; 14],
}

const _: () = assert!(
    size_of::<Callbacks>() == size_of::<jvmtiHeapCallbacks>()
        && offset_of!(Callbacks, reference)
            == offset_of!(jvmtiHeapCallbacks, heap_reference_callback)
);

struct Walk {
    constructors: Vec<jmethodID>,
    budget: Duration,
    /// The processor time of the JVM's walking thread at the first reference.
    began: Option<Duration>,
    references: u32,
}

impl Jvmti {
    /// The reachable objects of exactly these classes, but for those whose constructor is running. This stops the JVM,
    /// and gives up on the rest of the heap once it has used `budget` of processor time. It leaves tags behind, so an
    /// environment can do it only once.
    pub fn reachable_instances<'env>(
        self,
        jni: Jni<'env>,
        classes: &[Local<'env>],
        budget: Duration,
    ) -> Result<Vec<Local<'env>>, Error> {
        let mut walk = Walk { constructors: Vec::new(), budget, began: None, references: 0 };
        for class in classes {
            self.set_tag(class, WANTED_CLASS)?;
            self.add_constructors(jni, class, &mut walk.constructors);
        }
        let (mut count, mut objects) = (0, ptr::null_mut());
        // SAFETY: the table has the right layout, and `walk` outlives the first call. On success the second has
        // allocated an array of new local references.
        unsafe {
            let table = Callbacks { iteration: 0, reference: visit_reference, others: [0; 14] };
            let callbacks = (&raw const table).cast();
            let (any_class, roots) = (ptr::null_mut(), ptr::null_mut());
            jvmti_call!(
                self,
                v1_1.FollowReferences(0, any_class, roots, callbacks, (&raw mut walk).cast())
            )?;
            jvmti_call!(
                self,
                v1.GetObjectsWithTags(1, &FOUND, &mut count, &mut objects, ptr::null_mut())
            )?;
            Ok(self.take_locals(jni, objects, count))
        }
    }

    /// Those of its superclasses too.
    fn add_constructors(self, jni: Jni<'_>, class: &Object, constructors: &mut Vec<jmethodID>) {
        let methods = self.methods(class).into_iter().flatten();
        let own = methods.filter(|&method| self.method_name(method).as_deref() == Some("<init>"));
        constructors.extend(own.map(|method| method.as_raw()));
        if let Some(superclass) = self.superclass(jni, class) {
            self.add_constructors(jni, &superclass, constructors);
        }
    }
}

unsafe extern "system" fn visit_reference(
    kind: jvmtiHeapReferenceKind,
    info: *const jvmtiHeapReferenceInfo,
    class_tag: jlong,
    _: jlong,
    _: jlong,
    tag: *mut jlong,
    _: *mut jlong,
    _: jint,
    walk: *mut c_void,
) -> jint {
    // SAFETY: the JVM passes the object's tag, the details that go with this kind of reference, and the pointer that
    // it was given above. The thread that owns the walk waits meanwhile.
    unsafe {
        let walk = &mut *walk.cast::<Walk>();
        if class_tag == WANTED_CLASS && *tag != IN_CONSTRUCTOR {
            let is_in_constructor =
                matches!(kind, jvmtiHeapReferenceKind::JVMTI_HEAP_REFERENCE_STACK_LOCAL)
                    && walk.constructors.contains(&(*info).stack_local.method);
            *tag = if is_in_constructor { IN_CONSTRUCTOR } else { FOUND };
        }
        walk.references = walk.references.wrapping_add(1);
        if walk.references % REFERENCES_PER_CLOCK_READ == 1 {
            let now = process::thread_cpu_time();
            if now.saturating_sub(*walk.began.get_or_insert(now)) > walk.budget {
                return JVMTI_VISIT_ABORT as jint;
            }
        }
        JVMTI_VISIT_OBJECTS as jint
    }
}
