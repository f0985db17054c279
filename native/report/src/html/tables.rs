//! What many events share is written once, and the events hold its position.

use std::collections::HashMap;
use std::fmt::Display;

use serde::Serialize;
use zinit_formats::FrameId;

use crate::analysis::{Analysis, Stack};
use zinit_console::printable;

#[derive(Default, Serialize)]
pub struct Tables<'r> {
    texts: Vec<String>,
    rows: Vec<Row>,
    /// The frames as texts, and the position of the application's among them.
    stacks: Vec<(Vec<usize>, Option<usize>)>,
    #[serde(skip)]
    text_positions: HashMap<String, usize>,
    #[serde(skip)]
    frame_positions: HashMap<FrameId, usize>,
    #[serde(skip)]
    stack_positions: HashMap<&'r [FrameId], usize>,
    #[serde(skip)]
    row_positions: HashMap<Row, usize>,
}

#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
pub struct Row {
    pub name: String,
    pub note: String,
}

impl<'r> Tables<'r> {
    pub fn text(&mut self, text: impl Display) -> usize {
        *(self.text_positions.entry(printable(text)))
            .or_insert_with_key(|text| append(&mut self.texts, text.clone()))
    }

    /// The names of those that are set, as one text.
    pub fn flags(&mut self, flags: &[(&str, bool)]) -> usize {
        let set = flags.iter().filter_map(|&(name, is_set)| is_set.then_some(name));
        self.text(Vec::from_iter(set).join(" "))
    }

    /// The timeline shows rows in the order in which they are first asked for.
    pub fn row(&mut self, row: Row) -> usize {
        *self.row_positions.entry(row).or_insert_with_key(|row| append(&mut self.rows, row.clone()))
    }

    pub fn stack(&mut self, analysis: &Analysis<'r>, stack: Stack<'r>) -> usize {
        if let Some(&position) = self.stack_positions.get(stack.frames) {
            return position;
        }
        let frames = stack.frames.iter().map(|&id| self.frame(analysis, id)).collect();
        let position = append(&mut self.stacks, (frames, stack.application));
        self.stack_positions.insert(stack.frames, position);
        position
    }

    fn frame(&mut self, analysis: &Analysis<'r>, id: FrameId) -> usize {
        if let Some(&position) = self.frame_positions.get(&id) {
            return position;
        }
        let position = match analysis.frame(id) {
            Some(frame) => self.text(frame),
            None => self.text("(unknown frame)"),
        };
        self.frame_positions.insert(id, position);
        position
    }
}

fn append<T>(list: &mut Vec<T>, item: T) -> usize {
    list.push(item);
    list.len() - 1
}
