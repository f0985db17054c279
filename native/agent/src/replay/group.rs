//! Thread groups: the replay thread's own, and the application's.

use std::sync::OnceLock;

use jni::{jni_sig, jni_str};

use crate::jvmti::{Argument, Called, Global, Jni, Local, Object, Thrown, method};

static MAIN: OnceLock<Global> = OnceLock::new();
static OWN: OnceLock<Global> = OnceLock::new();

/// Makes the replay thread's group on first use. The caller is in the main group, as a thread is that attaches with none.
pub fn prepare(jni: Jni<'_>) -> Option<Global> {
    if OWN.get().is_none() {
        let main = current_group(jni).ok()?;
        OWN.set(jni.global(&*beside(jni, &main).ok()?)?).ok();
        MAIN.set(jni.global(&main)?).ok();
    }
    jni.global(own()?)
}

pub fn main() -> Option<&'static Object> {
    MAIN.get().map(|group| &**group)
}

pub fn own() -> Option<&'static Object> {
    OWN.get().map(|group| &**group)
}

/// Visits every platform thread of the JVM.
pub fn for_each_thread<'env>(jni: Jni<'env>, visit: impl FnMut(&Object)) -> Called<'env, ()> {
    /// For the threads that start between the count and the list.
    const SPARE: i32 = 64;
    let groups = std::iter::successors(Some(current_group(jni)?), |group| parent(jni, group).ok());
    let top = groups.last().ok_or(Thrown(None))?;
    let count = jni.call(&top, method!("activeCount", "()I"), &[])?.number() as i32;
    let threads = jni.array(jni_str!("java/lang/Thread"), count + SPARE)?;
    jni.call(&top, method!("enumerate", "([Ljava/lang/Thread;)I"), &[Argument::Object(&threads)])?;
    jni.for_each(&threads, visit)
}

/// Not inside the main group, since programs count the threads in there and wait for them.
fn beside<'env>(jni: Jni<'env>, main: &Object) -> Called<'env, Local<'env>> {
    let arguments =
        [Argument::Object(&*parent(jni, main)?), Argument::Object(&*jni.string("zinit")?)];
    jni.construct(
        jni_str!("java/lang/ThreadGroup"),
        jni_sig!("(Ljava/lang/ThreadGroup;Ljava/lang/String;)V"),
        &arguments,
    )
}

fn parent<'env>(jni: Jni<'env>, group: &Object) -> Called<'env, Local<'env>> {
    jni.call(group, method!("getParent", "()Ljava/lang/ThreadGroup;"), &[])?.object()
}

fn current_group(jni: Jni<'_>) -> Called<'_, Local<'_>> {
    jni.call(&*jni.current_thread()?, method!("getThreadGroup", "()Ljava/lang/ThreadGroup;"), &[])?
        .object()
}
