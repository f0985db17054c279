//! `zinit report --format json`. Fields are only ever added; `docs/json.md` describes each.

use anyhow::Result;
use serde::{Serialize, Serializer};
use serde_json::{Value, json};
use zinit_formats::Class;

use crate::analysis::{Analysis, Cost, Grouping};
use crate::class_row::{class_row, classes_in_order};
use crate::findings::{ANY_PROFILE, Findings};
use crate::fleet::Summary;
use crate::jit::Compilation;
use crate::milliseconds::ms;
use zinit_console::printable;

pub fn render(analysis: &Analysis<'_>, fleet: Option<&Summary>) -> Result<String> {
    let mut out = String::from("{\n");
    out += &format!("  \"fleet\": {},\n", line(&fleet)?);
    for (name, value) in run_fields(analysis)?.iter().filter_map(Value::as_object).flatten() {
        out += &format!("  \"{name}\": {},\n", line(value)?);
    }
    let classes = classes_in_order(analysis).into_iter().map(|class| with_stack(analysis, class));
    out += &format!("  \"classes\": {},\n", array(classes)?);
    let compilations = analysis.compilations.iter().map(|each| compilation(analysis, each));
    Ok(out + &format!("  \"compilations\": {}\n}}\n", array(compilations)?))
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
fn run_fields(analysis: &Analysis<'_>) -> Result<[Value; 3]> {
    let Analysis { profile, boundaries, .. } = analysis;
    let totals = |grouping| {
        Vec::from_iter(
            analysis.totals(grouping).into_iter().map(|it| cost_row("name", it, "classes")),
        )
    };
    let entry_points = analysis.entry_points().into_iter().map(|it| cost_row("name", it, "events"));
    let triggers = (analysis.triggers().into_iter())
        .map(|it| cost_row("frame", (it.frame.map(ToString::to_string), it.cost), "events"));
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
        "entry_points": Vec::from_iter(entry_points),
        "triggers": Vec::from_iter(triggers),
        "packages": totals(Grouping::Package),
        "jars": totals(Grouping::Jar),
        "loaders": totals(Grouping::Loader),
        "jit_source": analysis.jit_source,
    });
    Ok([run, findings, sums])
}

fn cost_row(key_field: &str, (key, cost): (impl Serialize, Cost), count_field: &str) -> Value {
    json!({key_field: key, "self_ms": cost.time.map(ms), count_field: cost.count})
}

fn with_stack(analysis: &Analysis<'_>, class: &Class) -> Object {
    let stack = analysis.init_of(class).or(analysis.load_of(class)).and_then(|event| event.stack);
    let frames = stack.into_iter().flat_map(|stack| analysis.frames(stack));
    let mut row = class_row(analysis, class);
    row.extend([
        ("stack_is_trigger", stack.map(|stack| stack.is_trigger).into()),
        ("stack_is_cut", stack.map(|stack| stack.is_cut).into()),
        ("stack", frames.map(ToString::to_string).collect()),
    ]);
    Object(row)
}

/// Quicker than a [`Value`], which would copy and hash each field's name.
struct Object(Vec<(&'static str, Value)>);

impl Serialize for Object {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}

pub fn compilation(analysis: &Analysis<'_>, compilation: &Compilation) -> Value {
    let mut fields = json!(compilation);
    fields["is_deoptimization"] = compilation.is_deoptimization().into();
    fields["is_superseded"] = compilation.superseded.into();
    fields["in_window"] = analysis.in_window(compilation).into();
    fields
}
