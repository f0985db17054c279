//! The `bytecode` engine, on JVMTI and JNI alone: each initializer is wrapped in calls to a probe class.
//!
//! It starts once the VM is up. A hook that is on any earlier makes JDK 25 reject an AOT cache, and under
//! `-XX:AOTMode=on` refuse to start.

mod loads;
mod probe;

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use zinit_classfile::{RewriteError, wrap_initializer};

use crate::jvmti::{Capabilities, ClassFile, Event, Events, Jni, Jvmti, Object, Vm};
use crate::{log, names};

const EVENTS: [Event; 2] = [Event::JVMTI_EVENT_CLASS_LOAD, Event::JVMTI_EVENT_CLASS_FILE_LOAD_HOOK];

static JVMTI: OnceLock<Jvmti> = OnceLock::new();
static WRAPPED: AtomicUsize = AtomicUsize::new(0);
static PASSED_THROUGH: AtomicUsize = AtomicUsize::new(0);

pub fn start(vm: Vm, jni: Jni<'_>) -> Result<(), String> {
    let jvmti = vm.new_jvmti().ok_or("this JVM has no JVMTI")?;
    // Nothing is retransformed. But agents that could do so are called last, and JaCoCo must see the original bytes.
    let _ = jvmti.add_capabilities(Capabilities::CAN_RETRANSFORM_CLASSES);
    JVMTI.get_or_init(|| jvmti);
    probe::define(jvmti, jni).ok_or("the JVM refuses the probe class")?;
    let hooked = jvmti.set_callbacks::<Hooks>().and_then(|()| jvmti.enable(&EVENTS));
    hooked.map_err(|error| format!("the JVM refuses the class-file hook: {error}"))
}

/// Classes that are wrapped stay so, and their calls come to nothing.
pub fn stop() {
    JVMTI.get().into_iter().for_each(|jvmti| jvmti.disable(&EVENTS));
}

pub fn log_counts() {
    let [wrapped, passed] = [&WRAPPED, &PASSED_THROUGH].map(|count| count.load(Ordering::Relaxed));
    let counts = format!("{wrapped} initializers wrapped, {passed} passed through");
    if passed > 0 {
        log::info(format_args!("{counts}: their durations are unknown, and log=debug names them"));
    } else if wrapped > 0 {
        log::debug(counts);
    }
}

struct Hooks;

impl Events for Hooks {
    /// A redefined class is wrapped too, since it may not be initialized yet.
    fn class_file(file: ClassFile<'_>) -> Option<Vec<u8>> {
        let outcome = wrap_initializer(file.bytes);
        if !file.is_redefinition {
            count(&outcome, file.name);
            file.name.into_iter().for_each(loads::began);
        }
        outcome.ok().flatten()
    }

    fn class_load(jvmti: Jvmti, _: Jni<'_>, class: &Object) {
        jvmti.class_name(class).iter().for_each(|name| loads::ended(name));
    }
}

fn count(outcome: &Result<Option<Vec<u8>>, RewriteError>, name: Option<&[u8]>) {
    let counter = match outcome {
        Ok(None) => return,
        Ok(Some(_)) | Err(RewriteError::AlreadyWrapped) => &WRAPPED,
        Err(doubt) => {
            let name = name.map_or_else(|| "an unnamed class".to_owned(), names::from_symbol);
            log::debug(format_args!("{name} is left as it is: {doubt}"));
            &PASSED_THROUGH
        }
    };
    counter.fetch_add(1, Ordering::Relaxed);
}
