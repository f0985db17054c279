//! The replay thread's group. A new thread inherits its creator's group, which is how replay
//! knows the threads that forced classes start.

use std::sync::OnceLock;

use jni::{jni_sig, jni_str};
use rustc_hash::FxHashSet;

use crate::jvmti::{Argument, Called, Global, Jni, Local, Object, Thrown, method};

static GROUP: OnceLock<Global> = OnceLock::new();

/// Makes the group on first use.
pub fn get(jni: Jni<'_>) -> Option<Global> {
    if GROUP.get().is_none() {
        GROUP.set(jni.global(&*create(jni).ok()?)?).ok();
    }
    jni.global(GROUP.get()?)
}

pub fn holds_current_thread(jni: Jni<'_>) -> bool {
    let (Some(group), Ok(own)) = (GROUP.get(), current_group(jni)) else { return false };
    let answer = jni.call(
        group,
        method!("parentOf", "(Ljava/lang/ThreadGroup;)Z"),
        &[Argument::Object(&own)],
    );
    answer.is_ok_and(|answer| answer.number() != 0)
}

/// Visits every platform thread of the JVM.
pub fn for_each_thread<'env>(jni: Jni<'env>, visit: impl FnMut(&Object)) -> Called<'env, ()> {
    /// For the threads that start between the count and the list.
    const SPARE: i32 = 64;
    let parent = |group: &Local<'_>| {
        jni.call(group, method!("getParent", "()Ljava/lang/ThreadGroup;"), &[]).ok()?.nullable()
    };
    let top =
        std::iter::successors(Some(current_group(jni)?), parent).last().ok_or(Thrown(None))?;
    jni.for_each(&*members(jni, &top, active_count(jni, &top)? + SPARE)?, visit)
}

fn active_count<'env>(jni: Jni<'env>, group: &Object) -> Called<'env, i32> {
    Ok(jni.call(group, method!("activeCount", "()I"), &[])?.number() as i32)
}

fn members<'env>(jni: Jni<'env>, group: &Object, most: i32) -> Called<'env, Local<'env>> {
    let threads = jni.array(jni_str!("java/lang/Thread"), most)?;
    jni.call(group, method!("enumerate", "([Ljava/lang/Thread;)I"), &[Argument::Object(&threads)])?;
    Ok(threads)
}

/// Beside the main group, since programs count the threads in there and wait for them.
fn create(jni: Jni<'_>) -> Called<'_, Local<'_>> {
    let system = jni
        .call(&*current_group(jni)?, method!("getParent", "()Ljava/lang/ThreadGroup;"), &[])?
        .object()?;
    let arguments = [Argument::Object(&system), Argument::Object(&*jni.string("zinit")?)];
    jni.construct(
        jni_str!("java/lang/ThreadGroup"),
        jni_sig!("(Ljava/lang/ThreadGroup;Ljava/lang/String;)V"),
        &arguments,
    )
}

fn current_group(jni: Jni<'_>) -> Called<'_, Local<'_>> {
    jni.call(&*jni.current_thread()?, method!("getThreadGroup", "()Ljava/lang/ThreadGroup;"), &[])?
        .object()
}

/// The threads of the group that have been seen.
pub struct SeenThreads(FxHashSet<i64>);

impl SeenThreads {
    pub fn take(jni: Jni<'_>) -> Self {
        let mut threads = Self(FxHashSet::default());
        threads.newcomers(jni);
        threads
    }

    /// The names of the living threads that were not there at the last look.
    pub fn newcomers(&mut self, jni: Jni<'_>) -> Vec<String> {
        let mut names = Vec::new();
        let _ = self.look(jni, &mut names);
        names
    }

    fn look<'env>(&mut self, jni: Jni<'env>, names: &mut Vec<String>) -> Called<'env, ()> {
        let Some(group) = GROUP.get() else { return Ok(()) };
        let count = active_count(jni, group)?;
        if count == 1 && !self.0.is_empty() {
            return Ok(());
        }
        jni.for_each(&*members(jni, group, count)?, |thread| {
            if jni
                .call(thread, method!("getId", "()J"), &[])
                .is_ok_and(|id| self.0.insert(id.number()))
            {
                let name = jni.call(thread, method!("getName", "()Ljava/lang/String;"), &[]);
                names.extend(name.and_then(|name| jni.text(&*name.object()?)).ok());
            }
        })
    }
}
