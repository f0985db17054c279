//! Waiting for a file to appear.

use std::os::fd::OwnedFd;
use std::path::Path;
use std::thread;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::fs::inotify::{self, CreateFlags, WatchFlags};

/// For what inotify misses: a folder that does not exist yet, or one on a network.
const RECHECK: Duration = Duration::from_millis(100);

/// Returns once `path` exists. Closing the result takes milliseconds, so drop it after the moment.
pub fn wait_for(path: &Path) -> Option<OwnedFd> {
    let watch = watch_folder_of(path);
    while !path.exists() {
        match &watch {
            Some(watch) => {
                let _ = poll(
                    &mut [PollFd::new(watch, PollFlags::IN)],
                    RECHECK.try_into().ok().as_ref(),
                );
                let _ = rustix::io::read(watch, &mut [0; 4096]);
            }
            None => thread::sleep(RECHECK),
        }
    }
    watch
}

fn watch_folder_of(path: &Path) -> Option<OwnedFd> {
    let watch = inotify::init(CreateFlags::CLOEXEC | CreateFlags::NONBLOCK).ok()?;
    let path = std::path::absolute(path).ok()?;
    inotify::add_watch(&watch, path.parent()?, WatchFlags::CREATE | WatchFlags::MOVED_TO).ok()?;
    Some(watch)
}
