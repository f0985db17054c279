//! A sum of self times, of which some may not have been measured.

use std::fmt;
use std::iter::Sum;

use serde::{Serialize, Serializer};
use zinit_formats::Nanos;

use crate::milliseconds::{as_optional_ms, ms};

/// Less than this would be printed as 0.0 ms.
const LEAST_SHOWN: Nanos = 50_000;

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Time {
    pub measured: Nanos,
    /// An initializer in it never ended, or no engine saw it.
    pub has_gap: bool,
}

impl Time {
    pub const UNKNOWN: Self = Self { measured: 0, has_gap: true };

    /// For one class, where a zero would read as a measurement of no cost.
    pub fn of_class(self) -> String {
        match self.measured {
            0 => "not timed".to_owned(),
            ..LEAST_SHOWN if !self.has_gap => "<0.1 ms".to_owned(),
            _ => self.to_string(),
        }
    }

    fn known(self) -> Option<Nanos> {
        Some(self.measured).filter(|&measured| !self.has_gap || measured >= LEAST_SHOWN)
    }
}

impl Sum for Time {
    fn sum<I: Iterator<Item = Self>>(times: I) -> Self {
        times.fold(Self::default(), |sum, time| Self {
            measured: sum.measured.saturating_add(time.measured),
            has_gap: sum.has_gap || time.has_gap,
        })
    }
}

impl fmt::Display for Time {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let over = if self.has_gap { "over " } else { "" };
        match self.known() {
            Some(time) => out.pad(&format!("{over}{:.1} ms", ms(time))),
            None => out.pad("an unmeasured time"),
        }
    }
}

impl Serialize for Time {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        as_optional_ms(&self.known(), out)
    }
}
