//! The functions that libzinit.so exports.

mod agent;
