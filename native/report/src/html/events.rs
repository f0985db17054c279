//! Events and compilations as tuples, which keep the page of a large profile small.

use serde::Serialize;
use zinit_formats::{ClassId, Nanos, Tid, format_duration};

use super::tables::{Row, Tables};
use crate::analysis::{Analysis, Compilation, Cost, Event, JitSource, Kind, Status, ranked};
use zinit_console::printable;

#[derive(Serialize)]
pub struct Events<'r> {
    #[serde(flatten)]
    tables: Tables<'r>,
    /// [`Analysis::events`] at their own indexes, then the compilations.
    activities: Vec<Activity>,
}

/// `PackedActivity` in `page/src/profile.js`. All but times and ids are positions in [`Tables`].
#[derive(Default)]
struct Activity {
    kind: usize,
    name: usize,
    row: usize,
    parent: Option<usize>,
    start: Option<Nanos>,
    total: Option<Nanos>,
    own: Option<Nanos>,
    flags: usize,
    stack: Option<usize>,
    class: Option<ClassId>,
    loader: Option<usize>,
    jar: Option<usize>,
    reason: Option<usize>,
    tags: Vec<usize>,
}

impl Serialize for Activity {
    fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let Self { kind, name, row, parent, start, total, own, flags, stack, .. } = self;
        let Self { class, loader, jar, reason, tags, .. } = self;
        (kind, name, row, parent, start, total, own, flags, stack, class, loader, jar, reason, tags)
            .serialize(out)
    }
}

impl<'r> Events<'r> {
    pub fn of(analysis: &Analysis<'r>) -> Self {
        let mut tables = Tables::default();
        let compilations: Vec<_> = (analysis.jit.iter())
            .flat_map(|jit| jit.compilations.iter().map(|compilation| (compilation, jit.source)))
            .map(|(compilation, source)| {
                pack_compilation(analysis, compilation, source, &mut tables)
            })
            .collect();
        order_threads(analysis, &mut tables);
        let events = analysis.events.iter().map(|event| pack_event(analysis, event, &mut tables));
        let activities = events.chain(compilations).collect();
        Self { tables, activities }
    }
}

/// The threads that hung come first, then those with the most late time, then the others by all their time.
fn order_threads<'r>(analysis: &Analysis<'r>, tables: &mut Tables<'r>) {
    for (_, event) in analysis.late_events().filter(|(_, event)| analysis.is_unfinished(event)) {
        thread_row(thread_of(event), tables);
    }
    for late in [true, false] {
        let events = analysis.events.iter().filter(|event| event.late == late);
        for (thread, _) in ranked(events.map(|event| (thread_of(event), Cost::of(event)))) {
            thread_row(thread, tables);
        }
    }
}

/// A thread has a row for each of its names: the one that ran `main` goes on as `DestroyJavaVM`.
fn thread_of(event: &Event<'_>) -> (Tid, String) {
    (event.tid, event.thread_label())
}

fn thread_row((tid, name): (Tid, String), tables: &mut Tables<'_>) -> usize {
    let note = match tid {
        0 => "These classes were found already initialized".to_owned(),
        tid => format!("OS thread {tid}"),
    };
    tables.row(Row { name: printable(name), note })
}

fn pack_event<'r>(analysis: &Analysis<'r>, event: &Event<'r>, tables: &mut Tables<'r>) -> Activity {
    let loader = event.class.and_then(|class| analysis.profile.loader_of(class));
    Activity {
        kind: tables.text(event.kind.label()),
        name: tables.text(event.name),
        row: thread_row(thread_of(event), tables),
        parent: event.parent,
        start: Some(event.start),
        total: event.total,
        own: event.own,
        flags: tables.flags(&[
            ("late", event.late),
            ("estimated", !event.exact),
            ("stackOfLink", event.stack.is_some_and(|stack| !stack.is_trigger)),
            ("stackIsCut", event.stack.is_some_and(|stack| stack.is_cut)),
            ("unfinished", analysis.is_unfinished(event)),
            ("straddles", straddles(analysis, event)),
        ]),
        stack: event.stack.map(|stack| tables.stack(analysis, stack)),
        class: event.class.map(|class| class.id),
        loader: loader.map(|loader| tables.text(loader)),
        jar: event.class.and_then(|class| analysis.jar_of(class)).map(|jar| tables.text(jar)),
        reason: None,
        tags: event_tags(analysis, event).iter().map(|tag| tables.text(tag)).collect(),
    }
}

fn straddles(analysis: &Analysis<'_>, event: &Event<'_>) -> bool {
    let init = event.class.and_then(|class| analysis.profile.init_of(class));
    event.kind == Kind::Init && init.is_some_and(|init| analysis.boundaries.straddles(init))
}

fn event_tags<'r>(analysis: &Analysis<'r>, event: &Event<'r>) -> Vec<String> {
    let Some(class) = event.class else { return Vec::new() };
    let init = analysis.profile.init_of(class).filter(|_| event.kind == Kind::Init);
    let never_initialized = class.init.is_none() && !class.initialized_before_attach;
    [
        analysis.is_unfinished(event).then(|| "never ended".to_owned()),
        class.unlistable().map(|why| why.to_string()),
        never_initialized.then(|| "never initialized".to_owned()),
        init.filter(|init| !init.has_initializer).map(|_| "no initializer".to_owned()),
        init.and_then(|init| init.bound).map(|bound| {
            let [earliest, latest] = [bound.earliest, bound.latest].map(format_duration);
            format!("began between {earliest} and {latest}")
        }),
        straddles(analysis, event).then(|| "may lie on the other side of a boundary".to_owned()),
        class.unloaded_at.map(|at| format!("unloaded at {}", format_duration(at))),
    ]
    .into_iter()
    .flatten()
    .collect()
}

fn pack_compilation(
    analysis: &Analysis<'_>,
    compilation: &Compilation,
    source: JitSource,
    tables: &mut Tables<'_>,
) -> Activity {
    let note = match source {
        JitSource::Log => "From the JIT log",
        JitSource::Live => "Seen by the agent: a little late, and without deoptimizations",
    };
    Activity {
        kind: tables.text(match compilation.status {
            Status::Compiled | Status::Skipped => "compile",
            Status::NotEntrant if !compilation.superseded => "deopt",
            // Compiled code that ended as a matter of routine.
            Status::NotEntrant | Status::Zombie => "retired",
        }),
        name: tables.text(&compilation.method),
        row: tables.row(Row { name: "JIT".to_owned(), note: note.to_owned() }),
        start: compilation.at,
        flags: tables.flags(&[("late", analysis.in_window(compilation) == Some(true))]),
        reason: compilation.reason.as_ref().map(|reason| tables.text(reason)),
        tags: compilation_tags(compilation).map(|tag| tables.text(tag)).collect(),
        ..Activity::default()
    }
}

fn compilation_tags(compilation: &Compilation) -> impl Iterator<Item = String> {
    let Compilation { status, reason, superseded, tier, compile_id, bytecode_size, .. } =
        compilation;
    [
        (*status != Status::Compiled).then(|| status.label().to_owned()),
        reason.clone(),
        superseded.then(|| "another tier took over".to_owned()),
        tier.map(|tier| format!("tier {tier}")),
        compile_id.map(|id| format!("id {id}")),
        bytecode_size.map(|size| format!("{size} bytes")),
    ]
    .into_iter()
    .flatten()
    .chain(compilation.flags().map(str::to_owned))
}
