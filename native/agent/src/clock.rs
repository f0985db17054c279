//! Time since VM start, on the monotonic clock.

use std::sync::OnceLock;
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use zinit_formats::Nanos;

struct Origin {
    instant: Instant,
    /// How long the VM had been running at `instant`.
    age: Duration,
    wall: SystemTime,
}

static ORIGIN: OnceLock<Origin> = OnceLock::new();

/// Sets the clock, for a VM that started `age` ago.
pub fn start(age: Duration) {
    let _ = ORIGIN.set(Origin { instant: Instant::now(), age, wall: SystemTime::now() - age });
}

pub fn now() -> Nanos {
    ORIGIN.get().map_or(0, |origin| nanos(origin.age + origin.instant.elapsed()))
}

pub fn vm_start() -> SystemTime {
    ORIGIN.get().map_or(UNIX_EPOCH, |origin| origin.wall)
}

/// VM start as Unix time in nanoseconds.
pub fn vm_start_stamp() -> u64 {
    vm_start().duration_since(UNIX_EPOCH).map_or(0, nanos)
}

fn nanos(duration: Duration) -> Nanos {
    duration.as_nanos() as Nanos
}
