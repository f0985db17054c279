//! `zinit report` for a terminal. Every name passes through [`printable`].
//!
//! [`render`] writes the sections in order. `findings` has those that print the [`Findings`], `tree` nests the late
//! events under the frames that set them off, and `jit` sets the compilations beside them. The `overview` of several
//! profiles comes before all that.

mod findings;
mod jit;
mod overview;
mod tree;

use std::fmt::{self, Write};

use anyhow::Result;
use zinit_formats::Nanos;

use crate::analysis::{Analysis, ClassCost, Grouping};
use crate::class_row::ms;
use crate::findings::{ANY_PROFILE, Findings, Lateness};
use zinit_console::printable;

pub use self::overview::overview;

const ENTRY_POINTS: &str = "Entry points whose first use was slow. A warm-up request for each moves that time before traffic";

/// `top` is the most rows in each section.
pub fn render(analysis: &Analysis<'_>, top: usize) -> Result<String> {
    let findings = &Findings::of(analysis, ANY_PROFILE)?;
    let mut writer = Writer { analysis, findings, top, out: String::new() };
    writer.unfinished()?;
    writer.verdict()?;
    if analysis.late_events().next().is_some() {
        writer.time_by_kind()?;
        writer.entry_points()?;
        writer.costliest_classes()?;
        writer.trigger_trees()?;
        for (title, grouping) in [
            ("package, each without its subpackages", Grouping::Package),
            ("jar", Grouping::Jar),
            ("loader", Grouping::Loader),
        ] {
            writer.totals(title, grouping)?;
        }
        writer.remedies()?;
    }
    writer.linked()?;
    writer.pins()?;
    writer.advice()?;
    writer.jit()?;
    writer.uncertain_classes()?;
    Ok(writer.out)
}

struct Writer<'a, 'r> {
    analysis: &'a Analysis<'r>,
    findings: &'a Findings<'r>,
    top: usize,
    out: String,
}

impl Writer<'_, '_> {
    fn entry_points(&mut self) -> fmt::Result {
        let entries = self.analysis.entry_points();
        if entries.is_empty() || self.findings.verdict == Lateness::StartUp {
            return Ok(());
        }
        writeln!(self.out, "\n{ENTRY_POINTS}\n{:>9}{:>9}", "late ms", "events")?;
        for (name, cost) in entries.iter().take(self.top) {
            writeln!(self.out, "{}{:9}  {}", time(cost.time), cost.count, printable(name))?;
        }
        self.more(entries.len())
    }

    fn costliest_classes(&mut self) -> fmt::Result {
        let costs = self.analysis.class_costs();
        if costs.is_empty() {
            return Ok(());
        }
        writeln!(
            self.out,
            "\nCostliest classes, by self time in ms\n{:>9}{:>9}{:>9}{:>10}  class",
            "self", "init", "load", "at"
        )?;
        for &ClassCost { class, event, load, init, time: own } in costs.iter().take(self.top) {
            let at = format!("{}{}", if event.exact { "" } else { "~" }, moment(event.start));
            write!(
                self.out,
                "{}{}{}{at:>10}  {}",
                time(own),
                time(init),
                time(load),
                printable(&class.name)
            )?;
            class.unlistable().iter().try_for_each(|why| write!(self.out, " [{why}]"))?;
            let has_hung = self.analysis.is_unfinished(event);
            writeln!(self.out, "{}", if has_hung { " [never ended]" } else { "" })?;
            if let Some(parent) = self.analysis.parent_class(event) {
                writeln!(
                    self.out,
                    "{:41}inside the initializer of {}",
                    "",
                    printable(&parent.name)
                )?;
            }
            let frame = event.stack.and_then(|stack| {
                Some((stack, self.analysis.frame(stack.frames[stack.application.unwrap_or(0)])?))
            });
            if let Some((stack, frame)) = frame {
                let words = if stack.is_trigger { "from" } else { "trigger not seen; linked from" };
                write!(self.out, "{:41}{words} {}", "", printable(frame))?;
                event
                    .thread
                    .filter(|_| stack.is_trigger)
                    .iter()
                    .try_for_each(|name| write!(self.out, " on {}", printable(name)))?;
                writeln!(self.out)?;
            }
        }
        self.more(costs.len())
    }

    fn totals(&mut self, title: &str, grouping: Grouping) -> fmt::Result {
        let totals = self.analysis.totals(grouping);
        if totals.is_empty() {
            return Ok(());
        }
        writeln!(self.out, "\nBy {title}\n{:>9}{:>9}", "self ms", "classes")?;
        for (name, cost) in totals.iter().take(self.top) {
            writeln!(self.out, "{}{:9}  {}", time(cost.time), cost.count, printable(name))?;
        }
        self.more(totals.len())
    }

    /// Ends a section that has `rows` rows in all.
    fn more(&mut self, rows: usize) -> fmt::Result {
        more(&mut self.out, rows, self.top)
    }
}

fn more(out: &mut String, rows: usize, top: usize) -> fmt::Result {
    match rows.saturating_sub(top) {
        0 => Ok(()),
        hidden => writeln!(out, "  ... and {hidden} more (see --top)"),
    }
}

/// A column of milliseconds, with a dash for what was not measured.
fn time(nanos: Option<Nanos>) -> String {
    nanos.map_or(format!("{:>9}", "-"), |nanos| format!(" {:8.2}", ms(nanos)))
}

/// A time since VM start.
fn moment(at: Nanos) -> String {
    format!("{:.3}s", ms(at) / 1000.0)
}
