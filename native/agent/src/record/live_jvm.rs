//! The recorder's questions, put to the JVM that it runs in. No Java code is run to answer one.

use std::cell::OnceCell;
use std::time::Duration;

use zinit_formats::{LoaderKey, Nanos, Tid};

use super::jvm::{Initializer, Jvm, LiveThread};
use crate::clock;
use crate::engine::Capture;
use crate::events::{Event, Queue};
use crate::hotspot::{KlassReader, ThreadIds};
use crate::jvmti::{
    ClassState, CodeSources, Global, Jni, Jvmti, LOADER_NAME_FIELDS, LazyField, Local, Vm, Weak,
};
use crate::os::process;

pub struct LiveJvm<'env> {
    vm: Vm,
    jvmti: Jvmti,
    jni: Jni<'env>,
    queue: &'static Queue,
    capture: &'static Capture,
    built_in: Vec<(Global, LoaderKey)>,
    sources: CodeSources,
    loader_name: [LazyField; 2],
    klass_reader: OnceCell<Option<KlassReader>>,
}

impl<'env> LiveJvm<'env> {
    pub fn new(
        vm: Vm,
        jvmti: Jvmti,
        jni: Jni<'env>,
        queue: &'static Queue,
        capture: &'static Capture,
    ) -> Self {
        let (built_in, sources, loader_name, klass_reader) = Default::default();
        Self { vm, jvmti, jni, queue, capture, built_in, sources, loader_name, klass_reader }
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
        self.queue.drain()
    }

    fn take_lost(&self) -> u64 {
        self.queue.take_lost()
    }

    fn take_freed_tags(&self) -> Vec<i64> {
        self.capture.take_freed_tags()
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

    fn threads(&self) -> Vec<LiveThread<Local<'env>>> {
        let threads = self.jvmti.all_threads(self.jni).unwrap_or_default();
        self.jni.expect_locals(2 * threads.len());
        let describe = |object: Local<'env>| {
            let info = self.jvmti.thread_info(self.jni, &object).ok()?;
            Some(LiveThread {
                object,
                name: info.name,
                role: info.role,
                context: info.context_loader,
            })
        };
        threads.into_iter().filter_map(describe).collect()
    }

    fn tids(&self, threads: &[LiveThread<Local<'env>>]) -> Vec<Option<Tid>> {
        let Self { vm, jvmti, jni, .. } = *self;
        let ids = threads.first().and_then(|any| ThreadIds::new(vm, jvmti, jni, &any.object));
        let tids = threads.iter().map(|thread| ids.as_ref()?.of(jvmti, jni, &thread.object));
        let mut tids: Vec<_> = tids.collect();
        // The ids are trusted only if this thread's is among them.
        if !tids.contains(&Some(process::thread_id())) {
            tids.fill(None);
        }
        tids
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

    fn source(&mut self, class: &Local<'env>) -> Option<String> {
        self.sources.url(self.jvmti, self.jni, class)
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

    fn describe(&mut self, loader: &Local<'env>) -> Option<LoaderKey> {
        let Self { jvmti, jni, .. } = *self;
        let class = self.name(&jni.class_of(loader)?)?;
        let name = self.loader_name.iter_mut().zip(LOADER_NAME_FIELDS).find_map(|(field, name)| {
            field
                .of(jvmti, jni, loader, "java.lang.ClassLoader", name.to_str().ok()?)?
                .get_string(jni, loader)
        });
        Some(LoaderKey::Custom { class, name, home: None })
    }
}
