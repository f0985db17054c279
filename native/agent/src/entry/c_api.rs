//! The C API. cbindgen makes `include/zinit.h` from this file, comments included.

use std::ffi::{CStr, OsStr, c_char};
use std::os::unix::ffi::OsStrExt;
use std::time::Duration;

use super::running::{confirmed, live};
use crate::jvmti::guard;
use crate::replay::Reply;

/// How a replay ended.
#[repr(C)]
pub enum ZinitReplayStatus {
    /// Every entry was tried. Some may have failed.
    Done = 0,
    /// No JVM runs with the agent, so nothing was done.
    NoAgent = 1,
    /// The file is missing, too large, or not a list.
    Unreadable = 2,
    /// The caller could not wait for the end. The replay goes on.
    Unfinished = 3,
}

/// Each entry of the file is in exactly one count.
#[repr(C)]
#[derive(Default)]
pub struct ZinitReplayCounts {
    pub initialized: u32,
    /// Loaded and linked, without running the initializer.
    pub linked: u32,
    /// Initialized before the replay reached them.
    pub already_done: u32,
    pub not_found: u32,
    /// The agent prints the cause of each.
    pub failed: u32,
    /// The agent takes these up when their class loader comes.
    pub waiting_for_loader: u32,
    /// Ruled out by the option `exclude`.
    pub excluded: u32,
}

/// Whether a JVM runs in this process with this library as its agent. If not, the other functions do nothing.
#[unsafe(no_mangle)]
pub extern "C" fn zinit_is_active() -> bool {
    guard(live).flatten().is_some()
}

/// Says that traffic begins now: the moment `mark`. With `forceat=mark` it waits for the replay.
/// Returns whether the call set load start or began the replay.
#[unsafe(no_mangle)]
pub extern "C" fn zinit_mark_load_start() -> bool {
    holds(|| Some(confirmed()?.moments.mark()))
}

/// Replays a list or plan, and waits for the end, for `forcetimeout` at most.
///
/// # Safety
/// `file` is NULL or a C string. `counts` is NULL or writable; it is zeroed unless the replay is done.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn zinit_replay(
    file: *const c_char,
    counts: *mut ZinitReplayCounts,
) -> ZinitReplayStatus {
    // SAFETY: the caller's promise.
    let file = if file.is_null() { c"" } else { unsafe { CStr::from_ptr(file) } };
    let file = OsStr::from_bytes(file.to_bytes()).as_ref();
    let reply = guard(|| confirmed().map_or(Reply::NoAgent, |it| it.replay.replay_file(file)));
    let (status, result) = summarize(&reply.unwrap_or(Reply::Unfinished));
    if !counts.is_null() {
        // SAFETY: the caller's promise.
        unsafe { counts.write(result) };
    }
    status
}

/// Waits for the end of the replay that `force` and `forceat` ask for. Returns whether it has ended.
#[unsafe(no_mangle)]
pub extern "C" fn zinit_await_replay(timeout_ms: u64) -> bool {
    holds(|| Some(live()?.moments.await_replay(Duration::from_millis(timeout_ms))))
}

/// Brings the profile, the list and the plan on disk up to date. Returns false if nothing is being recorded.
#[unsafe(no_mangle)]
pub extern "C" fn zinit_dump() -> bool {
    holds(|| Some(confirmed()?.recorder?.dump()))
}

fn holds(call: impl FnOnce() -> Option<bool>) -> bool {
    guard(call) == Some(Some(true))
}

fn summarize(reply: &Reply) -> (ZinitReplayStatus, ZinitReplayCounts) {
    let status = match reply {
        Reply::NoAgent => ZinitReplayStatus::NoAgent,
        Reply::Unreadable(_) | Reply::NotAsked => ZinitReplayStatus::Unreadable,
        Reply::Unfinished => ZinitReplayStatus::Unfinished,
        Reply::Done(done) => {
            let counts = ZinitReplayCounts {
                initialized: done.initialized,
                linked: done.linked,
                already_done: done.already_done,
                not_found: done.not_found,
                failed: done.failed(),
                waiting_for_loader: done.waiting,
                excluded: done.excluded,
            };
            return (ZinitReplayStatus::Done, counts);
        }
    };
    (status, ZinitReplayCounts::default())
}

#[cfg(test)]
mod tests {
    /// Rewrites a stale header as it fails, so that the change only has to be committed.
    #[test]
    fn the_header_is_up_to_date() {
        let config = cbindgen::Config::from_file("cbindgen.toml").unwrap();
        let header = cbindgen::Builder::new()
            .with_config(config)
            .with_src("src/entry/c_api.rs")
            .generate()
            .unwrap();
        assert!(
            !header.write_to_file("include/zinit.h"),
            "include/zinit.h was out of date, and has been rewritten"
        );
    }
}
