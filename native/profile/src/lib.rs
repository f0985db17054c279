//! The event model and the file formats, shared by the agent and the CLI.
//!
//! Data goes one way: [`Record`]s build a [`Profile`], [`Boundaries`] say which of its
//! initializations are late, and a [`Listing`] turns those into a [`Plan`].
//! The crate is internal to zinit and has no stable API; the file formats are the contract.

#![forbid(unsafe_code)]

mod atomic_file;
mod attach;
mod boundaries;
mod builder;
mod environment;
mod escape;
mod generated;
mod globs;
mod inventory;
mod listable;
mod listing;
mod loader_key;
mod model;
mod nesting;
mod options;
mod order;
mod plan;
pub mod proof;
mod reader;
mod record;
mod skim;
mod timeline;
mod units;

pub use atomic_file::write_atomically;
pub use attach::AttachRefusal;
pub use boundaries::{Boundaries, NotObserved};
pub use environment::{
    OPTIONS_IN_ENVIRONMENT, OPTIONS_VARIABLE, WATCHER_VARIABLE, watcher_socket_name,
};
pub use escape::escape;
pub use globs::Globs;
pub use inventory::{Inventory, Jar};
pub use listable::Unlistable;
pub use listing::{InitPolicy, Listing};
pub use loader_key::LoaderKey;
pub use model::{Class, Init, Link, Profile, ReplayedEntry};
pub use options::{
    EngineChoice, Force, LogLevel, Moment, OptionError, Options, PathPattern, ReadyPort,
    RecordFrom, Until, Warmup, WarmupRounds,
};
pub use plan::{Action, Demoted, Demotion, Entry, Lapse, Pin, Plan, PlanError, PlanFormat, Seal};
pub use reader::{ReadError, read_profile, read_profile_over};
pub use record::{
    Bound, ClassId, Compilation, Detail, EndReason, Engine, FORMAT_VERSION, Frame, FrameId,
    LoaderId, Outcome, Process, Record, Role, SourceId, Span, SpanKind, StackDepths, Tid,
    WarmupEnd, WarmupRun, ZING_VERSION,
};
pub use skim::Skimmer;
pub use timeline::{Activity, Timeline, TooDeep};
pub use units::{MILLISECOND, Nanos, SECOND, Window, format_duration, parse_duration};
