//! One line of a profile. `docs/formats.md` is the reference for each record.
//!
//! A [`Record`] is that line as a value, and `fields` has the larger values inside it. `write` turns a record into
//! text for the agent, and `parse` turns text back into one.

mod fields;
mod parse;
mod write;

use std::borrow::Cow;

use strum::{Display, EnumString, IntoStaticStr};

use crate::{Entry, JvmSetup, LoaderKey, Nanos, Window};

pub use fields::{Bound, Compilation, Frame, Process, Span, StackDepths, WarmupRun};
pub use parse::Detail;
pub(crate) use parse::Malformed;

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

/// In Zing's records `stamp` is Unix time in nanoseconds. In ours `at` counts from VM start.
///
/// Large, rare records are boxed, since reading moves every record.
#[derive(Clone, Debug, PartialEq)]
pub enum Record<'a> {
    ZingProfile {
        version: Cow<'a, str>,
    },
    VmStart {
        stamp: u64,
    },
    Class {
        id: ClassId,
        loader: LoaderId,
        name: Cow<'a, str>,
    },
    ClassLoad {
        stamp: u64,
        id: ClassId,
    },
    ClassInit {
        stamp: u64,
        id: ClassId,
        has_initializer: bool,
        has_default_methods: bool,
        tid: Tid,
    },
    ClassInitEnd {
        stamp: u64,
        id: ClassId,
        tid: Tid,
    },

    Format {
        version: u64,
    },
    Process(Box<Process>),
    Jvm(Box<JvmSetup>),
    Engine(Engine),
    Attach {
        at: Nanos,
    },
    /// The recording began at or just before load start.
    Deferred,
    /// The JVM runs on an AOT cache or a CDS archive that it was given.
    Cached,
    /// What the agent was told to wait for.
    Watch {
        moment: Cow<'a, str>,
        window: Window,
    },
    Stacks(StackDepths),
    /// Written ahead of time for a duration. The last one holds.
    LoadStart {
        at: Nanos,
    },
    /// A later record for the same id adds to the description.
    Loader {
        id: LoaderId,
        key: LoaderKey,
    },
    Source {
        id: SourceId,
        url: Cow<'a, str>,
    },
    Origin {
        id: ClassId,
        source: Option<SourceId>,
        generated: bool,
    },
    /// The direct superclass, unless it is `Object`, and the direct superinterfaces.
    Supertypes {
        id: ClassId,
        supertypes: Vec<ClassId>,
    },
    /// Holds until the next record for that thread.
    Thread {
        tid: Tid,
        name: Cow<'a, str>,
    },
    /// The thread's context loader when the recording began. Holds until the thread links a class.
    Context {
        tid: Tid,
        loader: LoaderId,
    },
    Frame {
        id: FrameId,
        frame: Frame,
    },
    Link {
        id: ClassId,
        at: Nanos,
        tid: Tid,
        for_use: bool,
        context: Option<LoaderId>,
        stack: Vec<FrameId>,
    },
    /// Of the thread that last loaded, linked or initialized the class.
    Role {
        id: ClassId,
        role: Role,
    },
    /// The stack of the class's link had more frames than were kept.
    Cut {
        id: ClassId,
    },
    /// Precedes a ClassInit whose time the sweep found.
    Bound {
        id: ClassId,
        bound: Bound,
    },
    /// The class was initialized before the attach.
    Earlier {
        id: ClassId,
    },
    Failure {
        id: ClassId,
        at: Nanos,
    },
    Unload {
        id: ClassId,
        at: Nanos,
    },
    Span(Span),
    Compilation(Compilation),
    /// The thread that replays.
    Replayer {
        tid: Tid,
    },
    /// A line of the file being replayed. Numbers rise in file order and are never reused.
    Entry {
        number: u64,
        entry: Box<Entry>,
    },
    /// What replay made of an entry. The last one holds.
    Outcome {
        number: u64,
        at: Nanos,
        outcome: Outcome,
        cause: Option<Cow<'a, str>>,
    },
    Warmup(WarmupRun),
    /// Events dropped because the queue was full, since the last such record.
    Lost {
        at: Nanos,
        count: u64,
    },
    /// `quickstart` began to keep the optimizing compiler back.
    Hold {
        at: Nanos,
    },
    Release {
        at: Nanos,
    },
    /// The JVM began to shut down. What came later is the work of its exit and its hooks.
    Shutdown {
        at: Nanos,
    },
    Observed {
        at: Nanos,
    },
    End {
        at: Nanos,
        reason: EndReason,
    },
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum WarmupEnd {
    /// Every round was sent.
    Done,
    Timeout,
    Shutdown,
    /// It could not begin or go on, as with a refused file, a steady 404 or a rate limit.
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
