//! One plan from entries that come from several runs.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Action, Entry, Plan};

impl Plan {
    /// This file, with what a recording adds to it.
    ///
    /// Its entries, their order, its pins and its comments hold. The recording adds classes, nesting, and loaders for
    /// bare names and for those of another installation. An unpinned class is initialized if either side says so. See also [`Self::reconcile`].
    pub fn combine(&self, recorded: &Self) -> Self {
        let by_name = places_by_name(&recorded.entries);
        let loaders: FxHashSet<_> = recorded.entries.iter().map(|entry| &entry.loader).collect();
        let is_same = |given: &Entry, found: &Entry| match (&given.loader, &found.loader) {
            (Some(old), Some(new)) if !loaders.contains(&given.loader) => {
                old.differs_only_in_home(new)
            }
            (old, new) => old.is_none() || old == new,
        };
        let mut entries = Vec::new();
        for given in &self.entries {
            let places = by_name.get(&*given.name).into_iter().flatten();
            let found = places.map(|&place| &recorded.entries[place]);
            let before = entries.len();
            for found in found.filter(|found| is_same(given, found)) {
                let mut entry = given.clone();
                entry.loader.clone_from(&found.loader);
                entry.context = entry.context.or_else(|| found.context.clone());
                if entry.pin.is_none() && found.action == Action::Init {
                    entry.set_action(Action::Init);
                }
                entries.push(entry);
            }
            if entries.len() == before {
                entries.push(given.clone());
            }
        }
        let mut plan: Self = entries.into_iter().chain(recorded.entries.iter().cloned()).collect();
        plan.reconcile();
        plan
    }

    /// Makes entries from several runs agree. A class that pulled in an initialized one is initialized
    /// too, and ahead of it. Then [the pins are applied](Self::apply_pins).
    pub fn reconcile(&mut self) {
        let outers = self.outer_places();
        let is_order = |entry: &Entry| entry.action == Action::Init && !entry.is_accepted();
        let forced = (0..outers.len()).filter(|&place| is_order(&self.entries[place]));
        let mut pending: Vec<usize> = forced.collect();
        while let Some(place) = pending.pop() {
            for &outer in &outers[place] {
                let entry = &mut self.entries[outer];
                if entry.action == Action::Link && entry.pin.is_none() {
                    entry.set_action(Action::Init);
                    pending.push(outer);
                }
            }
        }
        let order = outermost_first(&outers);
        self.entries =
            order.into_iter().map(|place| std::mem::take(&mut self.entries[place])).collect();
        self.apply_pins();
    }

    /// For each entry, the places of the entries that pulled it in.
    fn outer_places(&self) -> Vec<Vec<usize>> {
        let by_name = places_by_name(&self.entries);
        let outers_of = |entry: &Entry| {
            let twins = entry.pulled_in_by.iter().filter_map(|outer| by_name.get(&**outer));
            twins.flatten().copied().collect()
        };
        self.entries.iter().map(outers_of).collect()
    }
}

fn places_by_name(entries: &[Entry]) -> FxHashMap<&str, Vec<usize>> {
    let mut places: FxHashMap<&str, Vec<usize>> = FxHashMap::default();
    for (place, entry) in entries.iter().enumerate() {
        places.entry(&entry.name).or_default().push(place);
    }
    places
}

/// Moves outer entries ahead of their inner ones. Where runs entered a cycle from different
/// ends, the entry that stands first stays first.
fn outermost_first(outers: &[Vec<usize>]) -> Vec<usize> {
    let mut order = Vec::with_capacity(outers.len());
    let mut is_placed = vec![false; outers.len()];
    for first in 0..outers.len() {
        if is_placed[first] {
            continue;
        }
        let (mut line, mut seen) = (Vec::new(), FxHashSet::default());
        let mut path = vec![(first, outers[first].iter())];
        while let Some((place, rest)) = path.last_mut() {
            match rest.find(|&&outer| !is_placed[outer] && seen.insert(outer)) {
                Some(&outer) if outer == first => (line, path) = (vec![first], Vec::new()),
                Some(&outer) => path.push((outer, outers[outer].iter())),
                None => {
                    line.push(*place);
                    path.pop();
                }
            }
        }
        line.iter().for_each(|&place| is_placed[place] = true);
        order.append(&mut line);
    }
    order
}
