//! What the Java code is that has made a socket call, learnt without JVMTI.

use std::os::fd::BorrowedFd;

use jni::{jni_sig, jni_str};

use crate::jvmti::{Called, Jni, method};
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

fn innermost(jni: Jni<'_>, frames: usize) -> Called<'_, Vec<String>> {
    let here = jni.construct(jni_str!("java/lang/Throwable"), jni_sig!("()V"), &[])?;
    let getter = method!("getStackTrace", "()[Ljava/lang/StackTraceElement;");
    let mut classes = Vec::new();
    jni.for_each(&*jni.call(&here, getter, &[])?.object()?, |frame| {
        if classes.len() < frames {
            let class = jni.call(frame, method!("getClassName", "()Ljava/lang/String;"), &[]);
            classes.extend(class.and_then(|class| jni.text(&*class.object()?)).ok());
        }
    })?;
    Ok(classes)
}
