//! One pass through entries: replays each one's class in the loaders that are found for it.

use std::time::Instant;

use zinit_formats::{Action, Entry, LoaderKey, Outcome, SealMismatch};

use super::child_threads;
use super::counts::EntryResult;
use super::dependents::Dependents;
use super::finder::{Attempt, Finder};
use super::reflection::Reflection;
use super::registry::{Id, is_for_one_class};
use super::seals::Seals;
use super::task::{Task, is_reserved};
use crate::jvmti::Object;

pub struct Pass<'a, 'env> {
    pub mode: Action,
    pub reflection: &'a Reflection<'env>,
    pub finder: Finder<'a, 'env>,
    pub dependents: &'a mut Dependents,
    pub seals: Seals<'a, 'env>,
    /// That of the task in hand.
    pub deadline: Option<Instant>,
}

/// Whether a loader is one that the entry means.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    Meant,
    /// Its class may be a mere namesake, so only a seal can vouch for it.
    StandIn,
}

impl Pass<'_, '_> {
    pub fn run(&mut self, task: &mut Task) -> EntryResult {
        self.deadline = task.deadline;
        let (entry, app) = (&task.entry, &*self.reflection.app);
        let (result, key) = match &entry.loader {
            _ if task.is_excluded => return Outcome::Excluded.into(),
            None => return self.in_any_loader(entry, &mut task.asked_up_to),
            Some(LoaderKey::Boot) => return self.in_loader(entry, None, Place::Meant),
            Some(LoaderKey::Platform) => return self.in_loader(entry, Some(app), Place::Meant),
            Some(key @ LoaderKey::App) => (self.in_loader(entry, Some(app), Place::Meant), key),
            Some(key @ LoaderKey::Custom { .. }) => (self.in_described_loaders(entry, key), key),
        };
        let is_absent = if *key == LoaderKey::App { Outcome::NotFound } else { Outcome::NoLoader };
        if result.outcome != is_absent || result.is_found || self.finder.attempt == Attempt::Later {
            return result;
        }
        match self.in_stand_in(entry, key) {
            Some(other) if other.is_found => {
                EntryResult { may_come_later: result.may_come_later, ..other }
            }
            _ => result,
        }
    }

    fn in_any_loader(&mut self, entry: &Entry, asked_up_to: &mut Option<Id>) -> EntryResult {
        let mut result = EntryResult::from(Outcome::NotFound);
        for loader in self.reflection.class_path_loaders().filter(|_| asked_up_to.is_none()) {
            if result.outcome == Outcome::NotFound {
                result = result.merge(self.in_loader(entry, Some(loader), Place::Meant));
            }
        }
        if result.outcome == Outcome::NotFound && !is_reserved(&entry.name) {
            let unasked = self.finder.unasked(asked_up_to);
            result = result.merge(self.in_loaders(entry, &unasked));
            result.may_come_later |= result.outcome == Outcome::NotFound;
        }
        result
    }

    fn in_described_loaders(&mut self, entry: &Entry, key: &LoaderKey) -> EntryResult {
        let (ids, is_certain) = self.finder.described(entry, key);
        let result = self.in_loaders(entry, &ids);
        if result.outcome == Outcome::NotFound && !is_certain {
            Outcome::NoLoader.into()
        } else {
            result
        }
    }

    /// A launcher's loader has the classes that another layout of the same build has on its class path.
    fn in_stand_in(&mut self, entry: &Entry, key: &LoaderKey) -> Option<EntryResult> {
        if let LoaderKey::Custom { class, .. } = key {
            if is_for_one_class(class) {
                return None;
            }
            let on_class_path = self.in_loader(entry, Some(&self.reflection.app), Place::StandIn);
            if on_class_path.is_found {
                return Some(on_class_path);
            }
        }
        let loader = self.finder.stand_in(&entry.name, key)?;
        Some(self.in_loader(entry, Some(&loader), Place::StandIn))
    }

    fn in_loaders(&mut self, entry: &Entry, ids: &[Id]) -> EntryResult {
        ids.iter().fold(Outcome::NotFound.into(), |result: EntryResult, &id| {
            match self.finder.get(id) {
                Some(loader) => result.merge(self.in_loader(entry, Some(&loader), Place::Meant)),
                None => result,
            }
        })
    }

    fn in_loader(&mut self, entry: &Entry, loader: Option<&Object>, place: Place) -> EntryResult {
        let class = match self.reflection.load(&entry.name, loader) {
            Ok(class) => class,
            Err(result) => return result,
        };
        // Only a bare name leaves open whose class it is.
        let of_class = || {
            self.reflection
                .key_of(self.reflection.jni.definer(&class).as_deref())
                .is_some_and(|it| it.is_of_jdk())
        };
        let is_of_jdk = entry.loader.as_ref().map_or_else(of_class, LoaderKey::is_of_jdk);
        EntryResult { is_found: true, is_of_jdk, ..self.prepare(entry, &class, loader, place) }
    }

    fn prepare(
        &mut self,
        entry: &Entry,
        class: &Object,
        loader: Option<&Object>,
        place: Place,
    ) -> EntryResult {
        let reflection = self.reflection;
        if !reflection.is_for_proof && reflection.is_initialized(class) {
            return Outcome::AlreadyDone.into();
        }
        if !entry.initializes()
            || self.mode == Action::Link
            || self.dependents.must_only_link(entry, loader, reflection)
        {
            return reflection.link(class);
        }
        let mismatch = match &entry.seal {
            Some(seal) => self.seals.check(&entry.name, seal, class).err(),
            None => (place == Place::StandIn).then_some(SealMismatch::Namesake),
        };
        let is_overdue = self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        if let Some(mismatch) = mismatch.or(is_overdue.then_some(SealMismatch::Timeout)) {
            return reflection.link(class).with_mismatch(mismatch);
        }
        let custom;
        // A proven initializer never looks at its context loader, so it need not wait for one.
        let context = match entry.context.as_ref().filter(|_| entry.action == Action::Init) {
            Some(LoaderKey::Boot) => None,
            Some(LoaderKey::Platform) => reflection.platform.as_deref(),
            Some(LoaderKey::App) => Some(&*reflection.app),
            Some(key @ LoaderKey::Custom { .. }) => {
                custom = self.finder.context_loader(key);
                // Under another context loader the initializer could fail, and for good.
                if custom.is_none() {
                    return reflection.link(class).merge(Outcome::NoLoader.into());
                }
                custom.as_deref()
            }
            None => {
                custom = reflection.default_context(class);
                // A plan would have named any other. The application's threads start with the system loader.
                let usual =
                    if entry.loader.is_some() { &reflection.app } else { &reflection.system };
                custom.as_deref().or(Some(usual))
            }
        };
        let initialize = || reflection.initialize(&entry.name, class, loader, context);
        match entry.action {
            // A proven one starts no thread.
            Action::Link => initialize(),
            Action::Init => child_threads::as_application(
                reflection.jni,
                &reflection.thread,
                entry.is_on_daemon,
                initialize,
            ),
        }
    }
}
