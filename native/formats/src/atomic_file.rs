//! Replacing a file so that a reader, or a full disk, never meets half of it.

use std::fs::{self, Permissions};
use std::io::{self, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

/// Writes `content` beside `path` and renames it into place. On failure the old file is intact.
pub fn write_atomically(path: &Path, content: &[u8]) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    // Renaming would replace a device or a pipe instead of writing to it.
    if existing.as_ref().is_some_and(|metadata| !metadata.is_file()) {
        return fs::write(path, content);
    }
    let target =
        if existing.is_some() { fs::canonicalize(path)? } else { std::path::absolute(path)? };
    let folder = target.parent().ok_or(io::ErrorKind::InvalidInput)?;
    let permissions =
        existing.map_or(Permissions::from_mode(0o666), |metadata| metadata.permissions());
    // Only the kind is kept: the library's messages name the temporary file, which users never see.
    let mut file = tempfile::Builder::new()
        .prefix(".zinit-")
        .permissions(permissions)
        .tempfile_in(folder)
        .map_err(|error| error.kind())?;
    file.as_file_mut().write_all(content)?;
    file.as_file().sync_data()?;
    file.persist(&target)?;
    Ok(())
}
