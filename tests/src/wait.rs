//! Waiting on conditions.

use std::thread;
use std::time::{Duration, Instant};

/// How long any wait may take. It is there to end a hang, and is generous so that a loaded machine fails no test.
pub const TIMEOUT: Duration = Duration::from_secs(180);

#[track_caller]
pub fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    wait_for(what, || holds().then_some(()));
}

/// The first value that `probe` yields.
#[track_caller]
pub fn wait_for<T>(what: &str, probe: impl FnMut() -> Option<T>) -> T {
    let Some(value) = poll(TIMEOUT, probe) else {
        panic!("waited {TIMEOUT:?} in vain for: {what}")
    };
    value
}

pub(crate) fn poll<T>(timeout: Duration, mut probe: impl FnMut() -> Option<T>) -> Option<T> {
    let start = Instant::now();
    loop {
        let value = probe();
        if value.is_some() || start.elapsed() > timeout {
            return value;
        }
        thread::sleep(Duration::from_millis(5));
    }
}
