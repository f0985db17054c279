//! Replay's JVMTI environment, made only when a question needs it.
//!
//! From JDK 21 on, the first environment makes every virtual-thread switch dearer for good.

use std::sync::OnceLock;

use jni::jni_str;

use crate::jvmti::{Argument, Capabilities, ClassState, Jni, Jvmti, Object, Vm, method};
use crate::log;

pub struct Inspector {
    pub vm: Vm,
    jvmti: OnceLock<Option<Jvmti>>,
    avoids_jvmti: bool,
}

impl Inspector {
    pub fn new(vm: Vm, avoids_jvmti: bool) -> Self {
        Self { vm, jvmti: OnceLock::new(), avoids_jvmti }
    }

    pub fn jvmti(&self) -> Option<Jvmti> {
        *self.jvmti.get_or_init(|| {
            log::debug("replay takes a JVMTI environment");
            let jvmti = self.vm.new_jvmti()?;
            jvmti.add_capabilities(Capabilities::CAN_TAG_OBJECTS).ok()?;
            Some(jvmti)
        })
    }

    pub fn state(&self, class: &Object) -> Option<ClassState> {
        self.jvmti()?.class_state(class).ok()
    }

    pub fn is_initialized(&self, jni: Jni<'_>, class: &Object) -> bool {
        let without_jvmti = self.avoids_jvmti.then(|| ask_unsafe(jni, class)).flatten();
        without_jvmti.unwrap_or_else(|| self.state(class) == Some(ClassState::Initialized))
    }
}

fn ask_unsafe(jni: Jni<'_>, class: &Object) -> Option<bool> {
    let getter = method!("getUnsafe", "()Ljdk/internal/misc/Unsafe;");
    let instance =
        jni.call_static(jni_str!("jdk/internal/misc/Unsafe"), getter, &[]).ok()?.nullable()?;
    let answer = jni.call(
        &instance,
        method!("shouldBeInitialized", "(Ljava/lang/Class;)Z"),
        &[Argument::Object(class)],
    );
    Some(answer.ok()?.number() == 0)
}
