//! Durations and sizes as users type them.

use std::fmt;
use std::str::FromStr;

/// Nanoseconds: a duration, or a time since VM start.
pub type Nanos = u64;

pub const MILLISECOND: Nanos = 1_000_000;
pub const SECOND: Nanos = 1_000 * MILLISECOND;

/// Keeps every sum of a Unix time and a few durations inside 64 bits.
const LONGEST_DURATION: Nanos = 10 * 365 * 24 * 3600 * SECOND;

/// How long after load start an initialization counts as late.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Window {
    For(Nanos),
    All,
}

impl Default for Window {
    fn default() -> Self {
        Self::For(10 * SECOND)
    }
}

impl FromStr for Window {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text == "all" {
            return Ok(Self::All);
        }
        parse_duration(text).map(Self::For).map_err(|problem| format!("{problem}, or 'all'"))
    }
}

impl fmt::Display for Window {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::For(length) => out.write_str(&format_duration(*length)),
            Self::All => out.write_str("all"),
        }
    }
}

/// Reads `10s`, `500ms`, `1.5s`, `2m`, `1h` or a bare number of seconds.
pub fn parse_duration(text: &str) -> Result<Nanos, String> {
    let units = [
        ("", SECOND),
        ("ms", MILLISECOND),
        ("s", SECOND),
        ("m", 60 * SECOND),
        ("h", 3600 * SECOND),
    ];
    match scaled(text, &units) {
        Some(nanos) if nanos <= LONGEST_DURATION => Ok(nanos),
        Some(_) => Err("expected a duration of at most 10 years".to_owned()),
        None => Err("expected a duration such as 10s, 500ms, 1.5s or 2m".to_owned()),
    }
}

/// Seconds to the millisecond, without trailing zeros: `5s`, `1.25s`.
pub fn format_duration(nanos: Nanos) -> String {
    format!("{}s", (nanos / MILLISECOND) as f64 / 1000.0)
}

/// Reads bytes, or `K`, `M` or `G` of them in powers of 1024.
pub fn parse_size(text: &str) -> Result<u64, String> {
    let units = [("", 1), ("K", 1 << 10), ("M", 1 << 20), ("G", 1 << 30)];
    let upper = text.to_ascii_uppercase();
    scaled(upper.strip_suffix('B').unwrap_or(&upper), &units)
        .filter(|&bytes| bytes > 0)
        .ok_or_else(|| "expected a size such as 512K, 256M or 1G".to_owned())
}

/// Integer arithmetic, because a boundary must be exact to the nanosecond.
fn scaled(text: &str, units: &[(&str, u64)]) -> Option<u64> {
    let number = text.trim_end_matches(|c: char| c.is_ascii_alphabetic());
    let &(_, unit) = units.iter().find(|(suffix, _)| *suffix == &text[number.len()..])?;
    let (whole, fraction) = number.split_once('.').unwrap_or((number, ""));
    let digits = format!("{whole}{fraction}");
    if !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let divisor = 10u128.checked_pow(fraction.len().try_into().ok()?)?;
    let value = digits.parse::<u128>().ok()?.saturating_mul(unit.into()) / divisor;
    Some(value.try_into().unwrap_or(u64::MAX))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn durations_are_exact() {
        for (text, nanos) in [
            ("10s", 10 * SECOND),
            ("500ms", 500 * MILLISECOND),
            ("1.5s", 1500 * MILLISECOND),
            ("2m", 120 * SECOND),
            ("7", 7 * SECOND),
            ("0", 0),
            ("1.000000001", SECOND + 1),
        ] {
            assert_eq!(parse_duration(text), Ok(nanos), "{text}");
        }
    }

    #[test]
    fn other_text_is_no_duration() {
        for text in [
            "",
            "s",
            "-1s",
            "+1s",
            "1,5s",
            "10x",
            "1e3",
            "1.2.3",
            "NaN",
            "99999999999999999999999s",
        ] {
            assert!(parse_duration(text).is_err(), "{text}");
        }
    }

    #[test]
    fn sizes_count_in_powers_of_1024() {
        assert_eq!(parse_size("256M"), Ok(256 << 20));
        assert_eq!(parse_size("64kb"), Ok(65536));
        assert_eq!(parse_size("1000"), Ok(1000));
        assert!(parse_size("0").is_err());
    }
}
