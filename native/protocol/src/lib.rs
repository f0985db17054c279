//! What the CLI and the agent tell each other: options, control messages, traces and a cache's inventory.

// A new variant must be a compile error wherever it matters.
#![cfg_attr(
    not(test),
    deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)
)]
#![forbid(unsafe_code)]

mod attach;
pub mod control;
mod environment;
pub mod inventory;
mod options;
pub mod warmup;

pub use attach::{ATTACH_COMMA, AttachRefusal};
pub use environment::{OPTIONS_IN_ENVIRONMENT, OPTIONS_VARIABLE, options_with_variable};
pub use options::{
    EngineChoice, Key, LogLevel, Moment, OptionError, OptionList, Options, PathPattern, ReadyPort,
    RecordFrom, Until, Warmup, WarmupBase, WarmupRounds,
};
