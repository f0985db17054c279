//! A file for each format of `zinit export`.

pub mod csv;
pub mod folded;
pub mod trace;
