//! Walks a graph.

use std::collections::BTreeSet;

/// These nodes and all that they lead to, each once and the nearest first.
pub fn reach<T: Copy + Ord, Next: IntoIterator<Item = T>>(
    starts: impl IntoIterator<Item = T>,
    next: impl Fn(T) -> Next,
) -> Vec<T> {
    let (mut seen, mut done) = (BTreeSet::new(), 0);
    let mut found = Vec::from_iter(starts.into_iter().filter(|&it| seen.insert(it)));
    while let Some(&node) = found.get(done) {
        found.extend(next(node).into_iter().filter(|&it| seen.insert(it)));
        done += 1;
    }
    found
}
