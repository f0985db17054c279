//! Finds the entry behind a harm that points to none.
//!
//! A plan is seen as a row of steps: link each entry, then initialize those marked so. A run is good with no step and
//! shows the harm with all, so bisection finds the first step that does it.

use std::collections::{BTreeMap, HashSet};

use anyhow::{Result, bail};
use zinit_profile::{Action, Entry, LoaderKey, Plan};

use super::blame::{Harm, Trials};
use crate::proof::changes::Key;
use crate::proof::failure::UNSTEADY;

pub struct Culprit {
    /// Its action is the one that does the harm. `None` if the values differ although none of the application's code
    /// ran early, so that only the pace of the run can have changed them.
    pub entry: Option<Entry>,
    pub harms: Vec<Harm>,
}

struct Search<'a, T> {
    plan: &'a Plan,
    /// Places in the plan.
    steps: Vec<(usize, Action)>,
    /// What a run with so many steps showed. `None` stands for any harm.
    seen: BTreeMap<usize, Option<HashSet<Key>>>,
    trials: &'a mut T,
}

/// Returns the culprit of the first harm, with all those of `harms` that came with it.
pub fn bisect(
    plan: &Plan,
    harms: &[Harm],
    idle: &HashSet<String>,
    trials: &mut impl Trials,
) -> Result<Culprit> {
    let entries = &plan.entries;
    let active = || (0..entries.len()).filter(|&it| !entries[it].is_skipped());
    let forced = active().filter(|&it| entries[it].action == Action::Init);
    let forced = forced.filter(|&it| !idle.contains(&entries[it].name));
    let (inert, others): (Vec<_>, Vec<_>) =
        active().partition(|&it| links_without_code(&entries[it]));
    let links = inert.iter().chain(&others).map(|&place| (place, Action::Link));
    let steps: Vec<_> = links.chain(forced.map(|place| (place, Action::Init))).collect();
    let all = harms.iter().map(|harm| harm.key).collect();
    let seen = BTreeMap::from([(steps.len(), Some(all)), (0, Some(HashSet::new()))]);
    let mut search = Search { plan, steps, seen, trials };

    let key = harms[0].key;
    let (mut good, mut bad) = (0, search.steps.len());
    // Linking is seldom to blame, and most steps are links, so they are tried first and all together.
    let links = active().count();
    // A list of a whole run names the very classes that load the others. Any link moves their counters and offsets.
    let is_bookkeeping = |harm: &Harm| {
        harm.may_be_pace && harm.holder.as_ref().is_some_and(|holder| idle.contains(holder))
    };
    let is_excused = |harm: &Harm, steps: usize| {
        harm.key.is_of_state() && steps <= if is_bookkeeping(harm) { links } else { inert.len() }
    };
    while good + 1 < bad && !is_excused(&harms[0], bad) {
        let mut borders = [links, inert.len()].into_iter();
        let middle =
            borders.find(|&border| good < border && border < bad).unwrap_or(good.midpoint(bad));
        search.try_first(middle, bad - good)?;
        *(if search.shows(middle, key) { &mut bad } else { &mut good }) = middle;
    }
    // One run that went wrong by chance would have led to the wrong entry.
    if key == Key::Failure && good < bad {
        search.try_first(bad, 1)?;
    }
    if good == bad || !search.shows(bad, key) {
        bail!("{UNSTEADY}: {}", harms[0].what);
    }
    let (place, action) = search.steps[good];
    let is_its = |harm: &&Harm| search.shows(bad, harm.key) && !search.shows(good, harm.key);
    let mut harms: Vec<Harm> = harms.iter().filter(is_its).cloned().collect();
    let entry = Entry { action, ..entries[place].clone() };
    if is_excused(&harms[0], bad) {
        harms.retain(|harm| is_excused(harm, bad));
        return Ok(Culprit { entry: None, harms });
    }
    Ok(Culprit { entry: Some(entry), harms })
}

/// A loader of the application's may do anything when it is asked for a class. The JDK's own do not.
fn links_without_code(entry: &Entry) -> bool {
    matches!(entry.loader, Some(LoaderKey::Boot | LoaderKey::Platform | LoaderKey::App))
}

impl<T: Trials> Search<'_, T> {
    fn try_first(&mut self, steps: usize, suspects: usize) -> Result<()> {
        let mut actions = vec![None; self.plan.entries.len()];
        for &(place, action) in &self.steps[..steps] {
            actions[place] = Some(action);
        }
        let entries = self.plan.entries.iter().zip(actions);
        let part = entries.filter_map(|(entry, action)| {
            Some(Entry { action: action?, pin: None, ..entry.clone() })
        });
        let seen = self.trials.glance(&part.collect(), suspects)?;
        self.seen.insert(steps, seen);
        Ok(())
    }

    fn shows(&self, steps: usize, key: Key) -> bool {
        self.seen[&steps].as_ref().is_none_or(|keys| keys.contains(&key))
    }
}
