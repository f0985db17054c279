//! What a plan made of the late work of a run without it. Classes are matched by name.
//!
//! `work` says of each piece of late work whether a plan could remove it. A [`Comparison`] adds the pieces up as a [`Time`],
//! and gives the [`Judgement`], by a budget or by the plan's `coverage`: only what a plan could still remove counts against
//! it. `rows` names the classes, and `display` puts it all into words.

mod coverage;
mod display;
mod rows;
mod time;
mod work;

use std::collections::HashSet;

use serde::Serialize;
use zinit_formats::{Init, Nanos, TooDeep, escape};

use self::coverage::{Count, Coverage};
pub use self::rows::Row;
use self::rows::{failed_entries, rows};
pub use self::time::Time;
use self::work::{Work, late_work};
use crate::analysis::{Kind, Remedy};
use crate::input::Recording;
use crate::milliseconds::as_optional_ms;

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
    /// Loaded late, and not initialized late. `diff` counts them only against a budget.
    pub loaded_late: Vec<Row>,
    /// Initialized late in the second run, where no plan can help.
    pub out_of_reach: Vec<Row>,
    /// Why the second run says nothing about the first one's load.
    #[serde(skip)]
    unused: Option<String>,
    /// Why a class may have been late unseen.
    #[serde(skip)]
    cut: Option<String>,
    #[serde(skip)]
    late_without_plan: Count,
    /// If it is judged by that.
    #[serde(skip)]
    coverage: Option<Coverage>,
}

/// Self times over all threads. The last three are all of the second run's.
#[derive(Default, Serialize)]
pub struct LateTime {
    #[serde(rename = "without_plan_ms")]
    pub without_plan: Time,
    /// What the first run spent on work that is not late in the second.
    #[serde(rename = "removed_ms")]
    pub removed: Time,
    #[serde(rename = "removable_ms")]
    pub removable: Time,
    #[serde(rename = "linked_as_planned_ms")]
    pub linked_as_planned: Time,
    #[serde(rename = "out_of_reach_ms")]
    pub out_of_reach: Time,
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
        if let Err(too_deep) = comparison.compare(before, after, counts) {
            comparison.cut = Some(too_deep.to_string());
        }
        comparison.with_budget(None)
    }

    /// Judges again. `max_late` is the time that a plan could still remove, and that is tolerated.
    pub fn with_budget(mut self, max_late: Option<Nanos>) -> Self {
        self.late_time.max_late = max_late;
        let Some(budget) = max_late else {
            let is_late = !self.still_late.is_empty() || !self.newly_late.is_empty();
            return self.judged(is_late, None);
        };
        let untimed = self.removable().find(|row| row.time.has_gap).map(|row| {
            let name = escape(&row.name);
            format!("{name} is late, and its initializer never ended or was not timed, so no budget can allow for it")
        });
        let is_late = self.late_time.removable.measured > budget;
        self.judged(is_late, untimed)
    }

    /// Judges again, by how many classes stay late. `is_unwanted` names those that the user keeps out of the plan.
    pub fn by_classes(mut self, is_unwanted: impl Fn(&str) -> bool) -> Self {
        let wanted = self.removable().filter(|row| !is_unwanted(&row.name));
        let coverage = Coverage::new(self.late_without_plan, wanted);
        self.coverage = Some(coverage);
        self.judged(coverage.misses_too_many || coverage.lacks_too_many, None)
    }

    pub fn is_fixed(&self) -> bool {
        self.judgement == Judgement::Fixed
    }

    /// Whether too much is late because replay did not do what the plan asks.
    pub fn replay_fell_short(&self) -> bool {
        let missed = self.removable().filter(|row| row.remark.is_some());
        let time = Some(missed.map(|row| row.time).sum::<Time>().measured);
        self.coverage.map_or(time > self.late_time.max_late, |it| it.misses_too_many)
    }

    /// Whether it is worth another run to add the late classes that the plan lacks. A few are, if they are costly.
    pub fn wants_more_classes(&self) -> bool {
        let LateTime { removable, without_plan, .. } = self.late_time;
        let is_costly = removable.measured > without_plan.measured / 20;
        !self.is_fixed()
            || (is_costly && self.coverage.is_some_and(|it| it.lacks_application_class))
    }

    fn removable(&self) -> impl Iterator<Item = &Row> {
        self.still_late.iter().chain(&self.newly_late).chain(&self.loaded_late)
    }

    fn judged(mut self, is_late: bool, doubt: Option<String>) -> Self {
        self.judgement = match (&self.cut, &self.unused, &doubt) {
            _ if !self.failed.is_empty() => Judgement::NotFixed,
            (None, Some(reason), _) => Judgement::CannotTell(reason.clone()),
            _ if is_late => Judgement::NotFixed,
            (Some(reason), ..) | (.., Some(reason)) => Judgement::CannotTell(reason.clone()),
            _ => Judgement::Fixed,
        };
        self
    }

    fn compare(
        &mut self,
        before: &Recording,
        after: &Recording,
        counts: &dyn Fn(&str) -> bool,
    ) -> Result<(), TooDeep> {
        let first = late_work(before, &HashSet::new(), counts)?;
        let known = first.iter().filter_map(|work| Some(work.owner?.0)).collect();
        let second = late_work(after, &known, &|_| true)?;
        let late_before = rows(&first, |_| true, true);
        self.failed = failed_entries(&after.profile);
        self.classify_second_run(&second, &late_before);
        let loaded_before = rows(&first, |_| true, false);
        self.late_without_plan = Count::of(late_before.iter().chain(&loaded_before));

        let used = initialized_by_window_end(after);
        let stays: HashSet<_> = second.iter().filter_map(|work| work.owner).collect();
        let is_removed = |owner @ (name, kind)| {
            !stays.contains(&owner) && (kind != Kind::Init || used.contains(name))
        };
        self.late_time.without_plan = sum(first.iter());
        self.late_time.removed =
            sum(first.iter().filter(|work| work.owner.is_some_and(is_removed)));

        let classes_after = after.profile.classes.values();
        let broken: HashSet<&str> =
            classes_after.filter(|class| class.failed).map(|class| &*class.name).collect();
        let total = late_before.len();
        let unused = late_before.iter().filter(|row| !used.contains(&*row.name)).count();
        for row in late_before.into_iter().filter(|row| !stays.contains(&(&*row.name, Kind::Init)))
        {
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

    fn classify_second_run(&mut self, second: &[Work<'_>], late_before: &[Row]) {
        let is_removable = |work: &Work<'_>| work.remedy == Remedy::DefaultPlan;
        let is_planned = |work: &Work<'_>| work.remedy == Remedy::InitAll;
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

fn sum<'a, 'r: 'a>(work: impl Iterator<Item = &'a Work<'r>>) -> Time {
    work.map(|work| work.time).sum()
}

#[cfg(test)]
mod tests {
    use std::ops::Range;

    use serde_json::json;
    use zinit_formats::{Boundaries, Detail, MILLISECOND, read_profile};

    use super::*;

    fn recording(records: &str) -> Recording {
        let text = format!("0 | VmStart\nzinit.loadstart 0\nClass 1 1 A\n{records}");
        let profile = read_profile(text.as_bytes(), Detail::Plans).unwrap();
        Recording { boundaries: Boundaries::choose(&profile, None, None).unwrap(), profile }
    }

    /// A run in which the classes of these numbers are initialized, each for `cost`: `early` by replay, the others late.
    fn run(early: Range<u64>, late: Range<u64>, cost: Nanos, more: &str) -> Recording {
        let init = |id: u64, at: Nanos, cost: Nanos| {
            let end = at + cost;
            format!(
                "Class {id} 1 C{id}\n{at} | ClassInit {id} 1 0 {id}\n{end} | ClassInitEnd {id} {id}\n"
            )
        };
        let inits = early.map(|id| init(id, 0, 0)).chain(late.map(|id| init(id, 1, cost)));
        recording(&(String::from_iter(inits) + more))
    }

    #[test]
    fn by_classes_a_few_stragglers_pass_and_many_fail_whatever_they_cost() {
        for (usual, stragglers, is_fixed) in
            [(4, 0, true), (4, 20, true), (4, 21, false), (1000, 50, true), (1000, 51, false)]
        {
            for cost in [1, 900 * MILLISECOND] {
                let before = run(0..0, 2..2 + usual, MILLISECOND, "");
                let after = run(2..2 + usual, 5000..5000 + stragglers, cost, "");
                let judged = Comparison::of(&before, &after).by_classes(|_| false);
                assert_eq!(judged.is_fixed(), is_fixed, "{stragglers} beside {usual}");
                assert_eq!(judged.wants_more_classes(), !is_fixed || (stragglers > 0 && cost > 1));
                assert!(!judged.replay_fell_short());
            }
        }
    }

    #[test]
    fn by_classes_what_replay_missed_counts_unless_it_is_left_out_on_purpose() {
        let judge = |usual: u64, entry: &str, is_unwanted: bool| {
            let replayed = format!("zinit.entry 1 C2 {entry}\nzinit.outcome 1 0 not-found -\n");
            let after = run(3..2 + usual, 2..3, 1, &replayed);
            let judged = Comparison::of(&run(0..0, 2..2 + usual, MILLISECOND, ""), &after)
                .by_classes(|_| is_unwanted);
            assert_eq!(judged.replay_fell_short(), !judged.is_fixed());
            judged.is_fixed()
        };
        assert!(!judge(19, "link", false));
        assert!(judge(20, "link", false));
        assert!(judge(4, "skip", false));
        assert!(judge(4, "link", true));
    }

    #[test]
    fn a_time_that_was_not_measured_is_no_zero() {
        let late = recording("1000000 | ClassInit 1 1 0 7\n");
        let same = Comparison::of(&late, &late);
        let text = same.summary();
        assert!(text.contains("Without the plan, an unmeasured time of"), "{text}");
        assert!(text.contains("an unmeasured time  that a better plan"), "{text}");
        assert!(text.contains("  - A (not timed)"), "{text}");
        let json = json!(same);
        assert_eq!(json["late_time"]["removable_ms"], json!(null));
        assert_eq!(json["still_late"][0]["self_ms"], json!(null));
    }

    #[test]
    fn the_json_has_the_result_its_reason_and_times_in_milliseconds() {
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
