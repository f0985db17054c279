//! Judges a plan by the classes that stay late although it could hold them. Unlike a time, that is the same on any machine.

use super::Row;

/// One in so many of the classes that were late without the plan may stay late.
const TOLERATED_SHARE: usize = 20;
/// As many as a background job or a race may bring into one run of the smallest application.
const CHANCE: usize = 20;

/// The JDK's classes are counted apart, lest their number excuse a plan that misses all of a small application's.
#[derive(Clone, Copy, Default)]
pub struct Count {
    of_jdk: usize,
    others: usize,
}

#[derive(Clone, Copy)]
pub struct Coverage {
    without_plan: Count,
    /// The plan has them, and replay did not do what it asks.
    missed: Count,
    /// The plan does not have them.
    lacking: Count,
}

impl Count {
    pub fn of<'a>(rows: impl IntoIterator<Item = &'a Row>) -> Self {
        let (of_jdk, others): (Vec<_>, Vec<_>) = rows.into_iter().partition(|row| row.is_of_jdk);
        Self { of_jdk: of_jdk.len(), others: others.len() }
    }

    fn all(self) -> usize {
        self.of_jdk + self.others
    }
}

impl Coverage {
    pub fn new<'a>(without_plan: Count, removable: impl Iterator<Item = &'a Row>) -> Self {
        let (missed, lacking): (Vec<_>, Vec<_>) = removable.partition(|row| row.remark.is_some());
        Self { without_plan, missed: Count::of(missed), lacking: Count::of(lacking) }
    }

    pub fn misses_too_many(self) -> bool {
        self.missed.others > self.without_plan.others / TOLERATED_SHARE
            || self.missed.all() > self.without_plan.all() / TOLERATED_SHARE
    }

    pub fn lacks_too_many(self) -> bool {
        self.lacking.all() > CHANCE.max(self.without_plan.all() / TOLERATED_SHARE)
    }

    pub fn lacks_application_class(self) -> bool {
        self.lacking.others > 0
    }
}
