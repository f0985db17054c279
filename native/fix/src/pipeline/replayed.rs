//! What replay did not do for the entries that it was to initialize.

use std::collections::{HashMap, HashSet};

use zinit_formats::{LoaderKey, Outcome, Plan, ReplayedEntry, SealMismatch};
use zinit_report::input::Recording;

use crate::proof::leave_linked;

/// Its text is the rest of a sentence about the class.
#[derive(Clone, Copy, PartialEq, Eq, strum::Display)]
pub enum Shortfall {
    #[strum(to_string = "was not found by replay")]
    NotFound,
    /// Its loader came only with the load.
    #[strum(to_string = "was found by replay only after the load had begun")]
    FoundLate,
    #[strum(to_string = "was only linked by replay, since {0}")]
    Unsealed(SealMismatch),
}

/// By name and loader.
pub fn shortfalls(
    Recording { profile, boundaries }: &Recording,
) -> HashMap<(&str, Option<&LoaderKey>), Shortfall> {
    let shortfall = |replayed: &ReplayedEntry| match replayed.outcome {
        None | Some((_, Outcome::NotFound | Outcome::NoLoader)) => Some(Shortfall::NotFound),
        Some((_, Outcome::Excluded)) => None,
        Some((_, Outcome::Linked)) => {
            Some(Shortfall::Unsealed(replayed.cause.as_ref()?.parse().ok()?))
        }
        Some((at, Outcome::Initialized | Outcome::AlreadyDone | Outcome::Failed)) => {
            (at > boundaries.load_start).then_some(Shortfall::FoundLate)
        }
    };
    let wanted = profile.replayed.values().filter(|replayed| replayed.entry.initializes());
    wanted
        .filter_map(|it| Some(((&*it.entry.name, it.entry.loader.as_ref()), shortfall(it)?)))
        .collect()
}

/// The entries of any kind that replay did not find.
pub fn missing(recording: &Recording) -> Vec<String> {
    let replayed = recording.profile.replayed.values();
    let missing = replayed
        .filter(|it| matches!(it.outcome, None | Some((_, Outcome::NotFound | Outcome::NoLoader))));
    missing.map(|it| it.entry.name.clone()).collect()
}

/// Takes out the classes that their loader no longer has. A pin stays, and so does a class whose loader did not come.
/// A seal that did nothing goes too, so the plan is still the one that was tried.
pub fn keep_what_replayed(plan: &mut Plan, recording: &Recording) {
    let replayed = recording.profile.replayed.values();
    let gone = replayed.filter(|it| matches!(it.outcome, Some((_, Outcome::NotFound))));
    let loaded = HashSet::<_>::from_iter(recording.profile.classes.values().map(|it| &it.name));
    let gone = gone.filter(|it| !loaded.contains(&it.entry.name));
    let gone = HashSet::<_>::from_iter(gone.map(|it| (&it.entry.name, &it.entry.loader)));
    plan.entries.retain(|it| it.pin.is_some() || !gone.contains(&(&it.name, &it.loader)));
    let shortfalls = shortfalls(recording);
    for entry in plan.entries.iter_mut().filter(|entry| entry.seal.is_some()) {
        if let Some(shortfall) = shortfalls.get(&(&entry.name, entry.loader.as_ref())).copied()
            && (!entry.is_accepted() || matches!(shortfall, Shortfall::Unsealed(_)))
        {
            leave_linked(entry, &shortfall.to_string());
        }
    }
}
