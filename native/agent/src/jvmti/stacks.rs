//! The stacks of threads. A frame is a method and a bytecode index, which is -1 in a native method.

use std::{ptr, slice};

use jvmti2_sys::{jvmtiError, jvmtiFrameInfo};

use super::{Error, Jni, Jvmti, MethodId, Object};

/// How deep [`Jvmti::running_methods`] looks. The JVM takes room for this many frames for each thread.
const MOST_FRAMES: i32 = 1024;

impl Jvmti {
    /// The innermost `depth` frames. `None` is the current thread. Another's methods may be unloaded at any time.
    pub fn stack<'env>(
        self,
        _: Jni<'env>,
        thread: Option<&Object>,
        depth: usize,
    ) -> Result<impl Iterator<Item = (MethodId<'env>, i64)> + use<'env>, Error> {
        let thread = thread.map_or(ptr::null_mut(), Object::as_raw);
        let mut frames = Vec::<jvmtiFrameInfo>::with_capacity(depth);
        // SAFETY: the buffer has room for `depth` frames, of which the JVM fills `count`.
        unsafe {
            let count =
                jvmti_get!(self, v1.GetStackTrace(thread, 0, depth as i32, frames.as_mut_ptr()))?;
            frames.set_len(usize::try_from(count).unwrap_or(0).min(depth));
        }
        Ok(frames.into_iter().map(|frame| (MethodId::new(frame.method), frame.location)))
    }

    /// Of this thread. The JVM finds it without unwinding any.
    pub fn innermost_frame<'env>(
        self,
        _: Jni<'env>,
    ) -> Result<Option<(MethodId<'env>, i64)>, Error> {
        let mut method = ptr::null_mut();
        // SAFETY: the environment is valid, and a null thread is the current one.
        match unsafe { jvmti_get!(self, v1.GetFrameLocation(ptr::null_mut(), 0, &mut method)) } {
            Err(Error(jvmtiError::JVMTI_ERROR_NO_MORE_FRAMES)) => Ok(None),
            index => Ok(Some((MethodId::new(method), index?))),
        }
    }

    /// The number of Java frames on this thread's stack.
    pub fn stack_depth(self) -> Result<usize, Error> {
        // SAFETY: the environment is valid, and a null thread is the current one.
        Ok(unsafe { jvmti_get!(self, v1.GetFrameCount(ptr::null_mut())) }? as usize)
    }

    /// The [`MethodId::key`] of every frame of every platform thread. This takes a safepoint.
    pub fn running_methods(self, jni: Jni<'_>) -> Result<Vec<usize>, Error> {
        let (mut stacks, mut keys) = (ptr::null_mut(), Vec::new());
        // SAFETY: on success the environment has allocated one block, which holds `count` stacks and their
        // frames. Each stack's thread is a new local reference.
        unsafe {
            let count = jvmti_get!(self, v1.GetAllStackTraces(MOST_FRAMES, &mut stacks))?;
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
