//! The threads that a forced class starts. A new thread takes after the one that makes it, so while an initializer runs,
//! the replay thread passes for the application's. It also hands down a mark, by which replay knows them again.

use std::cell::Cell;
use std::sync::OnceLock;

use jni::{jni_sig, jni_str};

use super::group;
use crate::jvmti::{Argument, Called, Global, JdkField, Jni, Local, Object, method};

/// An `InheritableThreadLocal`. Virtual threads inherit that too, although they never join their maker's group.
static MARK: OnceLock<Global> = OnceLock::new();

thread_local! {
    static IS_REPLAY_THREAD: Cell<bool> = const { Cell::new(false) };
}

pub fn begin_with_current_thread() {
    IS_REPLAY_THREAD.set(true);
}

pub fn includes_current_thread(jni: Jni<'_>) -> bool {
    let is_marked = |mark: &Global| {
        let value = jni.call(mark, method!("get", "()Ljava/lang/Object;"), &[]);
        let is_marked = value.is_ok_and(|value| value.nullable().is_some());
        if !is_marked {
            // Asking has left an entry in the application's thread.
            let _ = jni.call(mark, method!("remove", "()V"), &[]);
        }
        is_marked
    };
    IS_REPLAY_THREAD.get() || MARK.get().is_some_and(is_marked)
}

/// Only the thread's Java object is changed. The JVM goes on counting it as a daemon, and so never waits for it.
pub fn as_application<T>(
    jni: Jni<'_>,
    thread: &Object,
    is_daemon: bool,
    work: impl FnOnce() -> T,
) -> T {
    let _ = mark_current_thread(jni);
    let Some((main, own)) = group::main().zip(group::own()) else { return work() };
    // From JDK 19 on, a platform thread keeps these in an object of their own.
    static HOLDER: JdkField = JdkField::new(c"holder", c"Ljava/lang/Thread$FieldHolder;");
    let holder = HOLDER.object(jni, thread);
    let pass_for = |group: &Object, is_daemon: bool| {
        let fields = holder.as_deref().unwrap_or(thread);
        let _ = jni.set_field(fields, jni_str!("daemon"), jni_sig!("Z"), Argument::Bool(is_daemon));
        let _ = match &holder {
            Some(holder) => set_final_field(jni, holder, "group", group),
            None => jni.set_field(
                thread,
                jni_str!("group"),
                jni_sig!("Ljava/lang/ThreadGroup;"),
                Argument::Object(group),
            ),
        };
    };
    pass_for(main, is_daemon);
    let _restore = scopeguard::guard((), |()| pass_for(own, true));
    work()
}

fn mark_current_thread(jni: Jni<'_>) -> Called<'_, ()> {
    if MARK.get().is_none() {
        let mark =
            jni.construct(jni_str!("java/lang/InheritableThreadLocal"), jni_sig!("()V"), &[])?;
        jni.global(&mark).map(|mark| MARK.set(mark));
    }
    let Some(mark) = MARK.get() else { return Ok(()) };
    jni.call(mark, method!("set", "(Ljava/lang/Object;)V"), &[Argument::Object(mark)]).map(drop)
}

/// JNI may not write a final field, and `-Xcheck:jni` says so from JDK 26 on.
fn set_final_field<'env>(
    jni: Jni<'env>,
    object: &Object,
    name: &str,
    value: &Object,
) -> Called<'env, ()> {
    let getter = method!("getUnsafe", "()Ljdk/internal/misc/Unsafe;");
    let access = jni.call_static(jni_str!("jdk/internal/misc/Unsafe"), getter, &[])?.object()?;
    let (class, name): (Option<Local<'_>>, _) = (jni.class_of(object), jni.string(name)?);
    let locate = method!("objectFieldOffset", "(Ljava/lang/Class;Ljava/lang/String;)J");
    let offset =
        jni.call(&access, locate, &[class.as_deref().into(), Argument::Object(&name)])?.number();
    let put = method!("putReferenceVolatile", "(Ljava/lang/Object;JLjava/lang/Object;)V");
    jni.call(
        &access,
        put,
        &[Argument::Object(object), Argument::Long(offset), Argument::Object(value)],
    )
    .map(drop)
}
