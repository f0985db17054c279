//! Options as they are written: keys, each with its text.

use std::fmt;
use std::str::FromStr;

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::{OptionError, Options};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Display, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Key {
    Profile,
    List,
    Plan,
    Init,
    LoadStart,
    Window,
    From,
    Until,
    MaxSize,
    Stacks,
    Jit,
    Engine,
    Force,
    ForceAt,
    ForceTimeout,
    ForceMode,
    Warmup,
    WarmupRounds,
    WarmupClients,
    WarmupTimeout,
    WarmupBase,
    WarmupGate,
    Quickstart,
    Exclude,
    Ready,
    ReadyPort,
    Strict,
    Log,
    /// Only the CLI sets this and the rest.
    Proof,
    Trace,
    Describe,
    WarmupSecrets,
}

/// It parses and prints, and leaves the values to be checked by [`Options`]. The last value of a key holds.
#[derive(Clone, Debug, Default)]
pub struct OptionList(Vec<(Key, String)>);

impl Key {
    /// The names of those that users set.
    pub fn documented() -> Vec<&'static str> {
        Self::VARIANTS.iter().filter(|&&key| key < Self::Proof).map(Into::into).collect()
    }
}

impl OptionList {
    pub fn has(&self, wanted: Key) -> bool {
        self.0.iter().any(|&(key, _)| key == wanted)
    }

    pub fn add(&mut self, key: Key, value: impl fmt::Display) -> &mut Self {
        self.0.push((key, value.to_string()));
        self
    }

    pub fn then(mut self, later: Self) -> Self {
        self.0.extend(later.0);
        self
    }

    pub fn only(&self, is_wanted: impl Fn(Key) -> bool) -> Self {
        Self(self.0.iter().filter(|&&(key, _)| is_wanted(key)).cloned().collect())
    }

    /// Every value of a repeated option must be good.
    pub(super) fn get<T>(
        &self,
        key: Key,
        parse: impl Fn(&str) -> Result<T, String>,
    ) -> Result<Option<T>, OptionError> {
        self.0.iter().filter(|(given, _)| *given == key).try_fold(None, |_, (_, value)| {
            let parsed =
                if value.is_empty() { Err("expected a value".to_owned()) } else { parse(value) };
            parsed.map(Some).map_err(|problem| OptionError::BadValue {
                key: key.to_string(),
                value: value.clone(),
                problem,
            })
        })
    }
}

impl FromStr for OptionList {
    type Err = OptionError;

    fn from_str(text: &str) -> Result<Self, OptionError> {
        let known = |(key, value): (&str, &str)| {
            Ok((key.parse().map_err(|_| OptionError::Unknown(key.into()))?, value.into()))
        };
        Options::pairs(text).map(known).collect::<Result<_, _>>().map(Self)
    }
}

impl fmt::Display for OptionList {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pairs = Vec::from_iter(self.0.iter().map(|(key, value)| format!("{key}={value}")));
        out.write_str(&pairs.join(","))
    }
}
