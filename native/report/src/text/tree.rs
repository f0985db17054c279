//! The costliest late events, nested as they ran, under the frame that set them off.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::{Report, heading, table, time};
use crate::analysis::{Analysis, Cost, Kind, Trigger};
use zinit_console::printable;

/// Each tree shows this fraction of `--top` events, and those around them.
const SHARE_OF_TOP: usize = 3;
const DEEPEST_INDENT: usize = 24;

impl Report<'_, '_> {
    pub(super) fn trigger_trees(&self) -> String {
        let (forest, most) = (Forest::of(self.analysis), self.top.div_ceil(SHARE_OF_TOP));
        let heading = heading("By the frame that triggered them, in ms", &["total", "self"]);
        table(heading, &self.analysis.triggers(), self.top, |trigger| forest.tree(trigger, most))
    }
}

struct Forest<'a, 'r> {
    analysis: &'a Analysis<'r>,
    costs: Vec<Cost>,
    children: HashMap<usize, Vec<usize>>,
}

impl<'a, 'r> Forest<'a, 'r> {
    fn of(analysis: &'a Analysis<'r>) -> Self {
        let mut children: HashMap<_, Vec<_>> = HashMap::new();
        for (index, _) in analysis.late_events() {
            if let Some(parent) = analysis.late_parent(index) {
                children.entry(parent).or_default().push(index);
            }
        }
        Self { analysis, costs: analysis.nested_costs(), children }
    }

    fn tree(&self, trigger: &Trigger<'r>, most: usize) -> String {
        let unknown = "(no frame of the application was recorded)";
        let title = trigger.frame.map_or(unknown.to_owned(), printable);
        let mut text = format!("{}{:9}  {title}", time(trigger.cost.time), "");
        let mut left_out = Cost::default();
        for (index, depth, is_shown) in self.rows(&trigger.roots, most) {
            let event = &self.analysis.events[index];
            if !is_shown {
                left_out.add(Cost::of(event));
                continue;
            }
            let (total, self_time) = (time(self.costs[index].time), time(event.self_time));
            let (indent, kind) = (2 * depth.min(DEEPEST_INDENT), event.kind.label());
            text +=
                &format!("\n{total}{self_time}    {:indent$}{kind} {}", "", printable(event.name));
            // Linkage has no name, so its place stands for one.
            let stack = event.stack.filter(|_| event.kind == Kind::Linkage);
            let site = stack.and_then(|stack| self.analysis.frames(stack).next());
            if let Some(site) = site.filter(|&site| Some(site) != trigger.frame) {
                text += &format!(" at {}", printable(site));
            }
        }
        if left_out.count > 0 {
            text +=
                &format!("\n{:9}{}    ... and {} more", "", time(left_out.time), left_out.count);
        }
        text
    }

    /// Every event under `roots`, depth first and the costliest first, with its depth and whether
    /// it is one of the `most` costliest or holds one.
    fn rows(&self, roots: &[usize], most: usize) -> Vec<(usize, usize, bool)> {
        let events = &self.analysis.events;
        let cheapest_first = |siblings: &[usize], depth: usize| {
            let mut siblings = siblings.to_vec();
            siblings.sort_by_key(|&index| (self.costs[index], Reverse(events[index].start)));
            siblings.into_iter().map(move |index| (index, depth))
        };
        let mut rows = Vec::new();
        let mut pending: Vec<_> = cheapest_first(roots, 0).collect();
        while let Some((index, depth)) = pending.pop() {
            rows.push((index, depth));
            pending.extend(
                self.children
                    .get(&index)
                    .into_iter()
                    .flat_map(|inner| cheapest_first(inner, depth + 1)),
            );
        }

        let mut ranking: Vec<usize> = rows.iter().map(|&(index, _)| index).collect();
        ranking.sort_by_key(|&index| Reverse(events[index].self_time));
        let mut shown = HashSet::new();
        for &index in ranking.iter().take(most) {
            let mut next = Some(index);
            while let Some(index) = next.filter(|&index| shown.insert(index)) {
                next = self.analysis.late_parent(index);
            }
        }
        rows.into_iter().map(|(index, depth)| (index, depth, shown.contains(&index))).collect()
    }
}
