//! Keeps warm-up within what the process can spare. Both ends of each connection are in it, and a class whose
//! initializer meets a lack of descriptors or threads stays unusable for good.

use std::cell::Cell;

use zinit_requests::MOST_CONNECTIONS;

use crate::os::{heap, limits};

const MOST_HEAP: u64 = 64 << 20;
const LEAST_HEAP: u64 = 8 << 20;
/// Warm-up stops while the process still has room for this many clients, or a quarter of what it had.
const RESERVE: u64 = 16;

struct Resource {
    name: &'static str,
    free: fn() -> u64,
    /// What one client may take, with what the server takes to answer it.
    for_client: u64,
}

const DESCRIPTORS: Resource = Resource {
    name: "file descriptors",
    free: limits::free_descriptors,
    for_client: 2 * MOST_CONNECTIONS as u64 + 2,
};
const THREADS: Resource =
    Resource { name: "threads", free: limits::free_threads, for_client: MOST_CONNECTIONS as u64 };
const MEMORY: Resource =
    Resource { name: "memory", free: limits::free_memory, for_client: 4 << 20 };
/// Not memory, since the Java heap rightly grows into that.
const WATCHED: [Resource; 2] = [DESCRIPTORS, THREADS];

pub struct Room {
    reserve: u64,
    requests_until_check: Cell<u64>,
    most_heap: u64,
}

impl Room {
    pub fn measure() -> Self {
        let share = (limits::free_memory() / 4).clamp(LEAST_HEAP, MOST_HEAP);
        Self {
            reserve: (scarcest(&WATCHED).0 / 4).min(RESERVE),
            requests_until_check: 0.into(),
            most_heap: heap::bytes_in_use() + share,
        }
    }

    /// How many clients take half of what is free, and what that is.
    pub fn most_clients(&self) -> (usize, &'static str) {
        let (clients, resource) = scarcest(&[DESCRIPTORS, THREADS, MEMORY]);
        ((clients / 2).max(1).try_into().unwrap_or(usize::MAX), resource)
    }

    /// If so, every client but the first must leave.
    pub fn is_crowded(&self) -> bool {
        heap::bytes_in_use() > self.most_heap
    }

    /// Before each request, since a service may keep something of every one. The error is the rest of a sentence.
    pub fn check(&self) -> Result<(), String> {
        if heap::bytes_in_use() > 2 * self.most_heap {
            return Err(format!("its own memory grew to {} MiB", heap::bytes_in_use() >> 20));
        }
        let mut requests = self.requests_until_check.get();
        if requests == 0 {
            let (clients, resource) = scarcest(&WATCHED);
            requests = clients.saturating_sub(self.reserve);
            if requests == 0 {
                return Err(format!("the process is running out of {resource}"));
            }
        }
        self.requests_until_check.set(requests - 1);
        Ok(())
    }
}

/// For how many more clients it lasts, and its name.
fn scarcest(resources: &[Resource]) -> (u64, &'static str) {
    let each = resources.iter().map(|it| ((it.free)() / it.for_client, it.name));
    each.min().unwrap_or((u64::MAX, ""))
}
