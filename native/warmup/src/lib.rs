//! libzinit-warmup.so: sends the requests of an `.http` file to the JVM that it is in. `docs/warmup.md` has the rules.
//!
//! The agent calls `entry`, and is called back through `host`. All clients share the calling thread. The first
//! one finds the application in `search`. Then `rounds` has each send the file, for as long as `pace` sees a gain and
//! the process has `room`. The counts go to the `tally`.

// A new variant must be a compile error wherever it matters.
#![cfg_attr(
    not(test),
    deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)
)]

#[allow(unsafe_code)]
mod entry;
mod host;
#[allow(unsafe_code)]
mod os;
mod pace;
mod room;
mod rounds;
mod search;
mod sender;
mod tally;
