//! An access log in the common or the combined format.

use std::io::{self, BufRead, Read};

use super::routes::{Routes, Sighting};
use super::sample::Sample;

/// What follows is never needed.
const LONGEST_LINE: u64 = 16 << 10;
/// A file with no request in as many is something else.
const FIRST_LINES: u64 = 1000;
const FIRST_BYTES: usize = 4 << 20;

#[derive(Default)]
pub struct Lines {
    pub read: u64,
    pub unread: u64,
}

pub fn read(mut input: impl BufRead, line_end: u8, routes: &mut Routes) -> io::Result<Lines> {
    let (mut lines, mut line) = (Lines::default(), Vec::new());
    let (mut bytes, mut is_at_start) = (0, true);
    while lines.read > 0 || (lines.unread < FIRST_LINES && bytes < FIRST_BYTES) {
        line.clear();
        if input.by_ref().take(LONGEST_LINE).read_until(line_end, &mut line)? == 0 {
            break;
        }
        bytes += line.len();
        if !std::mem::replace(&mut is_at_start, line.ends_with(&[line_end]))
            || line.trim_ascii().is_empty()
        {
            continue;
        }
        match sighting(&line) {
            Some(sighting @ Sighting { path, .. }) => {
                lines.read += 1;
                routes.add(sighting, || Sample { target: unescaped(path), ..Sample::default() });
            }
            None => lines.unread += 1,
        }
    }
    Ok(lines)
}

/// `HOST IDENT USER [TIME] "METHOD TARGET VERSION" STATUS BYTES`
fn sighting(line: &[u8]) -> Option<Sighting<'_>> {
    let quote = memchr::memchr_iter(b'"', line).find(|&at| line[..at].ends_with(b"] "))?;
    let mut words = line[quote + 1..].split(u8::is_ascii_whitespace);
    let (method, target, version) = (words.next()?, words.next()?, words.next()?);
    let status = str::from_utf8(words.next()?).ok()?.parse().ok()?;
    // A proxy's client names the host too.
    let path = match target.strip_prefix(b"http://").or(target.strip_prefix(b"https://")) {
        Some(rest) => &rest[memchr::memchr(b'/', rest)?..],
        None => target,
    };
    (version.starts_with(b"HTTP/") && version.ends_with(b"\"")).then_some(Sighting {
        method,
        path,
        status: Some(status),
    })
}

/// Servers write `\"`, `\\` and `\xNN`.
fn unescaped(mut text: &[u8]) -> Vec<u8> {
    let mut target = Vec::new();
    loop {
        let (byte, rest) = match text {
            [] => return target,
            [b'\\', b'x', rest @ ..] => (b'%', rest),
            [b'\\', byte @ (b'"' | b'\\'), rest @ ..] | [byte, rest @ ..] => (*byte, rest),
        };
        target.push(byte);
        text = rest;
    }
}
