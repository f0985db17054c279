//! What the JVM's threads are doing.

use std::marker::PhantomData;
use std::{ptr, slice};

use jvmti2_sys::jvmtiError;

use super::{Error, Jni, Jvmti, MethodId};

/// How deep [`Jvmti::running_methods`] looks. The JVM takes room for this many frames for each thread.
const MOST_FRAMES: i32 = 1024;

impl Jvmti {
    /// This thread's innermost frame, as [`Self::stack`] gives it. The JVM finds it without unwinding any.
    pub fn innermost_frame<'env>(
        self,
        _: Jni<'env>,
    ) -> Result<Option<(MethodId<'env>, i64)>, Error> {
        let (mut method, mut index) = (ptr::null_mut(), 0);
        // SAFETY: the environment is valid, and a null thread is the current one.
        let found = unsafe {
            jvmti_call!(self, v1.GetFrameLocation(ptr::null_mut(), 0, &mut method, &mut index))
        };
        if found == Error::check(jvmtiError::JVMTI_ERROR_NO_MORE_FRAMES) {
            return Ok(None);
        }
        found.map(|()| Some((MethodId(method, PhantomData), index)))
    }

    /// The [`MethodId::key`] of every frame of every platform thread. This takes a safepoint.
    pub fn running_methods(self, jni: Jni<'_>) -> Result<Vec<usize>, Error> {
        let (mut count, mut stacks) = (0, ptr::null_mut());
        let mut keys = Vec::new();
        // SAFETY: on success the environment has allocated one block, which holds `count` stacks and their
        // frames. Each stack's thread is a new local reference.
        unsafe {
            jvmti_call!(self, v1.GetAllStackTraces(MOST_FRAMES, &mut stacks, &mut count))?;
            jni.expect_locals(count as usize);
            self.take_array(stacks, count, |stack| {
                if stack.frame_count > 0 && !stack.frame_buffer.is_null() {
                    let frames =
                        slice::from_raw_parts(stack.frame_buffer, stack.frame_count as usize);
                    keys.extend(frames.iter().map(|frame| frame.method.addr()));
                }
                jni.own(stack.thread)
            });
        }
        Ok(keys)
    }
}
