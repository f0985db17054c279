//! What both libraries need of the dynamic linker: the list of what is `loaded`, and what makes them load on `musl`.

#![allow(unsafe_code)]

mod loaded;
mod musl;

pub use loaded::each_library;
