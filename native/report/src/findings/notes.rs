//! What a reader must know beside the figures: what hung, what is in doubt, what was not measured, and what the
//! run had already been given.

use serde::Serialize;
use zinit_formats::{Engine, Outcome, Profile, WarmupEnd, WarmupRun, format_duration};

use crate::analysis::Analysis;
use zinit_formats::counted;

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum NoteKind {
    Unfinished,
    Uncertain,
    Untimed,
    Unmeasured,
    Replay,
}

#[derive(Serialize)]
pub struct Note {
    pub kind: NoteKind,
    pub text: String,
}

pub fn all(analysis: &Analysis<'_>, unfinished: usize, uncertain: usize) -> Vec<Note> {
    let profile = analysis.profile;
    let never_ended = (unfinished > 0).then(|| {
        format!(
            "{} still running when the profile stops, at {}. Every thread that needs such a class waits, \
             and no sum here includes that time",
            counted(unfinished, "initializer was", "initializers were"),
            format_duration(profile.observed_until)
        )
    });
    let straddling = (uncertain > 0).then(|| {
        let classes = counted(uncertain, "class straddles", "classes straddle");
        format!("{classes} a boundary, and may or may not be late")
    });
    [
        (NoteKind::Unfinished, never_ended),
        (NoteKind::Uncertain, straddling),
        (NoteKind::Untimed, untimed(analysis)),
        (NoteKind::Unmeasured, unrecorded_start(profile)),
        (NoteKind::Unmeasured, unmeasured(profile).map(str::to_owned)),
        (NoteKind::Replay, replay(profile)),
        (NoteKind::Replay, profile.warmup.as_ref().map(warmup)),
    ]
    .into_iter()
    .filter_map(|(kind, text)| Some(Note { kind, text: text? }))
    .collect()
}

fn untimed(&Analysis { profile, boundaries, .. }: &Analysis<'_>) -> Option<String> {
    let untimed = (boundaries.late(profile))
        .filter(|init| profile.is_untimed(init) && !profile.is_unfinished(init))
        .filter(|init| profile.class_of(init).unlistable().is_none())
        .count();
    (untimed > 0).then(|| {
        let initializers = counted(untimed, "late initializer was", "late initializers were");
        format!("{initializers} not timed. That cost is in no sum here")
    })
}

fn unrecorded_start(profile: &Profile) -> Option<String> {
    let began = format_duration(profile.attached_at?);
    Some(format!("recording began at {began}, so nothing before that is shown or counted"))
}

fn unmeasured(profile: &Profile) -> Option<&'static str> {
    if profile.format_version.is_none() {
        return Some(
            "this is a profile of Zing's, which times only initializers. Loading, linkage, stacks, jars, loaders \
             and thread names are unknown: record with zinit's agent to see them",
        );
    }
    match profile.engine? {
        Engine::Hotspot => None,
        Engine::Bytecode => Some("the bytecode engine cannot time linkage, so that is unknown"),
        Engine::Sweep => Some("no engine ran, so durations are unknown and starts are estimates"),
    }
}

fn replay(profile: &Profile) -> Option<String> {
    let entries = || profile.replayed.values();
    let failed = entries().filter(|it| matches!(it.outcome, Some((_, Outcome::Failed)))).count();
    let unreached = entries().filter(|it| it.outcome.is_none() && !it.entry.is_skipped()).count();
    let pinned = entries().filter(|it| it.entry.pin.is_some()).count();
    let details = [(pinned, "pinned"), (failed, "failed"), (unreached, "not replayed")];
    let details = details.iter().filter(|(number, _)| *number > 0);
    let details: String = details.map(|(number, what)| format!(", {number} {what}")).collect();
    let classes = counted(entries().len(), "class", "classes");
    (entries().len() > 0).then(|| format!("this run had a list or plan of {classes}{details}"))
}

fn warmup(run: &WarmupRun) -> String {
    let requests = counted(run.requests, "request", "requests");
    let ending = if run.ending == WarmupEnd::Done { "" } else { ", and did not finish" };
    format!("warm-up sent {requests}, of which {} failed{ending}", run.failures)
}
