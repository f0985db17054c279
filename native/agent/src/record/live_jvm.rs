//! The recorder's questions, put to the JVM that it runs in. No Java code is run to answer one.

use std::cell::OnceCell;
use std::time::Duration;

use zinit_formats::{LoaderKey, Nanos};

use super::jvm::{Initializer, Jvm};
use crate::clock;
use crate::engine::Capture;
use crate::events::{Event, QUEUE, ThreadRef};
use crate::hotspot::{KlassReader, ThreadIds};
use crate::jvmti::{ClassState, Global, Jni, Jvmti, Local, ThreadInfo, Vm, Weak};
use crate::os::process;

pub struct LiveJvm<'env> {
    vm: Vm,
    jvmti: Jvmti,
    jni: Jni<'env>,
    capture: &'static Capture,
    built_in: Vec<(Global, LoaderKey)>,
    klass_reader: OnceCell<Option<KlassReader>>,
}

impl<'env> LiveJvm<'env> {
    pub fn new(vm: Vm, jni: Jni<'env>, capture: &'static Capture) -> Self {
        let (jvmti, (built_in, klass_reader)) = (capture.class_events.jvmti, Default::default());
        Self { vm, jvmti, jni, capture, built_in, klass_reader }
    }
}

impl<'env> Jvm for LiveJvm<'env> {
    type Object = Local<'env>;
    type Weak = Weak;

    fn now(&self) -> Nanos {
        clock::now()
    }

    fn cpu_time(&self) -> Duration {
        process::thread_cpu_time()
    }

    fn take_events(&self) -> impl Iterator<Item = Event> + use<'env> {
        QUEUE.drain()
    }

    fn take_lost(&self) -> u64 {
        QUEUE.take_lost()
    }

    fn take_freed_tags(&self) -> Vec<i64> {
        self.capture.class_events.take_freed_tags()
    }

    fn downgrade(&self, object: &Local<'env>) -> Option<Weak> {
        self.jni.weak(object)
    }

    fn upgrade(&self, weak: &Weak) -> Option<Local<'env>> {
        weak.upgrade(self.jni)
    }

    fn release(&self, weak: Weak) {
        weak.release(self.jni);
    }

    fn tag(&self, object: &Local<'env>) -> Option<i64> {
        self.jvmti.tag(object).ok()
    }

    fn set_tag(&self, object: &Local<'env>, tag: i64) -> Option<()> {
        self.jvmti.set_tag(object, tag).ok()
    }

    fn threads(&self) -> Vec<(ThreadRef, Option<Local<'env>>)> {
        let (jvmti, jni, ids) = (self.jvmti, self.jni, ThreadIds::new(self.vm));
        let threads = jvmti.all_threads(jni).unwrap_or_default();
        jni.expect_locals(2 * threads.len());
        let threads = Vec::from_iter(threads.iter().filter_map(|thread| {
            let ThreadInfo { name, role, context_loader } = jvmti.thread_info(jni, thread).ok()?;
            let tid = ids.as_ref()?.of(jni, thread)?;
            Some((ThreadRef { tid, name: Some(name.into()), role }, context_loader))
        }));
        // The ids are trusted only if this thread's is among them.
        let is_sound = threads.iter().any(|(it, _)| it.tid == process::thread_id());
        if is_sound { threads } else { Vec::new() }
    }

    fn running_methods(&self) -> Vec<usize> {
        self.jvmti.running_methods(self.jni).unwrap_or_default()
    }

    fn loaded_classes(&self) -> Vec<Local<'env>> {
        self.jvmti.loaded_classes(self.jni).unwrap_or_default()
    }

    fn state(&self, class: &Weak) -> Option<ClassState> {
        self.jvmti.weak_class_state(class).ok()
    }

    fn state_of(&self, class: &Local<'env>) -> Option<ClassState> {
        self.jvmti.class_state(class).ok()
    }

    fn name(&self, class: &Local<'env>) -> Option<String> {
        self.jvmti.class_name(class)
    }

    fn is_interface(&self, class: &Local<'env>) -> Option<bool> {
        self.jvmti.is_interface(class).ok()
    }

    fn supertypes(&self, class: &Local<'env>) -> Option<Vec<Local<'env>>> {
        let Self { jvmti, jni, .. } = *self;
        let superclass = jvmti
            .superclass(jni, class)
            .filter(|superclass| jvmti.superclass(jni, superclass).is_some());
        Some(superclass.into_iter().chain(jvmti.interfaces(jni, class).ok()?).collect())
    }

    fn initializer(&self, class: &Local<'env>) -> Option<Initializer> {
        let method = self.jvmti.initializer(class)?;
        Some(Initializer {
            method: method.key(),
            is_empty: self.jvmti.bytecode_size(method) == Some(1),
        })
    }

    fn has_concrete_instance_method(&self, class: &Local<'env>) -> Option<bool> {
        self.jvmti.has_concrete_instance_method(class).ok()
    }

    fn source(&self, class: &Local<'env>) -> Option<String> {
        self.jvmti.code_source(self.jni, class)
    }

    fn is_klass(&self, class: &Local<'env>, klass: usize) -> Option<bool> {
        let reader =
            self.klass_reader.get_or_init(|| self.capture.klass_reader(self.jni)).as_ref()?;
        Some(reader.klass(self.jvmti, self.jni, class) == Some(klass))
    }

    fn loader(&self, class: &Local<'env>) -> Option<Option<Local<'env>>> {
        self.jvmti.class_loader(self.jni, class).ok()
    }

    fn built_in(&mut self, loader: &Local<'env>) -> Option<LoaderKey> {
        if let Some((_, key)) =
            self.built_in.iter().find(|(known, _)| self.jni.is_same(known, loader))
        {
            return Some(key.clone());
        }
        // Only custom loaders have a tag, and asking for one is cheaper than asking for a name.
        self.tag(loader).filter(|&tag| tag == 0)?;
        let key = LoaderKey::built_in(&self.name(&self.jni.class_of(loader)?)?)?;
        self.built_in.push((self.jni.global(loader)?, key.clone()));
        Some(key)
    }

    fn describe(&self, loader: &Local<'env>) -> Option<LoaderKey> {
        let class = self.name(&self.jni.class_of(loader)?)?;
        Some(LoaderKey::Custom {
            class,
            name: self.jvmti.loader_name(self.jni, loader),
            home: None,
        })
    }
}
