//! The commands that start JVMs, and the harness that all tests stand on.

mod harness;
