//! `zinit report` for a terminal. Every name passes through [`printable`].
//!
//! [`render`] writes the sections in order. Two are large enough for a file of their own: `tree` nests the late events
//! under the frames that set them off, and `jit` sets the compilations beside them.

mod jit;
mod tree;

use std::fmt::{self, Write};

use anyhow::Result;
use zinit_profile::{Bound, Init, Nanos, format_duration};

use crate::analysis::{Analysis, ClassCost, Cost, Grouping, Kind, Remedy};
use crate::class_row::ms;
use crate::printable::printable;

/// `top` is the most rows in each section.
pub fn render(analysis: &Analysis<'_>, top: usize) -> Result<String> {
    let mut report = Report { analysis, top, out: String::new() };
    report.verdict()?;
    if analysis.late_events().next().is_some() {
        report.time_by_kind()?;
        report.costliest_classes()?;
        report.trigger_trees()?;
        for (title, grouping) in
            [("package", Grouping::Package), ("jar", Grouping::Jar), ("loader", Grouping::Loader)]
        {
            report.totals(title, grouping)?;
        }
        // In a start-up profile there is no earlier moment to move anything to.
        if !report.is_start_up() {
            report.remedies(&analysis.remedies()?)?;
        }
    }
    report.jit()?;
    report.uncertain_classes()?;
    Ok(report.out)
}

struct Report<'a, 'r> {
    analysis: &'a Analysis<'r>,
    top: usize,
    out: String,
}

impl<'r> Report<'_, 'r> {
    fn is_start_up(&self) -> bool {
        self.analysis.boundaries.load_start == 0
    }

    fn verdict(&mut self) -> fmt::Result {
        let Analysis { profile, boundaries, warnings, .. } = self.analysis;
        let (late, all) = (self.analysis.late_count(), profile.inits.len());
        match late {
            _ if self.is_start_up() => writeln!(
                self.out,
                "START-UP PROFILE: {} initialized",
                count(late, "class", "classes")
            )?,
            0 => writeln!(self.out, "RESULT: CLEAN: none of {all} class initializations was late")?,
            _ => writeln!(
                self.out,
                "RESULT: ANALYSIS NEEDED: {late} of {all} class initializations came late"
            )?,
        }
        write!(
            self.out,
            "Load start {}, window {}",
            format_duration(boundaries.load_start),
            boundaries.window
        )?;
        profile.engine.iter().try_for_each(|engine| write!(self.out, ", engine {engine}"))?;
        writeln!(self.out)?;
        if let Some(process) = &profile.process {
            let about = format!(
                "{} (pid {} on {}), {}",
                process.main, process.pid, process.host, process.vm
            );
            writeln!(self.out, "{}", printable(about))?;
        }
        for warning in warnings {
            writeln!(self.out, "WARNING: {}", printable(warning))?;
        }
        match self.uncertain().count() {
            0 => Ok(()),
            uncertain => writeln!(
                self.out,
                "UNCERTAIN: {} a boundary (listed at the end)",
                count(uncertain, "class straddles", "classes straddle")
            ),
        }
    }

    fn uncertain(&self) -> impl Iterator<Item = (&'r Init, Bound)> + use<'r> {
        let Analysis { profile, boundaries, .. } = *self.analysis;
        let inits = profile.inits.iter().filter(move |init| boundaries.straddles(init));
        inits.filter_map(|init| Some((init, init.bound?)))
    }

    fn uncertain_classes(&mut self) -> fmt::Result {
        let uncertain: Vec<_> = self.uncertain().collect();
        if uncertain.is_empty() {
            return Ok(());
        }
        writeln!(
            self.out,
            "\nKnown only to have begun between two times, with a boundary between them"
        )?;
        for (init, Bound { earliest, latest }) in uncertain.iter().take(self.top) {
            let name = printable(&self.analysis.profile.class_of(init).name);
            writeln!(self.out, "{:>9}{:>9}  {name}", moment(*earliest), moment(*latest))?;
        }
        self.more(uncertain.len())
    }

    fn time_by_kind(&mut self) -> fmt::Result {
        let title = if self.is_start_up() { "Time" } else { "Late time" };
        match self.analysis.late_time() {
            Some(total) => writeln!(
                self.out,
                "\n{title}: {} ms over all threads, nested time counted once",
                time(Some(total)).trim()
            )?,
            None => writeln!(self.out, "\n{title}: unknown, since this profile has no durations")?,
        }
        let untimed = self.analysis.untimed_loads();
        for kind in Kind::ALL {
            let cost = self.analysis.late_cost(kind);
            let (label, mut about) = match kind {
                Kind::Load => (
                    "loading",
                    count(cost.count, "timed load or lookup", "timed loads and lookups"),
                ),
                Kind::Init => ("initializers", count(cost.count, "class", "classes")),
                Kind::Linkage => (
                    "linkage",
                    count(
                        cost.count,
                        "lambda, string concatenation or method handle",
                        "lambdas, string concatenations and method handles",
                    ),
                ),
            };
            if cost.time.is_none() {
                about = "not measured in this profile".to_owned();
            } else if kind == Kind::Load && untimed > 0 {
                write!(
                    about,
                    "; {} loaded without being timed",
                    count(untimed, "more class was", "more classes were")
                )?;
            }
            let shown = cost
                .time
                .map_or(format!("{:>12}", "unknown"), |_| format!("{} ms", time(cost.time)));
            writeln!(self.out, "  {label:12}{shown}  {about}")?;
        }
        Ok(())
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
            writeln!(self.out)?;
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

    fn remedies(&mut self, remedies: &[(Remedy, Cost)]) -> fmt::Result {
        for (title, removes) in [("can", true), ("cannot", false)] {
            let mut rows = remedies
                .iter()
                .filter(|(remedy, cost)| remedy.removes() == removes && cost.count > 0)
                .peekable();
            if rows.peek().is_none() {
                writeln!(self.out, "\nWhat replay {title} remove: nothing")?;
                continue;
            }
            writeln!(self.out, "\nWhat replay {title} remove\n{:>9}{:>9}", "self ms", "events")?;
            for (remedy, cost) in rows {
                let words = match remedy {
                    Remedy::DefaultPlan => "loading and the costly initializers: zinit list --plan",
                    Remedy::InitAll => {
                        "the other initializers too: zinit list --init all, or a plain list"
                    }
                    Remedy::Linkage => {
                        "linkage, which only running the code does: send warm-up requests"
                    }
                    Remedy::Hidden => {
                        "hidden classes, such as those of lambdas: no list can name them"
                    }
                    Remedy::Generated => "classes generated at run time, whose names do not last",
                    Remedy::Failed => "classes whose initializer failed",
                    Remedy::Other => {
                        "lookups of loaded or absent classes, and classes that no list may hold"
                    }
                };
                writeln!(self.out, "{}{:9}  {words}", time(cost.time), cost.count)?;
            }
        }
        Ok(())
    }

    /// Ends a section that has `rows` rows in all.
    fn more(&mut self, rows: usize) -> fmt::Result {
        match rows.saturating_sub(self.top) {
            0 => Ok(()),
            hidden => writeln!(self.out, "  ... and {hidden} more (see --top)"),
        }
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

fn count(number: usize, one: &str, many: &str) -> String {
    format!("{number} {}", if number == 1 { one } else { many })
}
