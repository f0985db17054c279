//! A thread's context loader, read from its field. This is asked for each class that is loaded, so ids are kept.

use std::sync::OnceLock;

use jni::jni_str;
use jni_sys::{jfieldID, jmethodID};

use super::{Global, Jni, Local, Object};

struct Members {
    class: Global,
    current_thread: jmethodID,
    context_loader: jfieldID,
}

// SAFETY: any thread may use the ids of a class that is never unloaded.
unsafe impl Send for Members {}
// SAFETY: as for Send.
unsafe impl Sync for Members {}

impl<'env> Jni<'env> {
    pub fn context_loader(self, thread: &Object) -> Option<Local<'env>> {
        let Members { class, context_loader, .. } = self.thread_members()?;
        // SAFETY: the field holds a reference, and is read from an object of its class.
        unsafe {
            jni_call!(self, v1_1.IsInstanceOf(thread.as_raw(), class.as_raw())).then(|| {
                self.own(jni_call!(self, v1_1.GetObjectField(thread.as_raw(), *context_loader)))
            })?
        }
    }

    pub fn current_context_loader(self) -> Option<Local<'env>> {
        let Members { class, current_thread, .. } = self.thread_members()?;
        // SAFETY: the method is static, takes nothing, and returns a reference.
        let thread = unsafe {
            // OpenJ9's `-Xcheck:jni` wants an array even for no arguments.
            let (class, none) = (class.as_raw(), [].as_ptr());
            self.own(jni_call!(self, v1_1.CallStaticObjectMethodA(class, *current_thread, none)))
        };
        self.clear_exception();
        self.context_loader(&*thread?)
    }

    /// No thread waits for another here, since the caller may hold a loader's lock.
    fn thread_members(self) -> Option<&'static Members> {
        static MEMBERS: OnceLock<Members> = OnceLock::new();
        if MEMBERS.get().is_none() {
            let class = self.jdk_class(jni_str!("java/lang/Thread")).ok()?;
            let raw = class.as_raw();
            // SAFETY: the class is valid, and no exception is pending at either call.
            let (current_thread, context_loader) = unsafe {
                let (name, kind) = (c"currentThread".as_ptr(), c"()Ljava/lang/Thread;".as_ptr());
                let method = jni_call!(self, v1_1.GetStaticMethodID(raw, name, kind));
                (!self.clear_exception()).then_some(())?;
                let (name, kind) = (c"contextClassLoader", c"Ljava/lang/ClassLoader;");
                let field = jni_call!(self, v1_1.GetFieldID(raw, name.as_ptr(), kind.as_ptr()));
                (!self.clear_exception()).then_some((method, field))?
            };
            let members = Members { class: self.global(&class)?, current_thread, context_loader };
            if let Err(spare) = MEMBERS.set(members) {
                spare.class.release(self);
            }
        }
        MEMBERS.get()
    }
}
