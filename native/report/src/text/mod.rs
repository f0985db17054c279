//! `zinit report` for a terminal. Every name passes through [`printable`].
//!
//! [`render`] writes the sections in order. `findings` has those that print the [`Findings`], `tree` nests the late
//! events under the frames that set them off, and `jit` sets the compilations beside them. What a `fleet` has in
//! common comes before all that.

mod findings;
mod fleet;
mod jit;
mod tree;

use std::fmt::Display;

use anyhow::Result;
use zinit_formats::Nanos;

use crate::analysis::{Analysis, ClassCost, Cost, Grouping};
use crate::findings::{ANY_PROFILE, Findings, Verdict};
use crate::fleet::Summary;
use crate::milliseconds::ms;
use zinit_console::printable;

const ENTRY_POINTS: &str = "Entry points whose first use was slow. A warm-up request for each moves that time before traffic";

/// `top` is the most rows in each section.
pub fn render(analysis: &Analysis<'_>, fleet: Option<&Summary>, top: usize) -> Result<String> {
    let findings = &Findings::of(analysis, ANY_PROFILE)?;
    let report = Report { analysis, findings, top };
    let is_of_traffic = findings.verdict != Verdict::StartUp;
    let mut sections = Vec::from_iter(fleet.iter().flat_map(|it| fleet::sections(it, top)));
    sections.extend([report.unfinished(), report.verdict()]);
    if analysis.late_events().next().is_some() {
        sections.push(report.time_by_kind());
        if is_of_traffic {
            let heading = heading(ENTRY_POINTS, &["late ms", "events"]);
            sections.push(table(heading, &analysis.entry_points(), top, cost_row));
        }
        sections.extend([report.costliest_classes(), report.trigger_trees()]);
        for (title, grouping) in [
            ("By package, each without its subpackages", Grouping::Package),
            ("By jar", Grouping::Jar),
            ("By loader", Grouping::Loader),
        ] {
            let heading = heading(title, &["self ms", "classes"]);
            sections.push(table(heading, &analysis.totals(grouping), top, cost_row));
        }
        if is_of_traffic {
            sections.extend([report.remedies("can", true), report.remedies("cannot", false)]);
        }
    }
    sections.extend([report.linked(), report.pins(), report.advice()]);
    sections.extend(report.jit());
    sections.push(report.uncertain_classes());
    sections.retain(|section| !section.is_empty());
    Ok(sections.join("\n"))
}

/// Each section is whole lines, or empty.
struct Report<'a, 'r> {
    analysis: &'a Analysis<'r>,
    findings: &'a Findings<'r>,
    top: usize,
}

impl<'r> Report<'_, 'r> {
    fn costliest_classes(&self) -> String {
        let title = "Costliest classes, by self time in ms";
        let heading = heading(title, &["self", "init", "load"]) + "        at  class";
        table(heading, &self.analysis.class_costs(), self.top, |cost| self.class_row(cost))
    }

    fn class_row(
        &self,
        &ClassCost { class, event, load, init, time: self_time }: &ClassCost<'_, 'r>,
    ) -> String {
        let at = format!("{}{}", if event.exact { "" } else { "~" }, timestamp(event.start));
        let mut name = class.name.clone();
        name.extend(class.unlistable().map(|why| format!(" [{why}]")));
        name.extend(self.analysis.is_unfinished(event).then_some(" [never ended]"));
        let origin = event.stack.and_then(|stack| {
            let frame = self.analysis.frame(stack.frames[stack.application_frame.unwrap_or(0)])?;
            Some(match (stack.is_trigger, event.thread) {
                (true, Some(thread)) => format!("from {frame} on {thread}"),
                (true, None) => format!("from {frame}"),
                (false, _) => format!("trigger not seen; linked from {frame}"),
            })
        });
        let parent = self.analysis.parent_class(event).map(|parent| inside(&parent.name));
        let about = indented([Some(name), parent, origin], 41);
        format!("{}{}{}{at:>10}  {about}", time(self_time), time(init), time(load))
    }
}

/// The first `top` rows and a count of the rest. Without rows there is no section.
fn table<T>(heading: String, rows: &[T], top: usize, row: impl Fn(&T) -> String) -> String {
    let mut lines = Vec::from_iter([heading].into_iter().chain(rows.iter().take(top).map(row)));
    lines.extend(
        (rows.len() > top).then(|| format!("  ... and {} more (see --top)", rows.len() - top)),
    );
    if rows.is_empty() { String::new() } else { lines.join("\n") + "\n" }
}

fn heading(title: &str, columns: &[&str]) -> String {
    format!("{title}\n{}", String::from_iter(columns.iter().map(|name| format!("{name:>9}"))))
}

fn row(nanos: Option<Nanos>, count: usize, name: impl Display) -> String {
    format!("{}{count:9}  {}", time(nanos), printable(name))
}

fn cost_row((name, cost): &(String, Cost)) -> String {
    row(cost.time, cost.count, name)
}

/// A row's last cell, whose further lines stand below it.
fn indented(lines: impl IntoIterator<Item = Option<String>>, indent: usize) -> String {
    Vec::from_iter(lines.into_iter().flatten().map(printable)).join(&format!("\n{:indent$}", ""))
}

fn inside(class: &str) -> String {
    format!("inside the initializer of {class}")
}

/// A column of milliseconds, with a dash for what was not measured.
fn time(nanos: Option<Nanos>) -> String {
    nanos.map_or(format!("{:>9}", "-"), |nanos| format!(" {:8.2}", ms(nanos)))
}

/// A time since VM start.
fn timestamp(at: Nanos) -> String {
    format!("{:.3}s", ms(at) / 1000.0)
}
