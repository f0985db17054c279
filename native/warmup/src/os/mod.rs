//! The library's `heap`, and the `limits` that Linux sets the process. It shares with the agent what makes both load on musl.

pub mod heap;
pub mod limits;
#[path = "../../../agent/src/os/loaded.rs"]
mod loaded;
#[path = "../../../agent/src/os/musl.rs"]
mod musl;
