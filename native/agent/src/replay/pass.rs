//! One pass through entries: finds each one's loaders, and replays its class in each of them.

use rustc_hash::FxHashMap;
use zinit_profile::{Action, Entry, LoaderKey, Outcome, escape};

use super::Replay;
use super::dependents::Dependents;
use super::group::SeenThreads;
use super::loaders::Loaders;
use super::reflection::Reflection;
use super::sightings::{Id, is_for_one_class};
use super::tally::EntryResult;
use crate::jvmti::{Jni, Local, Object};
use crate::log;

/// An entry on its way through replay.
pub struct Task {
    /// Its number in the profile.
    pub number: u64,
    pub entry: Entry,
    pub is_excluded: bool,
    /// For a bare name: the newest loader that has been asked for it in vain.
    pub asked_up_to: Option<Id>,
}

/// Whether entries are tried for the first time, or again because a loader has arrived.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Attempt {
    First,
    Later,
}

impl Task {
    pub fn may_need_custom_loader(&self) -> bool {
        let Entry { loader, context, name, .. } = &self.entry;
        let is_custom = |key: &LoaderKey| matches!(key, LoaderKey::Custom { .. });
        loader.as_ref().map_or(!is_jdk_name(name), is_custom) || context.iter().any(is_custom)
    }
}

pub struct Pass<'a, 'env> {
    replay: &'static Replay,
    jni: Jni<'env>,
    reflection: &'a Reflection<'env>,
    loaders: &'a mut Loaders,
    dependents: &'a mut Dependents,
    attempt: Attempt,
    has_surveyed: bool,
    keys: Vec<&'a LoaderKey>,
    matches: FxHashMap<LoaderKey, (Vec<Id>, bool)>,
    threads: SeenThreads,
}

/// Names that no custom loader has, so that an unknown one merely comes from another JDK.
pub fn is_jdk_name(name: &str) -> bool {
    ["java.", "jdk.", "sun."].iter().any(|package| name.starts_with(package))
}

impl<'a, 'env> Pass<'a, 'env> {
    /// `keys` are the descriptions of custom loaders in all the entries.
    pub fn new(
        replay: &'static Replay,
        jni: Jni<'env>,
        reflection: &'a Reflection<'env>,
        loaders: &'a mut Loaders,
        dependents: &'a mut Dependents,
        attempt: Attempt,
        keys: &'a [LoaderKey],
    ) -> Self {
        let (keys, threads) = (keys.iter().collect(), SeenThreads::take(jni));
        Self {
            replay,
            jni,
            reflection,
            loaders,
            dependents,
            attempt,
            has_surveyed: attempt == Attempt::Later,
            keys,
            matches: FxHashMap::default(),
            threads,
        }
    }

    pub fn run(&mut self, task: &mut Task) -> EntryResult {
        let entry = &task.entry;
        if task.is_excluded {
            return Outcome::Excluded.into();
        }
        self.replay.worker.now_in(Some(&entry.name));
        let result = match &entry.loader {
            None => self.in_any_loader(entry, &mut task.asked_up_to),
            Some(LoaderKey::Boot) => self.in_loader(entry, None),
            Some(LoaderKey::Platform | LoaderKey::App) => {
                self.in_loader(entry, Some(&self.reflection.app))
            }
            Some(key) => self.in_described_loaders(entry, key),
        };
        self.replay.worker.now_in(None);
        result
    }

    fn in_any_loader(&mut self, entry: &Entry, asked_up_to: &mut Option<Id>) -> EntryResult {
        let mut result = EntryResult::from(Outcome::NotFound);
        if asked_up_to.is_none() {
            for loader in self.reflection.class_path_loaders() {
                if result.outcome == Outcome::NotFound {
                    result = result.weightier(self.in_loader(entry, Some(loader)));
                }
            }
        }
        if result.outcome == Outcome::NotFound && !is_jdk_name(&entry.name) {
            self.survey();
            let unasked = self.loaders.newer_than(asked_up_to.unwrap_or(0));
            *asked_up_to = Some(self.loaders.newest());
            result = result.weightier(self.in_loaders(entry, &unasked));
        }
        result
    }

    fn in_described_loaders(&mut self, entry: &Entry, key: &LoaderKey) -> EntryResult {
        self.find_through_context(entry, key);
        let (ids, is_certain) = self.resolve(key);
        let result = self.in_loaders(entry, &ids);
        if result.outcome == Outcome::NotFound && !is_certain {
            Outcome::NoLoader.into()
        } else {
            result
        }
    }

    /// In a module system, a library's loader may have done nothing yet. The application's loader leads to it.
    fn find_through_context(&mut self, entry: &Entry, key: &LoaderKey) -> Option<()> {
        let LoaderKey::Custom { class, .. } = key else { return None };
        let context = entry.context.as_ref().filter(|&context| context != key)?;
        if self.attempt == Attempt::Later
            || self.matches.contains_key(key)
            || is_for_one_class(class)
        {
            return None;
        }
        self.survey();
        self.loaders.matching(key, &self.keys).0.is_empty().then_some(())?;
        let context = self.context_loader(context)?;
        let class = self.reflection.load(&entry.name, Some(&context)).ok()?;
        let definer = self.reflection.default_context(&class)?;
        self.replay.sightings.add_at_once(self.jni, &definer);
        self.loaders.take_news(self.replay, self.jni, &self.keys);
        Some(())
    }

    fn in_loaders(&mut self, entry: &Entry, ids: &[Id]) -> EntryResult {
        ids.iter().fold(Outcome::NotFound.into(), |result: EntryResult, &id| {
            match self.loaders.get(self.jni, id) {
                Some(loader) => result.weightier(self.in_loader(entry, Some(&loader))),
                None => result,
            }
        })
    }

    fn in_loader(&mut self, entry: &Entry, loader: Option<&Object>) -> EntryResult {
        let reflection = self.reflection;
        let class = match reflection.load(&entry.name, loader) {
            Ok(class) => class,
            Err(result) => return result,
        };
        if reflection.is_initialized(&class) {
            return Outcome::AlreadyDone.into();
        }
        let jvmti = || self.replay.inspector.jvmti();
        if entry.action == Action::Link
            || self.replay.mode == Action::Link
            || self.dependents.hold_back(entry, loader, self.jni, reflection, jvmti)
        {
            return reflection.link(&class);
        }
        let custom;
        let context = match &entry.context {
            Some(LoaderKey::Boot) => None,
            Some(LoaderKey::Platform) => reflection.platform.as_deref(),
            Some(LoaderKey::App) => Some(&*reflection.app),
            Some(key) => {
                custom = self.context_loader(key);
                // Under another context loader the initializer could fail, and for good.
                if custom.is_none() {
                    return reflection.link(&class).weightier(Outcome::NoLoader.into());
                }
                custom.as_deref()
            }
            None => {
                custom = reflection.default_context(&class);
                // A plan would have named any other. The application's threads start with the system loader.
                let usual =
                    if entry.loader.is_some() { &reflection.app } else { &reflection.system };
                custom.as_deref().or(Some(usual))
            }
        };
        let result = reflection.initialize(&entry.name, &class, loader, context);
        self.warn_of_new_threads(&entry.name);
        result
    }

    fn context_loader(&mut self, key: &LoaderKey) -> Option<Local<'env>> {
        let (ids, _) = self.resolve(key);
        ids.into_iter().find_map(|id| self.loaders.get(self.jni, id))
    }

    fn resolve(&mut self, key: &LoaderKey) -> (Vec<Id>, bool) {
        if let Some(known) = self.matches.get(key) {
            return known.clone();
        }
        let LoaderKey::Custom { class, home, .. } = key else { return Default::default() };
        self.survey();
        let mut found = self.loaders.matching(key, &self.keys);
        let (ids, is_certain) = &found;
        // Paths change between runs, so a near fit will do unless a better one could have gone unseen.
        let is_missing = ids.is_empty()
            || (!is_certain && home.is_some() && !self.loaders.has_seen_application());
        if is_missing && self.attempt == Attempt::First && !is_for_one_class(class) {
            self.loaders.walk_heap(self.replay, self.jni, &self.keys);
            found = self.loaders.matching(key, &self.keys);
        }
        self.matches.insert(key.clone(), found.clone());
        found
    }

    /// Only an entry that needs a custom loader has them looked for.
    fn survey(&mut self) {
        if !std::mem::replace(&mut self.has_surveyed, true) {
            self.loaders.survey(self.replay, self.jni, &self.keys);
        }
    }

    fn warn_of_new_threads(&mut self, class: &str) {
        let started = self.threads.newcomers(self.jni);
        self.replay.for_proof.note_threads(class, &started);
        if let [first, others @ ..] = &started[..] {
            let more = if others.is_empty() {
                String::new()
            } else {
                format!(" and {} more", others.len())
            };
            log::warn(format_args!(
                "{} started the thread {first:?}{more} during replay. Such a thread is a daemon unless \
                 its creator says otherwise: if that matters, only link the class",
                escape(class)
            ));
        }
    }
}
