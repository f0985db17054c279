//! A plan's first and last line, by which a reader knows its format and that it is whole.

use super::{Plan, PlanError};

const FORMAT: u32 = 2;
const HEADER: &str = "# zinit plan, format ";
const FOOTER: &str = "# end of plan";

impl Plan {
    /// Whether a file with this text is as zinit wrote it, to its end.
    pub fn is_framed(text: &str) -> bool {
        text.trim_end().ends_with(FOOTER)
    }

    /// The text of a plan's file. A list is written without the frame, as Zing takes it.
    pub fn framed(&self) -> String {
        format!("{HEADER}{FORMAT}\n{self}{}{FOOTER}\n", self.startup)
    }
}

/// Plans that were joined have several frames, and lines may stand outside them.
pub(super) fn check<'a>(lines: impl Iterator<Item = &'a str>) -> Result<(), PlanError> {
    let mut is_open = false;
    for line in lines.map(|line| line.trim_start_matches('\u{feff}').trim()) {
        if let Some(format) = line.strip_prefix(HEADER) {
            match format.parse() {
                Ok(newer) if newer > FORMAT => return Err(PlanError::Newer(newer)),
                _ if is_open => return Err(PlanError::Cut),
                _ => is_open = true,
            }
        } else if line == FOOTER {
            is_open = false;
        }
    }
    if is_open { Err(PlanError::Cut) } else { Ok(()) }
}
