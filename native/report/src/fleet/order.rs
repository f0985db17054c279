//! One order from many. If some order agrees with every profile, the result is such an order.
//! Where profiles contradict each other the earlier one wins, so that an initializer cycle is
//! entered as some JVM really entered it.

use petgraph::algo::kosaraju_scc;
use petgraph::graph::DiGraph;
use rustc_hash::FxHashSet;

/// Bounds the memory. Past it the profiles disagree so widely that the earlier one wins everywhere.
const MOST_STEPS_PER_ITEM: usize = 32;

/// Items are numbered from 0, in the order in which they are first seen.
#[derive(Default)]
pub struct MergedOrder {
    /// Each item's place when every newcomer goes right behind all that preceded it in its profile.
    places: Vec<usize>,
    /// The pairs that some profile has side by side.
    steps: FxHashSet<(u32, u32)>,
    is_overfull: bool,
}

impl MergedOrder {
    pub fn add(&mut self, sequence: &[usize]) {
        if sequence.iter().any(|&item| item >= self.places.len()) {
            self.place_newcomers(sequence);
        }
        if !self.is_overfull {
            self.steps.extend(sequence.windows(2).map(|pair| (pair[0] as u32, pair[1] as u32)));
            self.is_overfull = self.steps.len() > MOST_STEPS_PER_ITEM * self.places.len();
        }
    }

    fn place_newcomers(&mut self, sequence: &[usize]) {
        let mut keys: Vec<_> =
            self.places.iter().enumerate().map(|(item, &place)| (Some(place), item)).collect();
        let mut behind = None;
        for &item in sequence {
            match self.places.get(item) {
                Some(&place) => behind = behind.max(Some(place)),
                None => keys.push((behind, item)),
            }
        }
        keys.sort_unstable();
        self.places.resize(keys.len(), 0);
        for (place, (_, item)) in keys.into_iter().enumerate() {
            self.places[item] = place;
        }
    }

    pub fn finish(self) -> Vec<usize> {
        let mut groups: Vec<Vec<usize>> = if self.is_overfull {
            vec![(0..self.places.len()).collect()]
        } else {
            // The items that profiles disagree on form cycles. With each step reversed, the
            // components come out first to last.
            let mut graph = DiGraph::<(), ()>::from_edges(
                self.steps.iter().map(|&(first, next)| (next, first)),
            );
            (graph.node_count()..self.places.len()).for_each(|_| _ = graph.add_node(()));
            kosaraju_scc(&graph)
                .iter()
                .map(|group| group.iter().map(|node| node.index()).collect())
                .collect()
        };
        groups.iter_mut().for_each(|group| group.sort_unstable_by_key(|&item| self.places[item]));
        groups.concat()
    }
}
