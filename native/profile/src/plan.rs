//! Lists and plans. A list is a plan whose lines are bare names, so one parser reads both.

use std::fmt;
use std::io::{self, Read};

use encoding_rs_io::DecodeReaderBytes;
use rustc_hash::FxHashSet;
use strum::{Display, EnumString, VariantNames};

use crate::LoaderKey;
use crate::escape::{escape_also, unescape};

const LARGEST_FILE: u64 = 64 << 20;
/// The class-file format's limit.
const LONGEST_NAME: usize = 65_535;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Action {
    #[default]
    Init,
    Link,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Entry {
    /// A dotted binary name.
    pub name: String,
    pub action: Action,
    /// The defining loader. `None`: whichever has the name.
    pub loader: Option<LoaderKey>,
    /// The context loader to initialize it under. `None`: the defining loader.
    pub context: Option<LoaderKey>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plan {
    /// In replay order, each pair of name and loader once.
    pub entries: Vec<Entry>,
    /// The number of each line that could not be read, and why.
    pub skipped: Vec<(usize, &'static str)>,
}

#[derive(Debug, thiserror::Error)]
pub enum PlanError {
    #[error("{0}")]
    Io(#[from] io::Error),
    #[error("the file is larger than the limit of 64 MiB")]
    TooLarge,
    #[error("this is a binary file, not a list or plan")]
    Binary,
    #[error("this is a profile: make a list from it with `zinit list`")]
    IsProfile,
}

impl Entry {
    pub fn bare(name: &str) -> Self {
        Self { name: name.to_owned(), action: Action::Init, loader: None, context: None }
    }

    /// `None` for a blank line or a comment.
    pub(crate) fn parse(line: &str) -> Result<Option<Self>, &'static str> {
        let is_blank = |c: char| c.is_whitespace() || c == '\u{feff}';
        let mut words = line
            .split(is_blank)
            .filter(|word| !word.is_empty())
            .take_while(|word| !word.starts_with('#'));
        let Some(first) = words.next() else { return Ok(None) };
        let mut entry = Self::bare(&class_name(first)?);
        for word in words {
            match word.split_once('=') {
                None if word == "link" => entry.action = Action::Link,
                Some(("loader", key)) if !key.is_empty() => {
                    entry.loader = Some(LoaderKey::parse(key))
                }
                Some(("context", key)) if !key.is_empty() => {
                    entry.context = Some(LoaderKey::parse(key))
                }
                _ => {
                    return Err(
                        "expected one class name, then only link, loader=... or context=...",
                    );
                }
            }
        }
        Ok(Some(entry))
    }
}

/// Takes `a.b.C`, `a/b/C` and `a/b/C.class`, also with the quotes and commas of a pasted line.
fn class_name(word: &str) -> Result<String, &'static str> {
    let word = word.trim_end_matches([',', ';']).trim_matches('"');
    let name = match word.strip_suffix(".class") {
        Some(path) => unescape(path).replace(['/', '\\'], "."),
        None => unescape(word).replace('/', "."),
    };
    if name.len() > LONGEST_NAME {
        Err("the name is longer than a class name can be")
    } else if name.contains([';', '[']) || name.split('.').any(str::is_empty) {
        Err("not a class name")
    } else {
        Ok(name)
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Escaped so that reading does not take it for a pasted line, a file name or a profile's header.
        let reserved: &[char] = match self.name.as_str() {
            "ZingProfile" => &['Z'],
            name if name.ends_with(".class") => &[',', '"', '.'],
            name if name.contains([',', '"']) => &[',', '"'],
            _ => &[],
        };
        out.write_str(&escape_also(&self.name, reserved))?;
        if self.action == Action::Link {
            out.write_str(" link")?;
        }
        self.loader.iter().try_for_each(|loader| write!(out, " loader={loader}"))?;
        self.context.iter().try_for_each(|context| write!(out, " context={context}"))
    }
}

impl Plan {
    pub fn read(input: impl Read) -> Result<Self, PlanError> {
        let mut limited = input.take(LARGEST_FILE + 1);
        let mut bytes = Vec::new();
        DecodeReaderBytes::new(&mut limited).read_to_end(&mut bytes)?;
        if limited.limit() == 0 {
            return Err(PlanError::TooLarge);
        }
        if bytes.contains(&0) {
            return Err(PlanError::Binary);
        }
        let text = String::from_utf8_lossy(&bytes);
        if text.lines().take(20).any(|line| line.starts_with("ZingProfile ")) {
            return Err(PlanError::IsProfile);
        }
        let mut skipped = Vec::new();
        let lines = text
            .lines()
            .zip(1..)
            .flat_map(|(line, number)| line.split('\r').map(move |line| (line, number)));
        let plan: Self = lines
            .filter_map(|(line, number)| {
                Entry::parse(line).map_err(|why| skipped.push((number, why))).ok()?
            })
            .collect();
        Ok(Self { skipped, ..plan })
    }
}

impl FromIterator<Entry> for Plan {
    /// Of entries with the same name and loader, the first holds.
    fn from_iter<I: IntoIterator<Item = Entry>>(entries: I) -> Self {
        let mut entries: Vec<Entry> = entries.into_iter().collect();
        let mut seen = FxHashSet::with_capacity_and_hasher(entries.len(), Default::default());
        let is_first: Vec<bool> =
            entries.iter().map(|entry| seen.insert((&entry.name, &entry.loader))).collect();
        let mut is_first = is_first.into_iter();
        entries.retain(|_| is_first.next() == Some(true));
        Self { entries, skipped: Vec::new() }
    }
}

impl fmt::Display for Plan {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.entries.iter().try_for_each(|entry| writeln!(out, "{entry}"))
    }
}
