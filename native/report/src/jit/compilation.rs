//! What one line of a compilation log says, or one record of the agent's.

use serde::Serialize;
use zinit_formats::Nanos;

use crate::milliseconds::as_optional_ms;

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum JitSource {
    Log,
    /// `jit=true`, which sees no ids, tiers or deoptimizations.
    Live,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, strum::IntoStaticStr)]
#[serde(into = "&str")]
#[strum(serialize_all = "lowercase")]
pub enum Status {
    #[default]
    Compiled,
    #[strum(to_string = "made not entrant")]
    NotEntrant,
    #[strum(to_string = "made zombie")]
    Zombie,
    /// The compiler gave up.
    Skipped,
}

impl Status {
    pub fn label(self) -> &'static str {
        self.into()
    }
}

/// A compilation, or the end of compiled code. `None` is what the source does not say. The JSON report has these fields.
#[derive(Debug, Default, PartialEq, Serialize)]
pub struct Compilation {
    #[serde(rename = "timestamp_ms", serialize_with = "as_optional_ms")]
    pub at: Option<Nanos>,
    pub compile_id: Option<u64>,
    pub tier: Option<u8>,
    /// `pkg.Class::name`
    pub method: String,
    pub bytecode_size: Option<u64>,
    pub is_osr: Option<bool>,
    pub osr_bci: Option<u32>,
    pub is_synchronized: Option<bool>,
    pub has_exception_handlers: Option<bool>,
    pub is_blocking: Option<bool>,
    pub is_native: Option<bool>,
    pub status: Status,
    pub reason: Option<String>,
    /// Made not entrant because a higher tier took over, which is routine.
    #[serde(skip)]
    pub superseded: bool,
}

impl From<&zinit_formats::Compilation> for Compilation {
    fn from(live: &zinit_formats::Compilation) -> Self {
        Self {
            at: Some(live.at),
            method: format!("{}::{}", live.class, live.method),
            bytecode_size: live.bytecode_size,
            is_synchronized: Some(live.synchronized),
            is_native: Some(live.native),
            ..Self::default()
        }
    }
}

impl Compilation {
    /// Compiled code was thrown away with nothing better in its place.
    pub fn is_invalidation(&self) -> bool {
        self.status == Status::NotEntrant && !self.superseded
    }

    pub fn is_deoptimization(&self) -> bool {
        matches!(self.status, Status::NotEntrant | Status::Zombie)
    }

    /// The log's `%`, `s`, `!`, `b` and `n`, in words.
    pub fn flags(&self) -> impl Iterator<Item = &'static str> {
        [
            (self.is_osr, "on-stack replacement (OSR)"),
            (self.is_synchronized, "synchronized"),
            (self.has_exception_handlers, "has exception handlers"),
            (self.is_blocking, "blocking"),
            (self.is_native, "native wrapper"),
        ]
        .into_iter()
        .filter_map(|(flag, words)| (flag == Some(true)).then_some(words))
    }
}
