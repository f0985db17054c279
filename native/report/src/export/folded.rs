//! Folded stacks: `thread;frame;...;event;... microseconds`, for flame-graph tools.

use std::collections::BTreeMap;
use std::iter::successors;

use zinit_formats::Nanos;

use crate::analysis::Analysis;
use zinit_console::printable;

/// Only the innermost events of a line are kept, since the output grows with the square of the depth.
const MOST_EVENTS: usize = 128;

pub fn render(analysis: &Analysis<'_>) -> String {
    let mut times: BTreeMap<String, Nanos> = BTreeMap::new();
    for (_, event) in analysis.late_events() {
        let Some(self_time) = event.self_time else { continue };
        let chain: Vec<_> = successors(Some(event), |event| Some(&analysis.events[event.parent?]))
            .take(MOST_EVENTS)
            .collect();
        let outermost = chain[chain.len() - 1];
        let stack = outermost.stack.filter(|stack| stack.is_trigger);
        let frames = stack.into_iter().flat_map(|stack| analysis.frames(stack).rev());
        let parts = [format!("[{}]", outermost.thread_label())]
            .into_iter()
            .chain(stack.filter(|stack| stack.is_cut).map(|_| "[stack cut]".to_owned()))
            .chain(frames.map(|frame| format!("{}.{}", frame.class, frame.method)))
            .chain(
                chain.iter().rev().map(|event| format!("{} {}", event.kind.label(), event.name)),
            );
        let line: Vec<_> = parts.map(|part| printable(part).replace(';', r"\u003b")).collect();
        let time = times.entry(line.join(";")).or_default();
        *time = time.saturating_add(self_time);
    }
    times
        .iter()
        .filter(|(_, time)| **time > 0)
        .map(|(line, time)| format!("{line} {}\n", time.div_ceil(1000)))
        .collect()
}
