//! The formats of `zinit export`, a file for each. Each turns an `Analysis` into text for another tool: `csv` for a
//! spreadsheet, `folded` for a flame graph, and `trace` for Perfetto.

pub mod csv;
pub mod folded;
pub mod trace;
