//! The `bytecode` engine, on JVMTI and JNI alone: each initializer is wrapped in calls to a probe class.
//!
//! [`Bytecode`] rewrites classes as they are loaded, `probe` takes the calls that they then make, and `loads` times
//! the loading itself. Some JVMs take the probe only from a `jar`.
//!
//! It starts once the VM is up. A hook that is on any earlier makes JDK 25 reject an AOT cache, and under
//! `-XX:AOTMode=on` refuse to start.

mod jar;
mod loads;
mod probe;

use std::sync::atomic::{AtomicUsize, Ordering};

use zinit_classfile::{ClassFileError, wrap_initializer};

use crate::jvmti::{
    Capabilities, ClassFile, ClassState, Event, EventHandler, Jni, Jvmti, Object, Vm,
};
use crate::{leak, log, names};

const EVENTS: [Event; 2] = [Event::JVMTI_EVENT_CLASS_LOAD, Event::JVMTI_EVENT_CLASS_FILE_LOAD_HOOK];

pub struct Bytecode {
    jvmti: Jvmti,
    /// The proof must know which initializers loading runs, which costs each a look at its stack.
    is_for_proof: bool,
    wrapped: AtomicUsize,
    passed_through: AtomicUsize,
}

impl Bytecode {
    pub fn start(vm: Vm, jni: Jni<'_>, is_for_proof: bool) -> Result<&'static Self, String> {
        let jvmti = vm.new_jvmti().ok_or("this JVM has no JVMTI")?;
        // Agents that can retransform are called last, and JaCoCo must see the original bytes.
        let _ = jvmti.add_capabilities(Capabilities::CAN_RETRANSFORM_CLASSES);
        let engine =
            leak(Self { jvmti, is_for_proof, wrapped: 0.into(), passed_through: 0.into() });
        probe::define(engine, vm, jni).ok_or("the JVM refuses the probe class")?;
        let hooked = jvmti.subscribe(engine, &EVENTS);
        hooked.map_err(|error| format!("the JVM refuses the class-file hook: {error}"))?;
        Ok(engine)
    }

    /// Those that the JVM loaded for its own start, and has not needed yet. It stops every thread, and hides an
    /// initializer that is running from a census, so it is only for a JVM whose application has not begun.
    pub fn wrap_loaded(&self, jni: Jni<'_>) {
        let jvmti = self.jvmti;
        let mut classes = jvmti.loaded_classes(jni).unwrap_or_default();
        classes.retain(|class| match jvmti.class_state(class) {
            Ok(ClassState::Loaded) => true,
            Ok(ClassState::Linked) => jvmti.initializer(class).is_some(),
            _ => false,
        });
        classes.retain(|class| jvmti.class_name(class).is_some_and(|name| !name.contains('/')));
        // If it fails, the sweep still finds them.
        let _ = jvmti.retransform(&classes);
    }

    /// Classes that are wrapped stay so, and their calls come to nothing.
    pub fn stop(&self) {
        self.jvmti.disable(&EVENTS);
    }

    pub fn log_counts(&self) {
        let [wrapped, passed] =
            [&self.wrapped, &self.passed_through].map(|count| count.load(Ordering::Relaxed));
        let counts = format!("{wrapped} initializers wrapped, {passed} passed through");
        if passed > 0 {
            log::info(format_args!(
                "{counts}: their durations are unknown, and log=debug names them"
            ));
        } else if wrapped > 0 {
            log::debug(counts);
        }
    }

    fn count(&self, outcome: &Result<Option<Vec<u8>>, ClassFileError>, name: Option<&[u8]>) {
        let counter = match outcome {
            Ok(None) => return,
            Ok(Some(_)) | Err(ClassFileError::AlreadyWrapped) => &self.wrapped,
            Err(error) => {
                let name = name.map_or_else(|| "an unnamed class".to_owned(), names::from_symbol);
                log::debug(format_args!("{name} is left as it is: {error}"));
                &self.passed_through
            }
        };
        counter.fetch_add(1, Ordering::Relaxed);
    }
}

impl EventHandler for Bytecode {
    /// A redefined class is wrapped too, since it may not be initialized yet.
    fn class_file(&'static self, file: ClassFile<'_>) -> Option<Vec<u8>> {
        let outcome = wrap_initializer(file.bytes);
        if !file.is_redefinition {
            self.count(&outcome, file.name);
            file.name.into_iter().for_each(loads::began);
        }
        outcome.ok().flatten()
    }

    fn class_load(&'static self, jvmti: Jvmti, _: Jni<'_>, class: &Object) {
        jvmti.class_name(class).iter().for_each(|name| loads::ended(name));
    }
}
