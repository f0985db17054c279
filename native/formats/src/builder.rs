//! Growing a [`Profile`] record by record, in the reader and in the running agent alike.

use rustc_hash::FxHashSet;

use crate::{
    Bound, Boundaries, Class, ClassId, Init, Link, LoaderId, Nanos, Profile, Record, ReplayedEntry,
    Tid,
};

impl Profile {
    pub fn apply(&mut self, record: Record<'_>) {
        self.is_cut = self.format_version.is_some()
            && self.end_reason.is_none()
            && !matches!(record, Record::Observed { .. } | Record::End { .. });
        match record {
            Record::ZingProfile { version } => {
                _ = self.zing_version.get_or_insert_with(|| version.into_owned())
            }
            Record::VmStart { stamp } => {
                self.vm_start.get_or_insert(stamp);
                std::mem::take(&mut self.pending.ahead_of_vm_start)
                    .into_iter()
                    .for_each(|early| self.apply(early));
            }
            Record::Class { id, loader, name } => {
                let class = self.classes.entry(id).or_default();
                (class.id, class.loader, class.name) = (id, loader, name.into_owned());
            }
            Record::ClassLoad { stamp, id } => {
                if let Some(at) = self.time_or_defer(stamp, Record::ClassLoad { stamp, id }) {
                    self.class(id).loaded_at.get_or_insert(at);
                }
            }
            Record::ClassInit { stamp, id, has_initializer, has_default_methods, tid } => {
                let again =
                    Record::ClassInit { stamp, id, has_initializer, has_default_methods, tid };
                if let Some(start) = self.time_or_defer(stamp, again) {
                    self.begin_init(id, start, has_initializer, has_default_methods, tid);
                }
            }
            Record::ClassInitEnd { stamp, id, tid } => {
                if let Some(end) =
                    self.time_or_defer(stamp, Record::ClassInitEnd { stamp, id, tid })
                    && let Some(index) = self.class(id).init
                    && self.inits[index].bound.is_none()
                {
                    self.inits[index].end = Some(end);
                }
            }

            Record::Format { version } => self.format_version = Some(version),
            Record::Process(process) => self.process = Some(*process),
            Record::Jvm(setup) => self.jvm = Some(*setup),
            Record::Engine(engine) => self.engine = Some(engine),
            Record::Attach { at } => self.attached_at = Some(at),
            Record::Cached => self.is_cached = true,
            Record::Deferred => self.is_deferred = true,
            Record::Watch { moment, window } => {
                (self.awaited_moment, self.window) = (Some(moment.into_owned()), Some(window));
            }
            Record::Stacks(depths) => self.stack_depths = Some(depths),
            Record::LoadStart { at } => self.load_start = Some(at),
            Record::Loader { id, key } => _ = self.loaders.insert(id, key),
            Record::Source { id, url } => _ = self.sources.insert(id, url.into_owned()),
            Record::Origin { id, source, generated } => {
                let class = self.class(id);
                (class.source, class.generated) = (source, generated);
            }
            Record::Supertypes { id, supertypes } => self.class(id).supertypes = supertypes,
            Record::Thread { tid, name } if name.is_empty() => _ = self.threads.remove(&tid),
            Record::Thread { tid, name } => _ = self.threads.insert(tid, name.into()),
            Record::Context { tid, loader } => _ = self.pending.contexts.insert(tid, loader),
            Record::Frame { id, frame } => _ = self.frames.insert(id, frame),
            Record::Link { id, at, tid, for_use, context, stack } => {
                self.pending.contexts.extend(context.map(|context| (tid, context)));
                self.class(id).link = Some(Link { at, tid, for_use, context, stack });
            }
            Record::Role { id, role } => self.class(id).role = role,
            Record::Cut { id } => self.class(id).has_cut_stack = true,
            Record::Bound { id, bound } => self.pending.next_bound = Some((id, bound)),
            Record::Earlier { id } => self.class(id).initialized_before_attach = true,
            Record::Failure { id, .. } => self.class(id).failed = true,
            Record::Unload { id, at } => self.class(id).unloaded_at = Some(at),
            Record::Span(span) => {
                self.span_threads.push(self.threads.get(&span.tid).cloned());
                self.spans.push(span);
            }
            Record::Compilation(compilation) => self.compilations.push(compilation),
            Record::Warmup(run) => self.warmup = Some(run),
            Record::Replayer { tid } => self.replayers.push(tid),
            Record::Entry { number, entry } => {
                self.replayed
                    .insert(number, ReplayedEntry { entry: *entry, outcome: None, cause: None });
            }
            Record::Outcome { number, at, outcome, cause } => {
                if let Some(replayed) = self.replayed.get_mut(&number) {
                    (replayed.outcome, replayed.cause) =
                        (Some((at, outcome)), cause.map(Into::into));
                }
            }
            Record::Lost { at, count } => {
                self.lost_events = self.lost_events.saturating_add(count);
                self.losses
                    .push(Bound { earliest: self.pending.last_heartbeat.min(at), latest: at });
            }
            Record::Hold { at } => {
                (self.held_at, self.released_at) = (self.held_at.or(Some(at)), None)
            }
            Record::Release { at } => self.released_at = Some(at),
            Record::Shutdown { at } => _ = self.shutdown.get_or_insert(at),
            Record::Observed { at } => {
                self.observe(at);
                self.pending.last_heartbeat = at;
            }
            Record::End { at, reason } => {
                self.observe(at);
                self.end_reason = Some(reason);
            }
        }
    }

    /// Forgets what can no longer change a list or plan, so that a JVM that defines classes for
    /// weeks needs bounded memory. `boundaries` is `None` while load start is still to come.
    pub fn forget_settled(
        &mut self,
        boundaries: Option<Boundaries>,
        loader_lives: impl Fn(LoaderId) -> bool,
    ) {
        let is_late = |at: Nanos| boundaries.is_some_and(|boundaries| boundaries.is_late(at));
        let window_end = boundaries.and_then(|boundaries| boundaries.window_end());
        let may_become_late = window_end.is_none_or(|end| self.observed_until <= end);
        let mut listed = FxHashSet::default();
        let mut matters = |class: &'_ Class, key| {
            let init = self.init_of(class);
            let times = [
                class.loaded_at,
                class.link.as_ref().map(|link| link.at),
                init.map(|init| init.start),
            ];
            let happened_late = times.into_iter().flatten().any(is_late);
            match (init, class.unloaded_at) {
                (_, Some(_)) => happened_late && class.unlistable().is_none() && listed.insert(key),
                (None, None) => {
                    happened_late || (may_become_late && !class.initialized_before_attach)
                }
                (Some(init), None) => {
                    let is_running = init.end.is_none() && init.bound.is_none();
                    happened_late || is_running || self.replayers.contains(&init.tid)
                }
            }
        };
        let keep: FxHashSet<ClassId> = (self.classes.values())
            .filter(|class| {
                matters(class, (&class.name, self.loader_of(class), class.init.is_some()))
            })
            .map(|class| class.id)
            .collect();

        self.classes.retain(|id, _| keep.contains(id));
        self.inits.retain(|init| keep.contains(&init.class));
        for (index, init) in self.inits.iter().enumerate() {
            self.classes[&init.class].init = Some(index);
        }
        self.spans.retain(|span| {
            is_late(span.start) && span.class.is_none_or(|class| keep.contains(&class))
        });
        // The agent's own model has no names of threads, so these are all alike.
        self.span_threads.truncate(self.spans.len());
        let contexts = self.inits.iter().filter_map(|init| init.context);
        let in_use: FxHashSet<LoaderId> =
            self.classes.values().map(|class| class.loader).chain(contexts).collect();
        self.loaders.retain(|id, _| in_use.contains(id) || loader_lives(*id));
        self.pending.contexts.retain(|_, context| self.loaders.contains_key(context));
    }

    fn begin_init(
        &mut self,
        id: ClassId,
        start: Nanos,
        has_initializer: bool,
        has_default_methods: bool,
        tid: Tid,
    ) {
        let bound = self
            .pending
            .next_bound
            .take()
            .filter(|(bounded, _)| *bounded == id)
            .map(|(_, bound)| bound);
        let index = self.inits.len();
        let last_seen = self.pending.contexts.get(&tid).copied();
        let class = self.class(id);
        class.init.get_or_insert(index);
        // The sweep reports a class after the fact, when its thread may have moved on.
        let context = if bound.is_some() {
            class.link.as_ref().and_then(|link| link.context)
        } else {
            last_seen
        };
        let thread = self.threads.get(&tid).cloned();
        self.inits.push(Init {
            class: id,
            start,
            end: None,
            bound,
            has_initializer,
            has_default_methods,
            tid,
            thread,
            context,
        });
    }

    fn class(&mut self, id: ClassId) -> &mut Class {
        // The agent numbers classes from 1, so the hash table is rarely needed.
        let place = (id as usize).wrapping_sub(1);
        if self.classes.get_index(place).is_some_and(|(&found, _)| found == id) {
            return &mut self.classes[place];
        }
        self.classes.entry(id).or_insert_with(|| Class {
            id,
            name: format!("unknown(id={id})"),
            ..Class::default()
        })
    }

    /// `None` until VmStart has come, which then applies `record` again.
    fn time_or_defer(&mut self, stamp: u64, record: Record<'static>) -> Option<Nanos> {
        let Some(vm_start) = self.vm_start else {
            self.pending.ahead_of_vm_start.push(record);
            return None;
        };
        let at = stamp.saturating_sub(vm_start);
        self.observe(at);
        Some(at)
    }

    fn observe(&mut self, at: Nanos) {
        self.observed_until = self.observed_until.max(at);
    }
}
