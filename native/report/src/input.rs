//! Opening a profile and choosing its boundaries, the same way in every command.

use std::path::Path;

use anyhow::{Context, Result};
use zinit_console::{open, tell};
use zinit_formats::{Boundaries, Detail, Nanos, Profile, Window, parse_duration, read_profile};

#[derive(Clone, Copy, Default, clap::Args)]
pub struct BoundaryArgs {
    /// When traffic began, from VM start: 10s, 500ms, 1.5s, 2m [default: as recorded, else 30s]
    #[arg(long, value_name = "DURATION", value_parser = parse_duration)]
    pub load_start: Option<Nanos>,

    /// How long after load start to look, or "all" [default: as recorded, else 10s]
    #[arg(long, value_name = "DURATION|all")]
    pub window: Option<Window>,
}

/// A profile that observed past its load start.
pub struct Recording {
    pub profile: Profile,
    pub boundaries: Boundaries,
}

impl Recording {
    pub fn read(path: &Path, detail: Detail, chosen: BoundaryArgs) -> Result<Self> {
        let read = || -> Result<Self> {
            let profile = read_profile(open(path)?, detail)?;
            let boundaries = Boundaries::choose(&profile, chosen.load_start, chosen.window)?;
            Ok(Self { profile, boundaries })
        };
        read().with_context(|| path.display().to_string())
    }

    /// What was odd about the file, and where it saw less than the boundaries ask for.
    pub fn warnings(&self) -> Vec<String> {
        [self.profile.warnings.clone(), self.boundaries.caveats(&self.profile)].concat()
    }
}

pub fn warn(profile: &Path, warnings: &[String]) {
    warnings.iter().for_each(|it| tell(format_args!("warning: {}: {it}", profile.display())));
}
