//! `zinit report --format json`. Fields are only ever added; `docs/json.md` describes each.

use anyhow::Result;
use serde::Serialize;
use serde_json::{Value, json};
use zinit_formats::Class;

use crate::analysis::{Analysis, Compilation, Grouping, JitSource};
use crate::class_row::{ClassRow, classes_in_order};
use crate::findings::{ANY_PROFILE, Findings};
use crate::milliseconds::ms;
use crate::overview::Overview;
use zinit_console::printable;

#[derive(Serialize)]
struct ClassWithStack {
    #[serde(flatten)]
    row: ClassRow,
    stack_is_trigger: Option<bool>,
    stack_is_cut: Option<bool>,
    stack: Vec<String>,
}

pub fn render(analysis: &Analysis<'_>, overview: Option<&Overview>) -> Result<String> {
    let mut out = String::from("{\n");
    out += &format!("  \"fleet\": {},\n", line(&overview)?);
    for (name, value) in summary(analysis)?.iter().filter_map(Value::as_object).flatten() {
        out += &format!("  \"{name}\": {},\n", line(value)?);
    }
    let classes = classes_in_order(analysis).into_iter().map(|class| with_stack(analysis, class));
    out += &format!("  \"classes\": {},\n", array(classes)?);
    let compilations = analysis.jit.iter().flat_map(|jit| &jit.compilations);
    out += &format!(
        "  \"compilations\": {}\n}}\n",
        array(compilations.map(|each| compilation(analysis, each)))?
    );
    Ok(out)
}

/// An item a line, so that large reports stay small and can be searched with grep.
pub fn array(items: impl Iterator<Item = impl Serialize>) -> Result<String> {
    let lines: Vec<String> =
        items.map(|item| Ok(format!("\n    {}", line(&item)?))).collect::<Result<_>>()?;
    Ok(format!("[{}\n  ]", lines.join(",")))
}

/// JSON allows some control characters as they are. Their escapes mean the same and are safe to print.
fn line(value: &impl Serialize) -> Result<String> {
    Ok(printable(serde_json::to_string(value)?))
}

/// Objects that together hold the fields of the run.
fn summary(analysis: &Analysis<'_>) -> Result<[Value; 3]> {
    let Analysis { profile, boundaries, .. } = analysis;
    let totals = |grouping| -> Vec<Value> {
        let rows = analysis.totals(grouping).into_iter();
        rows.map(|(name, cost)| json!({"name": name, "self_ms": cost.time.map(ms), "classes": cost.count})).collect()
    };
    let triggers: Vec<Value> = (analysis.triggers().iter())
        .map(|trigger| {
            json!({
                "frame": trigger.frame.map(ToString::to_string),
                "self_ms": trigger.cost.time.map(ms),
                "events": trigger.cost.count,
            })
        })
        .collect();
    let run = json!({
        "engine": profile.engine.map(|engine| engine.to_string()),
        "process": profile.process.as_ref().map(|process| json!({
            "pid": process.pid, "host": process.host, "vm": process.vm, "main": process.main,
        })),
        "load_start_ms": ms(boundaries.load_start),
        "window_ms": boundaries.window_end().map(|end| ms(end - boundaries.load_start)),
        "hold": profile.held_at.map(|at| json!({"from_ms": ms(at), "until_ms": profile.released_at.map(ms)})),
        "observed_until_ms": profile.format_version.map(|_| ms(profile.observed_until)),
    });
    let findings = serde_json::to_value(Findings::of(analysis, ANY_PROFILE)?)?;
    let sums = json!({
        "entry_points": Vec::from_iter(analysis.entry_points().into_iter().map(|(name, cost)| {
            json!({"name": name, "self_ms": cost.time.map(ms), "events": cost.count})
        })),
        "triggers": triggers,
        "packages": totals(Grouping::Package),
        "jars": totals(Grouping::Jar),
        "loaders": totals(Grouping::Loader),
        "jit_source": analysis.jit.as_ref().map(|jit| if jit.source == JitSource::Log { "log" } else { "live" }),
    });
    Ok([run, findings, sums])
}

fn with_stack<'r>(analysis: &Analysis<'r>, class: &Class) -> ClassWithStack {
    let stack = analysis.init_of(class).or(analysis.load_of(class)).and_then(|event| event.stack);
    ClassWithStack {
        row: ClassRow::of(analysis, class, str::to_owned),
        stack_is_trigger: stack.map(|stack| stack.is_trigger),
        stack_is_cut: stack.map(|stack| stack.is_cut),
        stack: stack
            .into_iter()
            .flat_map(|stack| analysis.frames(stack))
            .map(ToString::to_string)
            .collect(),
    }
}

pub fn compilation(analysis: &Analysis<'_>, compilation: &Compilation) -> Value {
    let mut fields = json!(compilation);
    fields["is_deoptimization"] = compilation.is_deoptimization().into();
    fields["is_superseded"] = compilation.superseded.into();
    fields["in_window"] = analysis.in_window(compilation).into();
    fields
}
