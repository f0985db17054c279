//! Events and compilations as the page takes them: `Event` in `page/src/profile.js`.

use indexmap::IndexSet;
use serde_json::{Value, json};
use zinit_formats::{Tid, format_duration};

use super::table::Table;
use crate::analysis::{Analysis, Cost, Event, Kind, ranked};
use crate::jit::{Compilation, JitSource, Status};

/// The fields that only a load, initialization or linkage has.
const CLASS_FIELDS: &str = "parent total self running estimated straddles stack applicationFrame stackOfLink stackIsCut \
                            trigger classId loader jar";

/// The timeline's rows in their order, and the events: [`Analysis::events`] at their own indexes, then the compilations.
pub fn rows_and_events(analysis: &Analysis<'_>) -> (Vec<Value>, Value) {
    // The threads that hung come first, then those with the most late time, then the others by all their time.
    let never_ended = analysis.late_events().filter(|(_, event)| analysis.is_unfinished(event));
    let mut threads = IndexSet::<_>::from_iter(never_ended.map(|(_, event)| thread_of(event)));
    for late in [true, false] {
        let events = analysis.events.iter().filter(|event| event.late == late);
        let costs = ranked(events.map(|event| (thread_of(event), Cost::of(event))));
        threads.extend(costs.into_iter().map(|(thread, _)| thread));
    }
    let jit_note = analysis.jit_source.map(|source| match source {
        JitSource::Log => "From the JIT log",
        JitSource::Live => "Seen by the agent: a little late, and without deoptimizations",
    });
    let mut rows = Vec::from_iter(jit_note.map(|note| json!({"name": "JIT", "note": note})));
    let mut table = Table::default();
    for event in &analysis.events {
        let row = threads.get_index_of(&thread_of(event)).map(|place| rows.len() + place);
        add_event(&mut table, analysis, event, row);
    }
    analysis.compilations.iter().for_each(|each| add_compilation(&mut table, analysis, each));
    rows.extend(threads.into_iter().map(|(tid, name)| match tid {
        0 => json!({"name": name, "note": "These classes were found already initialized"}),
        _ => json!({"name": name, "note": format!("OS thread {tid}")}),
    }));
    (rows, table.into_json())
}

/// A thread has a row for each of its names: the one that ran `main` goes on as `DestroyJavaVM`.
fn thread_of(event: &Event<'_>) -> (Tid, String) {
    (event.tid, event.thread_label())
}

fn add_event<'r>(
    table: &mut Table,
    analysis: &Analysis<'r>,
    event: &Event<'r>,
    row: Option<usize>,
) {
    let (profile, &Event { class, stack, start, .. }) = (analysis.profile, event);
    let running =
        analysis.is_unfinished(event).then(|| profile.observed_until.saturating_sub(start));
    table.add([
        ("kind", event.kind.label().into()),
        ("name", event.name.into()),
        ("row", row.into()),
        ("start", start.into()),
        ("late", event.late.into()),
        ("reason", Value::Null),
        ("tags", event_tags(analysis, event).into()),
        ("parent", event.parent.into()),
        ("total", event.total.into()),
        ("self", event.self_time.into()),
        ("running", running.into()),
        ("estimated", (!event.exact).into()),
        ("straddles", straddles(analysis, event).into()),
        ("stack", stack.map(|stack| stack.frames).into()),
        ("applicationFrame", stack.and_then(|stack| stack.application_frame).into()),
        ("stackOfLink", stack.is_some_and(|stack| !stack.is_trigger).into()),
        ("stackIsCut", stack.is_some_and(|stack| stack.is_cut).into()),
        ("trigger", analysis.trigger_of(event).map(ToString::to_string).into()),
        ("classId", class.map(|class| class.id).into()),
        ("loader", class.and_then(|it| profile.loader_of(it)).map(ToString::to_string).into()),
        ("jar", class.and_then(|class| analysis.jar_of(class)).into()),
    ]);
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

fn add_compilation(table: &mut Table, analysis: &Analysis<'_>, compilation: &Compilation) {
    let kind = match compilation.status {
        Status::Compiled | Status::Skipped => "compile",
        _ if compilation.is_invalidation() => "deopt",
        // Compiled code that ended as a matter of routine.
        Status::NotEntrant | Status::Zombie => "retired",
    };
    table.add([
        ("kind", kind.into()),
        ("name", compilation.method.as_str().into()),
        ("row", 0.into()),
        ("start", compilation.at.into()),
        ("late", (analysis.in_window(compilation) == Some(true)).into()),
        ("reason", compilation.reason.as_deref().into()),
        ("tags", compilation_tags(compilation).collect()),
    ]);
    table.add(CLASS_FIELDS.split(' ').map(|field| (field, Value::Null)));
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
