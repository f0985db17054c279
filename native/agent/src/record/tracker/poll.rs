//! Polling class states, which finds the initializations that no engine saw, and dating them.

use itertools::Itertools;
use zinit_formats::{Bound, ClassId, Engine, Nanos, Record};

use super::Tracker;
use crate::events::{Stack, ThreadRef};
use crate::jvmti::ClassState;
use crate::record::jvm::Jvm;

/// Asking whether a class has an initializer makes method ids, which HotSpot keeps even after the
/// class is unloaded. So only this many unloadable classes are asked while an engine runs; after
/// them, an empty initializer, which the VM skips, is taken for none.
pub const INSPECTIONS: u32 = 20_000;

struct Found {
    id: ClassId,
    has_failed: bool,
    seen_at: Nanos,
}

impl<J: Jvm> Tracker<J> {
    /// Polls the classes that are due. `boundary` is asked after the poll, since one may have passed during it.
    pub fn sweep_due(&mut self, is_in_window: bool, boundary: impl Fn() -> Option<Nanos>) {
        let now = self.jvm.now();
        let fresh = self.schedule.take_fresh(now);
        let found = self.poll(fresh.iter().map(|fresh| fresh.id));
        self.record_found(found, boundary());
        self.schedule.put_back_fresh(&self.classes, fresh, now);

        if let Some(round) = self.schedule.take_round(now, is_in_window) {
            // CPU time, so that losing the core does not put off the next round.
            let began = self.jvm.cpu_time();
            let found = self.poll(round.iter().copied());
            self.schedule.put_back_round(&self.classes, round, now);
            self.schedule.set_round_cost(self.jvm.cpu_time().saturating_sub(began));
            self.record_found(found, boundary());
        }
    }

    /// Polls every class. One that may lie on either side of `boundary` is put on the likelier.
    pub fn sweep_all(&mut self, boundary: Option<Nanos>) {
        self.catch_up();
        let found = self.poll(self.classes.all_pending().into_iter());
        self.record_found(found, boundary);
    }

    /// Notes the initializers on a link's stack that began unseen. A poll finds one only once it has ended, which
    /// would put it behind the classes that it pulled in.
    pub(super) fn saw_initializers(&mut self, stack: &Stack, at: Nanos, thread: &ThreadRef) {
        if self.engine == Engine::Hotspot {
            return;
        }
        let initializers = stack.0.iter().filter(|(method, _)| method.name == "<clinit>");
        for (nesting, (method, _)) in (1..).zip(initializers) {
            // A frame does not tell classes of one name apart.
            let only = self.classes.pending_named(&method.class).map(|(id, _)| id).exactly_one();
            if let Some(pending) = only.ok().and_then(|id| self.classes.pending_mut(id)) {
                pending.seen_running.get_or_insert_with(|| (at - nesting, thread.clone()).into());
            }
        }
    }

    fn poll(&mut self, ids: impl Iterator<Item = ClassId>) -> Vec<Found> {
        let began_at = self.jvm.now();
        let finished = ids.filter_map(|id| {
            let pending = self.classes.pending_mut(id)?;
            match self.jvm.state(pending.weak.as_ref()?)? {
                ClassState::Loaded => pending.not_before = pending.not_before.max(began_at),
                ClassState::Linked => pending.last_poll = Some(began_at),
                state @ (ClassState::Initialized | ClassState::Failed) => {
                    return Some(Found {
                        id,
                        has_failed: state == ClassState::Failed,
                        seen_at: self.jvm.now(),
                    });
                }
            }
            None
        });
        finished.collect()
    }

    fn record_found(&mut self, mut found: Vec<Found>, boundary: Option<Nanos>) {
        if found.is_empty() {
            return;
        }
        // An engine queues the beginning before the state changes, so what is left after this, it did not see.
        self.catch_up();
        found.sort_by_key(|found| self.classes.pending(found.id).map(|pending| pending.not_before));
        found.into_iter().for_each(|found| _ = self.record_one(&found, boundary));
    }

    fn record_one(&mut self, found: &Found, boundary: Option<Nanos>) -> Option<()> {
        let &Found { id, has_failed, seen_at } = found;
        self.classes.pending(id)?;
        if self.was_running_at_census(id) {
            self.mark_earlier(id, has_failed.then_some(seen_at));
            return Some(());
        }
        self.learn_hierarchy(id);
        // Its own initialization never began.
        let failed_with_supertype =
            has_failed && self.classes.ancestors(id).any(|ancestor| ancestor.has_failed);
        if !failed_with_supertype {
            let has_initializer = self.has_initializer(id);
            let (at, bound, thread) = self.estimate(id, seen_at, has_initializer, boundary)?;
            self.sink.write(Record::Bound { id, bound });
            self.write_init(id, at, has_initializer, &thread);
            let end = if has_initializer { bound.latest } else { at };
            self.sink.write(Record::ClassInitEnd {
                stamp: self.sink.stamp(end),
                id,
                tid: thread.tid,
            });
        }
        if has_failed {
            self.sink.write(Record::Failure { id, at: seen_at });
            self.classes.get_mut(id)?.has_failed = true;
        }
        self.release(id);
        Some(())
    }

    fn has_initializer(&mut self, id: ClassId) -> bool {
        let Some(known) = self.classes.get(id) else { return false };
        if !known.is_permanent && self.engine != Engine::Sweep && !self.has_lost_events {
            let Some(left) = self.inspections_left.checked_sub(1) else { return false };
            self.inspections_left = left;
        }
        self.upgrade(id).is_some_and(|class| self.jvm.initializer(&class).is_some())
    }

    /// When and on which thread a class most likely began, and the bound that is certain.
    fn estimate(
        &self,
        id: ClassId,
        seen_at: Nanos,
        has_initializer: bool,
        boundary: Option<Nanos>,
    ) -> Option<(Nanos, Bound, ThreadRef)> {
        let pending = self.classes.pending(id)?;
        // An initializer may have been running through any number of polls.
        let last_poll = pending.last_poll.filter(|_| !has_initializer);
        let earliest = pending.not_before.max(last_poll.unwrap_or(0)).min(seen_at);
        let bound = Bound { earliest, latest: seen_at };

        // Supertypes go first, and the order of a list depends on it.
        let supertypes = self
            .classes
            .ancestors(id)
            .filter_map(|ancestor| ancestor.ran)
            .filter(|&(began, _)| began >= pending.not_before);
        let after_supertypes = supertypes
            .map(|(began, ended)| ended.filter(|&ended| ended <= seen_at).unwrap_or(began))
            .max();
        let floor = earliest.max(after_supertypes.unwrap_or(0)).min(seen_at);

        // A class in use is initialized straight after it is linked; an interface may only have been linked as a supertype.
        let is_class = self.classes.is_class(id);
        let is_prompt = pending.last_poll.is_none();
        if let Some(link) =
            pending.link.as_ref().filter(|link| is_prompt || (link.for_use && is_class))
        {
            return Some((floor, bound, link.thread.clone()));
        }
        if let Some((at, thread)) = pending.seen_running.as_deref() {
            return Some(((*at).max(earliest).min(seen_at), bound, thread.clone()));
        }
        let likelier_before = |&boundary: &Nanos| {
            floor < boundary && boundary < seen_at && boundary - floor >= seen_at - boundary
        };
        Some((boundary.filter(likelier_before).unwrap_or(seen_at), bound, ThreadRef::default()))
    }
}
