//! The functions that libzinit.so exports.

mod agent;
mod c_api;
mod java_api;
pub mod marker;
