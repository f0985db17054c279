//! When the JVM began to shut down. JVMTI tells only after the hooks have run, so this goes by earlier signs: the
//! JDK's own exit code on the stack of a class event, and the start of a hook's thread.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};

use zinit_formats::{Nanos, SECOND, Tid};

use crate::clock;
use crate::events::{Stack, ThreadRef};
use crate::jvmti::{ClassState, Global, Jni, Jvmti, Object};
use crate::os::process;

pub const SHUTDOWN: &str = "java.lang.Shutdown";
/// Its field `hooks` is set to null just before the hooks' threads are started.
const HOOKS: &str = "java.lang.ApplicationShutdownHooks";
/// How the name of the thread begins on which the launcher shuts down once the application's last thread has ended.
const LAST_THREAD: &str = "DestroyJavaVM";
/// How long a signal, or the end of a thread, may take to lead to shutdown.
const LONGEST_PRECURSOR: Nanos = SECOND;

#[derive(Default)]
pub struct Shutdown {
    began_at: OnceLock<Nanos>,
    /// Since when all classes have come for a signal or a thread's end, which may or may not end the JVM.
    precursor: AtomicU64,
    /// The last link with another cause, which cancels an earlier precursor. Times decide, as events may come out of order.
    other_link: AtomicU64,
    /// When a class event began whose stack has not been looked at yet. Else 0.
    uninspected: AtomicU64,
    hooks: OnceLock<Global>,
    main_thread: OnceLock<Tid>,
    last_thread: OnceLock<Tid>,
}

impl Shutdown {
    /// The last instant that is not part of it.
    pub fn began_at(&self) -> Option<Nanos> {
        self.began_at.get().copied()
    }

    /// Where shutdown will have begun, if what is under way leads to it.
    pub fn may_have_begun_at(&self) -> Option<Nanos> {
        // Read first, since an event gives this up only after it has told what it found.
        let uninspected = Some(self.uninspected.load(Ordering::Acquire)).filter(|&at| at != 0);
        self.began_at().or(self.recent_precursor(clock::now()).or(uninspected).map(|at| at - 1))
    }

    /// Runs a class event, which looks for a sign. One that it finds dates from `at`, so a class that is
    /// polled meanwhile must not be dated behind that.
    pub fn while_inspecting<T>(&self, at: Nanos, look: impl FnOnce() -> T) -> T {
        let _ = self.uninspected.compare_exchange(0, at, Ordering::Relaxed, Ordering::Relaxed);
        let result = look();
        let _ = self.uninspected.compare_exchange(at, 0, Ordering::Release, Ordering::Relaxed);
        result
    }

    /// Catches up with what was loaded before the events began.
    pub fn check_earlier_signs(&self, jvmti: Jvmti, jni: Jni<'_>) {
        jvmti.bootstrap_class(jni, HOOKS).inspect(|class| self.saw_class(jni, class, HOOKS));
        self.look_at_hooks(jvmti, jni);
    }

    pub fn saw_thread(&self, thread: &ThreadRef) {
        match thread.name.as_deref() {
            Some("main") => _ = self.main_thread.set(thread.tid),
            Some(name) if name.starts_with(LAST_THREAD) => _ = self.last_thread.set(thread.tid),
            _ => {}
        }
    }

    /// Must be shown every class that the bootstrap loader loads.
    pub fn saw_class(&self, jni: Jni<'_>, class: &Object, name: &str) {
        if name == HOOKS
            && let Some(class) = jni.global(class)
        {
            self.hooks.get_or_init(|| class);
        }
    }

    /// Their threads may just have been started.
    pub fn look_at_hooks(&self, jvmti: Jvmti, jni: Jni<'_>) {
        let Some(class) = self.hooks.get().filter(|_| self.began_at().is_none()) else { return };
        if matches!(jvmti.class_state(class), Ok(ClassState::Initialized))
            && jvmti
                .find_field(class, "hooks")
                .is_some_and(|hooks| hooks.object(jni, class).is_none())
        {
            // Not an earlier time: any thread looks here, and may have waited while the application went on.
            self.begin(clock::now());
        }
    }

    /// The class `name` is being linked on this thread.
    pub fn saw_link(&self, stack: Option<&Stack>, name: &str, at: Nanos) {
        if !stack.is_some_and(|stack| self.saw_load(stack, name, at)) {
            self.other_link.fetch_max(at, Ordering::Relaxed);
        }
    }

    /// Returns whether the stack holds a sign. A load has only its innermost frames, so the lack of one says nothing.
    pub fn saw_load(&self, stack: &Stack, name: &str, at: Nanos) -> bool {
        let mut frames = stack.0.iter().map(|(method, _)| (&*method.class, &*method.name));
        // Adding the first hook initializes that class too, and a security manager may yet refuse `Runtime.exit`.
        let is_first_call = name == SHUTDOWN
            && match frames.clone().next() {
                Some(frame) => matches!(frame, ("java.lang.Runtime", "exit" | "halt")),
                None => self.last_thread.get() == Some(&process::thread_id()),
            };
        if is_first_call || frames.clone().any(is_exit) {
            self.begin(at);
        } else if frames.any(|frame| self.is_precursor(frame)) {
            let renewed = |since| self.is_cancelled(since).then_some(at);
            let _ = self.precursor.fetch_update(Ordering::Relaxed, Ordering::Relaxed, renewed);
        } else {
            return false;
        }
        true
    }

    /// The VM's death shows where a precursor led, if no new class and no hook did.
    pub fn saw_death(&self, at: Nanos) {
        self.recent_precursor(at).inspect(|_| self.begin(at));
    }

    fn begin(&self, at: Nanos) {
        self.began_at.get_or_init(|| self.recent_precursor(at).unwrap_or(at).saturating_sub(1));
    }

    fn is_precursor(&self, frame: (&str, &str)) -> bool {
        match frame {
            ("jdk.internal.misc.Signal" | "sun.misc.Signal", "dispatch") => true,
            // While the main thread lives, no other thread's end can end the JVM.
            ("java.lang.Thread", "exit") => {
                self.last_thread.get().is_some()
                    || self.main_thread.get() == Some(&process::thread_id())
            }
            _ => false,
        }
    }

    fn recent_precursor(&self, at: Nanos) -> Option<Nanos> {
        let precursor = self.precursor.load(Ordering::Relaxed);
        (!self.is_cancelled(precursor) && precursor <= at && at - precursor <= LONGEST_PRECURSOR)
            .then_some(precursor)
    }

    fn is_cancelled(&self, precursor: Nanos) -> bool {
        precursor <= self.other_link.load(Ordering::Relaxed)
    }
}

fn is_exit(frame: (&str, &str)) -> bool {
    match frame {
        (SHUTDOWN, method) => !matches!(method, "add" | "<clinit>"),
        (HOOKS, "runHooks") | ("java.lang.Terminator$1", "handle") => true,
        _ => false,
    }
}

#[test]
fn a_class_event_may_be_the_beginning_until_its_stack_has_been_seen() {
    let shutdown = Shutdown::default();
    assert_eq!(shutdown.while_inspecting(100, || shutdown.may_have_begun_at()), Some(99));
    assert_eq!(shutdown.may_have_begun_at(), None);
}

#[test]
fn a_precursor_that_is_told_late_does_not_hide_a_later_link() {
    let dispatch = crate::events::Method {
        class: "jdk.internal.misc.Signal".into(),
        name: "dispatch".into(),
        file: None,
        lines: Vec::new(),
        frames: Default::default(),
    };
    let signal = Stack(vec![(dispatch.into(), 0)]);
    let shutdown = Shutdown::default();
    shutdown.saw_link(None, "app.Late", 200);
    shutdown.saw_link(Some(&signal), "jdk.First", 100);
    shutdown.saw_link(Some(&signal), "jdk.Second", 300);
    shutdown.saw_death(400);
    assert_eq!(shutdown.began_at(), Some(299));
}
