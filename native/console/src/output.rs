//! Where results and messages go.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use zinit_formats::write_atomically;

use crate::printable;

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
    let is_device = output.exists() && !output.is_file();
    for other in others {
        ensure!(
            is_device || !is_same_file(other.as_ref(), output),
            "the result would replace {}: name another file",
            other.as_ref().display()
        );
    }
    Ok(())
}

/// The files need not exist.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    let whole = |file: &Path| {
        let file = path::absolute(file).ok()?;
        let in_folder = || Some(file.parent()?.canonicalize().ok()?.join(file.file_name()?));
        file.canonicalize().ok().or_else(in_folder).or(Some(file))
    };
    whole(one).is_some_and(|one| Some(one) == whole(other))
}

/// One line on stderr. Paths and other users' text in it cannot drive the terminal.
pub fn tell(message: impl Display) {
    let _ = writeln!(io::stderr(), "zinit: {}", printable(message));
}

#[test]
fn a_file_that_is_yet_to_be_written_is_spared_under_another_name_of_its_folder() {
    let folder = tempfile::tempdir().unwrap();
    let (plan, link) = (folder.path().join("zinit.plan"), folder.path().join("link"));
    std::os::unix::fs::symlink(folder.path(), &link).unwrap();
    assert!(check_spares(&link.join("zinit.plan"), [&plan]).is_err());
    assert!(check_spares(&link.join("zinit.cache"), [&plan]).is_ok());
}
