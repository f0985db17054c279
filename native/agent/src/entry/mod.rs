//! The functions that libzinit.so exports.

mod agent;
pub mod marker;
