//! What became of one run's late classes in another run. Classes are matched by name.

use std::collections::{HashMap, HashSet};
use std::fmt;

use zinit_profile::{Action, MILLISECOND, Nanos, Outcome, ReplayedEntry, escape};

use crate::input::Recording;

#[derive(Default)]
pub struct Comparison<'r> {
    fixed: Vec<Row<'r>>,
    linked_as_planned: Vec<Row<'r>>,
    still_late: Vec<Row<'r>>,
    newly_late: Vec<Row<'r>>,
    /// Late in the second run, but beyond the reach of any list.
    unlistable: usize,
}

struct Row<'r> {
    name: &'r str,
    start: Nanos,
    remark: Option<&'static str>,
}

impl<'r> Comparison<'r> {
    pub fn of(before: &'r Recording, after: &'r Recording) -> Self {
        let (late_before, late_after) = (listable_late(before), listable_late(after));
        let names = |rows: &[Row<'r>]| rows.iter().map(|row| row.name).collect::<HashSet<_>>();
        let (names_before, names_after) = (names(&late_before), names(&late_after));
        let mut replayed: HashMap<&str, Vec<&ReplayedEntry>> = HashMap::new();
        for entry in after.profile.replayed.values() {
            replayed.entry(&entry.entry.name).or_default().push(entry);
        }
        let classes_after = || after.profile.classes.values();
        let failed: HashSet<&str> =
            classes_after().filter(|class| class.failed).map(|class| &*class.name).collect();
        let seen: HashSet<&str> = (classes_after()
            .filter(|class| class.init.is_some() || class.link.is_some()))
        .map(|class| &*class.name)
        .collect();

        let mut comparison = Self::default();
        for row in late_before.into_iter().filter(|row| !names_after.contains(row.name)) {
            // It is no longer late only because it is now broken.
            if failed.contains(row.name) {
                comparison
                    .still_late
                    .push(Row { remark: Some("its initializer now fails"), ..row });
            } else {
                let remark = (!seen.contains(row.name)).then_some("not used in the second run");
                comparison.fixed.push(Row { remark, ..row });
            }
        }
        for row in late_after {
            let entries = replayed.get(row.name).map_or(&[][..], Vec::as_slice);
            let shortfall =
                entries.iter().find_map(|entry| shortfall(entry, after.boundaries.load_start));
            let rows = match (&shortfall, names_before.contains(row.name)) {
                (None, _) if entries.iter().any(|entry| is_only_linked(entry)) => {
                    &mut comparison.linked_as_planned
                }
                (_, true) => &mut comparison.still_late,
                (_, false) => &mut comparison.newly_late,
            };
            rows.push(Row { remark: shortfall, ..row });
        }
        let late = after.boundaries.late(&after.profile);
        comparison.unlistable =
            late.filter(|init| after.profile.class_of(init).unlistable().is_some()).count();
        comparison
    }

    pub fn is_fixed(&self) -> bool {
        self.still_late.is_empty() && self.newly_late.is_empty()
    }
}

fn listable_late(recording: &Recording) -> Vec<Row<'_>> {
    let profile = &recording.profile;
    let mut rows: Vec<Row<'_>> = (recording.boundaries.late(profile))
        .filter(|init| profile.class_of(init).unlistable().is_none())
        .map(|init| Row { name: &profile.class_of(init).name, start: init.start, remark: None })
        .collect();
    rows.sort_by_key(|row| row.start);
    let mut seen = HashSet::new();
    rows.retain(|row| seen.insert(row.name));
    rows
}

/// `forcemode=link` links an entry whatever its action.
fn is_only_linked(replayed: &ReplayedEntry) -> bool {
    replayed.entry.action == Action::Link || matches!(replayed.outcome, Some((_, Outcome::Linked)))
}

/// Why replay did not do for this entry what it asked, ahead of load start.
fn shortfall(replayed: &ReplayedEntry, load_start: Nanos) -> Option<&'static str> {
    let reason = match replayed.outcome {
        None => "replay did not reach it",
        Some((_, Outcome::NotFound)) => "replay did not find it",
        Some((_, Outcome::NoLoader)) => "its loader did not exist yet",
        Some((_, Outcome::Excluded)) => "excluded from replay",
        Some((_, Outcome::Failed)) => "replay failed",
        Some((at, _)) if at > load_start => "replayed after load start",
        Some(_) => return None,
    };
    Some(reason)
}

impl fmt::Display for Comparison<'_> {
    /// With `{:#}` the classes that are no problem any more are only counted.
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (title, rows, is_good) in [
            ("Fixed", &self.fixed, true),
            ("Linked as planned", &self.linked_as_planned, true),
            ("Still late", &self.still_late, false),
            ("Newly late", &self.newly_late, false),
        ] {
            writeln!(out, "{title}: {}", rows.len())?;
            if is_good && out.alternate() {
                continue;
            }
            for row in rows {
                write!(out, "  - {} (+{}ms)", escape(row.name), row.start / MILLISECOND)?;
                row.remark.iter().try_for_each(|remark| write!(out, ": {remark}"))?;
                writeln!(out)?;
            }
        }
        if self.unlistable > 0 {
            writeln!(
                out,
                "Late, but hidden, generated or failed, so that no list can hold them: {}",
                self.unlistable
            )?;
        }
        writeln!(out, "\nRESULT: {}", if self.is_fixed() { "FIXED" } else { "NOT FIXED" })
    }
}
