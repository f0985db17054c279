//! `zinit report`: what was late, what it cost, and why.

use std::num::NonZeroUsize;

use anyhow::Result;

use super::Exit;
use zinit_console::OutputArgs;
use zinit_report::analysis::AnalysisArgs;
use zinit_report::{html, json, text};

/// Explain what was late, what it cost and who caused it
#[derive(clap::Args)]
pub struct Report {
    #[command(flatten)]
    input: AnalysisArgs,

    /// The form of the report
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
    pub fn run(self) -> Result<Exit> {
        self.output.check_spares(self.input.files())?;
        let recording = self.input.read()?;
        let analysis = self.input.analyze(&recording)?;
        self.output.write(match self.format {
            Format::Text => text::render(&analysis, self.top.get())?,
            Format::Json => json::render(&analysis)?,
            Format::Html => html::render(&analysis, &self.input.profile)?,
        })?;
        Ok(Exit::Fine)
    }
}
