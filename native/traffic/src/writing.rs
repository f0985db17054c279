//! The text of the `.http` file.

use std::collections::{BTreeSet, HashSet};

use percent_encoding::percent_decode_str;
use zinit_formats::counted;

use crate::lines::{Lines, is_encoded_already};
use crate::routes::Route;
use crate::values::{PRIVATE, Values};

/// With these, both files stay within what zinit reads.
const MOST_REQUESTS: usize = 1000;
const LONGEST_FILE: usize = 800 << 10;
const MOST_VALUE_BYTES: usize = 500 << 10;

#[derive(Default)]
pub struct Written {
    pub text: String,
    pub active: usize,
    pub commented: usize,
    /// Those for which the file has no room.
    pub left_out: usize,
    /// The variables that stand for values which were read.
    pub filled: BTreeSet<String>,
    /// The credentials that a document asks for in the active requests.
    pub missing: BTreeSet<String>,
}

impl Written {
    pub fn of(routes: &[Route], values: &mut Values) -> Self {
        // A word in a path is a value too if another place has it as one, such as the name that signed in.
        let mut trial = Values::default();
        Self::with(routes, &mut trial, &HashSet::new());
        let plain = |value| percent_decode_str(value).decode_utf8_lossy().to_lowercase();
        Self::with(routes, values, &trial.all().map(plain).collect())
    }

    fn with(routes: &[Route], values: &mut Values, elsewhere: &HashSet<String>) -> Self {
        let mut written = Self::default();
        for route in routes.iter().take(MOST_REQUESTS) {
            if written.text.len() > LONGEST_FILE || values.size > MOST_VALUE_BYTES {
                break;
            }
            written.text += &match route.count {
                0 => "\n###\n".into(),
                count => format!("\n### seen {}\n", counted(count, "time", "times")),
            };
            if is_encoded_already(&route.sample) {
                written.text += "// @no-auto-encoding\n";
            }
            let (missing, filled) = Default::default();
            let mut lines = Lines { values, elsewhere, missing, filled };
            let prefix = if route.changes_data() { "# " } else { "" };
            for line in lines.of(route) {
                written.text += &(format!("{prefix}{line}").trim_end().to_owned() + "\n");
            }
            written.filled.extend(lines.filled);
            if route.changes_data() {
                written.commented += 1;
            } else {
                written.active += 1;
                written.missing.extend(lines.missing);
            }
        }
        written.missing = &written.missing - &written.filled;
        written.left_out = routes.len() - written.active - written.commented;
        written.text.insert_str(0, &written.heading());
        written
    }

    fn heading(&self) -> String {
        let mut heading = "# One request for each route, the most frequent first.\n".to_owned();
        if self.commented > 0 {
            heading += "# Those that change data are commented out. Take in the ones that are safe to send.\n";
        }
        if !self.filled.is_empty() {
            heading +=
                &format!("# The variables' values belong in {PRIVATE}. Do not commit that file.\n");
        }
        if !self.missing.is_empty() {
            heading += &format!("# Set these in the environment, or in {PRIVATE}:\n");
            heading.extend(self.missing.iter().map(|name| format!("#   {name}\n")));
        }
        heading
    }
}
