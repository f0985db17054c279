//! `zinit export`: the profile in the formats of other tools.

use std::path::PathBuf;

use anyhow::Result;
use zinit_console::{OutputArgs, tell};
use zinit_report::analysis::AnalysisArgs;
use zinit_report::export::{chrome_trace, csv, folded};

/// Convert a profile for Perfetto, a flame-graph tool or a spreadsheet
#[derive(clap::Args)]
pub struct Export {
    /// A profile written by the agent or by Zing's -XX:ProfileLogOut
    profile: PathBuf,

    #[command(flatten)]
    input: AnalysisArgs,

    /// What to write
    #[arg(long, value_enum)]
    format: Format,

    #[command(flatten)]
    output: OutputArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// The whole run in Chrome's trace event format
    Trace,
    /// The late self time as folded stacks, in microseconds
    Folded,
    /// A row for each class
    Csv,
}

impl Export {
    pub fn run(self) -> Result<()> {
        self.output.check_spares([&self.profile].into_iter().chain(&self.input.jit_log))?;
        let recording = self.input.read(&self.profile)?;
        let analysis = self.input.analyze(&self.profile, &recording)?;
        let result = match self.format {
            Format::Trace => chrome_trace::render(&analysis)?,
            Format::Folded => folded::render(&analysis),
            Format::Csv => csv::render(&analysis)?,
        };
        if result.is_empty() {
            tell(
                "no time was measured in the window; --load-start 0 --window all takes the whole run",
            );
        }
        self.output.write(result)
    }
}
