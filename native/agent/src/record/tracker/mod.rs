//! Turning queued events into records, on the recorder's thread.
//!
//! The [`Tracker`] handles each event here. `identify` settles which class it is about and records a class when it is
//! first met, and `poll` looks for the initializations that no engine saw, and dates them. `census` joins a JVM that is
//! already running.

mod census;
mod identify;
mod poll;
#[cfg(test)]
mod tests;

use rustc_hash::{FxHashMap, FxHashSet};
use zinit_formats::{ClassId, Engine, FrameId, LoaderId, Nanos, Record, Role, Span, SpanKind, Tid};

use super::classes::{Classes, Link};
use super::jvm::Jvm;
use super::loaders::Loaders;
use super::sink::Sink;
use super::sources::Sources;
use super::sweep::Schedule;
use super::threads::Threads;
use crate::events::{ClassRef, Event, Linking, Subject, ThreadRef};
use crate::names;

pub struct Tracker<J: Jvm> {
    jvm: J,
    engine: Engine,
    pub sink: Sink,
    pub schedule: Schedule,
    classes: Classes<J::Weak>,
    loaders: Loaders,
    sources: Sources,
    /// Each thread's running initializers, innermost last. `None` is one of an unknown class.
    running: FxHashMap<Tid, Vec<Option<ClassId>>>,
    threads: Threads,
    last_frame: FrameId,
    /// Classes that were gone when the recorder met them.
    unloaded_early: Vec<ClassId>,
    /// Every class loaded before this time is known.
    complete_until: Nanos,
    has_lost_events: bool,
    inspections_left: u32,
    /// The methods that were on a stack at the census. The hotspot engine needs none.
    running_at_census: Option<FxHashSet<usize>>,
}

impl<J: Jvm> Tracker<J> {
    pub fn new(jvm: J, engine: Engine, mut sink: Sink) -> Self {
        sink.write(Record::Engine(engine));
        Self {
            jvm,
            engine,
            loaders: Loaders::new(&mut sink),
            sink,
            schedule: Schedule::default(),
            classes: Classes::new(),
            sources: Sources::default(),
            running: FxHashMap::default(),
            threads: Threads::default(),
            last_frame: 0,
            unloaded_early: Vec::new(),
            complete_until: 0,
            has_lost_events: false,
            inspections_left: poll::INSPECTIONS,
            running_at_census: None,
        }
    }

    /// Handles all that has happened so far. Returns whether there was anything.
    pub fn catch_up(&mut self) -> bool {
        let began_at = self.jvm.now();
        // Taken first, so that all of a dead class's events are handled before its unloading.
        let freed = self.jvm.take_freed_tags();
        let unloaded_early = std::mem::take(&mut self.unloaded_early);
        let lost = self.jvm.take_lost();
        if lost > 0 {
            self.has_lost_events = true;
            self.sink.write(Record::Lost { at: began_at, count: lost });
        }
        let handled = self.jvm.take_events().map(|event| self.handle(event)).count();
        if lost > 0 {
            self.register_loaded();
        }
        self.complete_until = began_at;

        let unloaded = freed.into_iter().flat_map(|tag| match identify::hidden_class(tag) {
            Some(id) => vec![id],
            None => {
                self.schedule.forget_loader(tag as LoaderId);
                self.loaders.collected(tag as LoaderId)
            }
        });
        for id in unloaded.chain(unloaded_early).collect::<Vec<_>>() {
            self.release(id);
            if self.classes.remove(id) {
                self.sink.write(Record::Unload { id, at: began_at });
            }
        }
        handled > 0
    }

    pub fn forget_settled(&mut self, boundaries: Option<zinit_formats::Boundaries>) {
        self.sink.forget_settled(boundaries, |loader| self.loaders.lives(loader));
    }

    /// Gives back the JVM's references, for a recording that ends before the JVM does.
    pub fn release_all(&mut self) {
        self.classes.all_pending().into_iter().for_each(|id| self.release(id));
        self.jvm.take_events().flat_map(Event::into_weaks).for_each(|weak| self.jvm.release(weak));
    }

    fn handle(&mut self, event: Event<J::Weak>) {
        match event {
            Event::Loaded { class, at, tid, generated } => {
                _ = self.loaded(class, at, tid, generated)
            }
            Event::Linked(linking) => _ = self.linked(*linking),
            Event::Compiled(compilation) => self.sink.write(Record::Compilation(*compilation)),
            Event::ThreadStarted(thread) => self.threads.saw(&thread),
            Event::Began { subject, at, tid } => {
                let id = self.began(subject, at, self.threads.last_seen(tid));
                self.running.entry(tid).or_default().push(id);
            }
            Event::Ended { at, tid, threw } => _ = self.ended(at, tid, threw),
            Event::Span { kind, start, end, tid, class_symbol } => {
                let thread = self.threads.last_seen(tid);
                self.spanned(kind, start, end, &thread, class_symbol.as_deref())
            }
        }
    }

    fn loaded(
        &mut self,
        class: ClassRef<J::Weak>,
        at: Nanos,
        tid: Tid,
        generated: bool,
    ) -> Option<()> {
        let id = self.identify(class, at, generated, |known| !known.is_load_recorded)?;
        let known = self.classes.get_mut(id)?;
        // Older JDKs repeat the event for each loader that merely asks for the class.
        let was_there_before =
            known.census_at.is_some_and(|census| census < at) && !known.name.contains('/');
        if std::mem::replace(&mut known.is_load_recorded, true) || was_there_before {
            return None;
        }
        if let Some(pending) = &mut known.pending {
            pending.load = Some((at, tid));
        }
        self.schedule.saw_activity(known.loader, at);
        self.sink.write(Record::ClassLoad { stamp: self.sink.stamp(at), id });
        self.write_role(id, &self.threads.last_seen(tid));
        Some(())
    }

    fn linked(
        &mut self,
        Linking { class, at, thread, is_virtual, context, for_use, stack, kept_frames }: Linking<
            J::Weak,
        >,
    ) -> Option<()> {
        if !is_virtual {
            self.threads.saw(&thread);
        }
        let context = context.and_then(|weak| self.context_loader(weak));
        let id = self.identify(class, at, false, |known| !known.is_link_recorded)?;
        self.learn_hierarchy(id);
        self.threads.contexts.remove(&thread.tid);
        stack.iter().for_each(|stack| self.saw_initializers(stack, at, &thread));
        let is_cut = kept_frames > 0 && stack.as_ref().is_some_and(|it| it.0.len() > kept_frames);
        let frames = stack.map(|stack| {
            stack.frame_ids(kept_frames, |frame| {
                self.last_frame += 1;
                self.sink.write(Record::Frame { id: self.last_frame, frame });
                self.last_frame
            })
        });
        self.sink.write(Record::Link {
            id,
            at,
            tid: thread.tid,
            for_use,
            context,
            stack: frames.unwrap_or_default(),
        });
        self.write_role(id, &thread);
        if is_cut {
            self.sink.write(Record::Cut { id });
        }

        let known = self.classes.get_mut(id)?;
        known.is_link_recorded = true;
        let pending = known.pending.as_mut()?;
        (pending.not_before, pending.link) = (at, Some(Link { thread, for_use }));
        self.schedule.saw_activity(known.loader, at);
        self.schedule.watch_fresh(id, at);
        Some(())
    }

    fn began(
        &mut self,
        subject: Subject<J::Weak>,
        at: Nanos,
        thread: ThreadRef,
    ) -> Option<ClassId> {
        let id = self.identify_subject(subject, at, thread.tid)?;
        self.learn_hierarchy(id);
        // Only the link event can name a virtual thread.
        let link = self
            .classes
            .pending(id)?
            .link
            .as_ref()
            .filter(|link| link.for_use && link.thread.tid == thread.tid);
        let thread = link.map_or(thread, |link| link.thread.clone());
        self.release(id);
        let known = self.classes.get_mut(id)?;
        known.ran = Some((at, None));
        self.schedule.saw_activity(known.loader, at);
        if let Some(loader) = self.threads.contexts.remove(&thread.tid) {
            self.sink.write(Record::Context { tid: thread.tid, loader });
        }
        self.write_init(id, at, true, &thread);
        Some(id)
    }

    fn ended(&mut self, at: Nanos, tid: Tid, threw: bool) -> Option<()> {
        let running = self.running.get_mut(&tid)?;
        let innermost = running.pop();
        if running.is_empty() {
            self.running.remove(&tid);
        }
        let id = innermost??;
        self.sink.write(Record::ClassInitEnd { stamp: self.sink.stamp(at), id, tid });
        if threw {
            self.sink.write(Record::Failure { id, at });
        }
        let known = self.classes.get_mut(id)?;
        (known.ran, known.has_failed) = (known.ran.map(|(began, _)| (began, Some(at))), threw);
        Some(())
    }

    fn spanned(
        &mut self,
        kind: SpanKind,
        start: Nanos,
        end: Nanos,
        thread: &ThreadRef,
        class_symbol: Option<&[u8]>,
    ) {
        // The call may have only looked the class up. If several defined it, the innermost did.
        let class = class_symbol.map(names::from_symbol).and_then(|name| {
            let mut candidates = self.classes.pending_named(&name).take(identify::MOST_CANDIDATES);
            let is_it = |(at, tid)| tid == thread.tid && at >= start;
            Some(candidates.find(|(_, pending)| pending.load.is_some_and(is_it))?.0)
        });
        if let Some(pending) = class.and_then(|id| self.classes.pending_mut(id)) {
            pending.load = None;
        }
        if thread.role == Role::Jvm && class.is_none() {
            return;
        }
        self.threads.record(thread, &mut self.sink);
        self.sink.write(Record::Span(Span { kind, start, end, tid: thread.tid, class }));
    }

    fn write_init(&mut self, id: ClassId, at: Nanos, has_initializer: bool, thread: &ThreadRef) {
        let hierarchy = self.classes.hierarchy(id);
        let has_default_methods = hierarchy.is_some_and(|hierarchy| hierarchy.has_default_methods);
        // Its superclass must be initialized by now, however long ago that was linked.
        if let Some(&superclass) = hierarchy.and_then(|hierarchy| hierarchy.supertypes.first())
            && self.classes.is_class(superclass)
            && self.classes.pending(superclass).is_some_and(|it| it.last_poll.is_some())
        {
            self.schedule.watch_fresh(superclass, at);
        }
        self.threads.record(thread, &mut self.sink);
        let stamp = self.sink.stamp(at);
        self.sink.write(Record::ClassInit {
            stamp,
            id,
            has_initializer,
            has_default_methods,
            tid: thread.tid,
        });
        self.write_role(id, thread);
    }

    fn write_role(&mut self, id: ClassId, thread: &ThreadRef) {
        let Some(known) = self.classes.get_mut(id).filter(|_| thread.name.is_some()) else {
            return;
        };
        // An application can put a thread of its own beside the JVM's.
        let is_guest = thread.role == Role::Jvm && !self.loaders.is_of_jdk(known.loader);
        let role = if is_guest { Role::Daemon } else { thread.role };
        if std::mem::replace(&mut known.role, role) != role {
            self.sink.write(Record::Role { id, role });
        }
    }

    /// A class whose initialization is not recorded yet, if it lives.
    fn upgrade(&self, id: ClassId) -> Option<J::Object> {
        self.jvm.upgrade(self.classes.pending(id)?.weak.as_ref()?)
    }

    fn release(&mut self, id: ClassId) {
        if let Some(weak) = self.classes.take_pending(id).and_then(|pending| pending.weak) {
            self.jvm.release(weak);
        }
    }
}
