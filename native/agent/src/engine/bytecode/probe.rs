//! The native side of the probe class.
//!
//! Where the stack is nearly full, any one of an initializer's calls may not arrive. So a beginning and an end
//! are paired by the depth of the stack, not by their order.

use std::cell::RefCell;

use zinit_classfile::probe::{CLASS, class_file};

use super::{Bytecode, jar, loads};
use zinit_formats::{Nanos, SpanKind};

use crate::clock;
use crate::engine::class_events::reference;
use crate::events::{Event, QUEUE, Subject};
use crate::hotspot::CallObserver;
use crate::jvmti::{Jni, Object, ProbeNatives, Vm};
use crate::os::process;

thread_local! {
    /// The stack depth of each running initializer whose beginning was recorded, and when that was if it runs
    /// inside a load. Innermost last.
    /// A virtual thread stays on its carrier for as long as it runs an initializer.
    static RUNNING: RefCell<Vec<(usize, Option<Nanos>)>> = const { RefCell::new(Vec::new()) };
}

pub fn define(engine: &'static Bytecode, vm: Vm, jni: Jni<'_>) -> Option<()> {
    let (name, bytes) = (CLASS.to_str().ok()?, class_file().ok()?);
    // JNI lets a JVM refuse any class under `java/`. A jar serves any JVM, but HotSpot would give up its cache for it.
    let probe = if vm.is_hotspot() {
        jni.define_bootstrap_class(CLASS, &bytes)?
    } else {
        engine.jvmti.add_to_bootstrap_search(&jar::holding(name, &bytes)?)?;
        jni.for_name(&name.replace('/', "."), true, None).ok()?
    };
    jni.register_probe(&probe, engine)?;
    // The JVM does this itself when it first meets a changed class of java.base, by running Java code in the middle
    // of that load. Were the class one that this code needs, the failure to resolve it would last.
    engine.jvmti.let_base_module_read(jni, &probe)
}

impl ProbeNatives for Bytecode {
    fn began(&self, jni: Jni<'_>, class: Option<&Object>) -> Option<()> {
        let jvmti = self.jvmti;
        let depth = jvmti.stack_depth().ok()?;
        self.end_all_from(depth);
        let is_in_load = self.is_for_proof && loads::is_under_way(jvmti, jni, depth);
        let loading_since = is_in_load.then(clock::now);
        let class = match class {
            Some(class) => reference(jvmti, jni, class)?,
            None => {
                let (initializer, _) = jvmti.stack(jni, None, 2).ok()?.nth(1)?;
                reference(jvmti, jni, &*jvmti.declaring_class(jni, initializer)?)?
            }
        };
        let (subject, tid) = (Subject::Class(class), process::thread_id());
        QUEUE.push(Event::Began { subject, tid, at: clock::now() });
        RUNNING.try_with(|running| running.borrow_mut().push((depth, loading_since))).ok()
    }

    fn ended(&self, threw: bool) -> Option<()> {
        let depth = self.jvmti.stack_depth().ok()?;
        self.end_all_from(depth + 1);
        self.end_innermost(depth, threw)
    }
}

impl Bytecode {
    /// Unless it is less deep than that.
    fn end_innermost(&self, depth: usize, threw: bool) -> Option<()> {
        let pop =
            |running: &RefCell<Vec<(usize, _)>>| running.borrow_mut().pop_if(|it| it.0 >= depth);
        let (_, loading_since) = RUNNING.try_with(pop).ok()??;
        QUEUE.push(Event::Ended { at: clock::now(), tid: process::thread_id(), threw });
        loading_since.inspect(|&start| QUEUE.spanned(SpanKind::Load, start, None));
        Some(())
    }

    /// Closes initializers whose end did not arrive, lest they seem to enclose all that follows.
    fn end_all_from(&self, depth: usize) {
        while self.end_innermost(depth, false).is_some() {}
    }
}
