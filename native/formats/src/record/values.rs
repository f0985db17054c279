//! The values that records carry, and that the model keeps as they are.

use std::fmt;

use super::{ClassId, SpanKind, Tid};
use crate::Nanos;

#[derive(Clone, Debug, PartialEq)]
pub struct Process {
    pub pid: u64,
    /// When it started, in clock ticks since boot.
    pub start_ticks: Option<u64>,
    pub host: String,
    pub agent_version: String,
    pub vm: String,
    /// The main class or jar, without arguments: those may hold secrets.
    pub main: String,
}

/// The initialization began after `earliest` and no later than `latest`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bound {
    pub earliest: Nanos,
    pub latest: Nanos,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    pub kind: SpanKind,
    pub start: Nanos,
    pub end: Nanos,
    pub tid: Tid,
    /// The class that a load defined. `None` if it only looked one up, and for linkage.
    pub class: Option<ClassId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Frame {
    pub class: String,
    pub method: String,
    pub file: Option<String>,
    pub line: Option<u64>,
    pub native: bool,
}

/// How many frames the agent kept of a stack. Where `outside` is less, it kept only some stacks there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StackDepths {
    pub in_window: u64,
    pub outside: u64,
}

/// A compilation seen live. JVMTI delivers it a little late, with no id or tier.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Compilation {
    pub at: Nanos,
    pub class: String,
    pub method: String,
    pub bytecode_size: Option<u64>,
    pub synchronized: bool,
    pub native: bool,
}

impl fmt::Display for Frame {
    /// As in a Java stack trace.
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}.{}(", self.class, self.method)?;
        match (&self.file, self.line) {
            _ if self.native => out.write_str("Native Method)"),
            (Some(file), Some(line)) => write!(out, "{file}:{line})"),
            (Some(file), None) => write!(out, "{file})"),
            (None, _) => out.write_str("Unknown Source)"),
        }
    }
}

/// What `warmup` did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WarmupRun {
    pub start: Nanos,
    pub end: Nanos,
    /// Not counting the tries before the server first answered.
    pub requests: u64,
    /// Those among them that had no response, or one with a status of 400 or more.
    pub failures: u64,
    pub ending: super::WarmupEnd,
}
