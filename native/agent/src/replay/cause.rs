//! An exception as one line.

use jni::jni_str;

use super::loader_fields;
use crate::jvmti::{Jni, Local, Object, Thrown, method};

/// Also ends a chain of causes that is a circle.
const MOST_CAUSES: usize = 6;
const LONGEST_MESSAGE: usize = 1000;

#[derive(Clone, Debug)]
pub struct Description {
    /// Classes and places alone, for profiles and plans: a message may quote a password.
    pub stored: String,
    /// With the messages, for the application's own log.
    pub logged: String,
}

/// The original exception and its causes, each with the place where it was thrown.
pub fn describe<'env>(jni: Jni<'env>, Thrown(exception): Thrown<'env>) -> Description {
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
    let line = |text: fn(Jni<'_>, &Object) -> String| {
        let with_place = |exception: &Local<'env>| {
            let place = origin(jni, exception).map(|frame| format!(" at {frame}"));
            text(jni, exception) + &place.unwrap_or_default()
        };
        let line = chain.iter().map(with_place).reduce(|line, it| line + "; caused by " + &it);
        line.unwrap_or_else(|| "a call into the JVM failed".to_owned())
    };
    Description { stored: line(class_name), logged: line(message) }
}

fn class_name(jni: Jni<'_>, exception: &Object) -> String {
    loader_fields::class_name(jni, exception).unwrap_or_else(|| "an exception".to_owned())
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
