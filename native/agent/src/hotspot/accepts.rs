//! Tells an accept that waits for a client from a selector's.

use std::os::fd::BorrowedFd;

use jni::{jni_sig, jni_str};

use crate::jvmti::{Called, Jni, method};
use crate::os::socket;

/// The JDK's classes that build a blocking accept with a timeout from a non-blocking one.
const TIMED_ACCEPTORS: [&str; 2] = ["sun.nio.ch.NioSocketImpl", "sun.nio.ch.ServerSocketAdaptor"];
/// They are this close to the native method.
const FRAMES_TO_CHECK: usize = 6;

/// Whether the application's call blocks, even if the descriptor does not. A virtual thread's never does.
pub fn accept_blocks(jni: Jni<'_>, socket: BorrowedFd<'_>) -> bool {
    socket::is_blocking(socket)
        || jni.current_thread().is_ok_and(|thread| jni.is_virtual_thread(&thread))
        || is_in_timed_accept(jni).unwrap_or(false)
}

fn is_in_timed_accept(jni: Jni<'_>) -> Called<'_, bool> {
    let here = jni.construct(jni_str!("java/lang/Throwable"), jni_sig!("()V"), &[])?;
    let getter = method!("getStackTrace", "()[Ljava/lang/StackTraceElement;");
    let mut classes = Vec::new();
    jni.for_each(&*jni.call(&here, getter, &[])?.object()?, |frame| {
        if classes.len() < FRAMES_TO_CHECK {
            let class = jni.call(frame, method!("getClassName", "()Ljava/lang/String;"), &[]);
            classes.extend(class.and_then(|class| jni.text(&*class.object()?)).ok());
        }
    })?;
    Ok(classes.iter().any(|class| TIMED_ACCEPTORS.contains(&class.as_str())))
}
