//! What the JIT did, from its log or from the profile's own records.

use std::collections::HashMap;

use zinit_formats::{Nanos, Profile, SECOND, format_duration};

use crate::jit_log::{Compilation, JitLog, Status};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum JitSource {
    Log,
    /// `jit=true`, which sees no ids, tiers or deoptimizations.
    Live,
}

pub struct Jit {
    pub source: JitSource,
    pub compilations: Vec<Compilation>,
}

impl Jit {
    /// The log if there is one, since it says more. `None` if nothing watched the JIT.
    pub(super) fn of(
        profile: &Profile,
        log: Option<JitLog>,
        warnings: &mut Vec<String>,
    ) -> Option<Self> {
        let Some(JitLog { mut compilations, warnings: of_log }) = log else {
            let compilations: Vec<_> = profile.compilations.iter().map(seen_live).collect();
            return (!compilations.is_empty())
                .then_some(Self { source: JitSource::Live, compilations });
        };
        warnings.extend(of_log.into_iter().chain(mismatch(profile, &compilations)));
        mark_superseded(&mut compilations);
        Some(Self { source: JitSource::Log, compilations })
    }
}

fn seen_live(live: &zinit_formats::Compilation) -> Compilation {
    Compilation {
        at: Some(live.at),
        method: format!("{}::{}", live.class, live.method),
        bytecode_size: live.bytecode_size,
        is_synchronized: Some(live.synchronized),
        is_native: Some(live.native),
        ..Compilation::default()
    }
}

/// Signs that the log is not that of the profile's run alone.
fn mismatch(profile: &Profile, compilations: &[Compilation]) -> Option<String> {
    let times: Vec<Nanos> = compilations.iter().filter_map(|compilation| compilation.at).collect();
    if times.windows(2).any(|pair| pair[1].saturating_add(SECOND) < pair[0]) {
        return Some(
            "time runs backwards in the JIT log: it may hold more than one JVM's output".to_owned(),
        );
    }
    let exited = profile.end_reason == Some(zinit_formats::EndReason::Exit);
    let last = times
        .last()
        .filter(|&&last| exited && last > profile.observed_until.saturating_add(SECOND))?;
    Some(format!(
        "the JIT log goes on to {}, but this JVM exited at {}: it may be another run's",
        format_duration(*last),
        format_duration(profile.observed_until)
    ))
}

/// Before JDK 25 the log gives no reason, so this goes by the tier that the method was last compiled at.
fn mark_superseded(compilations: &mut [Compilation]) {
    let mut last_tier = HashMap::new();
    for Compilation { method, bytecode_size, is_osr, tier, status, reason, superseded, .. } in
        compilations
    {
        let key = (&*method, *bytecode_size, *is_osr);
        match (status, reason.as_deref()) {
            (Status::Compiled, _) => _ = last_tier.insert(key, *tier),
            (Status::NotEntrant, Some(reason)) => {
                *superseded = reason.starts_with("not used")
                    || reason.starts_with("OSR invalidation of lower level");
            }
            // Tiers 2 and 3 only gather a profile for the next one, which may be tier 1.
            (Status::NotEntrant, None) => {
                *superseded = matches!(tier, Some(2 | 3))
                    && last_tier.get(&key).is_some_and(|last| last != tier);
            }
            _ => {}
        }
    }
}
