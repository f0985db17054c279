//! Replay order: the class that the application asked for, then those that it pulled in.
//!
//! Entering an initializer cycle from its other end leaves a static field unset for good, so the
//! order is that of the recording. The exception is a supertype, which starts ahead of the
//! subtype that was the trigger.

use std::cmp::Reverse;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::{Class, ClassId, Init, MILLISECOND, Nanos, Profile, Timeline};

/// The longest pause that still counts as "at once": a thread can lose its core for this long.
const AT_ONCE: Nanos = 50 * MILLISECOND;
/// Bounds the walk through a hierarchy that a damaged file made huge.
const MOST_ANCESTORS: usize = 256;

/// Everything here indexes [`Profile::inits`].
pub(crate) struct ReplayOrder {
    /// The chosen initializations, in replay order.
    pub sequence: Vec<usize>,
    /// The subtype or the running initializer that caused each one.
    pub pulled_in_by: Vec<Option<usize>>,
    /// Whether each one is in `sequence`.
    pub is_chosen: Vec<bool>,
}

/// Initializations in a row on one thread that the last of them, `head`, caused.
struct Run {
    head: usize,
    start: Nanos,
    /// The subtype must have been linked by this time to be the cause.
    linked_by: Nanos,
    is_exact: bool,
}

impl ReplayOrder {
    pub fn of(profile: &Profile, timeline: &Timeline, chosen: impl Fn(&Init) -> bool) -> Self {
        let inits = &profile.inits;
        let mut pulled_in_by: Vec<_> =
            timeline.activities[..inits.len()].iter().map(|init| init.enclosing_init).collect();
        let mut sort_keys = Vec::new();
        let mut siblings: FxHashMap<_, Vec<Run>> = FxHashMap::default();
        let is_chosen: Vec<bool> = inits.iter().map(chosen).collect();
        for &index in timeline.by_thread.iter().filter(|&&it| is_chosen.get(it) == Some(&true)) {
            let init = &inits[index];
            let latest = init.bound.map_or(init.start, |bound| bound.latest);
            let mut run = Run {
                head: index,
                start: init.start,
                linked_by: latest,
                is_exact: init.bound.is_none(),
            };
            let mut rank = 0;
            let earlier = siblings.entry((init.tid, pulled_in_by[index])).or_default();
            while let Some(previous) =
                earlier.pop_if(|previous| init.tid != 0 && caused(profile, init, &run, previous))
            {
                pulled_in_by[previous.head] = Some(index);
                run.start = previous.start;
                if previous.is_exact || !run.is_exact {
                    (run.linked_by, run.is_exact) = (previous.linked_by, previous.is_exact);
                }
                // Among equal starts the last cause is the outermost, and goes first.
                rank = sort_keys.len();
            }
            sort_keys.push((run.start, Reverse(rank), index));
            earlier.push(run);
        }
        sort_keys.sort_unstable();
        let sequence = sort_keys.into_iter().map(|(_, _, index)| index).collect();
        Self { sequence, pulled_in_by, is_chosen }
    }
}

/// Whether `init`, which heads `run`, is why the run just ahead of it on its thread took place.
fn caused(profile: &Profile, init: &Init, run: &Run, previous: &Run) -> bool {
    let class = profile.class_of(init);
    let supertype = &profile.inits[previous.head];
    let ended =
        supertype.end.or(supertype.bound.map(|bound| bound.latest)).unwrap_or(supertype.start);
    // Classes from an AOT cache have no link event; being next on the thread has to do.
    let linked_first = class.link.as_ref().is_none_or(|link| link.at <= previous.linked_by);
    let linked_for_this =
        class.link.as_ref().is_some_and(|link| link.for_use && link.tid == init.tid);
    linked_first
        && (linked_for_this || run.start.saturating_sub(ended) <= AT_ONCE)
        && profile.ancestors(class).contains(&supertype.class)
}

impl Profile {
    /// Whether the stack taken when `class` was linked is also the one that initialized it.
    pub fn stack_is_trigger(&self, class: &Class) -> bool {
        let (Some(link), Some(init)) = (&class.link, self.init_of(class)) else { return false };
        let supertypes_took = (self.ancestors(class).iter())
            .filter_map(|id| self.init_of(self.classes.get(id)?))
            .filter(|supertype| supertype.start >= link.at)
            .filter_map(Init::duration)
            .fold(0, Nanos::saturating_add);
        link.for_use
            && link.tid == init.tid
            && init.start.saturating_sub(link.at).saturating_sub(supertypes_took) <= AT_ONCE
    }

    pub(crate) fn ancestors(&self, class: &Class) -> FxHashSet<ClassId> {
        let mut found = FxHashSet::default();
        let mut pending = class.supertypes.clone();
        while let Some(id) = pending.pop().filter(|_| found.len() < MOST_ANCESTORS) {
            if found.insert(id) {
                pending.extend(
                    self.classes.get(&id).into_iter().flat_map(|supertype| &supertype.supertypes),
                );
            }
        }
        found
    }
}
