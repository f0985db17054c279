//! `report`, `export` and `list` on made-up files with known answers. No JVM runs.

mod bad_input;
mod export;
mod fleet;
mod jit_log;
mod kept_files;
mod manual;
mod names;
mod report;
mod support;
