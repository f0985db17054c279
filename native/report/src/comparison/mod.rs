//! What a plan made of the late work of a run without it. Classes are matched by name.
//!
//! `reach` says of each piece of late work whether a plan could remove it. A [`Comparison`] adds the pieces up, and gives
//! the [`Judgement`]: only what a plan could still remove counts against it. `rows` names the classes, and
//! `display` puts it all into words.

mod display;
mod reach;
mod rows;

use std::collections::HashSet;

use serde::Serialize;
use zinit_formats::{Init, Nanos, Profile, TooDeep, escape};

use self::reach::{Reach, Work, late_work};
pub use self::rows::Row;
use self::rows::{failed_entries, rows};
use crate::class_row::{as_ms, as_optional_ms};
use crate::input::Recording;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case", tag = "result", content = "reason")]
pub enum Judgement {
    #[default]
    Fixed,
    NotFixed,
    /// One line that says why.
    CannotTell(String),
}

#[derive(Default, Serialize)]
pub struct Comparison {
    #[serde(flatten)]
    pub judgement: Judgement,
    pub late_time: LateTime,
    /// The plan's entries that failed in replay, and the classes that are no longer late only because they now fail.
    pub failed: Vec<Row>,
    pub fixed: Vec<Row>,
    pub linked_as_planned: Vec<Row>,
    pub still_late: Vec<Row>,
    pub newly_late: Vec<Row>,
    /// Loaded late, and not initialized late. Only their time counts, and only against a budget.
    pub loaded_late: Vec<Row>,
    /// Initialized late in the second run, where no plan can help.
    pub out_of_reach: Vec<Row>,
    /// Why the second run says nothing about the first one's load.
    #[serde(skip)]
    unused: Option<String>,
    /// Why a class may have been late unseen.
    #[serde(skip)]
    cut: Option<String>,
    /// A class that a plan could remove, and whose cost is unknown.
    #[serde(skip)]
    untimed: Option<String>,
}

/// Self times over all threads. The last three are all of the second run's.
#[derive(Default, Serialize)]
pub struct LateTime {
    #[serde(rename = "without_plan_ms", serialize_with = "as_ms")]
    pub without_plan: Nanos,
    /// What the first run spent on work that is not late in the second.
    #[serde(rename = "removed_ms", serialize_with = "as_ms")]
    pub removed: Nanos,
    #[serde(rename = "removable_ms", serialize_with = "as_ms")]
    pub removable: Nanos,
    #[serde(rename = "linked_as_planned_ms", serialize_with = "as_ms")]
    pub linked_as_planned: Nanos,
    #[serde(rename = "out_of_reach_ms", serialize_with = "as_ms")]
    pub out_of_reach: Nanos,
    /// The budget for `removable`.
    #[serde(rename = "max_late_ms", serialize_with = "as_optional_ms")]
    pub max_late: Option<Nanos>,
}

impl Comparison {
    /// Judged without a budget: any class that a plan could hold, and that is initialized late, fails it.
    pub fn of(before: &Recording, after: &Recording) -> Self {
        Self::within(before, after, &|_| true)
    }

    /// Leaves out of the first run the classes that `counts` does not name, and the work inside theirs.
    pub fn within(before: &Recording, after: &Recording, counts: &dyn Fn(&str) -> bool) -> Self {
        let mut comparison = Self::default();
        if let Err(too_deep) = comparison.fill(before, after, counts) {
            comparison.cut = Some(too_deep.to_string());
        }
        comparison.with_budget(None)
    }

    /// Judges again. `max_late` is the time that a plan could still remove, and that is tolerated.
    pub fn with_budget(mut self, max_late: Option<Nanos>) -> Self {
        self.late_time.max_late = max_late;
        let is_late = match max_late {
            Some(budget) => self.late_time.removable > budget,
            None => !self.still_late.is_empty() || !self.newly_late.is_empty(),
        };
        let untimed = self.untimed.as_ref().filter(|_| max_late.is_some());
        self.judgement = match (&self.cut, &self.unused, untimed) {
            _ if !self.failed.is_empty() => Judgement::NotFixed,
            (None, Some(reason), _) => Judgement::CannotTell(reason.clone()),
            _ if is_late => Judgement::NotFixed,
            (Some(reason), ..) | (.., Some(reason)) => Judgement::CannotTell(reason.clone()),
            _ => Judgement::Fixed,
        };
        self
    }

    pub fn is_fixed(&self) -> bool {
        self.judgement == Judgement::Fixed
    }

    /// Whether more than the budget is late because replay did not do what the plan asks.
    pub fn replay_fell_short(&self) -> bool {
        let rows = [&self.still_late, &self.newly_late, &self.loaded_late].into_iter().flatten();
        Some(rows.filter(|row| row.remark.is_some()).map(|row| row.time).sum())
            > self.late_time.max_late
    }

    fn fill(
        &mut self,
        before: &Recording,
        after: &Recording,
        counts: &dyn Fn(&str) -> bool,
    ) -> Result<(), TooDeep> {
        let first = late_work(before, &HashSet::new(), counts)?;
        let second = late_work(after, &first.iter().filter_map(Work::name).collect(), &|_| true)?;
        let late_before = rows(&first, |_| true, true);
        self.failed = failed_entries(&after.profile);
        self.sort_second_run(&second, &late_before, &after.profile);

        let used = initialized_by_window_end(after);
        self.add_up_first_run(&first, &second, &used);
        let late_after: HashSet<&str> =
            second.iter().filter(|work| work.is_init).filter_map(Work::name).collect();
        let classes_after = after.profile.classes.values();
        let broken: HashSet<&str> =
            classes_after.filter(|class| class.failed).map(|class| &*class.name).collect();
        let total = late_before.len();
        let unused = late_before.iter().filter(|row| !used.contains(&*row.name)).count();
        for row in late_before.into_iter().filter(|row| !late_after.contains(&*row.name)) {
            if !broken.contains(&*row.name) {
                let remark =
                    (!used.contains(&*row.name)).then(|| "not used in the second run".into());
                self.fixed.push(Row { remark, ..row });
            } else if self.failed.iter().all(|failed| failed.name != row.name) {
                self.failed.push(Row { remark: Some("its initializer now fails".into()), ..row });
            }
        }

        self.unused = (unused * 2 > total).then(|| {
            format!(
                "the second run did not use {unused} of the {total} classes that were late in the first: send both \
                 the same load, inside the window"
            )
        });
        let cut = |run: &str, recording: &Recording| {
            let cut = recording.boundaries.cut(&recording.profile)?;
            Some(format!("the {run} run was not seen whole: {cut}"))
        };
        self.cut = cut("second", after).or_else(|| cut("first", before).filter(|_| total == 0));
        Ok(())
    }

    fn sort_second_run(&mut self, second: &[Work<'_>], late_before: &[Row], profile: &Profile) {
        let is_removable = |work: &Work<'_>| work.reach == Reach::Removable;
        let is_planned = |work: &Work<'_>| work.reach == Reach::LinkedAsPlanned;
        let is_out_of_reach = |work: &Work<'_>| !is_removable(work) && !is_planned(work);
        self.late_time.removable = sum(second.iter().filter(|work| is_removable(work)));
        self.late_time.linked_as_planned = sum(second.iter().filter(|work| is_planned(work)));
        self.late_time.out_of_reach = sum(second.iter().filter(|work| is_out_of_reach(work)));

        let names_before: HashSet<&str> = late_before.iter().map(|row| &*row.name).collect();
        (self.still_late, self.newly_late) = (rows(second, is_removable, true).into_iter())
            .partition(|row| names_before.contains(&*row.name));
        self.loaded_late = rows(second, is_removable, false);
        self.linked_as_planned = rows(second, is_planned, true);
        self.out_of_reach = rows(second, is_out_of_reach, true);

        let removable_inits = second.iter().filter(|work| work.is_init && is_removable(work));
        self.untimed = (removable_inits.filter_map(|work| work.class))
            .find(|class| profile.init_of(class).is_some_and(|init| profile.is_untimed(init)))
            .map(|class| {
                let name = escape(&class.name);
                format!("{name} is late, and its initializer never ended or was not timed, so no budget can allow for it")
            });
    }

    fn add_up_first_run(&mut self, first: &[Work<'_>], second: &[Work<'_>], used: &HashSet<&str>) {
        let stays: HashSet<_> =
            second.iter().filter_map(|work| Some((work.name()?, work.is_init))).collect();
        let mut is_removed: Vec<bool> = Vec::new();
        for work in first {
            is_removed.push(match work.name() {
                Some(name) => {
                    !stays.contains(&(name, work.is_init)) && (!work.is_init || used.contains(name))
                }
                None => work.parent.is_some_and(|parent| is_removed[parent]),
            });
        }
        self.late_time.without_plan = sum(first.iter());
        self.late_time.removed = sum(first
            .iter()
            .zip(is_removed)
            .filter_map(|(work, is_removed)| is_removed.then_some(work)));
    }
}

/// Being linked is no sign of use, since replay does that.
fn initialized_by_window_end(Recording { profile, boundaries }: &Recording) -> HashSet<&str> {
    let end = boundaries.window_end().unwrap_or(Nanos::MAX);
    let used = profile.classes.values().filter(|class| {
        let began = |init: &Init| init.bound.map_or(init.start, |bound| bound.earliest);
        class.initialized_before_attach
            || profile.init_of(class).is_some_and(|init| began(init) <= end)
    });
    used.map(|class| &*class.name).collect()
}

fn sum<'a, 'r: 'a>(work: impl Iterator<Item = &'a Work<'r>>) -> Nanos {
    work.map(|work| work.time).fold(0, Nanos::saturating_add)
}

#[cfg(test)]
mod tests {
    use serde_json::json;
    use zinit_formats::{Boundaries, Detail, MILLISECOND, read_profile};

    use super::*;

    #[test]
    fn the_json_has_the_result_its_reason_and_times_in_milliseconds() {
        let recording = |records: &str| {
            let text = format!("0 | VmStart\nzinit.loadstart 0\nClass 1 1 A\n{records}");
            let profile = read_profile(text.as_bytes(), Detail::Plans).unwrap();
            Recording { boundaries: Boundaries::choose(&profile, None, None).unwrap(), profile }
        };
        let late = recording("1000000 | ClassInit 1 1 0 7\n3000000 | ClassInitEnd 1 7\n");
        let same = json!(Comparison::of(&late, &late).with_budget(Some(MILLISECOND)));
        assert_eq!(
            (&same["result"], &same["late_time"]["max_late_ms"]),
            (&json!("not_fixed"), &json!(1.0))
        );
        assert_eq!(
            same["still_late"],
            json!([{"name": "A", "start_ms": 1.0, "self_ms": 2.0, "remark": null}])
        );

        let idle = json!(Comparison::of(&late, &recording("")));
        assert_eq!(idle["result"], "cannot_tell");
        assert!(idle["reason"].as_str().unwrap().contains("did not use 1 of the 1"));
    }
}
