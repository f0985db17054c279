//! `zinit diff`: did replay help?

use std::path::PathBuf;

use anyhow::{Result, bail};
use zinit_console::OutputArgs;
use zinit_formats::{Detail, Nanos, parse_duration};
use zinit_report::comparison::{Comparison, Judgement};
use zinit_report::input::{BoundaryArgs, Recording, warn};

/// Compare the profiles of a run without replay and a run with it
///
/// It prints RESULT: NOT FIXED if a class failed, or if one was initialized late that a plan could hold. Classes that
/// the plan only links do not count, and those that were only loaded count only with --max-late. It cannot tell if the
/// second run missed a part of the window, or left most of the first one's late classes unused.
#[derive(clap::Args)]
pub struct Diff {
    /// The profile of a run without replay
    before: PathBuf,

    /// The profile of a run with it
    after: PathBuf,

    /// Tolerate this much late time that a plan could still remove [default: fail on any such class]
    #[arg(long, value_name = "DURATION", value_parser = parse_duration)]
    max_late: Option<Nanos>,

    #[command(flatten)]
    boundaries: BoundaryArgs,

    #[command(flatten)]
    output: OutputArgs,
}

impl Diff {
    /// Whether replay fixed it.
    pub fn run(self) -> Result<bool> {
        self.output.check_spares([&self.before, &self.after])?;
        let before = Recording::read(&self.before, Detail::Plans, self.boundaries)?;
        let after = Recording::read(&self.after, Detail::Plans, self.boundaries)?;
        let comparison = Comparison::of(&before, &after).with_budget(self.max_late);
        if let Judgement::CannotTell(reason) = &comparison.judgement {
            bail!("cannot tell: {reason}");
        }
        warn(&self.before, &before.warnings());
        warn(&self.after, &after.warnings());
        self.output.write(comparison.to_string())?;
        Ok(comparison.is_fixed())
    }
}
