//! The functions that libzinit.so exports.
//!
//! `on_load` has those through which a JVM loads an agent, and `java_api` and `c_api` those that applications call.
//! `running` holds the one agent of this process. While the VM does not run it, the two APIs do nothing.

mod c_api;
mod java_api;
mod on_load;
mod running;
