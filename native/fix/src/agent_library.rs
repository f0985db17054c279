//! Where `libzinit.so` is, and the warm-up library beside it: carried inside this executable, or installed beside it.

use std::env;
use std::fs::{self, DirBuilder};
use std::os::unix::fs::{DirBuilderExt, MetadataExt};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use rustix::process::geteuid;
use zinit_formats::write_atomically;
use zinit_protocol::warmup;

const FILE_NAME: &str = "libzinit.so";
/// Empty unless the build script built the agent.
static CARRIED: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/libzinit.so"));
static CARRIED_WARMUP: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/libzinit_warmup.so"));

/// The absolute path of the agent.
pub fn agent_library() -> Result<PathBuf> {
    if CARRIED.is_empty() {
        return installed();
    }
    let cache = env::var_os("XDG_CACHE_HOME").map(PathBuf::from).filter(|path| path.is_absolute());
    let cache = cache.or_else(|| Some(env::home_dir()?.join(".cache")));
    let folder =
        cache.context("no home folder to unpack the agent in: set XDG_CACHE_HOME")?.join("zinit");
    unpack(CARRIED, CARRIED_WARMUP, &folder).with_context(|| {
        format!("cannot unpack the agent in {} (XDG_CACHE_HOME moves it)", folder.display())
    })
}

/// In `lib/` beside our `bin/`, or in our own folder as in Cargo's output.
fn installed() -> Result<PathBuf> {
    let executable = env::current_exe().context("cannot tell where zinit is installed")?;
    let folder = executable.parent().unwrap_or(&executable);
    let [usual, beside] =
        [folder.with_file_name("lib"), folder.to_owned()].map(|folder| folder.join(FILE_NAME));
    let found = [&usual, &beside].into_iter().find(|path| path.is_file()).cloned();
    found
        .with_context(|| format!("{} is missing: keep bin/ and lib/ side by side", usual.display()))
}

/// Each build has a folder of its own, so an upgrade leaves the paths in running services valid.
fn unpack(library: &[u8], warmup: &[u8], folder: &Path) -> Result<PathBuf> {
    let mut checksum = flate2::Crc::new();
    checksum.update(library);
    checksum.update(warmup);
    let build = folder.join(format!("{}-{:08x}", env!("CARGO_PKG_VERSION"), checksum.sum()));
    for folder in [folder, &build] {
        DirBuilder::new().recursive(true).mode(0o700).create(folder)?;
        // Whoever can write here can run code in the user's JVMs.
        let metadata = fs::metadata(folder)?;
        ensure!(metadata.uid() == geteuid().as_raw(), "another user owns the folder");
        ensure!(metadata.mode() & 0o022 == 0, "other users may write to the folder");
    }
    for (name, library) in [(warmup::FILE_NAME, warmup), (FILE_NAME, library)] {
        if !fs::read(build.join(name)).is_ok_and(|content| content == library) {
            write_atomically(&build.join(name), library)?;
        }
    }
    Ok(build.join(FILE_NAME))
}

#[cfg(test)]
mod tests {
    use std::fs::Permissions;
    use std::os::unix::fs::PermissionsExt;
    use std::thread;

    use super::*;

    #[test]
    fn many_at_once_each_get_the_whole_library_in_a_private_folder() {
        let cache = tempfile::tempdir().unwrap();
        let (folder, library) = (cache.path().join("zinit"), vec![7; 1 << 20]);
        thread::scope(|scope| {
            for _ in 0..8 {
                scope.spawn(|| {
                    assert!(fs::read(unpack(&library, b"", &folder).unwrap()).unwrap() == library)
                });
            }
        });
        assert_eq!(fs::metadata(&folder).unwrap().mode() & 0o777, 0o700);
    }

    #[test]
    fn a_damaged_copy_is_replaced_and_another_build_is_left_alone() {
        let cache = tempfile::tempdir().unwrap();
        let folder = cache.path().join("zinit");
        let (old, new) =
            (unpack(b"old", b"", &folder).unwrap(), unpack(b"new", b"warm", &folder).unwrap());
        fs::write(&new, "n").unwrap();
        assert_eq!(fs::read(new.with_file_name(warmup::FILE_NAME)).unwrap(), b"warm");
        assert_eq!(unpack(b"new", b"warm", &folder).unwrap(), new);
        assert_eq!([old, new].map(|path| fs::read_to_string(path).unwrap()), ["old", "new"]);
    }

    #[test]
    fn a_folder_that_others_may_write_to_is_refused() {
        let cache = tempfile::tempdir().unwrap();
        fs::set_permissions(&cache, Permissions::from_mode(0o777)).unwrap();
        let error = unpack(b"library", b"", cache.path()).unwrap_err();
        assert_eq!(error.to_string(), "other users may write to the folder");
    }
}
