//! Both engines on many JVMs, beside other agents and tools, and under stress.

mod archives;
mod attach;
mod engines;
mod fallback;
mod libc;
mod neighbours;
mod quickstart;
mod recording;
mod rewriting;
mod stress;
mod zero;
