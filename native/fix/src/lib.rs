//! Runs JVMs: proves a plan, builds the JDK's cache, and writes the folder to ship.

// A new variant must be a compile error wherever it matters.
#![cfg_attr(
    not(test),
    deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)
)]
#![forbid(unsafe_code)]

pub mod agent_library;
pub mod building;
pub mod cache;
pub mod java_command;
pub mod launch;
pub mod loading;
pub mod os;
pub mod pipeline;
mod plan_file;
pub mod proof;
mod reach;
mod search;
pub mod shipping;
