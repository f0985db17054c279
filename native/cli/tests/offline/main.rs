//! The commands that only read files, on made-up ones with known answers. No JVM runs.

mod bad_input;
mod export;
mod findings;
mod fleet;
mod gate;
mod har;
mod jit_log;
mod kept_files;
mod listing;
mod names;
mod openapi;
mod released;
mod report;
mod requests;
mod snapshots;
mod stacks;
mod support;
