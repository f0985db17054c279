//! The event model and the file formats, shared by the agent and the CLI.
//!
//! Data goes one way: [`Record`]s build a [`Profile`], [`Boundaries`] say which of its
//! initializations are late, and a [`Listing`] turns those into a [`Plan`].
//! The crate is internal to zinit and has no stable API; the file formats are the contract.

// A new variant must be a compile error wherever it matters.
#![cfg_attr(
    not(test),
    deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)
)]
#![forbid(unsafe_code)]

mod atomic_file;
mod boundaries;
mod builder;
mod escape;
mod generated;
mod globs;
mod jvm_setup;
mod listable;
mod listing;
mod loader_key;
mod model;
mod nesting;
mod order;
mod plan;
mod reader;
mod record;
mod startup;
mod text;
mod timeline;
mod units;
mod words;

pub use atomic_file::write_atomically;
pub use boundaries::{Boundaries, DEFAULT_LOAD_START, NotObserved};
pub use escape::escape;
pub use globs::Globs;
pub use jvm_setup::JvmSetup;
pub use listable::Unlistable;
pub use listing::{InitPolicy, Listing};
pub use loader_key::LoaderKey;
pub use model::{Class, Init, Link, Profile, ReplayedEntry};
pub use plan::{
    Action, Demotion, Entry, NOT_PROVEN, Pin, Plan, PlanError, PlanFormat, Seal, SealMismatch,
    Startup,
};
pub use reader::{ReadError, read_profile};
pub use record::{
    Bound, ClassId, Compilation, Detail, EndReason, Engine, FORMAT_VERSION, Frame, FrameId,
    LoaderId, Outcome, Process, Record, Role, SourceId, Span, SpanKind, StackDepths, Tid,
    WarmupEnd, WarmupRun, ZING_VERSION,
};
pub use startup::INSTRUMENTATION;
pub use text::decoded;
pub use timeline::{Activity, Timeline, TooDeep};
pub use units::{MILLISECOND, Nanos, SECOND, Window, format_duration, parse_duration, parse_size};
pub use words::counted;
