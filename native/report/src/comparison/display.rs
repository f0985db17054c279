//! A comparison as text.

use std::cmp::Reverse;
use std::fmt;

use zinit_formats::{MILLISECOND, escape};

use super::{Comparison, Judgement, LateTime, Row};
use crate::milliseconds::ms;
use zinit_console::printable;

/// How many classes of each kind the short form names.
const MOST_ROWS: usize = 5;

impl fmt::Display for Comparison {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (title, rows, is_always_shown) in [
            ("Fixed", &self.fixed, true),
            ("Linked as planned", &self.linked_as_planned, true),
            ("Still late", &self.still_late, true),
            ("Newly late", &self.newly_late, true),
            ("Loaded late", &self.loaded_late, false),
            ("Late, but out of any plan's reach", &self.out_of_reach, false),
            ("Failed", &self.failed, false),
        ] {
            if is_always_shown || !rows.is_empty() {
                writeln!(out, "{title}: {}", rows.len())?;
            }
            for row in rows {
                writeln!(out, "{}", line(row, format!("+{}ms", row.start / MILLISECOND)))?;
            }
        }
        write!(out, "\n{}", self.late_time)?;
        match &self.judgement {
            Judgement::Fixed => writeln!(out, "\nRESULT: FIXED"),
            Judgement::NotFixed => writeln!(out, "\nRESULT: NOT FIXED"),
            Judgement::CannotTell(reason) => writeln!(out, "\nCannot tell: {reason}"),
        }
    }
}

impl Comparison {
    /// The times, and the costliest classes that count against the plan.
    pub fn summary(&self) -> String {
        let mut lines = Vec::new();
        let mut section = |title: &str, mut rows: Vec<&Row>| {
            rows.sort_by_key(|row| Reverse(row.time));
            lines.extend((!rows.is_empty()).then(|| format!("{title}: {}\n", rows.len())));
            let shown = rows.iter().take(MOST_ROWS);
            lines.extend(shown.map(|row| line(row, row.time.of_class()) + "\n"));
        };
        if !self.is_fixed() {
            section("Late classes that a plan could hold", self.removable().collect());
        }
        section("Failed", self.failed.iter().collect());
        format!("{}{}", self.late_time, lines.concat())
    }
}

impl fmt::Display for LateTime {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { without_plan, removed, removable, linked_as_planned, out_of_reach, max_late } =
            self;
        writeln!(
            out,
            "Without the plan, {without_plan} of loading and initializing came late. The plan removed {removed}. Still late:"
        )?;
        let allowed =
            max_late.map_or(String::new(), |it| format!(" ({:.1} ms are allowed)", ms(it)));
        writeln!(out, "{removable:>11}  that a better plan could remove{allowed}")?;
        writeln!(
            out,
            "{linked_as_planned:>11}  in initializers of classes that the plan only links"
        )?;
        writeln!(out, "{out_of_reach:>11}  out of any plan's reach, such as lambdas")
    }
}

fn line(row: &Row, figure: String) -> String {
    let remark = row.remark.as_ref().map(|remark| format!(": {remark}")).unwrap_or_default();
    format!("  - {} ({figure}){}", escape(&row.name), printable(remark))
}
