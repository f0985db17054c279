//! What each initializer touches, for `zinit fix` and `zinit verify`. It reports facts, and judges nothing.
//!
//! Initializers run when and where the application runs them. The [`Tracer`] has a breakpoint in each, at which a `follower`
//! begins to watch that thread's calls and its static fields. The `catalog` numbers what they name, and `shape` says whether an
//! object that was read can be changed. `allocation` counts bytes. `completion` runs the initializers that no request reached, and `report` makes the [`Trace`],
//! with the calls of `natives` that no event told of.

mod allocation;
mod catalog;
mod completion;
mod follower;
mod natives;
mod report;
mod shape;

use std::cell::RefCell;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use zinit_protocol::control::{Trace, TraceOrder};

use crate::checksums::Runtime;
use crate::invocation;
use crate::jvmti::{
    Capabilities, ClassFile, ClassState, Error, Event, EventHandler, FieldId, Jni, Jvmti,
    MethodExit, MethodId, Object, Vm,
};
use crate::leak;
use allocation::Allocation;
use catalog::{Catalog, Class};
use follower::Follower;

const CAPABILITIES: Capabilities = Capabilities::CAN_TAG_OBJECTS
    .union(Capabilities::CAN_GENERATE_BREAKPOINT_EVENTS)
    .union(Capabilities::CAN_GENERATE_METHOD_ENTRY_EVENTS)
    .union(Capabilities::CAN_GENERATE_METHOD_EXIT_EVENTS)
    .union(Capabilities::CAN_GENERATE_FIELD_ACCESS_EVENTS)
    .union(Capabilities::CAN_GENERATE_FIELD_MODIFICATION_EVENTS)
    .union(Capabilities::CAN_ACCESS_LOCAL_VARIABLES)
    .union(Capabilities::CAN_GET_SYNTHETIC_ATTRIBUTE)
    .union(Capabilities::CAN_GET_BYTECODES)
    .union(Capabilities::CAN_GET_CONSTANT_POOL);
const EVENTS: &[Event] = &[
    Event::JVMTI_EVENT_CLASS_FILE_LOAD_HOOK,
    Event::JVMTI_EVENT_CLASS_PREPARE,
    Event::JVMTI_EVENT_BREAKPOINT,
];
/// These make a thread run in the interpreter, so they are on only while it runs an initializer.
const THREAD_EVENTS: [Event; 4] = [
    Event::JVMTI_EVENT_METHOD_ENTRY,
    Event::JVMTI_EVENT_METHOD_EXIT,
    Event::JVMTI_EVENT_FIELD_ACCESS,
    Event::JVMTI_EVENT_FIELD_MODIFICATION,
];
/// The ways to the JVM's end. The last is the only one that every orderly end takes.
const EXITS: [(&str, &str); 3] = [
    ("java.lang.Runtime", "exit"),
    ("java.lang.Runtime", "halt"),
    ("java.lang.Shutdown", "runHooks"),
];
/// Every `Field` comes from here, and so does each way to write a final field: its setters, a handle, or an offset for `Unsafe`.
const FIELD_LOOKUP: &str = "privateGetDeclaredFields";
/// In a `Class` that lacks that method. The last two give the fields of supertypes too.
const PUBLIC_LOOKUPS: [&str; 4] =
    ["getDeclaredField", "getDeclaredFields", "getField", "getFields"];
const UNWATCHED: &str = "this JVM does not show whose fields are looked up by reflection";

thread_local! {
    /// A virtual thread stays on its carrier while it runs an initializer.
    static FOLLOWER: RefCell<Follower> = RefCell::default();
}

pub struct Tracer {
    vm: Vm,
    jvmti: Jvmti,
    pub catalog: Catalog,
    /// Is called as the JVM begins to shut down. At its death there would be no more events.
    before_exit: OnceLock<Box<dyn Fn() + Send + Sync>>,
    /// Why some field or method may have gone unseen. Nothing is proven then.
    fault: OnceLock<String>,
    is_closed: AtomicBool,
}

impl Tracer {
    /// Only while the agent is being loaded.
    pub fn new(vm: Vm, order: TraceOrder) -> Result<&'static Self, String> {
        // It would not start without them.
        if invocation::debugger(vm).is_some() {
            return Err("a debugger needs the JVM's breakpoints for itself".to_owned());
        }
        let jvmti = vm.new_jvmti().ok_or("this JVM has no JVMTI")?;
        let refusal =
            |error| format!("this JVM does not let an agent follow its methods ({error})");
        jvmti.add_capabilities(CAPABILITIES).map_err(refusal)?;
        let tracer = leak(Self {
            vm,
            jvmti,
            catalog: Catalog::new(vm, jvmti, order)?,
            before_exit: OnceLock::new(),
            fault: OnceLock::new(),
            is_closed: false.into(),
        });
        jvmti.subscribe(tracer, &[]).map_err(refusal).map(|()| tracer)
    }

    /// Call it once the VM is up.
    pub fn start(&self, jni: Jni<'_>, before_exit: impl Fn() + Send + Sync + 'static) {
        self.before_exit.get_or_init(|| Box::new(before_exit));
        if !self.catalog.allocation.start(self.vm, self.jvmti, jni) {
            _ = self.fault.set("this JVM does not tell what a thread allocates".to_owned());
        }
        let classes = self.jvmti.enable(EVENTS).and_then(|()| self.jvmti.loaded_classes(jni));
        for class in self.check(classes).unwrap_or_default() {
            if self.jvmti.class_state(&class).is_ok_and(|state| state != ClassState::Loaded) {
                self.watch(jni, &class);
            }
        }
    }

    /// Runs the initializers of the wanted classes that are linked by now, and waits for them.
    pub fn complete(&'static self) {
        completion::run(self.vm, &self.catalog);
    }

    /// Ends the trace.
    pub fn take(&self, jni: Jni<'_>) -> Result<Trace, String> {
        self.is_closed.store(true, Ordering::SeqCst);
        let trace = report::make(&self.catalog, jni, Runtime::of(self.vm, jni));
        self.fault.get().cloned().map_or(Ok(trace), Err)
    }

    fn watch(&self, jni: Jni<'_>, class: &Object) {
        let Some(known) = self.catalog.class(jni, class) else { return };
        if known.is_watched.swap(true, Ordering::SeqCst) {
            return;
        }
        self.check(self.jvmti.watch_static_fields(class));
        if known.are_supertypes_reflected.load(Ordering::SeqCst) {
            self.catalog.note_reflection(jni, class, true);
        }
        let is_initialized = self.jvmti.class_state(class) == Ok(ClassState::Initialized);
        known.is_primordial.store(is_initialized, Ordering::Relaxed);
        // A breakpoint that cannot be set leaves the initializer unseen, which proves nothing.
        if let Some(initializer) = self.catalog.initializer_of(known).filter(|_| !is_initialized) {
            let _ = self.jvmti.set_breakpoint(initializer);
        }
        for (_, exit) in EXITS.iter().filter(|(owner, _)| known.is_of_jdk && known.name == *owner) {
            self.break_at(known, exit);
        }
        if known.name == "java.lang.Class"
            && self.break_at(known, FIELD_LOOKUP) == 0
            && PUBLIC_LOOKUPS.iter().any(|name| self.break_at(known, name) == 0)
        {
            _ = self.fault.set(UNWATCHED.to_owned());
        }
    }

    /// Returns how many breakpoints it has set.
    fn break_at(&self, class: &Class, name: &str) -> usize {
        let methods = self.jvmti.methods(&class.reference).into_iter().flatten();
        let named = methods.filter(|&it| self.jvmti.method_name(it).as_deref() == Some(name));
        named.filter(|&method| self.jvmti.set_breakpoint(method).is_ok()).count()
    }

    fn check<T>(&self, result: Result<T, Error>) -> Option<T> {
        result.map_err(|error| self.fault.set(format!("the JVM refused a watch ({error})"))).ok()
    }

    /// The follower's own reads of fields cause events too, which find it borrowed.
    fn follow(&'static self, thread: &Object, step: impl FnOnce(&mut Follower)) {
        FOLLOWER.with(|follower| {
            let Ok(mut follower) = follower.try_borrow_mut() else { return };
            let was_active = follower.is_active();
            step(&mut follower);
            if follower.is_active() != was_active {
                for event in THREAD_EVENTS {
                    self.check(self.jvmti.set_mode(!was_active, event, Some(thread)));
                }
            }
        });
    }
}

impl EventHandler for Tracer {
    /// This environment is older than the bytecode engine's, and so is asked first.
    fn class_file(&'static self, file: ClassFile<'_>) -> Option<Vec<u8>> {
        let checksum = crc32fast::hash(file.bytes);
        self.catalog.defined.lock().insert(checksum);
        None
    }

    fn class_prepare(&'static self, _: Jvmti, jni: Jni<'_>, _: Option<&Object>, class: &Object) {
        self.watch(jni, class);
    }

    fn breakpoint(&'static self, jni: Jni<'_>, thread: &Object, id: MethodId<'_>) {
        let Some(method) = self.catalog.method(jni, id) else { return };
        if method.name == FIELD_LOOKUP || PUBLIC_LOOKUPS.contains(&&*method.name) {
            match self.jvmti.first_local(jni) {
                Some(class) => {
                    self.catalog.note_reflection(jni, &class, method.name.starts_with("getField"))
                }
                None => _ = self.fault.set(UNWATCHED.to_owned()),
            }
        } else if !method.is_initializer {
            completion::stop_if_own_thread();
            self.before_exit.get().filter(|_| method.name == EXITS[2].1).inspect(|hold| hold());
        } else if !self.is_closed.load(Ordering::SeqCst) {
            self.follow(thread, |follower| follower.begin(&self.catalog, jni, method));
        }
    }

    fn sampled_object_alloc(&'static self, bytes: i64) {
        Allocation::saw_object(bytes);
    }

    fn method_entry(&'static self, jni: Jni<'_>, thread: &Object, id: MethodId<'_>) {
        self.follow(thread, |follower| follower.enter(&self.catalog, jni, id));
    }

    fn method_exit(&'static self, jni: Jni<'_>, thread: &Object, exit: MethodExit<'_>) {
        self.follow(thread, |follower| follower.leave(&self.catalog, jni, &exit));
    }

    fn field_access(
        &'static self,
        jni: Jni<'_>,
        thread: &Object,
        field: FieldId<'_>,
        is_write: bool,
    ) {
        self.follow(thread, |follower| follower.touch_field(&self.catalog, jni, field, is_write));
    }
}
