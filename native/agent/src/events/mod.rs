//! What travels from application threads to the recorder.
//!
//! The engines put each [`Event`] in the [`QUEUE`], and the recorder's thread takes it out. An event holds all that
//! could be gone by then: the class's name, its [`Stack`], and the [`ThreadRef`] of the thread that it happened on.

mod queue;
mod ring;
mod stack;

use std::sync::Arc;

use zinit_formats::{Compilation, Nanos, Role, SpanKind, Tid};

use crate::jvmti::Weak;
pub use queue::QUEUE;
pub use stack::{Method, Stack};

/// `W` is a weak reference to a class or a loader: JNI's, or that of a test's scripted JVM.
pub enum Event<W = Weak> {
    Loaded {
        class: ClassRef<W>,
        at: Nanos,
        tid: Tid,
        generated: bool,
    },
    Linked(Box<Linking<W>>),
    ThreadStarted(ThreadRef),
    Compiled(Box<Compilation>),
    Began {
        subject: Subject<W>,
        at: Nanos,
        tid: Tid,
    },
    /// Of the innermost initializer on that thread.
    Ended {
        at: Nanos,
        tid: Tid,
        threw: bool,
    },
    Span {
        kind: SpanKind,
        start: Nanos,
        end: Nanos,
        tid: Tid,
        class_symbol: Option<Vec<u8>>,
    },
}

impl<W> Event<W> {
    /// For an event that nobody will handle.
    pub fn into_weaks(self) -> Vec<W> {
        match self {
            Self::Loaded { class, .. } | Self::Began { subject: Subject::Class(class), .. } => {
                vec![class.weak]
            }
            Self::Linked(linking) => {
                linking.context.flatten().into_iter().chain([linking.class.weak]).collect()
            }
            Self::ThreadStarted(_)
            | Self::Compiled(_)
            | Self::Began { .. }
            | Self::Ended { .. }
            | Self::Span { .. } => Vec::new(),
        }
    }
}

/// A class may be unloaded before the recorder meets it, so its name travels with it.
pub struct ClassRef<W = Weak> {
    pub name: String,
    pub weak: W,
}

pub struct Linking<W = Weak> {
    pub class: ClassRef<W>,
    pub at: Nanos,
    pub thread: ThreadRef,
    /// The name is then that of the virtual thread, and the id that of its carrier.
    pub is_virtual: bool,
    /// `None` if unknown; `Some(None)` is the bootstrap loader.
    pub context: Option<Option<W>>,
    /// See [`Method::links_for_use`].
    pub for_use: bool,
    pub stack: Option<Stack>,
    /// How many of its frames go into the profile.
    pub kept_frames: usize,
}

/// The class whose initializer began, in the terms that its engine has.
pub enum Subject<W = Weak> {
    /// HotSpot's name for it, and its `Klass*`.
    Symbol {
        name: Vec<u8>,
        klass: usize,
    },
    Class(ClassRef<W>),
}

#[derive(Clone, Default)]
pub struct ThreadRef {
    pub tid: Tid,
    pub name: Option<Arc<str>>,
    /// Known only with the name.
    pub role: Role,
}
