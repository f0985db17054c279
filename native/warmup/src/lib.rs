//! libzinit-warmup.so: sends the requests of an `.http` file to the JVM that it is in. `docs/warmup.md` has the rules.
//!
//! The `agent` calls `entry`. All clients share the calling thread. The first one finds the application in `discovery`.
//! Then `rounds` has each send the file, until their times reach a `plateau` or the `budget` is spent, which rests on the
//! library's `heap` and the process's `limits`. The counts and the ending go to `stats`.

// A new variant must be a compile error wherever it matters.
#![cfg_attr(
    not(test),
    deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)
)]

mod agent;
mod budget;
mod discovery;
#[allow(unsafe_code)]
mod entry;
#[allow(unsafe_code)]
mod heap;
mod limits;
mod plateau;
mod rounds;
mod sender;
mod stats;

// So that it loads on musl.
use zinit_elf as _;
