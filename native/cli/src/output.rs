//! Where results and messages go.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use zinit_profile::write_atomically;

#[derive(Default, clap::Args)]
pub struct OutputArgs {
    /// Write to this file instead of stdout
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
}

impl OutputArgs {
    /// Takes the whole result at once, so that a failed command leaves an older file as it was.
    pub fn write(&self, result: impl AsRef<[u8]>) -> Result<()> {
        match self.output.as_deref().filter(|path| path.as_os_str() != "-") {
            Some(path) => write_atomically(path, result.as_ref())
                .with_context(|| format!("cannot write {}", path.display())),
            None => match io::stdout().write_all(result.as_ref()) {
                // `| head` has read enough, and the exit code still tells the verdict.
                Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
                written => written.context("cannot write to stdout"),
            },
        }
    }
}

/// One line on stderr. Paths and other users' text in it cannot drive the terminal.
pub fn tell(message: impl Display) {
    let line = message.to_string().replace(char::is_control, "\u{fffd}");
    let _ = writeln!(io::stderr(), "zinit: {line}");
}
