//! Which class an event is about, and what there is to say of a class when it is first met.

use zinit_formats::{ClassId, LoaderId, Nanos, Record, Tid};

use super::Tracker;
use crate::events::{ClassRef, Subject};
use crate::jvmti::ClassState;
use crate::names;
use crate::record::classes::{Hierarchy, Tracked};
use crate::record::jvm::Jvm;
use crate::record::loaders::{BOOT, GONE};

/// Bounds a search among classes of one name. An event is almost always about the newest.
pub const MOST_CANDIDATES: usize = 256;

/// A hidden class can be unloaded while its loader lives, so it has a tag of its own: its id, negated.
pub fn hidden_class(tag: i64) -> Option<ClassId> {
    (tag < 0).then(|| tag.unsigned_abs())
}

impl<J: Jvm> Tracker<J> {
    /// Registers every loaded class: those from before the events began, from an AOT cache, or whose events were lost.
    pub fn register_loaded(&mut self) {
        let classes = self.jvm.loaded_classes();
        let now = self.jvm.now();
        for class in classes.into_iter().rev() {
            let Some(id) = self.register(&class) else { continue };
            let Some(known) = self.classes.get_mut(id) else { continue };
            if !known.is_load_recorded {
                known.census_at.get_or_insert(now);
            }
            // A class that is not linked yet will say so itself.
            let unwatched = known
                .pending
                .as_ref()
                .filter(|pending| pending.link.is_none() && pending.last_poll.is_none());
            let state = unwatched.and_then(|pending| self.jvm.state(pending.weak.as_ref()?));
            if state.is_some_and(|state| state != ClassState::Loaded) {
                self.schedule.watch_fresh(id, 0);
            }
        }
    }

    /// If the class is gone, takes the newest of its name that `lacks` this event.
    pub(super) fn identify(
        &mut self,
        class: ClassRef<J::Weak>,
        at: Nanos,
        generated: bool,
        lacks: fn(&Tracked<J::Weak>) -> bool,
    ) -> Option<ClassId> {
        let ClassRef { name, weak } = class;
        let live = self.jvm.upgrade(&weak);
        let mut spare = Some(weak);
        let id = match live {
            Some(class) => self.register_as(&class, &name, &mut spare, at, generated),
            None => Some(self.register_unloaded(&name, at, lacks)),
        };
        spare.into_iter().for_each(|weak| self.jvm.release(weak));
        id
    }

    pub(super) fn identify_subject(
        &mut self,
        subject: Subject<J::Weak>,
        at: Nanos,
        tid: Tid,
    ) -> Option<ClassId> {
        match subject {
            Subject::Symbol { name, klass } => {
                self.identify_klass(&names::from_symbol(&name), klass, tid)
            }
            Subject::Class(class) => self.identify(class, at, false, |known| known.ran.is_none()),
        }
    }

    pub(super) fn context_loader(&mut self, loader: Option<J::Weak>) -> Option<LoaderId> {
        let Some(weak) = loader else { return Some(BOOT) };
        let loader = self.jvm.upgrade(&weak);
        self.jvm.release(weak);
        self.loaders.id(&mut self.jvm, Some(&loader?), &mut self.sink)
    }

    /// Records the supertypes of a linked class, once.
    pub(super) fn learn_hierarchy(&mut self, id: ClassId) {
        if self.classes.hierarchy(id).is_none()
            && let Some(class) = self.upgrade(id)
        {
            self.learn_hierarchy_of(id, &class);
        }
    }

    /// Returns whether it has default methods.
    fn learn_hierarchy_of(&mut self, id: ClassId, class: &J::Object) -> Option<bool> {
        if let Some(hierarchy) = &self.classes.get(id)?.hierarchy {
            return Some(hierarchy.has_default_methods);
        }
        let is_interface = self.jvm.is_interface(class)?;
        let mut has_default_methods = false;
        let mut supertypes = Vec::new();
        for supertype in self.jvm.supertypes(class)? {
            let Some(supertype_id) = self.register(&supertype) else { continue };
            has_default_methods |=
                self.learn_hierarchy_of(supertype_id, &supertype).unwrap_or(false);
            supertypes.push(supertype_id);
        }
        has_default_methods = has_default_methods
            || (is_interface && self.jvm.has_concrete_instance_method(class)?);
        self.classes.get_mut(id)?.hierarchy = Some(Hierarchy {
            supertypes: supertypes[..].into(),
            is_interface,
            has_default_methods,
        });
        if !supertypes.is_empty() {
            self.sink.write(Record::Supertypes { id, supertypes });
        }
        Some(has_default_methods)
    }

    fn identify_klass(&mut self, name: &str, klass: usize, tid: Tid) -> Option<ClassId> {
        let mut candidates = self.classes.pending_named(name).peekable();
        let newest = candidates.next()?;
        // After a loss the one candidate may be a twin of a class that was never announced.
        if candidates.peek().is_none() && !self.has_lost_events {
            return Some(newest.0);
        }
        let found = std::iter::once(newest).chain(candidates).find(|&(id, pending)| {
            self.upgrade(id)
                .and_then(|class| self.jvm.is_klass(&class, klass))
                .unwrap_or_else(|| pending.link.as_ref().is_some_and(|link| link.thread.tid == tid))
        });
        found.map(|(id, _)| id)
    }

    pub(super) fn register(&mut self, class: &J::Object) -> Option<ClassId> {
        let name = self.jvm.name(class)?;
        self.register_as(class, &name, &mut None, self.complete_until, false)
    }

    /// The class's id. If it is new, it is recorded, and takes `weak` or a new weak reference.
    fn register_as(
        &mut self,
        class: &J::Object,
        name: &str,
        weak: &mut Option<J::Weak>,
        not_before: Nanos,
        generated: bool,
    ) -> Option<ClassId> {
        let loader = self.jvm.loader(class)?;
        let loader = self.loaders.id(&mut self.jvm, loader.as_ref(), &mut self.sink)?;
        let is_hidden = name.contains('/');
        let known = if is_hidden {
            hidden_class(self.jvm.tag(class)?)
        } else {
            self.classes.find(loader, name)
        };
        if known.is_some() {
            return known;
        }
        let is_permanent = !is_hidden && self.loaders.is_permanent(loader);
        let id = self.classes.add(
            name,
            loader,
            is_permanent,
            weak.take().or_else(|| self.jvm.downgrade(class)),
            not_before,
        );
        self.sink.write(Record::Class { id, loader, name: name.into() });
        let mut source = None;
        if is_hidden {
            self.jvm.set_tag(class, -(id as i64));
        } else if loader != BOOT {
            let url = self.jvm.source(class);
            self.loaders.defined(loader, id, url.as_deref(), &mut self.sink);
            source = url.map(|url| self.sources.id(&url, &mut self.sink));
        }
        if source.is_some() || generated {
            self.sink.write(Record::Origin { id, source, generated });
        }
        Some(id)
    }

    fn register_unloaded(
        &mut self,
        name: &str,
        at: Nanos,
        lacks: fn(&Tracked<J::Weak>) -> bool,
    ) -> ClassId {
        let mut candidates = self.classes.pending_named(name).take(MOST_CANDIDATES);
        let earlier = candidates
            .find(|&(id, _)| self.classes.get(id).is_some_and(lacks) && self.upgrade(id).is_none());
        let earlier = earlier.map(|(id, _)| id);
        drop(candidates);
        earlier.unwrap_or_else(|| {
            let id = self.classes.add(name, GONE, false, None, at);
            self.sink.write(Record::Class { id, loader: GONE, name: name.into() });
            self.unloaded_early.push(id);
            id
        })
    }
}
