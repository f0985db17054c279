//! The sections that add up several profiles.

use zinit_console::printable;
use zinit_formats::counted;

use super::{ENTRY_POINTS, heading, joined, row, table};
use crate::overview::{Mean, Overview, Run};

/// It ends with the words that lead to the report on the slowest.
pub fn overview(overview: &Overview, top: usize) -> String {
    let Overview { profiles, entry_points, classes } = overview;
    let late = profiles.iter().filter(|run| run.late_count > 0).count();
    let all = counted(profiles.len(), "profile", "profiles");
    let title = heading(&format!("Classes came late in {late} of {all}"), &["late ms", "classes"]);
    let mean = |it: &Mean| row(it.time, it.profiles, &it.name);
    joined(vec![
        table(title, profiles, top, |it: &Run| row(it.late_time, it.late_count, it.file.display())),
        table(heading(ENTRY_POINTS, &["mean ms", "profiles"]), entry_points, top, mean),
        table(heading("Costliest classes", &["mean ms", "profiles"]), classes, top, mean),
        format!("The rest is of the slowest, {}\n\n", printable(overview.slowest().display())),
    ])
}
