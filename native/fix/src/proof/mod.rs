//! From a trace to a verdict for each class, by pure functions. `docs/fix.md` has the rule.
//!
//! `harmless` lists what the JDK may do, and `stop_points` words what it may not. The [`TABLE`] compiles both, and orders the
//! trace that they need. `rule` judges one touch, and `judge` each class with all that it rests on. `sealing` writes the
//! [`Verdicts`] into a plan.

mod harmless;
mod judge;
mod rule;
mod sealing;
mod stop_points;
mod table;

pub use judge::Verdicts;
pub use sealing::{Candidates, leave_linked};
pub use table::TABLE;
