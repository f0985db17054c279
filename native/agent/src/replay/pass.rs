//! One pass through entries: finds each one's loaders, and primes its class in each of them.

use rustc_hash::FxHashMap;
use zinit_profile::{Action, Entry, LoaderKey, Outcome, escape};

use super::Replay;
use super::group::Census;
use super::loaders::{Eyes, Id, Loaders};
use super::primer::Primer;
use super::tally::Verdict;
use crate::jvmti::{Jni, Local, Object};
use crate::log;

/// An entry on its way through replay.
pub struct Task {
    /// Its number in the profile.
    pub number: u64,
    pub entry: Entry,
    /// For a bare name: the newest loader that has been asked for it in vain.
    pub asked_up_to: Option<Id>,
}

/// How much has been done to find custom loaders. Each step costs more, and is taken only on need.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Search {
    NotBegun,
    Surveyed,
    Exhausted,
}

pub struct Pass<'a, 'env> {
    replay: &'a Replay,
    jni: Jni<'env>,
    primer: &'a Primer<'env>,
    loaders: &'a mut Loaders,
    search: Search,
    keys: Vec<&'a LoaderKey>,
    matches: FxHashMap<LoaderKey, (Vec<Id>, bool)>,
    census: Census,
}

/// Names that no custom loader has, so that an unknown one merely comes from another JDK.
pub fn is_jdk_name(name: &str) -> bool {
    ["java.", "jdk.", "sun."].iter().any(|package| name.starts_with(package))
}

impl<'a, 'env> Pass<'a, 'env> {
    /// `keys` are the descriptions of custom loaders in all the entries.
    pub fn new(
        replay: &'a Replay,
        jni: Jni<'env>,
        primer: &'a Primer<'env>,
        loaders: &'a mut Loaders,
        search: Search,
        keys: &'a [LoaderKey],
    ) -> Self {
        let (keys, census) = (keys.iter().collect(), Census::take(jni));
        Self { replay, jni, primer, loaders, search, keys, matches: FxHashMap::default(), census }
    }

    pub fn run(&mut self, task: &mut Task) -> Verdict {
        let entry = &task.entry;
        if self.replay.exclude.matches(&entry.name) {
            return Outcome::Excluded.into();
        }
        self.replay.worker.now_in(Some(&entry.name));
        let verdict = match &entry.loader {
            None => self.in_any_loader(entry, &mut task.asked_up_to),
            Some(LoaderKey::Boot) => self.in_loader(entry, None),
            Some(LoaderKey::Platform | LoaderKey::App) => {
                self.in_loader(entry, Some(&self.primer.app))
            }
            Some(key) => self.in_described_loaders(entry, key),
        };
        self.replay.worker.now_in(None);
        verdict
    }

    fn in_any_loader(&mut self, entry: &Entry, asked_up_to: &mut Option<Id>) -> Verdict {
        let mut verdict = Verdict::from(Outcome::NotFound);
        if asked_up_to.is_none() {
            verdict = self.in_loader(entry, Some(&self.primer.app));
        }
        while verdict.outcome == Outcome::NotFound && !is_jdk_name(&entry.name) {
            let unasked = self.loaders.newer_than(asked_up_to.unwrap_or(0));
            if self.search != Search::NotBegun && !unasked.is_empty() {
                let newest = self.loaders.newest();
                verdict = verdict.weightier(self.in_loaders(entry, &unasked));
                if verdict.outcome == Outcome::NotFound {
                    *asked_up_to = Some(newest);
                }
            } else if !self.search_further() {
                asked_up_to.get_or_insert(0);
                break;
            }
        }
        verdict
    }

    fn in_described_loaders(&mut self, entry: &Entry, key: &LoaderKey) -> Verdict {
        let (ids, is_certain) = self.resolve(key);
        let verdict = self.in_loaders(entry, &ids);
        if verdict.outcome == Outcome::NotFound && !is_certain {
            Outcome::NoLoader.into()
        } else {
            verdict
        }
    }

    fn in_loaders(&mut self, entry: &Entry, ids: &[Id]) -> Verdict {
        ids.iter().fold(Outcome::NotFound.into(), |verdict: Verdict, &id| {
            match self.loaders.get(self.jni, id) {
                Some(loader) => verdict.weightier(self.in_loader(entry, Some(&loader))),
                None => verdict,
            }
        })
    }

    fn in_loader(&mut self, entry: &Entry, loader: Option<&Object>) -> Verdict {
        let primer = self.primer;
        let class = match primer.load(&entry.name, loader) {
            Ok(class) => class,
            Err(verdict) => return verdict,
        };
        if primer.is_initialized(&class) {
            return Outcome::AlreadyDone.into();
        }
        if entry.action == Action::Link || self.replay.mode == Action::Link {
            return primer.link(&class);
        }
        let custom;
        let context = match &entry.context {
            Some(LoaderKey::Boot) => None,
            Some(LoaderKey::Platform) => primer.platform.as_deref(),
            Some(LoaderKey::App) => Some(&*primer.app),
            Some(key) => {
                custom = self.context_loader(key);
                // Under another context loader the initializer could fail, and for good.
                if custom.is_none() {
                    return primer.link(&class).weightier(Outcome::NoLoader.into());
                }
                custom.as_deref()
            }
            None => {
                custom = primer.default_context(&class);
                custom.as_deref().or(Some(&primer.app))
            }
        };
        let verdict = primer.initialize(&entry.name, &class, loader, context);
        self.warn_of_new_threads(&entry.name);
        verdict
    }

    fn context_loader(&mut self, key: &LoaderKey) -> Option<Local<'env>> {
        let (ids, _) = self.resolve(key);
        ids.into_iter().find_map(|id| self.loaders.get(self.jni, id))
    }

    fn resolve(&mut self, key: &LoaderKey) -> (Vec<Id>, bool) {
        if let Some(known) = self.matches.get(key) {
            return known.clone();
        }
        let has_home = matches!(key, LoaderKey::Custom { home: Some(_), .. });
        loop {
            let (ids, is_certain) = self.loaders.matching(key, &self.keys);
            let is_good =
                self.search != Search::NotBegun && (is_certain || (!has_home && !ids.is_empty()));
            if is_good || !self.search_further() {
                self.matches.insert(key.clone(), (ids.clone(), is_certain));
                return (ids, is_certain);
            }
        }
    }

    /// Returns whether there was a step left to take.
    fn search_further(&mut self) -> bool {
        let jvmti =
            (self.search != Search::Exhausted).then(|| self.replay.inspector.jvmti()).flatten();
        let Some(jvmti) = jvmti else { return false };
        let eyes = Eyes { jni: self.jni, jvmti, primer: self.primer };
        if self.search == Search::NotBegun {
            // First, so that no loader can come between the survey and the watch.
            self.replay.arrivals.watch(jvmti);
            self.loaders.survey(eyes, !self.keys.is_empty());
            self.search = Search::Surveyed;
        } else {
            self.loaders.walk_heap(eyes, self.replay.most_gib_to_walk);
            self.search = Search::Exhausted;
        }
        true
    }

    fn warn_of_new_threads(&mut self, class: &str) {
        if let [first, others @ ..] = &self.census.newcomers(self.jni)[..] {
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
