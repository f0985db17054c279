//! The custom loaders that replay may call, held weakly, and the ways to find them.

use std::collections::BTreeMap;

use zinit_formats::LoaderKey;

use super::definers::Definers;
use super::group;
use super::inspector::Inspector;
use super::loader_fields::{self, StopSigns};
use super::matching::{self, LoaderInfo};
use super::registry::{Id, LoaderRegistry, Update};
use crate::hotspot::{LoaderObserver, stop_watching_loaders, watch_loaders};
use crate::jvmti::{JdkField, Jni, Jvmti, Local, Object, Value, Weak, method};

/// Where loaders are learnt of.
#[derive(Clone, Copy)]
pub struct LoaderWatch {
    pub observer: &'static dyn LoaderObserver,
    pub registry: &'static LoaderRegistry,
    pub inspector: &'static Inspector,
}

#[derive(Default)]
pub struct Loaders {
    live: BTreeMap<Id, Live>,
    newest: Id,
    /// The agent has watched the JVM from its start, and has forgotten nothing since.
    has_seen_all: bool,
    definers: Option<&'static Definers>,
}

struct Live {
    loader: Weak,
    info: LoaderInfo,
    stop_signs: StopSigns,
    has_urls: bool,
}

impl Loaders {
    /// Must precede the application's main method.
    pub fn watch_from_start(&mut self, watch: LoaderWatch, precedes_all_classes: bool) {
        self.has_seen_all =
            watch_loaders(watch.inspector.vm, watch.observer) && precedes_all_classes;
    }

    pub fn newest(&self) -> Id {
        self.newest
    }

    pub fn newer_than(&self, id: Id) -> Vec<Id> {
        self.live.range(id + 1..).map(|(&id, _)| id).collect()
    }

    /// `None` if the loader has been collected or stopped.
    pub fn get<'env>(&self, jni: Jni<'env>, id: Id) -> Option<Local<'env>> {
        self.live.get(&id)?.get(jni)
    }

    pub fn is_of_class(&self, id: Id, key: &LoaderKey) -> bool {
        self.live.get(&id).is_some_and(|live| is_described(&live.info.class, &[key]))
    }

    /// The loaders that `key` means, and whether that is certain. Stopped ones count, lest a twin take their entries.
    pub fn matching(&self, key: &LoaderKey, all_keys: &[&LoaderKey]) -> (Vec<Id>, bool) {
        let (ids, info): (Vec<Id>, Vec<&LoaderInfo>) =
            self.live.iter().map(|(&id, live)| (id, &live.info)).unzip();
        let found = matching::best_match(key, all_keys, &info);
        (found.loaders.iter().map(|&index| ids[index]).collect(), found.is_certain)
    }

    /// Adds the loaders that have been asked for a class or are a thread's context loader, and their parents.
    pub fn survey(&mut self, watch: LoaderWatch, jni: Jni<'_>, keys: &[&LoaderKey]) {
        let registry = watch.registry;
        let has_seen_all = std::mem::take(&mut self.has_seen_all) && registry.has_seen_any();
        // First, so that no loader can come between the survey and the watch.
        if !watch_loaders(watch.inspector.vm, watch.observer) {
            self.definers =
                self.definers.or_else(|| Definers::new(watch.inspector.vm, watch.observer));
            self.definers.inspect(|definers| definers.watch());
        }
        if let Some(jvmti) = (!has_seen_all).then(|| watch.inspector.jvmti()).flatten() {
            ask_jvmti(watch, jvmti, jni, !keys.is_empty());
        }
        // Before the contexts are taken up, so that no loader can come unnoticed between the two.
        registry.await_arrivals();
        self.add_contexts(watch, jni, keys);
    }

    /// Adds the threads' context loaders, which never takes a JVMTI environment.
    pub fn add_contexts(&mut self, watch: LoaderWatch, jni: Jni<'_>, keys: &[&LoaderKey]) {
        let _ = group::for_each_thread(jni, |thread| {
            jni.context_loader(thread).inspect(|context| watch.registry.add_context(jni, context));
        });
        self.take_updates(watch, jni, keys);
    }

    /// Adds the loaders that have been registered since the last call, and drops those that have been collected.
    pub fn take_updates(&mut self, watch: LoaderWatch, jni: Jni<'_>, keys: &[&LoaderKey]) {
        let (live, collected) = std::mem::take(&mut self.live)
            .into_iter()
            .partition(|(_, live)| !live.loader.is_cleared(jni));
        self.live = live;
        release(jni, collected);

        for Update { id, loader, class, homes } in watch.registry.take_updates(jni) {
            if id > self.newest {
                self.newest = id;
                self.live.extend(Live::new(jni, &loader, class).map(|live| (id, live)));
            }
            self.live
                .get_mut(&id)
                .into_iter()
                .for_each(|live| live.info.homes.extend_from_slice(&homes));
        }
        for live in self.live.values_mut() {
            if is_described(&live.info.class, keys) && !std::mem::replace(&mut live.has_urls, true)
            {
                let urls = live.get(jni).map(|loader| urls(jni, &loader));
                live.info.homes.extend(urls.into_iter().flatten());
            }
        }
    }

    /// For when no entry waits.
    pub fn forget(&mut self, watch: LoaderWatch, jni: Jni<'_>) {
        self.has_seen_all = false;
        stop_watching_loaders();
        self.definers.inspect(|definers| definers.stop());
        watch.registry.forget(jni);
        release(jni, std::mem::take(&mut self.live));
    }
}

impl Live {
    fn new(jni: Jni<'_>, loader: &Object, class: String) -> Option<Self> {
        if !loader_fields::is_constructed(jni, loader) {
            return None;
        }
        Some(Self {
            info: LoaderInfo { class, name: jni.loader_name(loader), homes: Vec::new() },
            stop_signs: StopSigns::of(jni, loader),
            has_urls: false,
            loader: jni.weak(loader)?,
        })
    }

    fn get<'env>(&self, jni: Jni<'env>) -> Option<Local<'env>> {
        self.loader.upgrade(jni).filter(|loader| !self.stop_signs.show_stopped(jni, loader))
    }
}

/// For the loaders that were used before the agent watched.
fn ask_jvmti(watch: LoaderWatch, jvmti: Jvmti, jni: Jni<'_>, wants_homes: bool) {
    for class in jvmti.loaded_classes(jni).unwrap_or_default() {
        if let Ok(Some(loader)) = jvmti.class_loader(jni, &class) {
            match wants_homes.then(|| jvmti.code_source(jni, &class)).flatten() {
                Some(home) => watch.registry.add_home(jni, &loader, home),
                None => watch.registry.add(jni, &loader),
            }
        }
    }
    // The JVM knows a loader's unnamed module once it has looked a class up in that loader.
    // They are not held as locals, which JDK 11's -Xcheck:jni would count against any event that this causes.
    let modules = Vec::from_iter(jvmti.all_modules(jni).iter().filter_map(|it| jni.weak(it)));
    for module in modules {
        static LOADER: JdkField = JdkField::new(c"loader", c"Ljava/lang/ClassLoader;");
        let loader = module.upgrade(jni).and_then(|it| LOADER.object(jni, &it));
        loader.inspect(|loader| watch.registry.add(jni, loader));
        module.release(jni);
    }
}

fn is_described(loader_class: &str, keys: &[&LoaderKey]) -> bool {
    keys.iter().any(|key| matches!(key, LoaderKey::Custom { class, .. } if class == loader_class))
}

fn urls(jni: Jni<'_>, loader: &Object) -> Vec<String> {
    let mut urls = Vec::new();
    if let Ok(array) =
        jni.call(loader, method!("getURLs", "()[Ljava/net/URL;"), &[]).and_then(Value::object)
    {
        let _ = jni.for_each(&array, |url| urls.extend(jni.url_text(url)));
    }
    urls
}

fn release(jni: Jni<'_>, loaders: BTreeMap<Id, Live>) {
    loaders.into_values().for_each(|live| live.loader.release(jni));
}
