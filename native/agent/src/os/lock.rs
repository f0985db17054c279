//! A lock on a file's name. It leaves nothing on disk, and outlasts the file's being replaced or absent.
//!
//! It is a lock on one byte of the folder, so it reaches exactly those processes that share that.

use std::fs::File;
use std::io;
use std::os::fd::AsRawFd;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::time::Duration;

/// Two processes that ask at the same instant both see a rival, so each tries again after a pause of its own.
const TRIES: u32 = 3;

pub struct NameLock {
    _scope: File,
}

impl NameLock {
    /// `None` while another process holds the name.
    pub fn take(path: &Path) -> io::Result<Option<Self>> {
        let path = std::path::absolute(path)?;
        let byte = crc32fast::hash(path.file_name().unwrap_or_default().as_bytes());
        for _ in 0..TRIES {
            let scope = File::open(path.parent().unwrap_or(&path))?;
            // A folder takes only shared locks. Asking about an exclusive one shows whether anybody else has one too.
            control(&scope, libc::F_OFD_SETLK, libc::F_RDLCK, byte)?;
            if control(&scope, libc::F_OFD_GETLK, libc::F_WRLCK, byte)? == libc::F_UNLCK {
                return Ok(Some(Self { _scope: scope }));
            }
            drop(scope);
            std::thread::sleep(Duration::from_micros(crate::os::process::thread_id() % 16 * 200));
        }
        Ok(None)
    }
}

/// Returns the kind of lock that the kernel answers with.
fn control(scope: &File, command: i32, kind: i32, byte: u32) -> io::Result<i32> {
    let mut lock = libc::flock {
        l_type: kind as _,
        l_whence: libc::SEEK_SET as _,
        l_start: byte.into(),
        l_len: 1,
        l_pid: 0,
    };
    // SAFETY: the descriptor is open, and both commands take this structure.
    match unsafe { libc::fcntl(scope.as_raw_fd(), command, &mut lock) } {
        0 => Ok(lock.l_type.into()),
        _ => Err(io::Error::last_os_error()),
    }
}

#[test]
fn a_name_is_held_in_its_folder_alone_and_until_it_is_dropped() {
    let [one, other] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let take =
        |folder: &tempfile::TempDir, name| NameLock::take(&folder.path().join(name)).unwrap();
    let held = take(&one, "ready");
    assert!(held.is_some() && take(&one, "ready").is_none());
    assert!(take(&one, "list").is_some() && take(&other, "ready").is_some());
    drop(held);
    assert!(take(&one, "ready").is_some());
}
