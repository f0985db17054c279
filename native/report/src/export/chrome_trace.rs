//! Chrome's trace event format, which Perfetto and chrome://tracing open.

use anyhow::Result;
use serde_json::{Value, json};
use zinit_formats::{Nanos, Tid};

use crate::analysis::{Analysis, Event};
use crate::json::{array, compilation};
use crate::milliseconds::ms;

/// Rows of our own, beyond any thread id that Linux gives.
const JIT_ROW: Tid = 1 << 30;
const UNKNOWN_THREAD_ROW: Tid = JIT_ROW + 1;

pub fn render(analysis: &Analysis<'_>) -> Result<String> {
    let process = analysis.profile.process.as_ref();
    let pid = process.map_or(1, |process| process.pid);
    let named = |what: &str, tid: Tid, name: &str| json!({"ph": "M", "name": what, "pid": pid, "tid": tid, "args": {"name": name}});

    let mut names =
        vec![named("process_name", pid, process.map_or("JVM", |process| &process.main))];
    for thread in
        analysis.by_thread.chunk_by(|&a, &b| analysis.events[a].tid == analysis.events[b].tid)
    {
        let last = &analysis.events[thread[thread.len() - 1]];
        let mut had = Vec::from_iter(thread.iter().filter_map(|&it| analysis.events[it].thread));
        had.dedup();
        // A pool may rename its thread for each task.
        let label = if had.len() == 2 { had.join(", then ") } else { last.thread_label() };
        names.push(named("thread_name", row_of(last), &label));
    }
    names.extend(analysis.jit_source.map(|_| named("thread_name", JIT_ROW, "JIT")));

    let boundaries = [
        ("load start", Some(analysis.boundaries.load_start)),
        ("window end", analysis.boundaries.window_end()),
    ];
    let marks = boundaries.into_iter().filter_map(|(name, at)| {
        Some(json!({"ph": "i", "s": "g", "name": name, "cat": "boundary", "ts": microseconds(at?), "pid": pid, "tid": pid}))
    });
    let events =
        analysis.by_thread.iter().map(|&index| slice(analysis, &analysis.events[index], pid));
    let compilations = analysis.compilations.iter().filter_map(|each| {
        Some(json!({
            "ph": "i", "s": "t", "name": each.method,
            "cat": if each.is_deoptimization() { "deoptimization" } else { "compilation" },
            "ts": microseconds(each.at?), "pid": pid, "tid": JIT_ROW, "args": compilation(analysis, each),
        }))
    });
    let all = array(names.into_iter().chain(marks).chain(events).chain(compilations))?;
    Ok(format!("{{\n  \"displayTimeUnit\": \"ms\",\n  \"traceEvents\": {all}\n}}\n"))
}

/// What has no measured duration is an instant, not a bar of length zero.
fn slice<'r>(analysis: &Analysis<'r>, event: &Event<'r>, pid: u64) -> Value {
    let mut slice = json!({
        "ph": if event.total.is_some() { "X" } else { "i" },
        "name": event.name, "cat": event.kind.label(),
        "ts": microseconds(event.start), "pid": pid, "tid": row_of(event),
        "args": {
            "late": event.late,
            "exact": event.exact,
            "self_ms": event.self_time.map(ms),
            "jar": event.class.and_then(|class| analysis.jar_of(class)),
            "trigger": analysis.trigger_of(event).map(ToString::to_string),
        },
    });
    match event.total {
        Some(total) => slice["dur"] = microseconds(total).into(),
        None => slice["s"] = "t".into(),
    }
    slice
}

fn row_of(event: &Event<'_>) -> Tid {
    if event.tid == 0 { UNKNOWN_THREAD_ROW } else { event.tid }
}

fn microseconds(nanos: Nanos) -> f64 {
    nanos as f64 / 1000.0
}
