//! Starts, awaits, loads and ends one JVM, and returns what it saw. It judges nothing.
//!
//! `args` and `setup` make the [`Launcher`], which has what all runs share. Each of the `kinds` of run is a function of it, and
//! takes a `session` through its steps. A session talks to its `jvms`, awaits their `settling`, is `serving` the `load`, and takes
//! the `secrets` out of its logs. All of that makes a [`Run`], in which a [`Failure`] is one more thing that was seen, unless
//! a lack of `disk_space` explains it. `progress` keeps the user told.

mod args;
mod disk_space;
mod failure;
mod jvms;
mod kinds;
mod load;
mod progress;
mod run;
mod secrets;
mod serving;
mod session;
mod settling;
mod setup;

pub use self::args::{Format, JudgingArgs, LaunchArgs, Launcher};
pub use self::failure::Failure;
pub use self::kinds::{Recorded, Traced};
pub use self::load::Exchange;
pub use self::run::{Observed, Run, Start};
pub use self::settling::safe_pause;
pub use self::setup::{Extras, Goal};
