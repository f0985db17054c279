//! Reads profiles and explains them. It starts no JVM.
//!
//! `input` opens a profile, and one `analysis` of it, with what the `jit` did, gives the `findings`. Those are shown as `text`, `json`,
//! `html` or an `export`. `comparison` sets two runs side by side, and `fleet` adds many up or merges their plans.

// A new variant must be a compile error wherever it matters.
#![cfg_attr(
    not(test),
    deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)
)]
#![forbid(unsafe_code)]

pub mod analysis;
mod class_row;
pub mod comparison;
pub mod export;
mod findings;
pub mod fleet;
pub mod html;
pub mod input;
mod jit;
pub mod json;
pub mod milliseconds;
pub mod text;
