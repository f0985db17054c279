//! Where results and messages go.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use zinit_formats::write_atomically;

#[derive(Default, clap::Args)]
pub struct OutputArgs {
    /// Write to this file instead of stdout
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl OutputArgs {
    pub fn check_spares(&self, inputs: impl IntoIterator<Item: AsRef<Path>>) -> Result<()> {
        self.file().map_or(Ok(()), |file| check_spares(file, inputs))
    }

    /// Takes the whole result at once, so that a failed command leaves an older file as it was.
    pub fn write(&self, result: impl AsRef<[u8]>) -> Result<()> {
        match self.file() {
            Some(path) => write_atomically(path, result.as_ref())
                .with_context(|| format!("cannot write {}", path.display())),
            None => match io::stdout().write_all(result.as_ref()) {
                // `| head` has read enough, and the exit code still tells the verdict.
                Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
                written => written.context("cannot write to stdout"),
            },
        }
    }

    pub fn file(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| path.as_os_str() != "-")
    }
}

/// Fails if writing `output` would replace one of the other files, which need not exist yet.
pub fn check_spares(output: &Path, others: impl IntoIterator<Item: AsRef<Path>>) -> Result<()> {
    let whole = |file: &Path| file.canonicalize().or_else(|_| path::absolute(file)).ok();
    let is_device = output.exists() && !output.is_file();
    for other in others {
        ensure!(
            is_device || whole(other.as_ref()) != whole(output),
            "the result would replace {}: name another file",
            other.as_ref().display()
        );
    }
    Ok(())
}

/// One line on stderr. Paths and other users' text in it cannot drive the terminal.
pub fn tell(message: impl Display) {
    let line = message.to_string().replace(char::is_control, "\u{fffd}");
    let _ = writeln!(io::stderr(), "zinit: {line}");
}
