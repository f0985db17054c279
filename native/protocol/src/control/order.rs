//! What the CLI asks of a traced run. It says how closely to look, and nothing of what is harmless.

use serde::{Deserialize, Serialize};

/// How many calls are followed in the initializer of a wanted class, or in one that it causes. It is a count and not a time, so
/// that a busy machine gives the same verdicts.
pub const CALLS_OF_WANTED: u64 = 30_000_000;
/// The same for any other, which matters only if a wanted one rests on it. Class loading counts too. It is enough for an enum or
/// a class of constants, and start-up has thousands of initializers, which all run slower meanwhile.
pub const CALLS_OF_OTHERS: u64 = 40_000;

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct TraceOrder {
    /// The classes that a verdict is wanted for.
    pub wanted: Vec<String>,
    /// Those among them that a person accepts. They are followed past a last stop point, to learn all the code that they run.
    pub accepted: Vec<String>,
    /// The first that matches a method of the JDK holds.
    pub stop_points: Vec<StopPoint>,
    /// Globs of the JDK's classes whose instances are not looked into.
    pub values: Vec<String>,
    /// Globs of the JDK's classes whose instances count only by what they hold.
    pub containers: Vec<String>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct StopPoint {
    /// A glob over `package.Class.method`.
    pub methods: String,
    pub visibility: Visibility,
}

/// What the trace reports of a call to a stop point, and of what happens inside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Visibility {
    /// The call, and then only the code outside the JDK that it runs.
    Summary,
    /// The same, with the shape of its result.
    SummaryAndResult,
    /// The call, after which the initializer is followed no further.
    Last,
    /// The same, with its first argument, which is a name.
    LastWithName,
    /// Class loading: only the initializers that it causes, and code that is no part of the loader.
    Loading,
    /// Nothing.
    Blind,
}
