//! When start-up has ended. A request that is sent before that times the start-up, and makes its classes look late.

use std::time::Duration;

use zinit_formats::{MILLISECOND, Nanos, SECOND};

use super::jvms::{HISTORY, Jvm};

/// Servers pause for little more than half of this while they start.
const PAUSE: Nanos = SECOND;
/// An application that has opened no port may be waiting for something else before it does.
const PAUSE_WITHOUT_PORT: Nanos = 3 * SECOND;
/// A JVM that uses the processor for a quarter of the time is not idle.
const BUSY_SHARE: u64 = 4;
/// The shortest time in which idleness can be told, since processor time is counted in hundredths of a second.
pub const SHORTEST_IDLE: Nanos = 100 * MILLISECOND;
/// Some applications are never idle, so being busy lengthens the pause only so far.
const LONGEST_BUSY: Nanos = 3 * SECOND;
/// Some never stop loading classes. Fewer than this in [`HISTORY`] are no start-up.
const TRICKLE: u64 = 200;

/// What a run must show before it counts as started.
#[derive(Clone, Copy)]
pub struct Settling {
    pub ports: usize,
    pause: Option<Nanos>,
    end: Option<End>,
}

/// The state in which the first run stayed for a whole pause. A later run that is in it need not stay as long.
#[derive(Clone, Copy)]
struct End {
    classes: u64,
    stacks: u64,
}

impl Settling {
    /// For the first run. `has_sign` says that the user named a moment or gave `--ready`.
    pub fn unknown(has_sign: bool) -> Self {
        Self { ports: 0, pause: has_sign.then_some(PAUSE), end: None }
    }

    /// For the runs after one in which this JVM has started.
    pub fn like(jvm: &Jvm) -> Self {
        let ports = jvm.progress.addresses.len();
        let pause = if ports > 0 { PAUSE } else { safe_pause(jvm.progress.longest_quiet) };
        // Races bring a few classes in one run and not in the next.
        let classes = jvm.progress.classes_loaded * 99 / 100;
        Self { ports, pause: Some(pause), end: jvm.stacks().map(|stacks| End { classes, stacks }) }
    }

    /// For the runs after one in which this JVM was found to be still starting.
    pub fn beyond(jvm: &Jvm) -> Self {
        Self { end: None, ..Self::like(jvm) }
    }

    pub fn is_over(self, jvm: &Jvm) -> bool {
        let has_port = !jvm.progress.addresses.is_empty();
        let pause = self.pause.unwrap_or(if has_port { PAUSE } else { PAUSE_WITHOUT_PORT });
        let quiet_for = jvm.progress.quiet_for;
        (quiet_for >= pause && is_idle(jvm, SECOND))
            || quiet_for >= pause + LONGEST_BUSY
            || (pause < HISTORY
                && jvm.work_in(HISTORY).is_some_and(|(classes, _)| classes < TRICKLE))
            || self.end.is_some_and(|end| end.is_reached(jvm))
    }
}

impl End {
    fn is_reached(self, jvm: &Jvm) -> bool {
        jvm.progress.classes_loaded >= self.classes
            && jvm.progress.quiet_for >= SHORTEST_IDLE
            && is_idle(jvm, SHORTEST_IDLE)
            && jvm.stacks() == Some(self.stacks)
    }
}

fn is_idle(jvm: &Jvm, span: Nanos) -> bool {
    jvm.work_in(span).is_some_and(|(_, cpu)| cpu < Duration::from_nanos(span / BUSY_SHARE))
}

/// A pause that is well above the longest one of start-up, in whole seconds.
pub fn safe_pause(longest: Nanos) -> Nanos {
    (longest + longest / 2).next_multiple_of(SECOND).max(PAUSE)
}
