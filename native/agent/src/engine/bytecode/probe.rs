//! The native side of the probe class.
//!
//! Where the stack is nearly full, any one of an initializer's calls may not arrive. So a beginning and an end
//! are paired by the depth of the stack, not by their order.

use std::cell::RefCell;

use zinit_classfile::probe::{BEGAN, CLASS, RETURNED, THREW, class_file};

use super::Bytecode;
use crate::clock;
use crate::engine::class_events::reference;
use crate::events::{Event, Subject};
use crate::jvmti::{Jni, Object, ProbeNatives};
use crate::os::process;

thread_local! {
    /// The stack depth of each running initializer whose beginning was recorded. Innermost last.
    /// A virtual thread stays on its carrier for as long as it runs an initializer.
    static RUNNING: RefCell<Vec<usize>> = const { RefCell::new(Vec::new()) };
}

pub fn define(engine: &'static Bytecode, jni: Jni<'_>) -> Option<()> {
    let probe = jni.define_bootstrap_class(CLASS, &class_file().ok()?)?;
    jni.register_probe(&probe, [BEGAN, RETURNED, THREW].map(|method| method.name), engine)?;
    // The JVM does this itself when it first meets a changed class of java.base, by running Java code in the middle
    // of that load. Were the class one that this code needs, the failure to resolve it would last.
    engine.jvmti.let_base_module_read(jni, &probe)
}

impl ProbeNatives for Bytecode {
    fn began(&self, jni: Jni<'_>, class: Option<&Object>) -> Option<()> {
        let jvmti = self.jvmti;
        let depth = jvmti.stack_depth().ok()?;
        self.end_all_from(depth);
        match class {
            Some(class) => self.class_began(jni, class)?,
            None => {
                let (initializer, _) = jvmti.stack(jni, 2).ok()?.nth(1)?;
                self.class_began(jni, &*jvmti.declaring_class(jni, initializer)?)?;
            }
        }
        RUNNING.try_with(|running| running.borrow_mut().push(depth)).ok()
    }

    fn ended(&self, threw: bool) -> Option<()> {
        let depth = self.jvmti.stack_depth().ok()?;
        self.end_all_from(depth + 1);
        pop_from(depth).map(|_| self.class_ended(threw))
    }
}

impl Bytecode {
    fn class_began(&self, jni: Jni<'_>, class: &Object) -> Option<()> {
        let subject = Subject::Class(reference(self.queue, self.jvmti, jni, class)?);
        self.queue.push(Event::Began { subject, tid: process::thread_id(), at: clock::now() });
        Some(())
    }

    fn class_ended(&self, threw: bool) {
        self.queue.push(Event::Ended { at: clock::now(), tid: process::thread_id(), threw });
    }

    /// Closes initializers whose end did not arrive, lest they seem to enclose all that follows.
    fn end_all_from(&self, depth: usize) {
        while pop_from(depth).is_some() {
            self.class_ended(false);
        }
    }
}

fn pop_from(depth: usize) -> Option<usize> {
    RUNNING.try_with(|running| running.borrow_mut().pop_if(|innermost| *innermost >= depth)).ok()?
}
