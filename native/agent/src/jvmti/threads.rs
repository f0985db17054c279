//! Questions about threads.

use std::mem::MaybeUninit;
use std::ptr;
use std::sync::OnceLock;

use jvmti2_sys::jvmtiThreadInfo;
use zinit_formats::Role;

use super::{Error, Global, Jni, Jvmti, Local, Object};

/// These serve its attach protocol. They are the JVM's own, although they are in the application's group.
const OPENJ9_THREADS: [&str; 3] = ["Attach API ", "Attachment portNumber", "file lock watchdog"];

pub struct ThreadInfo<'env> {
    pub name: String,
    pub role: Role,
    /// `None` is the bootstrap loader.
    pub context_loader: Option<Local<'env>>,
}

impl Jvmti {
    pub fn thread_info<'env>(
        self,
        jni: Jni<'env>,
        thread: &Object,
    ) -> Result<ThreadInfo<'env>, Error> {
        let mut info = MaybeUninit::<jvmtiThreadInfo>::zeroed();
        // SAFETY: zeroes are a valid value. On success the name is a string that the environment
        // allocated, and both references are null or new local ones.
        unsafe {
            jvmti_call!(self, v1.GetThreadInfo(thread.as_raw(), info.as_mut_ptr()))?;
            let info = info.assume_init();
            let name = self.take_text(info.name).unwrap_or_default();
            let role = match jni.own(info.thread_group) {
                _ if !info.is_daemon => Role::User,
                Some(group) if self.is_system_group(jni, &group) => Role::Jvm,
                _ if OPENJ9_THREADS.iter().any(|it| name.starts_with(it)) => Role::Jvm,
                _ => Role::Daemon,
            };
            Ok(ThreadInfo { name, role, context_loader: jni.own(info.context_class_loader) })
        }
    }

    pub fn all_threads<'env>(self, jni: Jni<'env>) -> Result<Vec<Local<'env>>, Error> {
        let (mut count, mut threads) = (0, ptr::null_mut());
        // SAFETY: on success the environment has allocated an array of new local references.
        unsafe {
            jvmti_call!(self, v1.GetAllThreads(&mut count, &mut threads))?;
            Ok(self.take_locals(jni, threads, count))
        }
    }

    /// The JVM makes its own threads there, and theirs follow them.
    fn is_system_group(self, jni: Jni<'_>, group: &Object) -> bool {
        static SYSTEM: OnceLock<Global> = OnceLock::new();
        if SYSTEM.get().is_none()
            && let Some(Err(spare)) = self.system_thread_group(jni).map(|it| SYSTEM.set(it))
        {
            spare.release(jni);
        }
        SYSTEM.get().is_some_and(|system| jni.is_same(system, group))
    }

    /// The group for our threads. In the main group, programs would count them and wait for them.
    pub fn system_thread_group(self, jni: Jni<'_>) -> Option<Global> {
        let (mut count, mut groups) = (0, ptr::null_mut());
        // SAFETY: on success the environment has allocated an array of new local references.
        let groups = unsafe {
            jvmti_call!(self, v1.GetTopThreadGroups(&mut count, &mut groups)).ok()?;
            self.take_locals(jni, groups, count)
        };
        jni.global(groups.first()?)
    }
}
