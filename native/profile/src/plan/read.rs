//! From a file to a plan.

use std::io::{self, Read};

use encoding_rs_io::DecodeReaderBytes;
use rustc_hash::FxHashSet;

use super::entry::class_name;
use super::{Action, Entry, Pin, Plan};

const LARGEST_FILE: u64 = 64 << 20;

#[derive(Debug, thiserror::Error)]
pub enum PlanError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("the file is larger than the limit of 64 MiB")]
    TooLarge,
    #[error("this is a binary file, not a list or plan")]
    Binary,
    #[error("this is a profile: make a list from it with `zinit list`")]
    IsProfile,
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
        let (mut entries, mut remarks, mut skipped) = (Vec::new(), Vec::new(), Vec::new());
        for (line, number) in numbered_lines(&text) {
            match Entry::parse(line) {
                Ok(Some(entry)) => entries.push(entry),
                Ok(None) => remarks.extend(demotion_in(line)),
                Err(why) => skipped.push((number, why)),
            }
        }
        pin_as_remarked(&mut entries, remarks);
        Ok(Self { skipped, ..entries.into_iter().collect() })
    }
}

fn numbered_lines(text: &str) -> impl Iterator<Item = (&str, usize)> {
    let lines = text.lines().zip(1..);
    lines.flat_map(|(line, number)| line.split('\r').map(move |line| (line, number)))
}

/// Before there were pins, `fix` told of each demotion in a comment at the top of the plan.
fn demotion_in(line: &str) -> Option<Entry> {
    let (name, remark) = line.split_once('#')?.1.trim_start().split_once(" is ")?;
    let (pin, reason) = match remark.split_once(": ")? {
        ("demoted to link-only", reason) => (Pin::Action, reason),
        ("dropped", reason) => (Pin::Skip, reason),
        _ => return None,
    };
    let mut entry =
        Entry { action: Action::Link, pin: Some(pin), ..Entry::bare(&class_name(name).ok()?) };
    entry.set_comment(reason);
    (reason.starts_with("when it was ") && !name.contains(char::is_whitespace)).then_some(entry)
}

/// A line that goes against its remark was changed by a person afterwards, and stays as it is.
fn pin_as_remarked(entries: &mut Vec<Entry>, remarks: Vec<Entry>) {
    if remarks.is_empty() {
        return;
    }
    let remarks = Plan::from_iter(remarks);
    let by_name = remarks.strictest_pins();
    for entry in entries.iter_mut().filter(|entry| entry.action == Action::Link) {
        if let Some(remark) = by_name.get(&*entry.name).filter(|remark| !remark.is_skipped()) {
            entry.absorb(remark);
        }
    }
    let named: FxHashSet<&str> = entries.iter().map(|entry| &*entry.name).collect();
    let lineless = remarks.entries.iter().filter(|remark| !named.contains(&*remark.name));
    let lineless: Vec<Entry> = lineless.cloned().collect();
    entries.extend(lineless);
}
