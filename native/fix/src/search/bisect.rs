//! Finds the entry behind a change.
//!
//! A plan is seen as a row of steps: link each entry, then initialize those marked so. A run is good with no step and
//! shows the change with all, so bisection finds the first step that makes it.

use std::collections::HashSet;

use anyhow::Result;
use zinit_formats::{Action, Entry, LoaderKey, Plan};

use super::change::{Change, Location, sentences};

const CONFIRMATIONS: u32 = 3;

/// Runs a plan, and gives the locations in which that differs from the runs without one.
pub type Trial<'a> = &'a mut dyn FnMut(&str, &Plan) -> Result<HashSet<Location>>;

/// The entry that makes the first change, as far as the step that does it, with all the changes that come with it.
/// `None` if the runs contradict each other.
pub fn bisect(
    plan: &Plan,
    changes: &[Change],
    trial: Trial<'_>,
) -> Result<Option<(Entry, Vec<String>)>> {
    let entries = &plan.entries;
    let of_kind = |is_of_kind: fn(&Entry) -> bool, action| {
        let places =
            (0..entries.len()).filter(|&it| !entries[it].is_skipped() && is_of_kind(&entries[it]));
        Vec::from_iter(places.map(|index| (index, action)))
    };
    // From the least suspect to the most, so that a run or two clear most of a plan.
    let kinds = [
        of_kind(links_without_code, Action::Link),
        of_kind(|entry| !links_without_code(entry), Action::Link),
        of_kind(|entry| entry.seal.is_some(), Action::Init),
        of_kind(|entry| entry.action == Action::Init, Action::Init),
    ];
    let steps = kinds.concat();
    let borders = Vec::from_iter(
        (1..kinds.len()).rev().map(|it| kinds[..it].iter().map(Vec::len).sum::<usize>()),
    );
    let mut run = |count: usize, purpose: &str| trial(purpose, &part(plan, &steps[..count]));
    // A run that went wrong hides what else it would have shown.
    let shows = |locations: &HashSet<Location>, location: &Location| {
        locations.contains(location) || locations.contains(&Location::Failure)
    };
    let (mut good, mut bad, location) = (0, steps.len(), &changes[0].location);
    while good + 1 < bad {
        let border = borders.iter().copied().find(|&border| good < border && border < bad);
        let middle = border.unwrap_or(good.midpoint(bad));
        let locations =
            run(middle, &format!("with a part of the plan, {} suspects left", bad - good))?;
        *(if shows(&locations, location) { &mut bad } else { &mut good }) = middle;
    }
    let Some(&(index, action)) = steps.get(good) else { return Ok(None) };
    // One run that differed by chance would have led to the wrong entry. Chance seldom makes a run fail.
    let (mut without, mut with) = Default::default();
    for _ in 0..if *location == Location::Failure { 1 } else { CONFIRMATIONS } {
        without = run(good, "once more without the suspect")?;
        with = run(bad, "once more with the suspect")?;
        if shows(&without, location) || !shows(&with, location) {
            return Ok(None);
        }
    }
    let mut entry = entries[index].clone();
    entry.set_action(action);
    let is_its =
        |change: &&Change| shows(&with, &change.location) && !shows(&without, &change.location);
    Ok(Some((entry, sentences(changes.iter().filter(is_its)))))
}

fn part(plan: &Plan, steps: &[(usize, Action)]) -> Plan {
    let mut chosen = vec![None; plan.entries.len()];
    for &(index, action) in steps {
        let entry = chosen[index].insert(Entry { pin: None, ..plan.entries[index].clone() });
        if action == Action::Link {
            entry.set_action(action);
        }
    }
    chosen.into_iter().flatten().collect()
}

/// A loader of the application's may do anything when it is asked for a class. The JDK's own do not.
fn links_without_code(entry: &Entry) -> bool {
    matches!(entry.loader, Some(LoaderKey::Boot | LoaderKey::Platform | LoaderKey::App))
}
