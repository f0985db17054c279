//! One-line messages on stderr. Stdout belongs to the application.

use std::fmt::Display;
use std::io::Write;
use std::sync::OnceLock;

use zinit_profile::LogLevel;

static LEVEL: OnceLock<LogLevel> = OnceLock::new();

pub fn set_level(level: LogLevel) {
    let _ = LEVEL.set(level);
}

/// Why the agent refuses to start. No level silences it.
pub fn error(message: impl Display) {
    write(LogLevel::Quiet, format_args!("error: {message}"));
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

fn write(level: LogLevel, message: impl Display) {
    if level <= LEVEL.get().copied().unwrap_or(LogLevel::Info) {
        // One write keeps the line whole among the application's own.
        let line = format!("[zinit] {}\n", message.to_string().replace(char::is_control, " "));
        let _ = std::io::stderr().write_all(line.as_bytes());
    }
}
