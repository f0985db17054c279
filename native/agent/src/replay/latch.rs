//! A result that one thread sets and any number wait for.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::{Condvar, Mutex};

pub struct Latch<T> {
    /// The inner `None` means that the result will never come.
    value: Mutex<Option<Option<T>>>,
    changed: Condvar,
}

/// Releases the waiting threads when it is dropped, so that not even a panic can strand them.
pub struct Promise<T>(Arc<Latch<T>>);

pub fn latch<T>() -> (Promise<T>, Arc<Latch<T>>) {
    let latch = Arc::new(Latch { value: Mutex::new(None), changed: Condvar::new() });
    (Promise(latch.clone()), latch)
}

impl<T: Clone> Latch<T> {
    pub fn wait(&self, timeout: Duration) -> Option<T> {
        let mut value = self.value.lock();
        self.changed.wait_while_for(&mut value, |value| value.is_none(), timeout);
        value.clone().flatten()
    }
}

impl<T> Promise<T> {
    pub fn keep(self, value: T) {
        *self.0.value.lock() = Some(Some(value));
    }
}

impl<T> Drop for Promise<T> {
    fn drop(&mut self) {
        self.0.value.lock().get_or_insert(None);
        self.0.changed.notify_all();
    }
}
