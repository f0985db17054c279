//! A thin safe layer over JVMTI and JNI. Every result is checked: events race with VM death, after which each call
//! fails.
//!
//! A [`Vm`] hands out a [`Jvmti`] environment, and a [`Jni`] for each thread. `classes`, `methods`, `fields`, `jdk_objects`, `threads`
//! and `stacks` ask questions without running Java code, and `java` makes calls. The JVM's `events` arrive in `callbacks`, which
//! passes them to the object that registered for them. `instrument` serves the bytecode engine, and `watches` the trace.

/// Calls a JVMTI function through a [`Jvmti`], and turns its error code into a `Result`.
macro_rules! jvmti_call {
    ($jvmti:expr, $version:ident . $function:ident ( $($argument:expr),* )) => {{
        let env = $jvmti.as_raw();
        // A VM that lacks a function may leave its place in the table empty.
        if (&raw const (**env).$version.$function).cast::<usize>().read() == 0 {
            $crate::jvmti::Error::check(jvmti2_sys::jvmtiError::JVMTI_ERROR_NOT_AVAILABLE)
        } else {
            $crate::jvmti::Error::check(((**env).$version.$function)(env $(, $argument)*))
        }
    }};
}

/// The same for a function that stores its answer through its last argument. Zeros must be a valid answer.
macro_rules! jvmti_get {
    ($jvmti:expr, $version:ident . $function:ident ( $($argument:expr),* )) => {{
        let mut answer = std::mem::zeroed();
        jvmti_call!($jvmti, $version.$function($($argument,)* &mut answer)).map(|()| answer)
    }};
}

/// The same for one that allocates an array, and stores its length and then its address. Gives a copy, and frees it.
macro_rules! jvmti_list {
    ($jvmti:expr, $version:ident . $function:ident ( $($argument:expr),* )) => {{
        let (mut count, mut array) = (0, std::ptr::null_mut());
        jvmti_call!($jvmti, $version.$function($($argument,)* &mut count, &mut array))
            .map(|()| $jvmti.take_array(array, count, |&item| item))
    }};
}

/// Calls a JNI function through a [`Jni`].
macro_rules! jni_call {
    ($jni:expr, $version:ident . $function:ident ( $($argument:expr),* )) => {{
        let env = $jni.as_raw();
        ((**env).$version.$function)(env $(, $argument)*)
    }};
}

mod callbacks;
mod classes;
mod env;
mod events;
mod fields;
mod instrument;
mod java;
mod jdk_objects;
mod jni;
#[cfg(test)]
mod layout_test;
mod methods;
mod stacks;
mod threads;
mod vm;
mod watches;

use std::panic::{AssertUnwindSafe, catch_unwind};

pub use classes::ClassState;
pub use env::{Capabilities, Error, Jvmti};
pub use events::{Event, EventHandler};
pub use fields::{FieldId, JdkField};
pub use instrument::{ClassFile, ProbeNatives};
pub(crate) use java::method;
pub use java::{Argument, Called, Thrown, Value};
pub use jni::{Global, Jni, Local, Object, Weak};
pub use methods::{MethodId, Modifiers};
pub use threads::ThreadInfo;
pub use vm::Vm;
pub use watches::MethodExit;

/// Runs code that the JVM called. A panic ends here, since unwinding into the JVM would abort it.
pub fn guard<T>(work: impl FnOnce() -> T) -> Option<T> {
    catch_unwind(AssertUnwindSafe(work)).ok()
}
