//! The entries of the JDK's maps, whose places depend on hashes and on the order of insertion.

use itertools::Itertools;

use super::kinds::MapLayout;
use crate::jvmti::{Global, Jni, Local, ObjectReader, Opened};

/// The fields that lead from one node to others, in the JDK's hash tables, trees and skip lists. A skip list's head
/// leads to its first node directly.
const LINKS: [&str; 5] = ["next", "first", "left", "right", "node"];
/// Only the tree that has no `next` needs them, and in the others they would give each node twice.
const BRANCHES: [&str; 2] = ["left", "right"];
/// A larger map is left out.
const MOST_ENTRIES: usize = 20_000;

pub struct Entry {
    pub key: Global,
    pub value: Option<Global>,
}

/// The caller releases the references. `None` if there are too many entries.
pub fn entries<'env>(
    jni: Jni<'env>,
    reader: &mut ObjectReader<'env>,
    map: &Opened<'_, 'env>,
    layout: MapLayout,
) -> Option<Vec<Entry>> {
    let (MapLayout::Nodes(field) | MapLayout::Pairs(field) | MapLayout::Keys(field)) = layout;
    let Some(start) = map.jdk_reference(field) else { return Some(Vec::new()) };
    let opened = reader.open(&start)?;
    let mut entries = Vec::new();
    let mut add = |key: Option<Local<'_>>, value: Option<Local<'_>>| {
        let key = key.and_then(|key| jni.global(&key));
        entries.extend(key.map(|key| Entry { key, value: value.and_then(|it| jni.global(&it)) }));
        entries.len() <= MOST_ENTRIES
    };
    let is_whole = match (layout, opened.elements()) {
        (MapLayout::Pairs(_), Some(slots)) => slots.tuples().all(|(key, value)| add(key, value)),
        (MapLayout::Keys(_), Some(mut slots)) => slots.all(|key| add(key, None)),
        (_, Some(slots)) => slots.flatten().all(|node| follow(reader, node, &mut add)),
        (_, None) => follow(reader, map.jdk_reference(field)?, &mut add),
    };
    if !is_whole {
        entries.into_iter().for_each(|entry| entry.release(jni));
        return None;
    }
    Some(entries)
}

/// Returns `false` as soon as `add` does, or if a change under our feet has led in a circle.
fn follow<'env>(
    reader: &mut ObjectReader<'env>,
    first: Local<'env>,
    add: &mut impl FnMut(Option<Local<'_>>, Option<Local<'_>>) -> bool,
) -> bool {
    let mut pending = vec![first];
    for _ in 0..2 * MOST_ENTRIES {
        let Some(node) = pending.pop() else { return true };
        let Some(node) = reader.open(&node) else { continue };
        let is_tree = node.class() == "java.util.TreeMap$Entry";
        let links = LINKS.iter().filter(|link| BRANCHES.contains(link) == is_tree);
        pending.extend(links.filter_map(|link| node.jdk_reference(link)));
        let value = node.jdk_reference("value").or_else(|| node.jdk_reference("val"));
        if !add(node.jdk_reference("key"), value) {
            return false;
        }
    }
    false
}

impl Entry {
    pub fn release(self, jni: Jni<'_>) {
        self.key.release(jni);
        self.value.into_iter().for_each(|value| value.release(jni));
    }
}
