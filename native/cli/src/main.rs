//! `zinit`: finds, explains and fixes late class initialization.

// A new variant must be a compile error wherever it matters.
#![cfg_attr(
    not(test),
    deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)
)]
#![forbid(unsafe_code)]

mod commands;
#[cfg(test)]
mod reference;

use std::process::ExitCode;

use clap::Parser;
use clap::error::ErrorKind;

use crate::commands::Command;

const EXIT_CODES: &str = "\
Results go to stdout, and messages to stderr. The exit codes are:

- 0: all is fine.
- 1: detect, diff, fix or verify found too much late, or a plan that is harmful, unproven or stale.
- 2: the usage or the input is wrong, or zinit cannot tell. One line names the cause, and older files stay.";

/// Records the classes that a JVM service needs, and prepares them before its traffic comes
#[derive(Parser)]
#[command(version, after_help = EXIT_CODES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

fn main() -> ExitCode {
    let result = Cli::try_parse().map_err(usage_error).and_then(|cli| cli.command.run());
    result.unwrap_or_else(|error| {
        zinit_console::tell(format_args!("{error:#}"));
        ExitCode::from(2)
    })
}

/// Help and version exit here. A mistake becomes one line, without the usage that follows it.
fn usage_error(error: clap::Error) -> anyhow::Error {
    if !error.use_stderr() || error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand {
        error.exit();
    }
    let text = error.to_string();
    let paragraphs = text.trim_start_matches("error: ").split("\n\n");
    let cause: Vec<String> = paragraphs
        .take_while(|paragraph| {
            !paragraph.starts_with("Usage:") && !paragraph.starts_with("For more information")
        })
        .map(|paragraph| paragraph.split_whitespace().collect::<Vec<_>>().join(" "))
        .collect();
    anyhow::anyhow!("{} (see --help)", cause.join("; "))
}
