//! All that reading must know of the files that earlier releases stored.
//!
//! Profiles and lists need nothing, since they have only gained records. Nor does an older seal: it opens, and does not hold.

use rustc_hash::FxHashSet;

use super::entry::class_name;
use super::{Action, Entry, Pin, Plan};

pub const CUT_LINE: &str =
    "the plan may have been cut short there, since a bare name ends it without a line break";

/// A plan of format 1 has no frame. What is left of its last line would be an order to initialize.
pub fn ends_in_cut_line(text: &str, entries: &[Entry]) -> bool {
    let last_line = text.rsplit(['\n', '\r']).next().unwrap_or_default();
    let is_bare_name =
        matches!(Entry::parse(last_line), Ok(Some(last)) if last == Entry::bare(&last.name));
    is_bare_name && entries.iter().any(|entry| entry.loader.is_some())
}

/// A plan of format 1 may tell of a demotion in a comment, in place of a pin.
pub fn demotion_in(line: &str) -> Option<Entry> {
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
pub fn pin_as_remarked(entries: &mut Vec<Entry>, remarks: Vec<Entry>) {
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
