//! The variables from which every JVM takes options.

use std::env;
use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::{OsStrExt, OsStringExt};

/// In order of preference: only the first is specified, but HotSpot has always read both.
pub const VARIABLES: [&str; 2] = ["JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS"];
/// With the launcher's own, in the order in which they are read.
const ALL_VARIABLES: [&str; 3] = [VARIABLES[0], "JDK_JAVA_OPTIONS", VARIABLES[1]];
/// JDK 8 ignores a longer value, whole and in silence.
const MOST_BYTES: usize = 1023;
/// JDK 8 ignores the options after these.
const MOST_OPTIONS: usize = 64;

/// The variables as the JVM is to get them, where that differs from this process's. The last of a name holds.
pub type Changes = Vec<(&'static str, OsString)>;

pub fn value(name: &str, changes: &Changes) -> OsString {
    let changed =
        changes.iter().rfind(|(changed, _)| *changed == name).map(|(_, value)| value.clone());
    changed.or_else(|| env::var_os(name)).unwrap_or_default()
}

/// A variable, and its value with `flag` added, that JDK 8 still reads whole.
pub fn with_room_for(flag: &OsStr, changes: &Changes) -> Option<(&'static str, OsString)> {
    VARIABLES.into_iter().find_map(|name| {
        let users = value(name, changes);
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

/// The words of the variables that a JVM or its launcher reads, each with its variable.
pub fn options(changes: &Changes) -> Vec<(&'static str, Vec<OsString>)> {
    ALL_VARIABLES.map(|name| (name, split(value(name, changes).as_bytes()))).into()
}

pub fn joined(words: &[OsString]) -> OsString {
    words.iter().rfold(OsString::new(), |rest, word| prefixed(word, &rest))
}

fn split(value: &[u8]) -> Vec<OsString> {
    let (mut words, mut quote) = (vec![Vec::new()], None);
    for &byte in value {
        match (byte, quote) {
            (b'"' | b'\'', None) => quote = Some(byte),
            _ if Some(byte) == quote => quote = None,
            (_, None) if byte.is_ascii_whitespace() => words.push(Vec::new()),
            _ => words.last_mut().into_iter().for_each(|word| word.push(byte)),
        }
    }
    words.into_iter().filter(|word| !word.is_empty()).map(OsString::from_vec).collect()
}
