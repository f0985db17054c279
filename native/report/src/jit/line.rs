//! One line of HotSpot's compilation log: `[time] id [flags] [tier] Class::method [@ bci] (size) [message]`.
//!
//! The line is read outwards from `::`, because the application's own output may be glued to either end.

use super::clock::{self, Timestamp};
use super::{Compilation, Status};

const FLAGS: &str = "%s!bn*";
/// HotSpot leaves this many columns between an id and a tier, and fewer between a time and an id.
const ID_TO_TIER_GAP: usize = 7;
/// With no flag and no tier, this many columns lie between the id and the method.
const ID_TO_METHOD_GAP: usize = 13;
/// Keeps the work on a line of the application's that is full of `::` linear.
const MOST_SEPARATORS: usize = 16;

pub enum Line<'a> {
    Compilation(Compilation, Timestamp<'a>),
    /// Part of a compilation line: cut off, or torn by another thread's output.
    Damaged,
    Other,
}

/// Whether `-Xlog` wrote it, with any decoration.
pub fn is_decorated(line: &str) -> bool {
    line.split_once("::").is_some_and(|(head, _)| head.contains(']'))
}

pub fn parse(line: &str) -> Line<'_> {
    let (mut is_damaged, mut is_notice) = (false, false);
    for (separator, _) in line.match_indices("::").take(MOST_SEPARATORS) {
        let Some(blank) = line[..separator].rfind([' ', '\t']) else { continue };
        let (head, rest) = line.split_at(blank + 1);
        if introduces_notice(head) {
            is_notice = true;
            continue;
        }
        match parse_around(head, rest) {
            Line::Other => {}
            Line::Damaged => is_damaged = true,
            parsed @ Line::Compilation(..) => return parsed,
        }
    }
    if is_damaged && !is_notice { Line::Damaged } else { Line::Other }
}

/// `-XX:+PrintInlining`, `-XX:+PrintAssembly` and the "made not compilable" notices name methods too.
fn introduces_notice(head: &str) -> bool {
    head.trim_end().trim_end_matches(|c: char| c.is_ascii_digit()).ends_with("@ ")
        || head.contains(" compilable")
        || head.contains("Compiled method (")
}

fn parse_around<'a>(head: &'a str, rest: &str) -> Line<'a> {
    let (head, old_style_status) = split_old_style_status(head);
    match (parse_head(head), parse_method(rest)) {
        (Some((mut parsed, stamp)), Some((method, size, message))) => {
            let Some((status, reason)) = parse_message(message) else { return Line::Damaged };
            (parsed.method, parsed.osr_bci) = split_osr_bci(without_signature(method));
            parsed.bytecode_size = size.filter(|_| parsed.is_native != Some(true));
            parsed.status = old_style_status.unwrap_or(status);
            parsed.reason = reason;
            Line::Compilation(parsed, stamp)
        }
        (Some((mut parsed, stamp)), None) if parsed.compile_id.is_none() => {
            parsed.method = rest.split_whitespace().next().unwrap_or(rest).to_owned();
            Line::Compilation(parsed, stamp)
        }
        (Some((_, Timestamp::None)), None) | (None, None) => Line::Other,
        _ => Line::Damaged,
    }
}

/// JDK 6 puts the message before the method: `  2   made not entrant  (2)  Class::method`.
fn split_old_style_status(head: &str) -> (&str, Option<Status>) {
    [Status::NotEntrant, Status::Zombie]
        .into_iter()
        .find_map(|status| {
            head.split_once(status.label()).map(|(before, _)| (before, Some(status)))
        })
        .unwrap_or((head, None))
}

/// Takes columns off the right end of the text before the method.
#[derive(Clone, Copy)]
struct Columns<'a>(&'a str);

impl<'a> Columns<'a> {
    fn blanks(&mut self) -> usize {
        self.take(|c| c == ' ' || c == '\t').len()
    }

    fn digits(&mut self) -> &'a str {
        self.take(|c| c.is_ascii_digit())
    }

    fn take(&mut self, accept: impl Fn(char) -> bool) -> &'a str {
        let (left, taken) = self.0.split_at(self.0.trim_end_matches(accept).len());
        self.0 = left;
        taken
    }

    /// A last digit from 0 to 4 may also be the id of an untiered compilation: the spacing tells them apart.
    fn tier(&mut self) -> Option<u8> {
        let mut after = *self;
        let gap_after = after.blanks();
        let tier = after.digits().parse().ok().filter(|tier| *tier <= 4)?;
        let mut before = after;
        let gap_before = before.blanks();
        let follows_flag = before.0.ends_with(|c| FLAGS.contains(c));
        let follows_id = !before.digits().is_empty();
        let id_has_time = before.blanks() > 0 && !before.digits().is_empty();
        let is_tier = gap_before > 0
            && gap_after < ID_TO_METHOD_GAP
            && (follows_flag || follows_id && (gap_before >= ID_TO_TIER_GAP || id_has_time));
        is_tier.then(|| {
            *self = after;
            tier
        })
    }
}

fn parse_head(head: &str) -> Option<(Compilation, Timestamp<'_>)> {
    let mut columns = Columns(head);
    let tier = columns.tier();
    let flags = columns.take(|c| c == ' ' || c == '\t' || FLAGS.contains(c));
    let compile_id = match columns.0.strip_suffix("---") {
        Some(left) if flags.contains('n') => {
            columns.0 = left;
            None
        }
        _ => Some(columns.digits().parse().ok()?),
    };
    columns.blanks();
    if let Some(left) = ["C1:", "C2:", "JVMCI:", "no compiler:"]
        .iter()
        .find_map(|name| columns.0.strip_suffix(name))
    {
        columns.0 = left;
        columns.blanks();
    }
    let stamp = match columns.digits() {
        "" if columns.0.is_empty() => Timestamp::None,
        "" if columns.0.ends_with(']') => clock::from_decorations(columns.0),
        "" => return None,
        digits if columns.0.trim().is_empty() => Timestamp::Uptime(clock::milliseconds(digits)?),
        _ if clock::continues_a_number(columns.0) => Timestamp::None,
        digits => Timestamp::AfterText(digits),
    };
    let has = |flag| Some(flags.contains(flag));
    let parsed = Compilation {
        compile_id,
        tier,
        is_osr: has('%'),
        is_synchronized: has('s'),
        has_exception_handlers: has('!'),
        is_blocking: has('b'),
        is_native: Some(flags.contains(['n', '*'])),
        ..Compilation::default()
    };
    Some((parsed, stamp))
}

/// The method, its size and what follows. Method names may hold blanks and parentheses.
fn parse_method(rest: &str) -> Option<(&str, Option<u64>, &str)> {
    rest.match_indices(" (").find_map(|(at, opening)| {
        let (method, inside) = (&rest[..at], &rest[at + opening.len()..]);
        if let Some(message) = inside.strip_prefix("native)") {
            return Some((method, None, message));
        }
        let (size, unit) = inside.split_at(inside.find(|c: char| !c.is_ascii_digit())?);
        Some((method, Some(size.parse().ok()?), unit.strip_prefix(" bytes)")?))
    })
}

/// Only the intrinsics of method handles are logged with one: `linkToStatic(LL)L`.
fn without_signature(method: &str) -> &str {
    let split = method
        .split_once('(')
        .filter(|(name, _)| name.starts_with("java.lang.invoke.MethodHandle::"));
    split.map_or(method, |(name, _)| name)
}

fn split_osr_bci(method: &str) -> (String, Option<u32>) {
    match method.rsplit_once(" @ ") {
        // JDK 7 and 8 print -2 once the code is no longer entrant.
        Some((name, bci)) if bci.parse::<i32>().is_ok() => (name.to_owned(), bci.parse().ok()),
        _ => (method.to_owned(), None),
    }
}

/// `None` for a message that stops half way, which must not pass for a new compilation.
fn parse_message(message: &str) -> Option<(Status, Option<String>)> {
    let message = message.trim();
    for (words, status) in [
        (Status::NotEntrant.label(), Status::NotEntrant),
        (Status::Zombie.label(), Status::Zombie),
        ("COMPILE SKIPPED", Status::Skipped),
    ] {
        if let Some(after) = message.strip_prefix(words) {
            return Some((status, after.strip_prefix(": ").map(str::to_owned)));
        }
        if !message.is_empty() && words.starts_with(message) {
            return None;
        }
    }
    Some((Status::Compiled, None))
}
