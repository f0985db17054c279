//! `jit=true`. The JVM tells of each compilation on its service thread, a little after the fact.

use zinit_formats::Compilation;

use crate::events::{Event as Queued, QUEUE};
use crate::jvmti::{Capabilities, Event, Jvmti, MethodId, Modifiers, Object};
use crate::{clock, log};

const EVENT: Event = Event::JVMTI_EVENT_COMPILED_METHOD_LOAD;

pub fn enable(jvmti: Jvmti) {
    let capable = jvmti.add_capabilities(Capabilities::CAN_GENERATE_COMPILED_METHOD_LOAD_EVENTS);
    if let Err(error) = capable.and_then(|()| jvmti.enable(&[EVENT])) {
        log::warn(format_args!(
            "jit=true has no effect: this JVM does not tell of compilations ({error})"
        ));
    }
}

pub fn disable(jvmti: Jvmti) {
    jvmti.disable(&[EVENT]);
}

/// The names are taken here, since the method's id may dangle by the time the recorder gets to it.
pub fn compiled(jvmti: Jvmti, class: &Object, method: MethodId<'_>) -> Option<()> {
    let at = QUEUE.has_room().then(clock::now)?;
    let modifiers = jvmti.modifiers(method).ok()?;
    QUEUE.push(Queued::Compiled(Box::new(Compilation {
        at,
        class: jvmti.class_name(class)?,
        method: jvmti.method_name(method)?,
        bytecode_size: jvmti.bytecode_size(method).map(i64::cast_unsigned),
        synchronized: modifiers.has(Modifiers::SYNCHRONIZED),
        native: modifiers.has(Modifiers::NATIVE),
    })));
    Some(())
}
