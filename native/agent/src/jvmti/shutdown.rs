//! Whether the JVM is shutting down. JVMTI tells only once the shutdown hooks have ended.

use std::sync::OnceLock;

use jni::{jni_sig, jni_str};

use super::Jni;

impl Jni<'_> {
    /// True from just before the first shutdown hook starts. Initializes `java.lang.Shutdown`, which only makes locks.
    pub fn shutdown_has_begun(self) -> bool {
        let read = |name| self.static_field(jni_str!("java/lang/Shutdown"), name, jni_sig!("I"));
        // In the earlier updates of JDK 8 the running hook's slot starts at 0, and `state` leaves 0 at shutdown.
        static HAS_STATE: OnceLock<bool> = OnceLock::new();
        if *HAS_STATE.get_or_init(|| read(jni_str!("state")).is_ok()) {
            read(jni_str!("state")).is_ok_and(|state| state.number() > 0)
        } else {
            read(jni_str!("currentRunningHook")).is_ok_and(|slot| slot.number() >= 0)
        }
    }
}
