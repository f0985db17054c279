//! Tells the user which run is under way, and how much is left.

use std::cell::Cell;
use std::time::Instant;

use zinit_console::tell;

pub struct RunProgress {
    began: Instant,
    runs: Cell<u32>,
    /// As far as is known: harm takes more.
    expected: Cell<u32>,
}

impl RunProgress {
    pub fn new(expected: u32) -> Self {
        Self { began: Instant::now(), runs: Cell::new(0), expected: Cell::new(expected) }
    }

    pub fn runs(&self) -> u32 {
        self.runs.get()
    }

    pub fn expect_more(&self, runs: u32) {
        self.expected.set(self.expected.get() + runs);
    }

    /// No fewer than these runs are still to come.
    pub fn expect_left(&self, runs: u32) {
        self.expected.set(self.runs.get() + runs);
    }

    /// Returns the run's number, from 1.
    pub fn begin_run(&self, purpose: &str) -> u32 {
        let done = self.runs.replace(self.runs.get() + 1);
        let expected = self.expected.get().max(done + 1);
        let left = self.began.elapsed().checked_div(done).map(|each| each * (expected - done));
        let left = match left.map(|left| left.as_secs()) {
            None => String::new(),
            Some(seconds @ ..90) => format!(", {} s left", seconds.next_multiple_of(5).max(5)),
            Some(seconds) => format!(", {} min left", seconds.div_ceil(60)),
        };
        tell(format_args!("run {} of about {expected}{left}: {purpose}", done + 1));
        done + 1
    }
}
