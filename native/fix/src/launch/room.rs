//! Whether the folders that a run writes to have room. A full one breaks runs in ways that look like the plan's doing.

use std::io::{ErrorKind, Write};
use std::path::Path;

use anyhow::{Result, bail};

/// More than one block, since a file system may take a small file when it is full.
const PROBE_BYTES: usize = 64 << 10;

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
