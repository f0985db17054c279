//! Questions about threads.

use std::sync::OnceLock;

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
        // SAFETY: the name is a string that the environment allocated, and both references are null or new local ones.
        unsafe {
            let info = jvmti_get!(self, v1.GetThreadInfo(thread.as_raw()))?;
            let name = self.take_text(info.name).unwrap_or_default();
            let role = match jni.own(info.thread_group) {
                _ if !info.is_daemon => Role::User,
                Some(group)
                    if self.system_thread_group(jni).is_some_and(|it| jni.is_same(it, &group)) =>
                {
                    Role::Jvm
                }
                _ if OPENJ9_THREADS.iter().any(|it| name.starts_with(it)) => Role::Jvm,
                _ => Role::Daemon,
            };
            Ok(ThreadInfo { name, role, context_loader: jni.own(info.context_class_loader) })
        }
    }

    pub fn all_threads<'env>(self, jni: Jni<'env>) -> Result<Vec<Local<'env>>, Error> {
        // SAFETY: the items are new local references.
        unsafe { Ok(jni.own_all(jvmti_list!(self, v1.GetAllThreads())?)) }
    }

    /// The JVM makes its own threads there, and theirs follow them. So do ours: in the main group, programs would count
    /// them and wait for them.
    pub fn system_thread_group(self, jni: Jni<'_>) -> Option<&'static Object> {
        static SYSTEM: OnceLock<(Global, ())> = OnceLock::new();
        // SAFETY: the items are new local references.
        let tops =
            || unsafe { Some(jni.own_all(jvmti_list!(self, v1.GetTopThreadGroups()).ok()?)) };
        Some(&jni.keep(&SYSTEM, || Some((tops()?.into_iter().next()?, ())))?.0)
    }
}
