//! The times on the lines of a compilation log.

use std::time::UNIX_EPOCH;

use zinit_formats::{MILLISECOND, Nanos, SECOND, parse_duration};

/// No JVM has been up for this long (31 years), and Unix time has been past it since 2001.
const LEAST_UNIX_TIME: Nanos = 1_000_000_000 * SECOND;
/// Compiler threads stamp a line before they print it, so neighbours may be a little out of order.
const DISORDER: Nanos = 20 * MILLISECOND;
/// More digits than any uptime in milliseconds has.
const MOST_DIGITS: usize = 13;

pub enum Timestamp<'a> {
    None,
    Uptime(Nanos),
    Unix(Nanos),
    /// `uptimenanos` or `timenanos`, which look alike. The latter has an arbitrary origin.
    Nanos(Nanos),
    /// Milliseconds of uptime after other text. JDK 25 does not pad them, so the first digits may
    /// be the application's.
    AfterText(&'a str),
}

pub fn milliseconds(digits: &str) -> Option<Nanos> {
    digits.parse::<u64>().ok()?.checked_mul(MILLISECOND)
}

/// The best clock among the `[...]` decorations that end `text`.
pub fn from_decorations(mut text: &str) -> Timestamp<'static> {
    let (mut uptime, mut nanos, mut unix) = (None, None, None);
    while let Some((left, decoration)) =
        text.strip_suffix(']').and_then(|text| text.rsplit_once('['))
    {
        text = left;
        let decoration = decoration.trim();
        if let Some(at) = decoration.strip_suffix("ms").and_then(milliseconds) {
            *(if at < LEAST_UNIX_TIME { &mut uptime } else { &mut unix }) = Some(at);
        } else if let Some(digits) = decoration.strip_suffix("ns") {
            // `uptimenanos` stands to the right of `timenanos`.
            nanos = nanos.or(digits.parse().ok());
        } else if decoration.ends_with('s') {
            // The JVM prints the locale's decimal mark.
            uptime = parse_duration(&decoration.replace(',', ".")).ok().or(uptime);
        } else {
            unix = unix.or_else(|| iso_8601(decoration));
        }
    }
    uptime
        .map(Timestamp::Uptime)
        .or(unix.map(Timestamp::Unix))
        .or(nanos.map(Timestamp::Nanos))
        .unwrap_or(Timestamp::None)
}

/// Whether digits that follow `text` are the rest of something else: `0.041`, `12:00:01` or `0x7f3c9800`.
pub fn continues_a_number(text: &str) -> bool {
    let whole = text.strip_suffix(['.', ',', ':']);
    whole.is_some_and(|whole| whole.ends_with(|c: char| c.is_ascii_digit()))
        || text.trim_end_matches(|c: char| c.is_ascii_hexdigit()).ends_with("0x")
}

/// `2025-01-31T20:42:44.971+0100`
fn iso_8601(text: &str) -> Option<Nanos> {
    let (local, offset) = text.split_at_checked(text.len().checked_sub("+0100".len())?)?;
    let offset: i64 = offset.parse().ok()?;
    let local = humantime::parse_rfc3339_weak(local).ok()?.duration_since(UNIX_EPOCH).ok()?;
    let offset_minutes = offset / 100 * 60 + offset % 100;
    Nanos::try_from(local.as_nanos()).ok()?.checked_add_signed(-offset_minutes * 60 * SECOND as i64)
}

/// The time that the last of `digits` spell, judged by the lines before and after. `None` where they cannot tell.
pub fn resolve(digits: &str, previous: Option<Nanos>, next: Option<Nanos>) -> Option<Nanos> {
    let earliest = previous.map_or(0, |at| at.saturating_sub(DISORDER));
    let mut readings = (digits.len().saturating_sub(MOST_DIGITS)..digits.len())
        .filter_map(|skip| milliseconds(&digits[skip..]))
        .filter(|at| *at >= earliest);
    match next {
        Some(next) => readings.find(|at| *at <= next.saturating_add(DISORDER)),
        None => {
            readings.next().filter(|whole| previous.is_none() || readings.all(|at| at == *whole))
        }
    }
}
