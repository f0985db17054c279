//! `zinit report`: what was late, what it cost, and why.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::Result;

use super::Exit;
use zinit_console::{OutputArgs, tell};
use zinit_report::analysis::AnalysisArgs;
use zinit_report::fleet::files;
use zinit_report::overview::Overview;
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
    pub fn run(self) -> Result<Exit> {
        let (files, unreadable) = files::expand(&self.profiles);
        self.output.check_spares(files.iter().chain(&self.input.jit_log))?;
        let overview = (files.len() != 1 || !unreadable.is_empty())
            .then(|| Overview::of(&self.input, &files, unreadable))
            .transpose()?;
        let profile = overview.as_ref().map_or_else(|| &*files[0], Overview::slowest);
        let recording = self.input.read(profile)?;
        let (analysis, top) = (self.input.analyze(profile, &recording)?, self.top.get());
        self.output.write(match self.format {
            Format::Text => {
                let overview = overview.as_ref().map(|it| text::overview(it, top));
                overview.unwrap_or_default() + &text::render(&analysis, top)?
            }
            Format::Json => json::render(&analysis, overview.as_ref())?,
            Format::Html => {
                if overview.is_some() {
                    tell(format_args!("the page shows the slowest profile, {}", profile.display()));
                }
                html::render(&analysis, profile)?
            }
        })?;
        Ok(Exit::Fine)
    }
}
