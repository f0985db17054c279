//! Sees loaders define classes through JVMTI, in a JVM that cannot show that otherwise.

use crate::hotspot::LoaderObserver;
use crate::jvmti::{Event, EventHandler, Jni, Jvmti, Object, Vm};
use crate::leak;

const EVENTS: &[Event] = &[Event::JVMTI_EVENT_CLASS_LOAD];

pub struct Definers {
    jvmti: Jvmti,
    observer: &'static dyn LoaderObserver,
}

impl Definers {
    pub fn new(vm: Vm, observer: &'static dyn LoaderObserver) -> Option<&'static Self> {
        let this = leak(Self { jvmti: vm.new_jvmti()?, observer });
        this.jvmti.subscribe(this, &[]).ok().map(|()| this)
    }

    pub fn watch(&self) {
        let _ = self.jvmti.enable(EVENTS);
    }

    pub fn stop(&self) {
        self.jvmti.disable(EVENTS);
    }
}

impl EventHandler for Definers {
    fn class_load(&'static self, jvmti: Jvmti, jni: Jni<'_>, class: &Object) {
        let Ok(Some(loader)) = jvmti.class_loader(jni, class) else { return };
        let home = jvmti.code_source(jni, class);
        let source = home.as_deref().unwrap_or_default().as_bytes();
        self.observer.has_defined(jni, &loader, source, &|| home.clone());
    }
}
