//! One load, initialization or linkage, with all that is known of it.

use zinit_formats::{Boundaries, Class, FrameId, Nanos, Profile, SpanKind, Tid, Timeline};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    Load,
    Init,
    Linkage,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Load, Self::Init, Self::Linkage];

    pub fn label(self) -> &'static str {
        self.into()
    }
}

pub struct Event<'r> {
    pub kind: Kind,
    /// The class's name, or words for work that has no class.
    pub name: &'r str,
    /// `None` for linkage, and for a call of a loader that defined nothing.
    pub class: Option<&'r Class>,
    /// 0 where the thread is unknown.
    pub tid: Tid,
    pub thread: Option<&'r str>,
    pub start: Nanos,
    /// False where the sweep found the class, so that `start` is an estimate.
    pub exact: bool,
    pub late: bool,
    /// `None` where it was not measured.
    pub total: Option<Nanos>,
    /// `total` without the events inside it.
    pub self_time: Option<Nanos>,
    /// The event that it ran inside.
    pub parent: Option<usize>,
    /// The innermost initializer that it ran inside.
    pub enclosing_init: Option<usize>,
    pub stack: Option<Stack<'r>>,
}

impl Event<'_> {
    /// The thread's name, else what is known of it.
    pub fn thread_label(&self) -> String {
        match (self.thread, self.tid) {
            (Some(name), _) => name.to_owned(),
            (None, 0) => "unknown thread".to_owned(),
            (None, tid) => format!("thread {tid}"),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Stack<'r> {
    /// Innermost first, and never empty.
    pub frames: &'r [FrameId],
    /// False if it only shows who linked the class, at another time.
    pub is_trigger: bool,
    /// Whether its outer frames are missing.
    pub is_cut: bool,
    /// The place in `frames` of the application's innermost frame, else of a library's. A cut stack blames no
    /// library, since the application's frame may be among those that are missing.
    pub application_frame: Option<usize>,
    /// The frame of the application's at which the work came in.
    pub entry_point: Option<FrameId>,
}

/// [`Timeline::activities`] at their own indexes, as yet without stacks.
pub fn events<'r>(
    profile: &'r Profile,
    boundaries: Boundaries,
    timeline: &Timeline,
) -> Vec<Event<'r>> {
    (timeline.activities.iter().enumerate())
        .map(|(index, activity)| {
            let (kind, words) = match activity.span {
                None => (Kind::Init, ""),
                Some(SpanKind::Load) => (Kind::Load, "(class lookup)"),
                Some(SpanKind::CallSite) => (Kind::Linkage, "(invokedynamic call site)"),
                Some(SpanKind::Constant) => (Kind::Linkage, "(method-handle or dynamic constant)"),
                Some(SpanKind::Invoker) => (Kind::Linkage, "(method-handle invoker)"),
            };
            let init = profile.inits.get(index);
            let class = activity.class.and_then(|id| profile.classes.get(&id));
            let thread = match init {
                Some(init) => init.thread.as_ref(),
                None => profile.span_threads[index - profile.inits.len()].as_ref(),
            };
            Event {
                kind,
                name: class.map_or(words, |class| &class.name),
                class,
                tid: activity.tid,
                thread: thread.map(|name| &**name),
                start: activity.start,
                exact: init.is_none_or(|init| init.bound.is_none()),
                late: boundaries.is_late_work(class, activity.start),
                total: activity.total,
                self_time: activity.own,
                parent: activity.parent,
                enclosing_init: activity.enclosing_init,
                stack: None,
            }
        })
        .collect()
}
