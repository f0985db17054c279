//! The profile's file. A disk or pipe that stalls holds neither the recorder nor those who wait for it.

use std::io::{self, Write};
use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;
use std::time::Duration;

use crate::log;
use crate::os::Spool;
use crate::outputs::{IO_TIMEOUT, StreamedFile, cannot_write};

/// With more than this unwritten, the recorder leaves events in their queue.
const MOST_BACKLOG: usize = 1 << 20;
/// Longer than the gap between two flushes, so that one thread serves them all.
const LINGER: Duration = Duration::from_secs(5);

pub struct ProfileWriter {
    path: PathBuf,
    spool: Spool,
    has_warned_of_stall: bool,
}

impl ProfileWriter {
    pub fn new(profile: StreamedFile) -> Self {
        let path = profile.path.clone();
        let spool = Spool::new(LINGER, move |chunk| {
            let mut file = profile.file();
            file.write_all(chunk)?;
            match file.metadata()? {
                metadata if metadata.is_file() && metadata.nlink() == 0 => {
                    Err(io::Error::other("it was deleted"))
                }
                _ => Ok(()),
            }
        });
        Self { path, spool, has_warned_of_stall: false }
    }

    pub fn write(&self, text: &str) {
        if !text.is_empty() {
            self.spool.push(text.into());
        }
    }

    pub fn is_behind(&self) -> bool {
        self.spool.backlog() > MOST_BACKLOG
    }

    /// Whether all that was written has reached the file by then.
    pub fn drain(&self, timeout: Duration) -> bool {
        self.spool.drain(timeout)
    }

    /// An error is a whole message, and ends the file. A stall may pass.
    pub fn check(&mut self) -> Result<(), String> {
        if self.spool.has_stalled_for(IO_TIMEOUT) {
            self.warn_of_stall();
        }
        self.spool.take_error().map_or(Ok(()), |error| Err(cannot_write(&self.path, &error)))
    }

    pub fn warn_of_stall(&mut self) {
        if !std::mem::replace(&mut self.has_warned_of_stall, true) {
            log::warn(format_args!(
                "{} does not take what is written to it: the profile may lose events, or its end",
                self.path.display()
            ));
        }
    }
}
