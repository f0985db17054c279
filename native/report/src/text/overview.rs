//! The sections that add up several profiles.

use std::fmt::Write;

use anyhow::Result;
use zinit_console::printable;
use zinit_formats::counted;

use super::{ENTRY_POINTS, more, time};
use crate::overview::{Mean, Overview, Run};

/// It ends with the words that lead to the report on the slowest.
pub fn overview(overview: &Overview, top: usize) -> Result<String> {
    let Overview { profiles, entry_points, classes } = overview;
    let late = profiles.iter().filter(|run| run.late_count > 0).count();
    let all = counted(profiles.len(), "profile", "profiles");
    let mut out =
        format!("Classes came late in {late} of {all}\n{:>9}{:>9}\n", "late ms", "classes");
    for Run { file, late_count, late_time } in profiles.iter().take(top) {
        writeln!(out, "{}{late_count:9}  {}", time(*late_time), printable(file.display()))?;
    }
    more(&mut out, profiles.len(), top)?;
    for (title, rows) in [(ENTRY_POINTS, entry_points), ("Costliest classes", classes)] {
        if !rows.is_empty() {
            writeln!(out, "\n{title}\n{:>9}{:>9}", "mean ms", "profiles")?;
        }
        for Mean { name, time: mean, profiles } in rows.iter().take(top) {
            writeln!(out, "{}{profiles:9}  {}", time(*mean), printable(name))?;
        }
        more(&mut out, rows.len(), top)?;
    }
    writeln!(out, "\nThe rest is of the slowest, {}\n", printable(overview.slowest().display()))?;
    Ok(out)
}
