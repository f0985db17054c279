//! The formats of `zinit export`, a file for each. Each turns an `Analysis` into text for another tool: `csv` for a
//! spreadsheet, `folded` for a flame graph, and `chrome_trace` for Perfetto.

pub mod chrome_trace;
pub mod csv;
pub mod folded;
