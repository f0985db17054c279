//! A file for each command.

mod detect;
mod diff;
mod export;
mod list;
mod report;

use anyhow::Result;

/// How a command that ran to its end exits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Fine,
    LateClassesRemain,
}

#[derive(clap::Subcommand)]
pub enum Command {
    Detect(detect::Detect),
    List(list::List),
    Report(report::Report),
    Diff(diff::Diff),
    Export(export::Export),
}

impl Command {
    pub fn run(self) -> Result<Verdict> {
        match self {
            Self::Detect(command) => command.run(),
            Self::List(command) => command.run(),
            Self::Report(command) => command.run(),
            Self::Diff(command) => command.run(),
            Self::Export(command) => command.run(),
        }
    }
}
