//! An exception as one line.

use jni::jni_str;

use crate::jvmti::{Jni, Local, Object, Thrown, method};

/// Also ends a chain of causes that is a circle.
const MOST_CAUSES: usize = 6;
const LONGEST_MESSAGE: usize = 1000;

/// The original exception, where it was thrown, and its causes.
pub fn describe<'env>(jni: Jni<'env>, Thrown(exception): Thrown<'env>) -> String {
    let cause = |exception: &Local<'env>| {
        jni.call(exception, method!("getCause", "()Ljava/lang/Throwable;"), &[]).ok()?.nullable()
    };
    let mut chain: Vec<Local<'env>> =
        std::iter::successors(exception, cause).take(MOST_CAUSES).collect();
    if chain.len() > 1
        && jni.is_instance(&chain[0], jni_str!("java/lang/ExceptionInInitializerError"))
    {
        chain.remove(0);
    }
    let Some(original) = chain.first() else { return "a call into the JVM failed".to_owned() };
    let mut line = message(jni, original);
    line.extend(origin(jni, original).map(|frame| format!(" at {frame}")));
    line.extend(chain[1..].iter().map(|cause| format!("; caused by {}", message(jni, cause))));
    line
}

fn message(jni: Jni<'_>, exception: &Object) -> String {
    let text =
        jni.text(exception).unwrap_or_else(|_| "an exception that cannot print itself".to_owned());
    text.replace(char::is_control, " ").chars().take(LONGEST_MESSAGE).collect()
}

fn origin(jni: Jni<'_>, exception: &Object) -> Option<String> {
    let frames = jni
        .call(exception, method!("getStackTrace", "()[Ljava/lang/StackTraceElement;"), &[])
        .ok()?
        .nullable()?;
    let mut innermost = None;
    jni.for_each(&frames, |frame| innermost = innermost.take().or_else(|| jni.text(frame).ok()))
        .ok()?;
    innermost
}
