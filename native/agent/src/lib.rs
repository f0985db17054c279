//! libzinit.so: records class initialization, and replays it in the next run.
//!
//! Unsafe code is fenced into `entry`, `jvmti` and `hotspot`.

mod agent;
mod api;
mod bytecode;
mod clock;
mod engine;
#[allow(unsafe_code)]
mod entry;
#[allow(unsafe_code)]
mod hotspot;
#[allow(unsafe_code)]
mod jvmti;
mod log;
mod moment;
mod names;
mod outputs;
mod process;
mod record;
mod replay;
