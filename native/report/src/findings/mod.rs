//! What a report concludes, in figures and in words. The text, the JSON and the page all print one [`Findings`], so
//! that they cannot disagree.
//!
//! This file has the verdict and the initializers that never ended. `late_time` divides the time by kind of work and by
//! what a plan would make of it, `linked` says why a plan left some, `notes` what a reader must know to trust
//! all that, and `advice` what to run next.
//! Names are as the profile has them: each format makes them printable.

mod advice;
mod late_time;
mod linked;
mod notes;

use anyhow::Result;
use serde::Serialize;
use zinit_formats::{Entry, Nanos};

pub use self::advice::Step;
use self::late_time::{RemedyCost, TimeByKind};
pub use self::linked::Linked;
pub use self::notes::{Note, NoteKind};
use crate::analysis::Analysis;
use crate::milliseconds::as_ms;

/// Stands for the profile in commands, so that one profile gives one report whatever its file is called.
pub const ANY_PROFILE: &str = "PROFILE";

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Clean,
    /// No class was seen to be late, but one may have been.
    Uncertain,
    Late,
    /// Load start is 0, so there is no earlier moment to move anything to.
    StartUp,
}

/// Its fields are those of the JSON report, and public.
#[derive(Serialize)]
pub struct Findings<'r> {
    pub verdict: Verdict,
    /// In order of time.
    pub unfinished: Vec<Unfinished<'r>>,
    pub warnings: Vec<String>,
    pub notes: Vec<Note>,
    pub initialized_count: usize,
    pub late_count: usize,
    pub late_time: TimeByKind,
    pub replay: Vec<RemedyCost>,
    pub advice: Vec<Step>,
    pub linked: Vec<Linked<'r>>,
    pub pins: Vec<Pin<'r>>,
    pub uncertain: Vec<Uncertain<'r>>,
}

/// An initializer that was still running when the profile stopped.
#[derive(Serialize)]
pub struct Unfinished<'r> {
    pub name: &'r str,
    pub thread: String,
    pub late: bool,
    #[serde(rename = "start_ms", serialize_with = "as_ms")]
    pub start: Nanos,
    /// Until the profile stops.
    #[serde(rename = "running_ms", serialize_with = "as_ms")]
    pub running: Nanos,
    pub parent: Option<&'r str>,
    pub trigger: Option<String>,
}

/// A decision in the plan that the run replayed.
#[derive(Serialize)]
pub struct Pin<'r> {
    pub name: &'r str,
    /// `init`, `link` or `skip`.
    pub action: String,
    pub comment: Option<&'r str>,
}

/// An initialization that began between two times, with a boundary between them.
#[derive(Serialize)]
pub struct Uncertain<'r> {
    pub name: &'r str,
    #[serde(rename = "earliest_ms", serialize_with = "as_ms")]
    pub earliest: Nanos,
    #[serde(rename = "latest_ms", serialize_with = "as_ms")]
    pub latest: Nanos,
}

impl<'r> Findings<'r> {
    /// `profile_name` is the word for the profile in commands.
    pub fn of(analysis: &Analysis<'r>, profile_name: &str) -> Result<Self> {
        let Analysis { profile, boundaries, .. } = *analysis;
        let (late_count, uncertain) = (analysis.late_count(), uncertain(analysis));
        let verdict = match late_count {
            _ if boundaries.load_start == 0 => Verdict::StartUp,
            0 if uncertain.is_empty() && boundaries.cut(profile).is_none() => Verdict::Clean,
            0 => Verdict::Uncertain,
            _ => Verdict::Late,
        };
        let (unfinished, replay) = (unfinished(analysis), late_time::remedies(analysis)?);
        let mut advice = match verdict {
            Verdict::Uncertain => vec![advice::to_be_certain(analysis, &uncertain, profile_name)],
            Verdict::Late | Verdict::Clean => advice::steps(analysis, &replay, profile_name),
            Verdict::StartUp => Vec::new(),
        };
        advice.extend(advice::cache(analysis, profile_name));
        Ok(Self {
            verdict,
            notes: notes::all(analysis, unfinished.len(), uncertain.len()),
            unfinished,
            warnings: analysis.warnings.clone(),
            initialized_count: profile.inits.len(),
            late_count,
            late_time: TimeByKind::of(analysis),
            replay,
            advice,
            linked: linked::all(analysis),
            pins: profile.replayed.values().filter_map(|it| pin(&it.entry)).collect(),
            uncertain,
        })
    }
}

fn unfinished<'r>(analysis: &Analysis<'r>) -> Vec<Unfinished<'r>> {
    let Analysis { profile, boundaries, .. } = *analysis;
    // One that began after the window was most likely cut short by the JVM's exit.
    let end = boundaries.window_end().unwrap_or(Nanos::MAX);
    let events = analysis.events.iter();
    let mut all: Vec<_> = (events.filter(|it| it.start <= end && analysis.is_unfinished(it)))
        .map(|event| Unfinished {
            name: event.name,
            thread: event.thread_label(),
            late: event.late,
            start: event.start,
            running: profile.observed_until.saturating_sub(event.start),
            parent: analysis.parent_class(event).map(|class| &*class.name),
            trigger: analysis.trigger_of(event).map(ToString::to_string),
        })
        .collect();
    all.sort_by_key(|unfinished| unfinished.start);
    all
}

fn uncertain<'r>(&Analysis { profile, boundaries, .. }: &Analysis<'r>) -> Vec<Uncertain<'r>> {
    let inits = profile.inits.iter().filter(|init| boundaries.straddles(init));
    inits
        .filter_map(|init| {
            let (name, bound) = (&profile.class_of(init).name, init.bound?);
            Some(Uncertain { name, earliest: bound.earliest, latest: bound.latest })
        })
        .collect()
}

fn pin(entry: &Entry) -> Option<Pin<'_>> {
    let action = if entry.is_skipped() { "skip".to_owned() } else { entry.action.to_string() };
    entry.pin.map(|_| Pin { name: &entry.name, action, comment: entry.comment.as_deref() })
}
