//! What the JIT did. `log` reads the output of `-XX:+PrintCompilation` and `-Xlog:jit+compilation`, mixed with anything else.
//! `line` picks a [`Compilation`] out of one line of it, and `clock` reads the many ways in which a line gives its time.

mod clock;
mod compilation;
mod line;
mod log;

pub use self::compilation::{Compilation, JitSource, Status};
pub use self::log::read_log;
