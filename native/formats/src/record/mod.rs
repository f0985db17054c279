//! One line of a profile. `docs/formats.md` is the reference for each record.
//!
//! A [`Record`] is that line as a value, and `values` has the larger ones inside it. Each of our records stands once, in
//! the table below, from which `table` makes the code that reads and writes it. `field` has the form of each kind of
//! field, and `line` that of Zing's records.

mod field;
mod line;
mod table;
mod values;

use std::borrow::Cow;

use strum::{Display, EnumString, IntoStaticStr};

use crate::{Entry, JvmSetup, LoaderKey, Nanos, Window};

pub(crate) use field::Malformed;
use field::{Field, Fields, Parsed};
pub use line::Detail;
pub use values::{Bound, Compilation, Frame, Process, Span, StackDepths, WarmupRun};

/// The version of Zing's format whose records we write and read.
pub const ZING_VERSION: &str = "64";
/// The version of our own records. New records and new trailing fields do not raise it.
pub const FORMAT_VERSION: u64 = 1;

pub type ClassId = u64;
pub type LoaderId = u64;
pub type SourceId = u64;
pub type FrameId = u64;
/// An OS thread id, or 0 where the thread is unknown.
pub type Tid = u64;

// A record's fields stand in the order of its line. It is read only for its group's `Detail` and those above.
table::records! {
    Zing {
        ZingProfile { version: Cow<'a, str> },
        VmStart { stamp: u64 },
        Class { id: ClassId, loader: LoaderId, name: Cow<'a, str> },
        ClassLoad { stamp: u64, id: ClassId },
        ClassInit { stamp: u64, id: ClassId, has_initializer: bool, has_default_methods: bool, tid: Tid },
        ClassInitEnd { stamp: u64, id: ClassId, tid: Tid },
    }
    Times {
        /// Precedes a ClassInit whose time the sweep found.
        "bound" Bound { id: ClassId, bound: Bound },
        /// Of the thread that last loaded, linked or initialized the class.
        "role" Role { id: ClassId, role: Role },
        "observed" Observed { at: Nanos },
        "format" Format { version: u64 },
        "process" Process(process: Box<Process>),
        "jvm" Jvm(setup: Box<JvmSetup>),
        "engine" Engine(engine: Engine),
        "attach" Attach { at: Nanos },
        /// The JVM runs on an AOT cache or a CDS archive that it was given.
        "cached" Cached,
        /// The recording began at or just before load start.
        "deferred" Deferred,
        /// What the agent was told to wait for.
        "watch" Watch { moment: Cow<'a, str>, window: Window },
        /// Written ahead of time for a duration. The last one holds.
        "loadstart" LoadStart { at: Nanos },
        "warmup" Warmup(run: WarmupRun),
        /// Events dropped because the queue was full, since the last such record.
        "lost" Lost { at: Nanos, count: u64 },
        /// `quickstart` began to keep the optimizing compiler back.
        "hold" Hold { at: Nanos },
        "release" Release { at: Nanos },
        /// The JVM began to shut down. What came later is the work of its exit and its hooks.
        "shutdown" Shutdown { at: Nanos },
        "end" End { at: Nanos, reason: EndReason },
    }
    Lists {
        "link" Link {
            id: ClassId,
            at: Nanos,
            tid: Tid,
            for_use: bool,
            context: Option<LoaderId>,
            stack: Vec<FrameId> where Full
        },
        /// The direct superclass, unless it is `Object`, and the direct superinterfaces.
        "supertypes" Supertypes { id: ClassId, supertypes: Vec<ClassId> },
        "origin" Origin { id: ClassId, source: Option<SourceId>, generated: bool },
        /// A later record for the same id adds to the description.
        "loader" Loader { id: LoaderId, key: LoaderKey },
        /// The thread's context loader when the recording began. Holds until the thread links a class.
        "context" Context { tid: Tid, loader: LoaderId },
        /// The class was initialized before the attach.
        "earlier" Earlier { id: ClassId },
        "failure" Failure { id: ClassId, at: Nanos },
        "unload" Unload { id: ClassId, at: Nanos },
        /// The thread that replays.
        "replayer" Replayer { tid: Tid },
        /// A line of the file being replayed. Numbers rise in file order and are never reused.
        "entry" Entry { number: u64, entry: Box<Entry> },
        /// What replay made of an entry. The last one holds.
        "outcome" Outcome { number: u64, at: Nanos, outcome: Outcome, cause: Option<Cow<'a, str>> },
    }
    Plans {
        "source" Source { id: SourceId, url: Cow<'a, str> },
        "span" Span(span: Span),
    }
    Full {
        /// The stack of the class's link had more frames than were kept.
        "cut" Cut { id: ClassId },
        "stacks" Stacks(depths: StackDepths),
        /// Holds until the next record for that thread.
        "thread" Thread { tid: Tid, name: Cow<'a, str> },
        "frame" Frame { id: FrameId, frame: Frame },
        "compilation" Compilation(compilation: Compilation),
    }
}

table::keywords!(Engine, Role, SpanKind, Outcome, EndReason, WarmupEnd);
table::in_order! {
    Process { pid, start_ticks, host, agent_version, vm, main }
    Bound { earliest, latest }
    Span { kind, start, end, tid, class }
    Frame { class, method, file, line, native }
    StackDepths { in_window, outside }
    Compilation { at, class, method, bytecode_size, synchronized, native }
    WarmupRun { start, end, requests, failures, ending }
}

/// What saw initializers begin and end. With `Sweep` nothing did, and durations are unknown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Engine {
    Hotspot,
    Bytecode,
    Sweep,
}

/// What kind of thread worked on a class.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Role {
    #[default]
    User,
    Daemon,
    /// One of the JVM's own, such as a compiler that runs Java code. No request waits for it.
    Jvm,
}

/// Timed work other than an initializer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum SpanKind {
    Load,
    /// Linkage of an invokedynamic call site.
    CallSite,
    /// Linkage of a method-handle or dynamic constant.
    Constant,
    /// Linkage of a signature-polymorphic call, such as `MethodHandle.invokeExact`.
    Invoker,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Outcome {
    Initialized,
    Linked,
    AlreadyDone,
    NotFound,
    /// The entry waits for a loader that does not exist yet.
    NoLoader,
    Excluded,
    Failed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum EndReason {
    Exit,
    Window,
    MaxSize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
#[repr(u8)]
pub enum WarmupEnd {
    /// Every round was sent.
    Done,
    Timeout,
    Shutdown,
    /// It could not begin or go on, as with a refused file, a steady 404 or a rate limit.
    #[default]
    Refused,
}

#[test]
fn every_record_is_written_as_it_was_read() {
    let (text, mut written) = (include_str!("../../tests/every-record.profile"), String::new());
    for line in text.lines() {
        Record::parse(line, Detail::Full).unwrap().unwrap().write_to(&mut written);
    }
    assert_eq!(written, text);
}
