//! Judges a plan by the classes that stay late although it could hold them. Unlike a time, that is the same on any machine.

use super::Row;

/// One in so many of the classes that were late without the plan may stay late.
const TOLERATED_SHARE: usize = 20;
/// As many as a background job or a race may bring into one run of the smallest application.
const CHANCE: usize = 20;

/// The JDK's classes are counted apart, lest their number excuse a plan that misses all of a small application's.
#[derive(Clone, Copy, Default)]
pub struct Count {
    all: usize,
    outside_jdk: usize,
}

impl Count {
    pub fn of<'a>(rows: impl IntoIterator<Item = &'a Row>) -> Self {
        rows.into_iter().fold(Self::default(), |count, row| Self {
            all: count.all + 1,
            outside_jdk: count.outside_jdk + usize::from(!row.is_of_jdk),
        })
    }
}

/// A class is missed if the plan has it and replay did not do what it asks, and lacking if the plan does not have it.
#[derive(Clone, Copy)]
pub struct Coverage {
    pub misses_too_many: bool,
    pub lacks_too_many: bool,
    pub lacks_application_class: bool,
}

impl Coverage {
    pub fn new<'a>(without_plan: Count, removable: impl Iterator<Item = &'a Row>) -> Self {
        let (missed, lacking): (Vec<_>, Vec<_>) = removable.partition(|row| row.remark.is_some());
        let (missed, lacking) = (Count::of(missed), Count::of(lacking));
        Self {
            misses_too_many: missed.outside_jdk > without_plan.outside_jdk / TOLERATED_SHARE
                || missed.all > without_plan.all / TOLERATED_SHARE,
            lacks_too_many: lacking.all > CHANCE.max(without_plan.all / TOLERATED_SHARE),
            lacks_application_class: lacking.outside_jdk > 0,
        }
    }
}
