//! The sections that add up several profiles.

use zinit_console::printable;
use zinit_formats::counted;

use super::{ENTRY_POINTS, heading, row, table};
use crate::fleet::{Mean, Summary};

/// They end with the words that lead to the report on the slowest.
pub(super) fn sections(fleet: &Summary, top: usize) -> [String; 4] {
    let Summary { profiles, entry_points, classes } = fleet;
    let late = profiles.iter().filter(|run| run.late_count > 0).count();
    let all = counted(profiles.len(), "profile", "profiles");
    let title = heading(&format!("Classes came late in {late} of {all}"), &["late ms", "classes"]);
    let mean = |it: &Mean| row(it.time, it.profiles, &it.name);
    [
        table(title, profiles, top, |it| row(it.late_time, it.late_count, it.file.display())),
        table(heading(ENTRY_POINTS, &["mean ms", "profiles"]), entry_points, top, mean),
        table(heading("Costliest classes", &["mean ms", "profiles"]), classes, top, mean),
        format!("The rest is of the slowest, {}\n", printable(fleet.slowest().display())),
    ]
}
