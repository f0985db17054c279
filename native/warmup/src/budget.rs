//! Keeps warm-up within what the process can spare. Both ends of each connection are in it, and a class whose
//! initializer meets a lack of descriptors or threads stays unusable for good.

use std::cell::Cell;

use zinit_requests::MOST_CONNECTIONS;

use crate::{heap, limits};

const MOST_HEAP: u64 = 128 << 20;
const LEAST_HEAP: u64 = 16 << 20;
/// Warm-up stops while the process still has room for this many clients, or a quarter of what it had.
const RESERVE: u64 = 16;
/// What one client may take, with what the server takes to answer it.
const CLIENT_DESCRIPTORS: u64 = 2 * MOST_CONNECTIONS as u64 + 2;
const CLIENT_THREADS: u64 = MOST_CONNECTIONS as u64;
const CLIENT_MEMORY: u64 = 4 << 20;

pub struct Budget {
    reserve: u64,
    requests_until_check: Cell<u64>,
    most_heap: u64,
}

impl Budget {
    pub fn measure() -> Self {
        let share = (limits::free_memory() / 2).clamp(LEAST_HEAP, MOST_HEAP);
        Self {
            reserve: (scarcest().0 / 4).min(RESERVE),
            requests_until_check: 0.into(),
            most_heap: heap::bytes_in_use() + share,
        }
    }

    /// How many clients take half of what is free, and what that is.
    pub fn most_clients(&self) -> (usize, &'static str) {
        let (clients, resource) = scarcest().min((limits::free_memory() / CLIENT_MEMORY, "memory"));
        ((clients / 2).max(1).try_into().unwrap_or(usize::MAX), resource)
    }

    /// Before each request, since a service may keep something of every one. The error is the rest of a sentence.
    pub fn check(&self) -> Result<(), String> {
        if heap::bytes_in_use() > self.most_heap {
            let mib = heap::bytes_in_use() >> 20;
            return Err(format!("its own memory grew to {mib} MiB: lower warmupclients"));
        }
        let mut requests = self.requests_until_check.get();
        if requests == 0 {
            let (clients, resource) = scarcest();
            requests = clients.saturating_sub(self.reserve);
            if requests == 0 {
                return Err(format!("the process is running out of {resource}"));
            }
        }
        self.requests_until_check.set(requests - 1);
        Ok(())
    }
}

/// For how many more clients it lasts, and its name. Memory is not watched, since the Java heap rightly grows into that.
fn scarcest() -> (u64, &'static str) {
    let descriptors = (limits::free_descriptors() / CLIENT_DESCRIPTORS, "file descriptors");
    descriptors.min((limits::free_threads() / CLIENT_THREADS, "threads"))
}
