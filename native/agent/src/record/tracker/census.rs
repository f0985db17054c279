//! Joining a JVM that is already running: after an attach, or at load start.
//!
//! The application may be waiting, so the [`Census`] only notes the state of each class. Finding out which class each
//! one is comes afterwards, and events wait in their queue until then.

use rustc_hash::FxHashSet;
use zinit_formats::{ClassId, Engine, Nanos, Record};

use super::Tracker;
use crate::events::ThreadRef;
use crate::jvmti::ClassState;
use crate::record::jvm::Jvm;

pub struct Census<O> {
    /// Every event from this time on is queued.
    pub at: Nanos,
    classes: Vec<(O, ClassState)>,
    threads: Vec<(ThreadRef, Option<O>)>,
}

impl<J: Jvm> Tracker<J> {
    /// The engine must be running.
    pub fn take_census(&mut self) -> Census<J::Object> {
        // Now, since a thread that has ended by the time of `apply_census` no longer tells its id.
        let threads = self.jvm.threads();
        let classes = self.jvm.loaded_classes().into_iter();
        let classes = classes.filter_map(|class| self.jvm.state_of(&class).map(|it| (class, it)));
        let classes = classes.collect();
        if self.engine != Engine::Hotspot {
            self.running_at_census = Some(FxHashSet::from_iter(self.jvm.running_methods()));
        }
        Census { at: self.jvm.now(), classes, threads }
    }

    /// What the census found initialized is never late.
    pub fn apply_census(&mut self, census: Census<J::Object>) {
        // A thread that initializes a class without linking one tells neither its name nor its context loader.
        for (thread, context) in census.threads {
            self.threads.saw(&thread);
            let context = self.loaders.id(&mut self.jvm, context.as_ref(), &mut self.sink);
            self.threads.contexts.extend(context.map(|context| (thread.tid, context)));
        }
        self.complete_until = census.at;
        let mut finished = Vec::new();
        // HotSpot lists the oldest classes last, and a loader's home is that of its first class.
        for (class, state) in census.classes.into_iter().rev() {
            let Some(id) = self.register(&class) else { continue };
            let Some(known) = self.classes.get_mut(id) else { continue };
            known.census_at = Some(census.at);
            match (state, &mut known.pending) {
                // It will tell of its link itself.
                (ClassState::Loaded, _) | (_, None) => {}
                (ClassState::Linked, Some(pending)) => {
                    pending.may_have_begun = true;
                    self.schedule.watch_fresh(id, 0);
                }
                _ => finished.push((id, state == ClassState::Failed)),
            }
        }
        // A class whose events came just ahead of the census keeps their times.
        self.catch_up();
        for (id, has_failed) in finished {
            if self.classes.pending(id).is_some_and(|pending| pending.link.is_none()) {
                self.mark_earlier(id, has_failed.then_some(census.at));
            }
        }
    }

    /// Whether the initializer of a class that the sweep found had begun by the census, and only ended later.
    pub(super) fn was_running_at_census(&self, id: ClassId) -> bool {
        let initializer = (self.classes.pending(id))
            .filter(|pending| pending.may_have_begun && pending.link.is_none())
            .and_then(|_| self.jvm.initializer(&self.upgrade(id)?));
        initializer.is_some_and(|initializer| match &self.running_at_census {
            Some(methods) => methods.contains(&initializer.method),
            // That engine sees every later one, unless the VM skips it for being empty.
            None => !initializer.is_empty && !self.has_lost_events,
        })
    }

    pub(super) fn mark_earlier(&mut self, id: ClassId, failed_at: Option<Nanos>) {
        if let Some(at) = failed_at {
            self.sink.write(Record::Failure { id, at });
            self.classes.get_mut(id).into_iter().for_each(|known| known.has_failed = true);
        } else {
            self.sink.write(Record::Earlier { id });
        }
        self.release(id);
    }
}
