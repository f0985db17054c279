//! Waits that Ctrl-C and SIGTERM cut short, so that the run under way is cleaned up first.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use signal_hook::consts::{SIGINT, SIGTERM};

pub struct Waiter {
    /// The signal that came, or 0.
    signal: Arc<AtomicUsize>,
}

impl Waiter {
    pub fn new() -> Result<Self> {
        let signal = Arc::default();
        for number in [SIGINT, SIGTERM] {
            signal_hook::flag::register_usize(number, Arc::clone(&signal), number as usize)?;
        }
        Ok(Self { signal })
    }

    /// The first value of `probe`, or `None` once `timeout` has passed.
    pub fn poll<T, E: From<anyhow::Error>>(
        &self,
        timeout: Duration,
        interval: Duration,
        mut probe: impl FnMut() -> Result<Option<T>, E>,
    ) -> Result<Option<T>, E> {
        let start = Instant::now();
        loop {
            self.check()?;
            let value = probe()?;
            if value.is_some() || start.elapsed() >= timeout {
                return Ok(value);
            }
            thread::sleep(interval);
        }
    }

    /// Fails once a signal has come.
    pub fn check(&self) -> Result<()> {
        ensure!(self.signal.load(Ordering::Relaxed) == 0, "interrupted");
        Ok(())
    }

    pub fn pause(&self, length: Duration) -> Result<()> {
        self.poll(length, Duration::from_millis(10), || Ok(None::<()>)).map(drop)
    }

    /// Dies of the signal that came, if any. Only so does a calling shell stop its own loop too.
    pub fn pass_on_signal(&self) -> Result<()> {
        match self.signal.load(Ordering::Relaxed) {
            0 => Ok(()),
            number => Ok(signal_hook::low_level::emulate_default_handler(number as i32)?),
        }
    }
}
