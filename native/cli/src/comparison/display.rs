//! A comparison as text.

use std::cmp::Reverse;
use std::fmt;

use zinit_profile::{MILLISECOND, escape};

use super::{Comparison, Judgement, LateTime, Row};
use crate::class_row::ms;
use crate::printable::printable;

/// How many classes of each kind the short form names.
const MOST_ROWS: usize = 5;

impl fmt::Display for Comparison {
    /// `{}` names every class. `{:#}` is a few lines: the times, and the costliest classes that count against the plan.
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if out.alternate() {
            write!(out, "{}", self.summary())?;
        } else {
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
        }
        match &self.judgement {
            Judgement::Fixed => writeln!(out, "\nRESULT: FIXED"),
            Judgement::NotFixed => writeln!(out, "\nRESULT: NOT FIXED"),
            Judgement::CannotTell(reason) => writeln!(out, "\nCannot tell: {reason}"),
        }
    }
}

impl Comparison {
    /// The short form without its result.
    pub fn summary(&self) -> String {
        let mut lines = Vec::new();
        let mut section = |title: &str, mut rows: Vec<&Row>| {
            rows.sort_by_key(|row| Reverse(row.time));
            lines.extend((!rows.is_empty()).then(|| format!("{title}: {}\n", rows.len())));
            let shown = rows.iter().take(MOST_ROWS);
            lines.extend(shown.map(|row| line(row, format!("{:.1} ms", ms(row.time))) + "\n"));
        };
        if !self.is_fixed() {
            let removable = self.still_late.iter().chain(&self.newly_late).chain(&self.loaded_late);
            section("Late classes that a plan could hold", removable.collect());
        }
        section("Failed", self.failed.iter().collect());
        format!("{}{}", self.late_time, lines.concat())
    }
}

impl fmt::Display for LateTime {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (without_plan, removed) = (ms(self.without_plan), ms(self.removed));
        writeln!(
            out,
            "Late time: {without_plan:.1} ms without the plan, of which it removed {removed:.1} ms."
        )?;
        write!(out, "With it: {:.1} ms that a plan could still remove", ms(self.removable))?;
        self.max_late.iter().try_for_each(|&most| write!(out, " ({:.1} ms allowed)", ms(most)))?;
        let (linked, out_of_reach) = (ms(self.linked_as_planned), ms(self.out_of_reach));
        writeln!(
            out,
            ", {linked:.1} ms in classes linked as planned, {out_of_reach:.1} ms that none can."
        )
    }
}

fn line(row: &Row, figure: String) -> String {
    let remark = row.remark.as_ref().map(|remark| format!(": {remark}")).unwrap_or_default();
    format!("  - {} ({figure}){}", escape(&row.name), printable(remark))
}
