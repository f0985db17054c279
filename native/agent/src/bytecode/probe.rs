//! The native side of the probe class.
//!
//! Where the stack is nearly full, any one of an initializer's calls may not arrive. So a beginning and an end
//! are paired by the depth of the stack, not by their order.

use std::cell::RefCell;

use zinit_classfile::probe::{BEGAN, CLASS, RETURNED, THREW, class_file};

use super::JVMTI;
use crate::jvmti::{Jni, Jvmti, Object, ProbeNatives};
use crate::record;

thread_local! {
    /// The stack depth of each running initializer whose beginning was recorded. Innermost last.
    /// A virtual thread stays on its carrier for as long as it runs an initializer.
    static RUNNING: RefCell<Vec<usize>> = const { RefCell::new(Vec::new()) };
}

pub fn define(jvmti: Jvmti, jni: Jni<'_>) -> Option<()> {
    let probe = jni.define_bootstrap_class(CLASS, &class_file().ok()?)?;
    jni.register_probe::<Probe>(&probe, [BEGAN, RETURNED, THREW].map(|method| method.name))?;
    // The JVM does this itself when it first meets a changed class of java.base, by running Java code in the middle
    // of that load. Were the class one that this code needs, the failure to resolve it would last.
    jvmti.let_base_module_read(jni, &probe)
}

struct Probe;

impl ProbeNatives for Probe {
    fn began(jni: Jni<'_>, class: Option<&Object>) -> Option<()> {
        let jvmti = *JVMTI.get()?;
        let depth = jvmti.stack_depth().ok()?;
        end_all_from(depth);
        match class {
            Some(class) => record::class_began(jvmti, jni, class)?,
            None => {
                let (initializer, _) = jvmti.stack(jni, 2).ok()?.nth(1)?;
                record::class_began(jvmti, jni, &*jvmti.declaring_class(jni, initializer)?)?;
            }
        }
        RUNNING.try_with(|running| running.borrow_mut().push(depth)).ok()
    }

    fn ended(threw: bool) -> Option<()> {
        let depth = JVMTI.get()?.stack_depth().ok()?;
        end_all_from(depth + 1);
        pop_from(depth).map(|_| record::ended(threw))
    }
}

/// Closes initializers whose end did not arrive, lest they seem to enclose all that follows.
fn end_all_from(depth: usize) {
    while pop_from(depth).is_some() {
        record::ended(false);
    }
}

fn pop_from(depth: usize) -> Option<usize> {
    RUNNING.try_with(|running| running.borrow_mut().pop_if(|innermost| *innermost >= depth)).ok()?
}
