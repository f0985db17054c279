//! The values that begin with `$` and are made anew each time, in the spellings of both editors.

use std::ops::Range;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use httpdate::fmt_http_date;

use crate::error::Problem;

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const LETTERS_AND_DIGITS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
const HEX_DIGITS: &str = "0123456789abcdef";
const LONGEST_TEXT: usize = 65_536;
const DAY: i64 = 86_400;
/// The start of the year 10,000, which no format of dates has.
const END_OF_TIME: i64 = 253_402_300_800;

#[derive(Clone)]
pub enum Generator {
    Uuid,
    /// With its format, and seconds to add.
    Time(fn(SystemTime) -> String, i64),
    Integer(Range<i64>),
    Float(Range<f64>),
    Text(&'static str, usize),
    Email,
}

impl Generator {
    pub fn parse(text: &str) -> Result<Self, Problem> {
        let words = Vec::from_iter(text.split([' ', '(', ',', ')']).filter(|it| !it.is_empty()));
        Ok(match words[..] {
            ["$uuid" | "$guid" | "$random.uuid"] => Self::Uuid,
            ["$timestamp", ref rest @ ..] => Self::Time(unix_time, offset(rest)?),
            ["$isoTimestamp"] => Self::Time(iso8601, 0),
            ["$datetime", "iso8601", ref rest @ ..] => Self::Time(iso8601, offset(rest)?),
            ["$datetime", "rfc1123", ref rest @ ..] => Self::Time(fmt_http_date, offset(rest)?),
            ["$randomInt" | "$random.integer", ref rest @ ..] => Self::Integer(range(rest)?),
            ["$random.float", ref rest @ ..] => Self::Float(range(rest)?),
            ["$random.alphabetic", count] => Self::Text(LETTERS, length(count)?),
            ["$random.alphanumeric", count] => Self::Text(LETTERS_AND_DIGITS, length(count)?),
            ["$random.hexadecimal", count] => Self::Text(HEX_DIGITS, length(count)?),
            ["$random.email"] => Self::Email,
            _ => return Err("this dynamic variable is not supported".into()),
        })
    }

    pub fn generate(&self) -> String {
        // The seed of fastrand's own generator is too weak to keep the pods of a fleet apart.
        let uuid = uuid::Uuid::new_v4();
        let mut random = fastrand::Rng::with_seed(uuid.as_u64_pair().0 ^ uuid.as_u64_pair().1);
        let mut text = |alphabet: &str, length| -> String {
            let letter = |_| char::from(alphabet.as_bytes()[random.usize(..alphabet.len())]);
            (0..length).map(letter).collect()
        };
        match self {
            Self::Uuid => uuid.to_string(),
            Self::Time(format, offset) => format(now_plus(*offset)),
            Self::Text(alphabet, length) => text(alphabet, *length),
            Self::Email => format!("{}@example.com", text(&LETTERS[..26], 12)),
            Self::Integer(range) => random.i64(range.clone()).to_string(),
            Self::Float(range) => {
                (range.start + random.f64() * (range.end - range.start)).to_string()
            }
        }
    }
}

fn now_plus(offset: i64) -> SystemTime {
    let now = UNIX_EPOCH.elapsed().unwrap_or_default();
    let seconds = (now.as_secs() as i64).saturating_add(offset).clamp(0, END_OF_TIME - 1);
    UNIX_EPOCH + Duration::new(seconds as u64, now.subsec_nanos())
}

fn unix_time(time: SystemTime) -> String {
    time.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs().to_string()
}

fn iso8601(time: SystemTime) -> String {
    humantime::format_rfc3339_millis(time).to_string()
}

fn offset(words: &[&str]) -> Result<i64, Problem> {
    let problem: Problem = "expected an offset such as `-3 h`, in s, m, h, d or w".into();
    let (count, unit) = match *words {
        [] => return Ok(0),
        [count, "s"] => (count, 1),
        [count, "m"] => (count, 60),
        [count, "h"] => (count, 3600),
        [count, "d"] => (count, DAY),
        [count, "w"] => (count, 7 * DAY),
        _ => return Err(problem),
    };
    count.parse().ok().and_then(|count: i64| count.checked_mul(unit)).ok_or(problem)
}

fn range<T: std::str::FromStr + PartialOrd + From<u16>>(
    words: &[&str],
) -> Result<Range<T>, Problem> {
    let range = match *words {
        [] => Some(0.into()..1000.into()),
        [start, end] => start.parse().ok().zip(end.parse().ok()).map(|(start, end)| start..end),
        _ => None,
    };
    let problem = "expected two numbers, of which the first is the smaller".into();
    range.filter(|range| !range.is_empty()).ok_or(problem)
}

fn length(word: &str) -> Result<usize, Problem> {
    let length = word.parse().ok().filter(|length| (1..=LONGEST_TEXT).contains(length));
    length.ok_or("expected a length from 1 to 65536".into())
}
