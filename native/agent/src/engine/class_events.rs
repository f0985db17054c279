//! JVMTI's class events. They run on application threads, so they only note what cannot wait.
//!
//! No class is tagged: since JDK 21 that draws an identity hash, which would change the hash
//! codes that the application goes on to see.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use parking_lot::Mutex;
use zinit_formats::Nanos;

use super::jit;
use super::shutdown::{SHUTDOWN, Shutdown};
use super::stack_budget::StackBudget;
use super::stacks::Stacks;
use crate::events::{ClassRef, Event as Queued, Linking, QUEUE, Stack, ThreadRef};
use crate::jvmti::{Capabilities, Error, Event, EventHandler, Jni, Jvmti, MethodId, Object};
use crate::os::process;
use crate::{clock, leak};

const EVENTS: [Event; 3] = [
    Event::JVMTI_EVENT_CLASS_LOAD,
    Event::JVMTI_EVENT_CLASS_PREPARE,
    Event::JVMTI_EVENT_THREAD_START,
];

/// Enough to find the JDK's exit code under the first classes that it loads.
const FRAMES_TO_EXIT: usize = 4;
/// HotSpot's is the second frame, and OpenJ9's the third.
const FRAMES_TO_INJECTOR: usize = 3;

pub struct ClassEvents {
    pub shutdown: Shutdown,
    pub stack_budget: StackBudget,
    pub jvmti: Jvmti,
    stacks: Stacks,
    time_spent: AtomicU64,
    /// Apart from the queue, because one collection can free more than that holds.
    freed_tags: Mutex<Vec<i64>>,
}

impl ClassEvents {
    pub fn enable(jvmti: Jvmti, stack_budget: StackBudget) -> Result<&'static Self, Error> {
        let (shutdown, stacks, time_spent, freed_tags) = Default::default();
        let events = leak(Self { shutdown, jvmti, stacks, stack_budget, time_spent, freed_tags });
        // Without these, frames merely lack their file and line.
        let _ = jvmti.add_capabilities(
            Capabilities::CAN_GET_SOURCE_FILE_NAME | Capabilities::CAN_GET_LINE_NUMBERS,
        );
        jvmti.add_capabilities(
            Capabilities::CAN_TAG_OBJECTS | Capabilities::CAN_GENERATE_OBJECT_FREE_EVENTS,
        )?;
        jvmti.subscribe(events, &[Event::JVMTI_EVENT_OBJECT_FREE])?;
        jvmti.enable(&EVENTS).map(|()| events)
    }

    /// ObjectFree stays on: turning it off waits for the VM's service thread, and nothing more is tagged.
    pub fn disable(&self) {
        self.jvmti.disable(&EVENTS);
        jit::disable(self.jvmti);
        self.stacks.forget_methods();
    }

    /// By application threads.
    pub fn time_spent(&self) -> Duration {
        Duration::from_nanos(self.time_spent.load(Ordering::Relaxed))
    }

    /// Of the loaders and hidden classes that were collected since the last call.
    pub fn take_freed_tags(&self) -> Vec<i64> {
        std::mem::take(&mut *self.freed_tags.lock())
    }

    fn timed(&self, handle: impl FnOnce(Nanos)) {
        let at = clock::now();
        self.shutdown.while_inspecting(at, || handle(at));
        self.time_spent.fetch_add(clock::now() - at, Ordering::Relaxed);
    }

    fn loaded(&self, jvmti: Jvmti, jni: Jni<'_>, class: &Object, at: Nanos) {
        let Some(reference) = reference(jvmti, jni, class) else { return };
        let is_bootstrap = !matches!(jvmti.class_loader(jni, class), Ok(Some(_)));
        if is_bootstrap && self.shutdown.began_at().is_none() {
            self.shutdown.saw_class(jni, class, &reference.name);
            if self.needs_frames(&reference.name, at)
                && let Some(stack) = self.stacks.capture(jvmti, jni, FRAMES_TO_EXIT)
            {
                self.shutdown.saw_load(&stack, &reference.name, at);
            }
        }
        let generated = !is_bootstrap
            && !reference.name.contains('/')
            && self
                .stacks
                .capture(jvmti, jni, FRAMES_TO_INJECTOR)
                .is_some_and(|stack| stack.is_injection());
        QUEUE.push(Queued::Loaded { class: reference, at, tid: process::thread_id(), generated });
    }

    fn linked(
        &self,
        jvmti: Jvmti,
        jni: Jni<'_>,
        thread: Option<&Object>,
        class: &Object,
        at: Nanos,
    ) {
        let Some(class) = reference(jvmti, jni, class) else { return };
        let is_virtual = thread.is_some_and(|thread| jni.is_virtual_thread(thread));
        let info = thread.and_then(|thread| jvmti.thread_info(jni, thread).ok());
        let role = info.as_ref().map(|info| info.role).unwrap_or_default();
        let (name, context) = info
            .map(|info| {
                (info.name.into(), info.context_loader.and_then(|loader| jni.weak(&loader)))
            })
            .unzip();
        let thread = ThreadRef { tid: process::thread_id(), name, role };
        // Until the VM is up it tells neither a thread's name nor its stack.
        let kept_frames = if thread.name.is_some() { self.stack_budget.take(at) } else { 0 };
        // One frame more shows whether the stack is cut.
        let stack = (kept_frames > 0 || self.needs_frames(&class.name, at))
            .then(|| self.stacks.capture(jvmti, jni, kept_frames + 1))
            .flatten();
        let for_use = stack.as_ref().map_or_else(|| self.stacks.is_use(jvmti, jni), Stack::is_use);
        self.shutdown.saw_thread(&thread);
        self.shutdown.saw_link(stack.as_ref(), &class.name, at);
        QUEUE.push(Queued::Linked(Box::new(Linking {
            class,
            at,
            thread,
            is_virtual,
            context,
            for_use,
            stack,
            kept_frames,
        })));
    }

    /// Whether a stack that is not kept is still worth taking, to look for the JVM's exit in it.
    fn needs_frames(&self, class: &str, at: Nanos) -> bool {
        !self.stack_budget.is_burst(at) || class == SHUTDOWN
    }
}

impl EventHandler for ClassEvents {
    fn thread_start(&'static self, jvmti: Jvmti, jni: Jni<'_>, thread: &Object) {
        self.shutdown.look_at_hooks(jvmti, jni);
        if QUEUE.has_room()
            && let Ok(info) = jvmti.thread_info(jni, thread)
        {
            let thread = ThreadRef {
                tid: process::thread_id(),
                name: Some(info.name.into()),
                role: info.role,
            };
            self.shutdown.saw_thread(&thread);
            QUEUE.push(Queued::ThreadStarted(thread));
        }
    }

    fn class_load(&'static self, jvmti: Jvmti, jni: Jni<'_>, class: &Object) {
        self.timed(|at| self.loaded(jvmti, jni, class, at));
    }

    fn class_prepare(
        &'static self,
        jvmti: Jvmti,
        jni: Jni<'_>,
        thread: Option<&Object>,
        class: &Object,
    ) {
        self.timed(|at| self.linked(jvmti, jni, thread, class, at));
    }

    fn compiled_method_load(&'static self, jvmti: Jvmti, class: &Object, method: MethodId<'_>) {
        jit::compiled(jvmti, class, method);
    }

    fn object_free(&'static self, tag: i64) {
        self.freed_tags.lock().push(tag);
    }
}

/// `None` if the queue has no room for an event about the class.
pub fn reference(jvmti: Jvmti, jni: Jni<'_>, class: &Object) -> Option<ClassRef> {
    QUEUE
        .has_room()
        .then(|| Some(ClassRef { name: jvmti.class_name(class)?, weak: jni.weak(class)? }))?
}
