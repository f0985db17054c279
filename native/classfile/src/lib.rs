//! Wraps a class file's `<clinit>` in calls to the [`probe`] class.
//!
//! This is a splicer, not a class-file library's read and write: it runs inside the JVM for every class that is
//! loaded, and must leave every byte outside the initializer as it was, those it does not understand included.
//! So it only skips through the file, appends constants and replaces one `Code` attribute. The tests read its
//! output with an independent parser.
//!
//! `class` finds the initializer and `code` builds its replacement, from `instructions` and stack map `frames`.
//! `pool` and `bytes` read and write the format's primitives. For replay and the trace, `names` reads what a class refers to.
//! For the JDK's cache, `outline` reads what a class list says of it.

mod bytes;
mod class;
mod code;
mod frames;
mod instructions;
mod names;
mod outline;
mod pool;
pub mod probe;

pub use class::wrap_initializer;
pub use names::Reference;
pub use outline::{Lambda, Outline};
pub use pool::Constants;

/// Why a class cannot be read, or is to be left as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ClassFileError {
    #[error("it is not a well-formed class file")]
    Malformed,
    #[error("it has an unknown {0}")]
    Unknown(&'static str),
    #[error("wrapping it would pass a limit of the class-file format")]
    TooLarge,
    #[error("it refers to the probe already")]
    AlreadyWrapped,
}

type Result<T> = std::result::Result<T, ClassFileError>;
