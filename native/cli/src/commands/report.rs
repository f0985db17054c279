//! `zinit report`: what was late, what it cost, and why.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::Result;
use zinit_console::{OutputArgs, tell};
use zinit_report::analysis::AnalysisArgs;
use zinit_report::fleet::{Files, Summary};
use zinit_report::{html, json, text};

/// Explain what was late, what it cost and who caused it
#[derive(clap::Args)]
pub struct Report {
    /// Profiles written by the agent or by Zing's -XX:ProfileLogOut, or folders of them
    #[arg(required = true, value_name = "PROFILE")]
    profiles: Vec<PathBuf>,

    #[command(flatten)]
    input: AnalysisArgs,

    /// The form of the result
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,

    /// The most rows in each section of the text report
    #[arg(long, value_name = "N", default_value = "10")]
    top: NonZeroUsize,

    #[command(flatten)]
    output: OutputArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    Html,
}

impl Report {
    pub fn run(self) -> Result<()> {
        let files = Files::find(&self.profiles)?;
        self.output.check_spares(files.paths.iter().chain(&self.input.jit_log))?;
        let fleet = (files.count() > 1).then(|| Summary::of(&self.input, &files)).transpose()?;
        let profile = fleet.as_ref().map_or_else(|| &*files.paths[0], Summary::slowest);
        let recording = self.input.read(profile)?;
        let (analysis, top) = (self.input.analyze(profile, &recording)?, self.top.get());
        self.output.write(match self.format {
            Format::Text => text::render(&analysis, fleet.as_ref(), top)?,
            Format::Json => json::render(&analysis, fleet.as_ref())?,
            Format::Html => {
                if fleet.is_some() {
                    tell(format_args!("the page shows the slowest profile, {}", profile.display()));
                }
                html::render(&analysis, profile)?
            }
        })
    }
}
