//! Lets a test plant a fault in warm-up. With `ZINIT_WARMUP_FAULT=panic:7` or `hang:7`, the seventh point that is passed has one.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering};
use std::{env, thread};

use crate::log;

/// Whether it hangs, and where.
static PLANTED: LazyLock<Option<(bool, u64)>> = LazyLock::new(|| {
    let planted = env::var("ZINIT_WARMUP_FAULT").ok()?;
    let (kind, place) = planted.split_once(':')?;
    Some((kind == "hang", place.parse().ok()?))
});
static PASSED: AtomicU64 = AtomicU64::new(0);

pub fn point() {
    assert!(!is_due(), "a planted fault");
}

/// Whether to panic here. Only a thread of the agent's hangs.
pub fn is_due() -> bool {
    let Some((hangs, place)) = *PLANTED else { return false };
    let is_due = PASSED.fetch_add(1, Ordering::Relaxed) + 1 == place;
    if is_due && hangs && thread::current().name().is_some_and(|name| name.starts_with("zinit")) {
        log::warn("a planted fault hangs");
        loop {
            thread::park();
        }
    }
    is_due
}
