//! The variables from which every JVM takes options.

use std::env;
use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;

/// In order of preference: only the first is specified, but HotSpot has always read both.
pub const VARIABLES: [&str; 2] = ["JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS"];
/// JDK 8 ignores a longer value, whole and in silence.
const MOST_BYTES: usize = 1023;
/// JDK 8 ignores the options after these.
const MOST_OPTIONS: usize = 64;

/// A variable, and its value with `flag` added, that JDK 8 still reads whole.
pub fn with_room_for(flag: &OsStr) -> Option<(&'static str, OsString)> {
    VARIABLES.into_iter().find_map(|name| {
        let users = env::var_os(name).unwrap_or_default();
        let value = prefixed(flag, &users);
        let count = users.to_string_lossy().split_whitespace().count() + 1;
        (value.len() <= MOST_BYTES && count <= MOST_OPTIONS).then_some((name, value))
    })
}

/// The JVM splits the value at blanks outside quotes, and has no escape character.
pub fn prefixed(flag: &OsStr, value: &OsStr) -> OsString {
    let pieces: Vec<&[u8]> = flag.as_bytes().split(|&byte| byte == b'"').collect();
    let quoted = pieces.join(&br#""'"'""#[..]);
    OsStr::from_bytes(&[b"\"", &*quoted, b"\" ", value.as_bytes()].concat()).to_owned()
}
