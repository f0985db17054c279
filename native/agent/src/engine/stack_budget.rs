//! How many frames are kept of the stack at a link. Stacks are the dearest part of a recording, and those of start-up
//! explain no late class.
//!
//! So links outside the window have a budget. Classes that come faster than that are a burst, as at start-up, in which
//! the agent does as little as it can.

use std::sync::atomic::{AtomicU64, Ordering};

use zinit_formats::{Boundaries, Nanos, SECOND, Window};
use zinit_protocol::Options;

/// These cover a small program, and the trickle of classes after a large one's start-up.
const FIRST_BUDGET: u64 = 200;
const BUDGET_PER_SECOND: u64 = 20;

pub struct StackBudget {
    in_window: usize,
    outside: usize,
    load_start: AtomicU64,
    window: Window,
    spent: AtomicU64,
}

impl StackBudget {
    pub fn new(options: &Options, load_start: Option<Nanos>) -> Self {
        Self {
            in_window: options.stacks,
            outside: options.stacks_outside,
            load_start: load_start.unwrap_or(Nanos::MAX).into(),
            window: options.window,
            spent: 0.into(),
        }
    }

    pub fn set_load_start(&self, at: Nanos) {
        self.load_start.store(at, Ordering::SeqCst);
    }

    /// For a class that is linked at `at`. Outside the window, asking uses up the budget.
    pub fn take(&self, at: Nanos) -> usize {
        if self.is_late(at) {
            self.in_window
        } else if !self.is_burst(at) {
            self.spent.fetch_add(1, Ordering::Relaxed);
            self.outside
        } else if self.outside == self.in_window {
            self.outside
        } else {
            0
        }
    }

    pub fn is_burst(&self, at: Nanos) -> bool {
        let budget = FIRST_BUDGET + at / SECOND * BUDGET_PER_SECOND;
        !self.is_late(at) && self.spent.load(Ordering::Relaxed) >= budget
    }

    fn is_late(&self, at: Nanos) -> bool {
        let load_start = self.load_start.load(Ordering::SeqCst);
        let end = || Boundaries { load_start, window: self.window }.window_end();
        load_start < at && end().is_none_or(|end| at <= end)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn kept_of_1000(options: &str, at: Nanos) -> (usize, usize) {
        let options = format!("window=1s,{options}");
        let stack_budget =
            StackBudget::new(&options.trim_end_matches(',').parse().unwrap(), Some(2 * SECOND));
        let kept: Vec<_> =
            (0..1000).map(|_| stack_budget.take(at)).filter(|&depth| depth > 0).collect();
        (kept.len(), kept[0])
    }

    #[test]
    fn only_the_default_depth_has_a_budget_and_only_outside_the_window() {
        assert_eq!(kept_of_1000("", 2 * SECOND), (240, 32));
        assert_eq!(kept_of_1000("", 3 * SECOND), (1000, 256));
        assert_eq!(kept_of_1000("", 4 * SECOND), (280, 32));
        assert_eq!(kept_of_1000("stacks=256", SECOND), (1000, 256));
        assert_eq!(kept_of_1000("stacks=32", 3 * SECOND), (1000, 32));
    }
}
