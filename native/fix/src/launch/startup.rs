//! When start-up has ended. A request that is sent before that times the start-up, and makes its classes look late.

use std::time::Duration;

use zinit_formats::{Nanos, SECOND};

use super::jvms::{Jvm, MEMORY};

/// Servers pause for little more than half of this while they start.
const PAUSE: Nanos = SECOND;
/// An application that has opened no port may be waiting for something else before it does.
const PAUSE_WITHOUT_PORT: Nanos = 3 * SECOND;
/// A JVM that uses this much of a second is computing, or kept from the processor, and not idle.
const BUSY: Duration = Duration::from_millis(250);
/// Some applications are never idle, so being busy lengthens the pause only so far.
const LONGEST_BUSY: Nanos = 3 * SECOND;
/// Some never stop loading classes. Fewer than this in [`MEMORY`] are no start-up.
const TRICKLE: u64 = 200;

/// What a run must show before it counts as started.
#[derive(Clone, Copy)]
pub struct Startup {
    pub ports: usize,
    pause: Option<Nanos>,
}

impl Startup {
    /// For the first run. `has_sign` says that the user named a moment or gave `--ready`.
    pub fn unknown(has_sign: bool) -> Self {
        Self { ports: 0, pause: has_sign.then_some(PAUSE) }
    }

    /// For the runs after one in which this JVM has started.
    pub fn like(jvm: &Jvm) -> Self {
        let ports = jvm.progress.addresses.len();
        let pause = if ports > 0 { PAUSE } else { safe_pause(jvm.progress.longest_quiet) };
        Self { ports, pause: Some(pause) }
    }

    pub fn has_settled(self, jvm: &Jvm) -> bool {
        let has_port = !jvm.progress.addresses.is_empty();
        let pause = self.pause.unwrap_or(if has_port { PAUSE } else { PAUSE_WITHOUT_PORT });
        let is_idle = jvm.work_in(SECOND).is_some_and(|(_, cpu)| cpu < BUSY);
        let quiet_for = jvm.progress.quiet_for;
        (quiet_for >= pause && is_idle)
            || quiet_for >= pause + LONGEST_BUSY
            || (pause < MEMORY && jvm.work_in(MEMORY).is_some_and(|(classes, _)| classes < TRICKLE))
    }
}

/// A pause that is well above the longest one of start-up, in whole seconds.
pub fn safe_pause(longest: Nanos) -> Nanos {
    (longest + longest / 2).next_multiple_of(SECOND).max(PAUSE)
}
