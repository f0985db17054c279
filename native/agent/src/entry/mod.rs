//! The functions that libzinit.so exports.
//!
//! `agent` has those through which a JVM loads an agent, and `java_api` and `c_api` those that applications call.
//! The last two only convert values, and share `api`. `running` holds the one agent of this process.

mod agent;
mod api;
mod c_api;
mod java_api;
mod running;
