//! Arrays whose order says nothing.

use rustc_hash::FxHashMap;
use zinit_profile::proof::{Label, Slot, State, Value};

/// An array with a null ahead of a value is most likely a hash table.
pub fn has_holes(slots: &[(Slot, Option<Value>)]) -> bool {
    let elements = slots.iter().filter(|(slot, _)| matches!(slot.label, Label::Index(_)));
    let is_sparse = |values: Vec<Value>| {
        values.windows(2).any(|pair| pair[0] == Value::Null && pair[1] != Value::Null)
    };
    is_sparse(elements.clone().map(|(slot, _)| slot.value).collect())
        || is_sparse(elements.filter_map(|&(_, found)| found).collect())
}

/// Pairs each element of an array with its like, wherever that lies. An object's like has its class and its texts.
pub fn match_elements(usual: &State, other: &State, slots: &mut [(Slot, Option<Value>)]) {
    let mut elements: Vec<_> =
        slots.iter_mut().filter(|(slot, _)| matches!(slot.label, Label::Index(_))).collect();
    let mut found: Vec<_> = elements.iter().map(|(_, found)| Some(*found)).collect();
    let mut places: FxHashMap<_, Vec<usize>> = FxHashMap::default();
    for (place, value) in found.iter().enumerate().rev() {
        if let Some(identity) = value.flatten().map(|value| identity(other, value)) {
            places.entry(identity).or_default().push(place);
        }
    }
    elements.retain_mut(|(slot, counterpart)| {
        let place = places.get_mut(&identity(usual, slot.value)).and_then(Vec::pop);
        place.inspect(|&place| *counterpart = found[place].take().flatten()).is_none()
    });
    for ((_, counterpart), rest) in elements.into_iter().zip(found.into_iter().flatten()) {
        *counterpart = rest;
    }
}

fn identity(state: &State, value: Value) -> (&str, Vec<u64>) {
    let text = |slot: &Slot| if let Value::Text(digest) = slot.value { Some(digest) } else { None };
    match value {
        Value::Null => ("", Vec::new()),
        Value::Boolean(flag) => ("", vec![flag.into()]),
        Value::Number(digest) | Value::Text(digest) => ("", vec![digest]),
        Value::Class(name) | Value::Opaque(name) => (state.name(name), Vec::new()),
        Value::Node(node) => {
            let node = state.node(node);
            (state.name(node.class), node.slots.iter().flatten().filter_map(text).collect())
        }
    }
}
