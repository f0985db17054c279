//! The custom loaders that have been seen in use, held weakly. The application's threads report them as they load
//! classes, so this takes no thread.
//!
//! Until the first replay looks, every loader counts that is asked for a class, or is the context loader of a thread that
//! asks: an embedded server's may never be more than that. Afterwards only those count that define a class. They are the
//! arrivals, for which entries may be waiting.

use std::hash::BuildHasher;
use std::sync::OnceLock;
use std::thread;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use zinit_formats::LoaderKey;

use super::loader_fields;
use crate::hotspot::identity_hash;
use crate::jvmti::{Global, Jni, Local, Object, Weak};

/// How long after a replay its entries go on waiting.
const ARRIVAL_TIMEOUT: Duration = Duration::from_secs(600);
/// A loader that is still defining classes is starting up, and replay would race with that.
const QUIET: Duration = Duration::from_millis(250);
const LONGEST_START: Duration = Duration::from_secs(10);

/// Ids rise in the order in which loaders are handed to replay.
pub type Id = u64;

#[derive(Default)]
pub struct LoaderRegistry {
    /// The platform's and the application's. They are known without a hash, which they would not otherwise get.
    built_in: [OnceLock<Global>; 2],
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    by_hash: FxHashMap<i32, Vec<Registered>>,
    /// Collected loaders are dropped whenever the table has doubled.
    size_after_pruning: usize,
    registered: u64,
    last_id: Id,
    /// `None` while nothing waits.
    watch_until: Option<Instant>,
    last_activity: Option<Instant>,
    is_announced: bool,
}

struct Registered {
    loader: Weak,
    /// `None` for a loader that no entry can mean.
    class: Option<String>,
    order: u64,
    id: Option<Id>,
    /// Hashes of the sources that it has defined classes from.
    sources: FxHashSet<u64>,
    new_homes: Vec<String>,
    is_arriving: bool,
    has_been_context: bool,
}

/// A loader that is new to replay, or has new homes.
pub struct Update<'env> {
    pub id: Id,
    pub loader: Local<'env>,
    pub class: String,
    pub homes: Vec<String>,
}

/// Reflection and Jasper make a loader for each class that they generate. Jasper's would define
/// any other JSP on request, and so run its initializer in a copy that nothing uses.
pub fn is_for_one_class(loader_class: &str) -> bool {
    ["sun.reflect.", "jdk.internal.reflect."]
        .iter()
        .any(|package| loader_class.starts_with(package))
        || loader_class == "org.apache.jasper.servlet.JasperLoader"
}

impl LoaderRegistry {
    /// Notes the loader and its parents.
    pub fn add(&self, jni: Jni<'_>, loader: &Object) {
        self.update(jni, loader, |_, _| ());
    }

    /// For a loader that replay itself has set to work, which so is not starting up.
    pub fn add_at_once(&self, jni: Jni<'_>, loader: &Object) {
        self.update(jni, loader, |known, _| known.is_arriving = false);
    }

    /// For a thread's context loader.
    pub fn add_context(&self, jni: Jni<'_>, loader: &Object) {
        self.update(jni, loader, |known, _| known.has_been_context = true);
    }

    pub fn has_been_context(&self, jni: Jni<'_>, loader: &Object) -> bool {
        let hash = identity_hash(jni, loader);
        self.state.lock().find(jni, hash, loader).is_some_and(|it| it.has_been_context)
    }

    pub fn add_home(&self, jni: Jni<'_>, loader: &Object, home: String) {
        self.update(jni, loader, |known, _| {
            if !known.new_homes.contains(&home) {
                known.new_homes.push(home);
            }
        });
    }

    pub fn was_asked(&self, jni: Jni<'_>, loader: &Object) {
        if self.state.lock().watch_until.is_none() {
            self.add(jni, loader);
            jni.current_context_loader().inspect(|context| self.add_context(jni, context));
        }
    }

    /// Returns whether the replay thread has to be called.
    pub fn has_defined(
        &self,
        jni: Jni<'_>,
        loader: &Object,
        source: &[u8],
        home: &dyn Fn() -> Option<String>,
    ) -> bool {
        let changes = self.update(jni, loader, |known, is_watching| {
            known.is_arriving |= is_watching && known.sources.is_empty();
            (known.is_arriving, known.sources.insert(FxBuildHasher.hash_one(source)))
        });
        let (is_arriving, is_new_source) = changes.unwrap_or_default();
        let home = is_new_source.then(home).flatten();
        home.into_iter().for_each(|home| self.add_home(jni, loader, home));
        if is_arriving && jni.current_context_loader().is_some_and(|it| jni.is_same(&it, loader)) {
            self.add_context(jni, loader);
        }

        let (mut state, now) = (self.state.lock(), Instant::now());
        if is_arriving {
            state.last_activity = Some(now);
        }
        let has_update = is_arriving || state.watch_until.is_some_and(|end| now >= end);
        has_update && !std::mem::replace(&mut state.is_announced, true)
    }

    /// Every JVM loads its main class through a built-in loader, so without one this JVM's loaders cannot be seen.
    pub fn has_seen_any(&self) -> bool {
        self.built_in.iter().any(|built_in| built_in.get().is_some())
    }

    pub fn await_arrivals(&self) {
        self.state.lock().watch_until = Some(Instant::now() + ARRIVAL_TIMEOUT);
    }

    pub fn awaits_arrivals(&self) -> bool {
        self.state.lock().watch_until.is_some_and(|end| Instant::now() < end)
    }

    /// Waits until the new loaders have gone quiet.
    pub fn let_arrivals_settle(&self) {
        let began = Instant::now();
        loop {
            let mut state = self.state.lock();
            let rest = state
                .last_activity
                .map_or(Duration::ZERO, |last| QUIET.saturating_sub(last.elapsed()));
            if rest.is_zero() || began.elapsed() >= LONGEST_START {
                state.is_announced = false;
                return state.by_hash.values_mut().flatten().for_each(|it| it.is_arriving = false);
            }
            drop(state);
            thread::sleep(rest);
        }
    }

    /// Oldest first. A loader that is still arriving is left for the next time.
    pub fn take_updates<'env>(&self, jni: Jni<'env>) -> Vec<Update<'env>> {
        let State { by_hash, last_id, .. } = &mut *self.state.lock();
        let mut changed: Vec<&mut Registered> = (by_hash.values_mut().flatten())
            .filter(|it| !it.is_arriving && (it.id.is_none() || !it.new_homes.is_empty()))
            .collect();
        changed.sort_by_key(|known| known.order);
        jni.expect_locals(changed.len());
        let news = changed.into_iter().filter_map(|known| {
            let (class, loader) = (known.class.clone()?, known.loader.upgrade(jni)?);
            let id = *known.id.get_or_insert_with(|| {
                *last_id += 1;
                *last_id
            });
            Some(Update { id, loader, class, homes: std::mem::take(&mut known.new_homes) })
        });
        news.collect()
    }

    pub fn forget(&self, jni: Jni<'_>) {
        let mut state = self.state.lock();
        let old = State { last_id: state.last_id, ..State::default() };
        let old = std::mem::replace(&mut *state, old);
        old.by_hash.into_values().flatten().for_each(|known| known.loader.release(jni));
    }

    /// `change` is also told whether arrivals are awaited. `None` for a loader that is of no interest.
    fn update<T>(
        &self,
        jni: Jni<'_>,
        loader: &Object,
        change: impl FnOnce(&mut Registered, bool) -> T,
    ) -> Option<T> {
        if self.is_built_in(jni, loader) {
            return None;
        }
        let hash = identity_hash(jni, loader);
        let mut state = self.state.lock();
        if state.find(jni, hash, loader).is_none() {
            // This runs Java code, which must not happen under the lock.
            drop(state);
            let class = loader_fields::class_name(jni, loader)?;
            let class = Some(class).filter(|class| !is_for_one_class(class));
            if let Some(parent) = class.as_ref().and_then(|_| jni.parent_loader(loader)) {
                self.add(jni, &parent);
            }
            state = self.state.lock();
            if state.find(jni, hash, loader).is_none() {
                state.insert(jni, hash, jni.weak(loader)?, class);
            }
        }
        let is_watching = state.watch_until.is_some();
        let known = state.find(jni, hash, loader).filter(|known| known.class.is_some())?;
        Some(change(known, is_watching))
    }

    fn is_built_in(&self, jni: Jni<'_>, loader: &Object) -> bool {
        let known = || self.built_in.iter().filter_map(OnceLock::get);
        if known().any(|built_in| jni.is_same(built_in, loader)) {
            return true;
        }
        let key = (known().count() < self.built_in.len())
            .then(|| LoaderKey::built_in(&loader_fields::class_name(jni, loader)?));
        let Some(key) = key.flatten() else { return false };
        let slot = &self.built_in[usize::from(key == LoaderKey::App)];
        if let Some(Err(spare)) = jni.global(loader).map(|loader| slot.set(loader)) {
            spare.release(jni);
        }
        true
    }
}

impl State {
    fn find(&mut self, jni: Jni<'_>, hash: i32, loader: &Object) -> Option<&mut Registered> {
        self.by_hash.get_mut(&hash)?.iter_mut().find(|it| it.loader.refers_to(jni, loader))
    }

    fn insert(&mut self, jni: Jni<'_>, hash: i32, loader: Weak, class: Option<String>) {
        if self.by_hash.len() >= 2 * self.size_after_pruning {
            self.by_hash.retain(|_, registry| {
                let collected = registry.extract_if(.., |it| it.loader.is_cleared(jni));
                collected.for_each(|known| known.loader.release(jni));
                !registry.is_empty()
            });
            self.size_after_pruning = self.by_hash.len();
        }
        self.registered += 1;
        self.by_hash.entry(hash).or_default().push(Registered {
            loader,
            class,
            order: self.registered,
            id: None,
            sources: FxHashSet::default(),
            new_homes: Vec::new(),
            is_arriving: false,
            has_been_context: false,
        });
    }
}
