//! A run that went wrong through the application or the request, which a plan may have caused.

use std::collections::VecDeque;
use std::fmt;
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;

use zinit_profile::Entry;

pub const UNSTEADY: &str = "the same plan gave a good run and a bad one, so no class can be blamed";
const LINES_SHOWN: usize = 15;

#[derive(Debug, Default)]
pub struct Failure {
    pub what: String,
    /// The last lines that the application and the request printed, each marked with its origin.
    pub output: Vec<String>,
    /// The entries that failed in replay, each with the cause, if that is what went wrong.
    pub entries: Vec<(Entry, String)>,
    /// The entry that ended the JVM, or never ended, when it was run after the load.
    pub stuck: Option<String>,
}

impl Failure {
    pub fn new(what: impl Into<String>) -> Self {
        Self { what: what.into(), ..Self::default() }
    }

    pub fn add_output(&mut self, origin: &str, log: &Path) {
        let Ok(file) = File::open(log) else { return };
        let mut last = VecDeque::new();
        for line in BufReader::new(file).split(b'\n').map_while(Result::ok) {
            last.push_back(line);
            last.drain(..last.len().saturating_sub(LINES_SHOWN));
        }
        let text = |line| String::from_utf8_lossy(line).trim_end().replace('\t', "    ");
        self.output.extend(last.iter().map(|line| format!("{origin} | {}", text(line))));
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.what)
    }
}

impl std::error::Error for Failure {}
