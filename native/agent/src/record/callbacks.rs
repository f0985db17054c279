//! JVMTI's class events. They run on application threads, so they only note what cannot wait.
//!
//! No class is tagged: since JDK 21 that draws an identity hash, which would change the hash
//! codes that the application goes on to see.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};
use std::time::Duration;

use parking_lot::Mutex;

use super::queue::{self, ClassRef, Event as Queued, Linking, Subject};
use super::stack::Stack;
use super::threads::{self, Who};
use crate::clock;
use crate::jvmti::{Capabilities, CompiledMethod, Error, Event, Events, Jni, Jvmti, Object};

const EVENTS: [Event; 3] = [
    Event::JVMTI_EVENT_CLASS_LOAD,
    Event::JVMTI_EVENT_CLASS_PREPARE,
    Event::JVMTI_EVENT_THREAD_START,
];

static TIME_SPENT: AtomicU64 = AtomicU64::new(0);
static STACK_DEPTH: AtomicUsize = AtomicUsize::new(0);
/// Apart from the queue, because one collection can free more than that holds.
static FREED_TAGS: Mutex<Vec<i64>> = Mutex::new(Vec::new());

pub fn enable(jvmti: Jvmti, stack_depth: usize) -> Result<(), Error> {
    // The innermost frame tells why a class was linked, so it is taken even if none is kept.
    STACK_DEPTH.store(stack_depth.max(1), Ordering::Relaxed);
    // Without these, frames merely lack their file and line.
    let _ = jvmti.add_capabilities(
        Capabilities::CAN_GET_SOURCE_FILE_NAME | Capabilities::CAN_GET_LINE_NUMBERS,
    );
    jvmti.add_capabilities(
        Capabilities::CAN_TAG_OBJECTS | Capabilities::CAN_GENERATE_OBJECT_FREE_EVENTS,
    )?;
    jvmti.set_callbacks::<Callbacks>()?;
    jvmti.enable(&[Event::JVMTI_EVENT_OBJECT_FREE])?;
    jvmti.enable(&EVENTS)
}

/// ObjectFree stays on: turning it off waits for the VM's service thread, and nothing more is tagged.
pub fn disable(jvmti: Jvmti) {
    jvmti.disable(&EVENTS);
}

/// The time that application threads have spent in class events.
pub fn time_spent() -> Duration {
    Duration::from_nanos(TIME_SPENT.load(Ordering::Relaxed))
}

pub fn take_freed_tags() -> Vec<i64> {
    std::mem::take(&mut *FREED_TAGS.lock())
}

/// [`queue::began`] for an engine that has the class itself. After `None` its end must not be told.
pub fn class_began(jvmti: Jvmti, jni: Jni<'_>, class: &Object) -> Option<()> {
    reference(jvmti, jni, class).map(Subject::Class).map(queue::began)
}

struct Callbacks;

impl Events for Callbacks {
    fn thread_start(jvmti: Jvmti, jni: Jni<'_>, thread: &Object) {
        if let Ok(info) = jvmti.thread_info(jni, thread) {
            threads::named(&info.name);
        }
    }

    fn class_load(jvmti: Jvmti, jni: Jni<'_>, class: &Object) {
        let at = clock::now();
        let Some(reference) = reference(jvmti, jni, class) else { return };
        let generated = matches!(jvmti.class_loader(jni, class), Ok(Some(_)))
            && !reference.name.contains('/')
            && Stack::capture(jvmti, jni, 2).is_some_and(|stack| stack.is_injection());
        queue::push(Queued::Loaded { class: reference, at, tid: threads::tid(), generated });
        TIME_SPENT.fetch_add(clock::now() - at, Ordering::Relaxed);
    }

    fn class_prepare(jvmti: Jvmti, jni: Jni<'_>, thread: Option<&Object>, class: &Object) {
        let at = clock::now();
        let Some(class) = reference(jvmti, jni, class) else { return };
        let (who, context) =
            match thread.and_then(|thread| Some((thread, jvmti.thread_info(jni, thread).ok()?))) {
                Some((thread, info)) => {
                    let who = if jni.is_virtual_thread(thread) {
                        Who { tid: threads::tid(), name: Some(info.name.into()) }
                    } else {
                        threads::named(&info.name)
                    };
                    (who, Some(info.context_loader.and_then(|loader| jni.weak(&loader))))
                }
                None => (threads::current(), None),
            };
        let stack = Stack::capture(jvmti, jni, STACK_DEPTH.load(Ordering::Relaxed));
        queue::push(Queued::Linked(Box::new(Linking { class, at, who, context, stack })));
        TIME_SPENT.fetch_add(clock::now() - at, Ordering::Relaxed);
    }

    fn compiled_method_load(jvmti: Jvmti, method: CompiledMethod<'_>) {
        super::jit::compiled(jvmti, method);
    }

    fn object_free(tag: i64) {
        FREED_TAGS.lock().push(tag);
    }
}

fn reference(jvmti: Jvmti, jni: Jni<'_>, class: &Object) -> Option<ClassRef> {
    queue::has_room()
        .then(|| Some(ClassRef { name: jvmti.class_name(class)?, weak: jni.weak(class)? }))?
}
