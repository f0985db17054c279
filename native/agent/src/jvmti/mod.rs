//! A thin safe layer over JVMTI and JNI. Every result is checked: events race with VM death, after which each call
//! fails.
//!
//! A [`Vm`] hands out a [`Jvmti`] environment, and a [`Jni`] for each thread. `classes`, `methods`, `fields`, `objects`, `threads`
//! and `running` ask questions without running Java code, and `java` makes calls. The JVM's `events`, those of `watches` among them,
//! arrive in `callbacks`, which passes them to the object that registered for them.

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

/// Calls a JNI function through a [`Jni`].
macro_rules! jni_call {
    ($jni:expr, $version:ident . $function:ident ( $($argument:expr),* )) => {{
        let env = $jni.as_raw();
        ((**env).$version.$function)(env $(, $argument)*)
    }};
}

mod callbacks;
mod classes;
mod code_source;
mod compiled;
mod context_loader;
mod env;
mod events;
mod fields;
mod instrument;
mod java;
mod jni;
#[cfg(test)]
mod layout_test;
mod methods;
mod objects;
mod running;
mod shutdown;
mod threads;
mod vm;
mod watches;

use std::panic::{AssertUnwindSafe, catch_unwind};

pub use classes::ClassState;
pub use code_source::{CodeSources, LOADER_NAME_FIELDS, LazyField};
pub use compiled::CompiledMethod;
pub use env::{Capabilities, Error, Jvmti};
pub use events::{Event, Events};
pub use fields::ObjectField;
pub use instrument::{ClassFile, ProbeNatives};
pub(crate) use java::method;
pub use java::{Argument, Called, Thrown, Value};
pub use jni::{Global, Jni, Local, Object, Weak};
pub use methods::{MethodId, NativeGetter};
pub use vm::Vm;
pub use watches::{Exit, StaticField};

/// Runs code that the JVM called. A panic ends here, since unwinding into the JVM would abort it.
pub fn guard<T>(work: impl FnOnce() -> T) -> Option<T> {
    catch_unwind(AssertUnwindSafe(work)).ok()
}
