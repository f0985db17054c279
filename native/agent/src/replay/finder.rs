//! Finds the live loaders that an entry's descriptions mean, or else those that stand in for them in another layout.

use rustc_hash::FxHashMap;
use zinit_formats::{Entry, LoaderKey};

use super::loaders::Loaders;
use super::reflection::Reflection;
use super::registry::{Id, is_for_one_class};
use crate::jvmti::Local;

/// How often one pass asks a loader on the off chance. A module system has hundreds, and a miss is slow.
const MOST_GUESSES: usize = 2000;

/// Whether entries are tried for the first time, or again because a loader has arrived.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Attempt {
    First,
    Later,
}

/// How far the live loaders have been looked for.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Survey {
    None,
    /// Only among the threads' context loaders, which never takes a JVMTI environment.
    Contexts,
    Whole,
}

pub struct Finder<'a, 'env> {
    reflection: &'a Reflection<'env>,
    loaders: &'a mut Loaders,
    pub attempt: Attempt,
    survey: Survey,
    keys: Vec<&'a LoaderKey>,
    matches: FxHashMap<LoaderKey, (Vec<Id>, bool)>,
    /// For a description that did not lead to a class, the loaders that have had one in its place.
    stand_ins: FxHashMap<LoaderKey, Vec<Id>>,
    guesses: usize,
}

impl<'a, 'env> Finder<'a, 'env> {
    /// `keys` are the descriptions of custom loaders in all the entries.
    pub fn new(
        reflection: &'a Reflection<'env>,
        loaders: &'a mut Loaders,
        attempt: Attempt,
        keys: &'a [LoaderKey],
    ) -> Self {
        let survey = if attempt == Attempt::Later { Survey::Whole } else { Survey::None };
        let (keys, (matches, stand_ins, guesses)) = (keys.iter().collect(), Default::default());
        Self { reflection, loaders, attempt, survey, keys, matches, stand_ins, guesses }
    }

    /// `None` if the loader has been collected or stopped.
    pub fn get(&self, id: Id) -> Option<Local<'env>> {
        self.loaders.get(self.reflection.jni, id)
    }

    /// For a bare name: the loaders that came after `asked_up_to`, which is then moved on.
    pub fn unasked(&mut self, asked_up_to: &mut Option<Id>) -> Vec<Id> {
        self.survey(Survey::Whole);
        self.loaders.newer_than(asked_up_to.replace(self.loaders.newest()).unwrap_or(0))
    }

    /// The loaders that the entry's own description means, and whether that is certain.
    pub fn described(&mut self, entry: &Entry, key: &LoaderKey) -> (Vec<Id>, bool) {
        self.find_through_context(entry, key);
        self.resolve(key)
    }

    pub fn context_loader(&mut self, key: &LoaderKey) -> Option<Local<'env>> {
        let (ids, _) = self.resolve(key);
        ids.into_iter().find_map(|id| self.get(id))
    }

    /// A custom loader that has a class of this name, although `key` does not mean it.
    pub fn stand_in(&mut self, name: &str, key: &LoaderKey) -> Option<Local<'env>> {
        self.survey(Survey::Contexts);
        let known = self.stand_ins.get(key).cloned().unwrap_or_default();
        let mut others = self.loaders.newer_than(0);
        // One of the described class is a twin, such as another web application's, and the right one may yet come.
        others.retain(|&id| !known.contains(&id) && !self.loaders.is_of_class(id, key));
        others.truncate(MOST_GUESSES.saturating_sub(self.guesses));
        for &id in known.iter().chain(&others) {
            let is_guess = others.contains(&id);
            self.guesses += usize::from(is_guess);
            if let Some(loader) =
                self.get(id).filter(|it| self.reflection.load(name, Some(it)).is_ok())
            {
                self.stand_ins.entry(key.clone()).or_default().extend(is_guess.then_some(id));
                return Some(loader);
            }
        }
        None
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
        self.survey(Survey::Whole);
        self.loaders.matching(key, &self.keys).0.is_empty().then_some(())?;
        let context = self.context_loader(context)?;
        let class = self.reflection.load(&entry.name, Some(&context)).ok()?;
        let definer = self.reflection.default_context(&class)?;
        let Reflection { watch, jni, .. } = *self.reflection;
        watch.registry.add_at_once(jni, &definer);
        self.loaders.take_updates(watch, jni, &self.keys);
        Some(())
    }

    fn resolve(&mut self, key: &LoaderKey) -> (Vec<Id>, bool) {
        if let Some(known) = self.matches.get(key) {
            return known.clone();
        }
        let LoaderKey::Custom { .. } = key else { return Default::default() };
        self.survey(Survey::Whole);
        let found = self.loaders.matching(key, &self.keys);
        self.matches.insert(key.clone(), found.clone());
        found
    }

    /// Only an entry that needs a custom loader has them looked for.
    fn survey(&mut self, wanted: Survey) {
        if self.survey < wanted {
            self.survey = wanted;
            let look =
                if wanted == Survey::Whole { Loaders::survey } else { Loaders::add_contexts };
            look(self.loaders, self.reflection.watch, self.reflection.jni, &self.keys);
        }
    }
}
