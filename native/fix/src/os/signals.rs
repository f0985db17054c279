//! Waits that Ctrl-C and SIGTERM cut short, so that the run under way is cleaned up first.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use signal_hook::consts::{SIGINT, SIGTERM};

/// The signal that came, or 0.
static SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// Dies of a signal once `work` has returned. Only by such a death does a calling shell stop its own loop too.
pub fn deferring_signals<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    for number in [SIGINT, SIGTERM] {
        signal_hook::flag::register_usize(number, Arc::clone(&SIGNAL), number as usize)?;
    }
    let result = work();
    if let number @ 1.. = SIGNAL.load(Ordering::Relaxed) {
        signal_hook::low_level::emulate_default_handler(number as i32)?;
    }
    result
}

/// The first value of `probe`, or `None` once `timeout` has passed.
pub fn poll<T>(
    timeout: Duration,
    interval: Duration,
    mut probe: impl FnMut() -> Result<Option<T>>,
) -> Result<Option<T>> {
    let start = Instant::now();
    loop {
        check_interrupt()?;
        let value = probe()?;
        if value.is_some() || start.elapsed() >= timeout {
            return Ok(value);
        }
        thread::sleep(interval);
    }
}

/// Fails once a signal has come.
pub fn check_interrupt() -> Result<()> {
    ensure!(SIGNAL.load(Ordering::Relaxed) == 0, "interrupted");
    Ok(())
}
