//! One-line messages on stderr. Stdout belongs to the application.
//!
//! A thread of ours writes them, because stderr may be a full pipe that nobody reads.

use std::fmt::Display;
use std::io::Write;
use std::sync::{LazyLock, OnceLock};
use std::time::Duration;

use zinit_protocol::LogLevel;

use crate::os::Spool;

/// The wait that keeps a line in its place among the application's own.
const LINE_TIMEOUT: Duration = Duration::from_millis(100);
const EXIT_TIMEOUT: Duration = Duration::from_secs(1);
/// Lines are dropped while this many bytes are unwritten.
const MOST_BACKLOG: usize = 256 << 10;

static LEVEL: OnceLock<LogLevel> = OnceLock::new();
static STDERR: LazyLock<Spool> = LazyLock::new(|| {
    Spool::new(Duration::ZERO, |line| {
        // The next line may fare better.
        let _ = std::io::stderr().write_all(line);
        Ok(())
    })
});

pub fn set_level(level: LogLevel) {
    let _ = LEVEL.set(level);
}

/// Why the agent refuses to start. No level silences it.
pub fn error(message: impl Display) {
    write(LogLevel::Quiet, format_args!("error: {message}"));
    flush();
}

pub fn warn(message: impl Display) {
    write(LogLevel::Info, format_args!("warning: {message}"));
}

pub fn info(message: impl Display) {
    write(LogLevel::Info, message);
}

pub fn debug(message: impl Display) {
    write(LogLevel::Debug, message);
}

/// Before the process ends.
pub fn flush() {
    STDERR.drain(EXIT_TIMEOUT);
}

fn write(level: LogLevel, message: impl Display) {
    if level <= LEVEL.get().copied().unwrap_or(LogLevel::Info) && STDERR.backlog() < MOST_BACKLOG {
        // One write keeps the line whole among the application's own.
        let line = format!("[zinit] {}\n", message.to_string().replace(char::is_control, " "));
        STDERR.push(line.into());
        STDERR.drain(LINE_TIMEOUT);
    }
}
