//! What ran inside what on each thread, so that nested time is counted once.

use std::cmp::Reverse;

use crate::{ClassId, Nanos, Profile, SpanKind, Tid};

/// Deeper than a JVM's stack allows at any usual size.
const DEEPEST_NESTING: usize = 10_000;

#[derive(Debug, thiserror::Error)]
#[error("initializers and loads nest deeper than the limit of {DEEPEST_NESTING} on thread {0}")]
pub struct TooDeep(Tid);

/// An initialization or a span. `parent` and `enclosing_init` index [`Timeline::activities`].
#[derive(Debug)]
pub struct Activity {
    /// `None` for an initialization.
    pub span: Option<SpanKind>,
    pub class: Option<ClassId>,
    pub tid: Tid,
    pub start: Nanos,
    /// `None` where it was not measured.
    pub total: Option<Nanos>,
    /// `total` without the activities inside it.
    pub own: Option<Nanos>,
    pub parent: Option<usize>,
    /// The innermost initializer that was running on the thread.
    pub enclosing_init: Option<usize>,
}

#[derive(Debug)]
pub struct Timeline {
    /// [`Profile::inits`] at their own indexes, then [`Profile::spans`].
    pub activities: Vec<Activity>,
    /// Indexes by thread and then by start, each parent ahead of its children.
    pub by_thread: Vec<usize>,
}

impl Timeline {
    pub fn of(profile: &Profile) -> Result<Self, TooDeep> {
        let activity = |span, class, tid, start, total| Activity {
            span,
            class,
            tid,
            start,
            total,
            own: total,
            parent: None,
            enclosing_init: None,
        };
        let inits = profile
            .inits
            .iter()
            .map(|init| activity(None, Some(init.class), init.tid, init.start, init.duration()));
        let spans = (profile.spans.iter()).map(|span| {
            activity(
                Some(span.kind),
                span.class,
                span.tid,
                span.start,
                Some(span.end.saturating_sub(span.start)),
            )
        });
        let mut activities: Vec<Activity> = inits.chain(spans).collect();

        // An initializer with no end was still running, unless this is a profile of Zing's with no ends at all.
        let has_ends =
            profile.format_version.is_some() || profile.inits.iter().any(|init| init.end.is_some());
        let ends: Vec<Nanos> = (activities.iter().enumerate())
            .map(|(index, activity)| match activity.total {
                Some(total) => activity.start + total,
                None if has_ends
                    && profile.inits[index].bound.is_none()
                    && profile.inits[index].has_initializer =>
                {
                    Nanos::MAX
                }
                None => activity.start,
            })
            .collect();
        let mut by_thread: Vec<usize> = (0..activities.len()).collect();
        // A file is nearly in this order already, which the stable sort makes use of.
        by_thread.sort_by_key(|&index| {
            (activities[index].tid, activities[index].start, Reverse(ends[index]))
        });

        let mut open: Vec<usize> = Vec::new();
        for &index in &by_thread {
            let Activity { tid, start, total, .. } = activities[index];
            while open
                .pop_if(|outer| activities[*outer].tid != tid || ends[*outer] <= start)
                .is_some()
            {}
            if open.len() >= DEEPEST_NESTING {
                return Err(TooDeep(tid));
            }
            if let Some(&parent) = open.last() {
                let outer = &mut activities[parent];
                outer.own = outer.own.map(|own| own.saturating_sub(total.unwrap_or(0)));
                let enclosing_init =
                    if outer.span.is_none() { Some(parent) } else { outer.enclosing_init };
                let inner = &mut activities[index];
                (inner.parent, inner.enclosing_init) = (Some(parent), enclosing_init);
            }
            if tid != 0 {
                open.push(index);
            }
        }
        Ok(Self { activities, by_thread })
    }
}
