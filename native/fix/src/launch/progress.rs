//! Tells the user which run is under way, how much is left, and what it waits for.

use std::cell::Cell;
use std::fmt::Display;
use std::time::{Duration, Instant};

use zinit_console::tell;

const NOTICE_GAP: Duration = Duration::from_secs(15);
/// A wait that is shorter is usual.
const BRIEF: Duration = Duration::from_secs(5);

pub struct RunProgress {
    began: Instant,
    runs: Cell<u32>,
    /// The number of the last run of the step under way, as far as is known: harm takes more.
    step_ends_at: Cell<u32>,
    /// How many follow that step.
    later: Cell<u32>,
}

impl RunProgress {
    pub fn new() -> Self {
        Self { began: Instant::now(), runs: 0.into(), step_ends_at: 3.into(), later: 0.into() }
    }

    pub fn runs(&self) -> u32 {
        self.runs.get()
    }

    /// The next step takes no fewer than `runs`, and `later` ones follow it.
    pub fn expect(&self, runs: usize, later: usize) {
        self.step_ends_at.set(self.runs.get() + runs as u32);
        self.later.set(later as u32);
    }

    /// Returns the run's number, from 1.
    pub fn begin_run(&self, purpose: &str) -> u32 {
        let done = self.runs.replace(self.runs.get() + 1);
        let expected = self.step_ends_at.get().max(done + 1) + self.later.get();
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

/// Keeps a wait from being taken for a hang. It has the time of its next line.
pub struct WaitNotice(Cell<Instant>);

impl WaitNotice {
    pub fn at_once() -> Self {
        Self(Instant::now().into())
    }

    pub fn if_slow() -> Self {
        Self((Instant::now() + BRIEF).into())
    }

    /// Call it all through the wait.
    pub fn waiting_for(&self, event: impl Display) {
        if Instant::now() >= self.0.get() {
            self.0.set(Instant::now() + NOTICE_GAP);
            tell(format_args!("  waiting for {event}"));
        }
    }
}
