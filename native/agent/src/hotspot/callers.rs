//! What the Java code is that has made a socket call, learnt without JVMTI.

use std::os::fd::BorrowedFd;

use jni::strings::JNIStr;
use jni::{jni_sig, jni_str};

use crate::jvmti::{Called, Jni, Object, method};
use crate::os::socket;

/// The JDK's classes that build a blocking accept with a timeout from a non-blocking one.
const TIMED_ACCEPTORS: [&str; 2] = ["sun.nio.ch.NioSocketImpl", "sun.nio.ch.ServerSocketAdaptor"];
/// They are this close to the native method.
const FRAMES_TO_ACCEPTOR: usize = 6;

/// Whether the application's call blocks, even if the descriptor does not. A virtual thread's never does.
pub fn accept_blocks(jni: Jni<'_>, socket: BorrowedFd<'_>) -> bool {
    socket::is_blocking(socket)
        || jni.current_thread().is_ok_and(|thread| jni.is_virtual_thread(&thread))
        || include(jni, FRAMES_TO_ACCEPTOR, &TIMED_ACCEPTORS)
}

/// Whether one of the innermost `frames` is in one of those classes.
pub(super) fn include(jni: Jni<'_>, frames: usize, classes: &[&str]) -> bool {
    innermost(jni, frames)
        .is_ok_and(|found| found.iter().any(|class| classes.contains(&class.as_str())))
}

/// Whether some thread is in a method of that name.
pub(super) fn any_thread_is_in(jni: Jni<'_>, method: &str) -> bool {
    let search = || -> Called<'_, bool> {
        let all = method!("getAllStackTraces", "()Ljava/util/Map;");
        let by_thread = jni.call_static(jni_str!("java/lang/Thread"), all, &[])?.object()?;
        let stacks = jni.call(&by_thread, method!("values", "()Ljava/util/Collection;"), &[])?;
        let stacks =
            jni.call(&*stacks.object()?, method!("toArray", "()[Ljava/lang/Object;"), &[])?;
        let mut is_found = false;
        jni.for_each(&*stacks.object()?, |stack| {
            let methods = names(jni, stack, usize::MAX, jni_str!("getMethodName"));
            is_found |= methods.is_ok_and(|methods| methods.iter().any(|name| name == method));
        })?;
        Ok(is_found)
    };
    search().unwrap_or(false)
}

fn innermost(jni: Jni<'_>, frames: usize) -> Called<'_, Vec<String>> {
    let here = jni.construct(jni_str!("java/lang/Throwable"), jni_sig!("()V"), &[])?;
    let getter = method!("getStackTrace", "()[Ljava/lang/StackTraceElement;");
    names(jni, &*jni.call(&here, getter, &[])?.object()?, frames, jni_str!("getClassName"))
}

/// What `getter` says of each of the first `frames` in an array of `StackTraceElement`.
fn names<'env>(
    jni: Jni<'env>,
    stack: &Object,
    frames: usize,
    getter: &JNIStr,
) -> Called<'env, Vec<String>> {
    let mut names = Vec::new();
    jni.for_each(stack, |frame| {
        if names.len() < frames {
            let name = jni.call(frame, (getter, jni_sig!("()Ljava/lang/String;")), &[]);
            names.extend(name.and_then(|name| jni.text(&*name.object()?)).ok());
        }
    })?;
    Ok(names)
}
