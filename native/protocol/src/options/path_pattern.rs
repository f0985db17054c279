//! Paths with `%p`, `%t`, `%h`, `%{ENV}`, `%xNN` and `%%`.

use std::ffi::{OsStr, OsString};
use std::fmt;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::SystemTime;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PathPattern {
    text: String,
    parts: Vec<Part>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Part {
    Text(String),
    Byte(u8),
    Pid,
    StartTime,
    Host,
    Variable(String),
}

impl PathPattern {
    /// The text of the pattern that stands for just this path, as the value of an option.
    pub fn literal(path: &Path) -> String {
        path.to_string_lossy().replace('%', "%%").replace(',', "%x2C")
    }

    /// If so, no other running process has the same path.
    pub fn has_pid(&self) -> bool {
        self.parts.contains(&Part::Pid)
    }

    /// The path for this process. An unset variable is an error, lest the path mean another folder.
    pub fn expand(&self, host: &str, started: SystemTime) -> Result<PathBuf, String> {
        let mut path = OsString::new();
        for part in &self.parts {
            match part {
                Part::Text(text) => path.push(text),
                Part::Byte(byte) => path.push(OsStr::from_bytes(&[*byte])),
                Part::Pid => path.push(std::process::id().to_string()),
                Part::Host => path.push(host),
                Part::StartTime => {
                    let utc = humantime::format_rfc3339_seconds(started).to_string();
                    path.push(utc.trim_end_matches('Z').replace('T', "_").replace(':', "-"));
                }
                Part::Variable(name) => {
                    path.push(
                        std::env::var_os(name)
                            .ok_or_else(|| format!("the environment variable {name} is not set"))?,
                    );
                }
            }
        }
        Ok(path.into())
    }
}

impl FromStr for PathPattern {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let problem = || "expected p, t, h, {NAME}, xNN or % after a %".to_owned();
        let mut parts = Vec::new();
        let mut rest = text;
        while let Some((before, after)) = rest.split_once('%') {
            let (letter, tail) = after.split_at_checked(1).ok_or_else(problem)?;
            let part;
            (part, rest) = match letter {
                "p" => (Part::Pid, tail),
                "t" => (Part::StartTime, tail),
                "h" => (Part::Host, tail),
                "%" => (Part::Text("%".to_owned()), tail),
                "x" => {
                    let (hex, tail) = tail.split_at_checked(2).ok_or_else(problem)?;
                    let byte = u8::from_str_radix(hex, 16).ok().filter(|&byte| byte != 0);
                    (Part::Byte(byte.ok_or_else(problem)?), tail)
                }
                "{" => match tail.split_once('}') {
                    Some((name, tail)) if !name.is_empty() => {
                        (Part::Variable(name.to_owned()), tail)
                    }
                    _ => return Err(problem()),
                },
                _ => return Err(problem()),
            };
            parts.extend([Part::Text(before.to_owned()), part]);
        }
        parts.push(Part::Text(rest.to_owned()));
        Ok(Self { text: text.to_owned(), parts })
    }
}

impl fmt::Display for PathPattern {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.text)
    }
}
