//! The commands, with a file or a folder for each. A command is a struct of its arguments, whose `run` returns the
//! [`Exit`] that becomes the exit code. What several commands share lives beside this folder.

mod agent_path;
mod attach;
mod build;
mod cache;
mod completions;
mod detect;
mod diff;
mod export;
mod fix;
mod list;
mod man_pages;
mod report;
mod requests;
mod run;
mod verify;

use anyhow::Result;

/// How a command that ran to its end exits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Fine,
    /// Late classes remain, or a plan does harm.
    Faulted,
}

#[derive(clap::Subcommand)]
pub enum Command {
    Build(build::Build),
    Fix(fix::Fix),
    Verify(verify::Verify),
    Cache(cache::Cache),
    Requests(requests::Requests),
    List(list::List),
    Report(report::Report),
    Export(export::Export),
    Detect(detect::Detect),
    Diff(diff::Diff),
    Run(run::Run),
    Attach(attach::Attach),
    AgentPath(agent_path::AgentPath),
    Completions(completions::Completions),
    ManPages(man_pages::ManPages),
}

impl Command {
    pub fn run(self) -> Result<Exit> {
        match self {
            Self::Run(command) => command.run(),
            Self::Detect(command) => command.run(),
            Self::List(command) => command.run(),
            Self::Report(command) => command.run(),
            Self::Diff(command) => command.run(),
            Self::Export(command) => command.run(),
            Self::Build(command) => command.run(),
            Self::Fix(command) => command.run(),
            Self::Verify(command) => command.run(),
            Self::Cache(command) => command.run(),
            Self::Requests(command) => command.run(),
            Self::Attach(command) => command.run(),
            Self::AgentPath(command) => command.run(),
            Self::Completions(command) => command.run(),
            Self::ManPages(command) => command.run(),
        }
    }
}
