//! When each linked class is next asked whether it has been initialized.
//!
//! Asking keeps a class alive for the current GC cycle. So every class is polled briefly after
//! it is linked; then a permanent one joins the rounds, while any other is left in peace until
//! its loader is active, or a boundary comes.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::time::Duration;

use rustc_hash::{FxHashMap, FxHashSet};
use zinit_formats::{ClassId, LoaderId, MILLISECOND, Nanos, SECOND};

use super::classes::Classes;

/// How long a class is fresh. The gap between its polls doubles until then.
const FRESH_FOR: Nanos = 100 * MILLISECOND;
/// The gap between rounds while the window is open, and otherwise.
const WINDOW_GAP: Nanos = 50 * MILLISECOND;
const GAP: Nanos = 200 * MILLISECOND;
const LONGEST_GAP: Nanos = 15 * SECOND;
/// Gaps grow so that rounds take no more than one part in this many of a core.
const REST_PER_WORK: Nanos = 2500;
/// The same within a second of a class event in the window, when a closer time is worth more.
const BUSY_REST_PER_WORK: Nanos = 200;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Fresh {
    due: Nanos,
    pub id: ClassId,
    linked_at: Nanos,
}

#[derive(Default)]
pub struct Schedule {
    fresh: BinaryHeap<Reverse<Fresh>>,
    permanent: Vec<ClassId>,
    dormant: FxHashMap<LoaderId, Vec<ClassId>>,
    active: FxHashSet<LoaderId>,
    last_activity: Nanos,
    last_round: Nanos,
    round_cost: Nanos,
}

impl Schedule {
    pub fn watch_fresh(&mut self, id: ClassId, linked_at: Nanos) {
        // Initialization is moments behind the link event: a poll at once would miss it.
        self.fresh.push(Reverse(Fresh { due: linked_at + MILLISECOND, id, linked_at }));
    }

    pub fn saw_activity(&mut self, loader: LoaderId, at: Nanos) {
        self.last_activity = at;
        if self.dormant.contains_key(&loader) {
            self.active.insert(loader);
        }
    }

    pub fn forget_loader(&mut self, loader: LoaderId) {
        self.dormant.remove(&loader);
    }

    pub fn has_fresh(&self) -> bool {
        !self.fresh.is_empty()
    }

    pub fn next_round(&self, is_in_window: bool) -> Nanos {
        let shortest = if is_in_window { WINDOW_GAP } else { GAP };
        let is_busy = is_in_window && self.last_round < self.last_activity + SECOND;
        let rest_per_work = if is_busy { BUSY_REST_PER_WORK } else { REST_PER_WORK };
        self.last_round + (self.round_cost * rest_per_work).clamp(shortest, LONGEST_GAP)
    }

    pub fn take_fresh(&mut self, now: Nanos) -> Vec<Fresh> {
        std::iter::from_fn(|| if self.fresh.peek()?.0.due <= now { self.fresh.pop() } else { None })
            .map(|fresh| fresh.0)
            .collect()
    }

    /// The classes of a round, if one is due.
    pub fn take_round(&mut self, now: Nanos, is_in_window: bool) -> Option<Vec<ClassId>> {
        (self.next_round(is_in_window) <= now).then(|| {
            let mut round = std::mem::take(&mut self.permanent);
            round.extend(
                self.active.drain().filter_map(|loader| self.dormant.remove(&loader)).flatten(),
            );
            round
        })
    }

    pub fn put_back_round<W>(&mut self, classes: &Classes<W>, round: Vec<ClassId>, now: Nanos) {
        self.last_round = now;
        round.into_iter().for_each(|id| self.retire(classes, id));
    }

    pub fn set_round_cost(&mut self, cost: Duration) {
        self.round_cost = cost.as_nanos() as Nanos;
    }

    pub fn put_back_fresh<W>(&mut self, classes: &Classes<W>, fresh: Vec<Fresh>, now: Nanos) {
        for fresh in fresh.into_iter().filter(|fresh| classes.pending(fresh.id).is_some()) {
            match now.saturating_sub(fresh.linked_at) {
                age @ ..FRESH_FOR => self.fresh.push(Reverse(Fresh { due: now + age, ..fresh })),
                _ => self.retire(classes, fresh.id),
            }
        }
    }

    /// Drops a class that is no longer pending.
    fn retire<W>(&mut self, classes: &Classes<W>, id: ClassId) {
        match classes.get(id).filter(|known| known.pending.is_some()) {
            Some(known) if known.is_permanent => self.permanent.push(id),
            // A hidden class may be garbage however active its loader is.
            Some(known) if !known.name.contains('/') => {
                self.dormant.entry(known.loader).or_default().push(id)
            }
            _ => {}
        }
    }
}
