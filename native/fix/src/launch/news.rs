//! Says what a run waits for, so that a wait is never taken for a hang.

use std::cell::Cell;
use std::fmt::Display;
use std::time::{Duration, Instant};

use zinit_console::tell;

const GAP: Duration = Duration::from_secs(15);
/// A wait that is shorter is usual.
const BRIEF: Duration = Duration::from_secs(5);

pub struct News {
    next: Cell<Instant>,
}

impl News {
    pub fn at_once() -> Self {
        Self { next: Instant::now().into() }
    }

    pub fn if_slow() -> Self {
        Self { next: (Instant::now() + BRIEF).into() }
    }

    /// Call it all through the wait.
    pub fn waiting_for(&self, event: impl Display) {
        if Instant::now() >= self.next.get() {
            self.next.set(Instant::now() + GAP);
            tell(format_args!("  waiting for {event}"));
        }
    }
}
