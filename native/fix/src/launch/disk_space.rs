//! Whether the folders that a run writes to have room. A full one breaks runs in ways that look like the plan's doing.

use std::fs;
use std::io::{ErrorKind, Write};
use std::path::Path;

use anyhow::{Result, bail};
use memchr::memmem;

/// More than one block, since a file system may take a small file when it is full.
const PROBE_BYTES: usize = 64 << 10;
/// What the C library says of a full disk, and the JDK when a cache does not fit.
const COMPLAINTS: [&str; 3] =
    ["No space left on device", "Disk quota exceeded", "Unable to write to shared archive"];

pub fn check(runs: &Path) -> Result<()> {
    for folder in [runs, &std::env::temp_dir()] {
        let written = tempfile::tempfile_in(folder)
            .and_then(|mut file| file.write_all(&vec![1; PROBE_BYTES]));
        if written
            .is_err_and(|it| matches!(it.kind(), ErrorKind::StorageFull | ErrorKind::QuotaExceeded))
        {
            bail!(
                "the temporary folder {} is full: make room there, or name another with TMPDIR or --keep",
                folder.display()
            );
        }
    }
    Ok(())
}

/// For a program that failed. It may write to any disk, and may have removed what did not fit.
pub fn check_log(runs: &Path, log: &Path) -> Result<()> {
    let log = fs::read(log).unwrap_or_default();
    if let Some(complaint) =
        COMPLAINTS.iter().find(|it| memmem::find(&log, it.as_bytes()).is_some())
    {
        bail!(
            "a disk is full (\"{complaint}\"): make room. If it is that of {}, name another folder with TMPDIR or --keep",
            runs.display()
        );
    }
    Ok(())
}
