//! How every command opens what the user names, and where its results and messages go.

#![forbid(unsafe_code)]

mod input;
mod output;
mod printable;

pub use input::open;
pub use output::{OutputArgs, check_spares, is_same_file, tell};
pub use printable::printable;
