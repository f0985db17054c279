//! Static state, compared along the same paths in each run. `arrays` pairs the elements whose order says nothing.

mod arrays;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::fmt;

use rustc_hash::{FxHashMap, FxHashSet};
use zinit_profile::escape;
use zinit_profile::proof::{Label, Name, Slot, State, Value};

use self::arrays::{has_holes, match_elements};
use super::{Change, Key};

/// The order of a registry counts, as in `Registry.INSTANCE.handlers.elementData`. Further away lie lists that grow in
/// the order of initialization, which any plan changes: the children of a logger's parent, say.
const ORDERED_WITHIN: usize = 3;

/// A label with the field's name spelled out, since each run numbers its names in its own way.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Step<'a> {
    Field(&'a str),
    Other(Label),
}

/// A run's state, made ready for looking things up.
struct Indexed<'a> {
    state: &'a State,
    roots: HashMap<(&'a str, u32), u32>,
}

/// A node of the first plain run, and the one at the end of the same path in the other run.
struct Pair {
    usual: u32,
    found: u32,
    origin: Origin,
    /// How many fields the path has.
    fields: usize,
}

#[derive(Clone, Copy)]
enum Origin {
    Root { twin: u32 },
    Slot { pair: usize, label: Label },
}

/// A slot of the first plain run, where another run has something else.
struct Difference<'a> {
    path: Path<'a>,
    node: u32,
    slot: Slot,
    found: Option<Value>,
}

pub fn changes(plain: &[&State], other: &State) -> Vec<Change> {
    let usual = plain[0];
    let (indexed, others) = (Indexed::new(other), plain[1..].iter());
    let witnesses: Vec<_> = others.map(|state| Indexed::new(state).within(&indexed)).collect();
    let shuffled: FxHashSet<_> = witnesses.iter().flat_map(|it| shuffled(usual, it)).collect();
    let is_steady = |Difference { path, slot, .. }: &Difference<'_>| {
        let agrees = |witness: &Indexed<'_>| {
            witness.follow(path).is_some_and(|it| is_same(usual, slot.value, witness.state, it))
        };
        let is_shuffled = |length| shuffled.contains(&path.pattern(length));
        witnesses.iter().all(agrees) && !(1..=path.steps.len()).any(is_shuffled)
    };
    let change = |Difference { path, node, slot, found }| {
        let is_number = matches!((slot.value, found), (Value::Number(_), Some(Value::Number(_))));
        Change {
            key: Key::Slot(node, slot.label),
            what: format!("{path} {}", describe(usual, node, slot, other, found)),
            holder: Some(path.root.0.to_owned()),
            may_be_order: path.has_index(),
            may_be_pace: is_number && slot.label != Label::Extent,
        }
    };
    differences(usual, &indexed).into_iter().filter(is_steady).map(change).collect()
}

/// The patterns of paths through arrays whose elements trade places between plain runs, as in a library's own hash
/// table. The other places of such an array agree only by chance.
fn shuffled<'a>(usual: &'a State, witness: &Indexed<'_>) -> Vec<Path<'a>> {
    let mut counts: FxHashMap<Path<'a>, usize> = FxHashMap::default();
    for Difference { path, .. } in differences(usual, witness) {
        if path.has_index() {
            *counts.entry(path.pattern(path.steps.len())).or_default() += 1;
        }
    }
    counts.into_iter().filter(|&(_, count)| count > 1).map(|(pattern, _)| pattern).collect()
}

fn differences<'a>(usual: &'a State, other: &Indexed<'_>) -> Vec<Difference<'a>> {
    let mut pairs: Vec<Pair> = (usual.roots.iter())
        .filter_map(|root| {
            let found = *other.roots.get(&(usual.name(usual.node(root.node).class), root.twin))?;
            Some(Pair {
                usual: root.node,
                found,
                origin: Origin::Root { twin: root.twin },
                fields: 0,
            })
        })
        .collect();
    let (mut seen, mut differences) = (FxHashSet::default(), Vec::new());
    let mut next = 0;
    while let Some(&Pair { usual: node, found, fields, .. }) = pairs.get(next) {
        let mut slots = matched_slots(usual, node, other.state, found);
        if fields > ORDERED_WITHIN || has_holes(&slots) {
            match_elements(usual, other.state, &mut slots);
        }
        for (slot, found) in slots {
            if !found.is_some_and(|found| is_same(usual, slot.value, other.state, found)) {
                let path = Path::to(usual, &pairs, next, slot.label);
                differences.push(Difference { path, node, slot, found });
            } else if let (Value::Node(usual), Some(Value::Node(found))) = (slot.value, found)
                && seen.insert((usual, found))
            {
                let origin = Origin::Slot { pair: next, label: slot.label };
                let fields = fields + usize::from(matches!(slot.label, Label::Field(_)));
                pairs.push(Pair { usual, found, origin, fields });
            }
        }
        next += 1;
    }
    differences
}

/// Each slot of the one node, with what the other has in its place. Nothing if either lay too deep to be read.
fn matched_slots(
    usual: &State,
    node: u32,
    other: &State,
    found: u32,
) -> Vec<(Slot, Option<Value>)> {
    let (Some(slots), Some(found)) = (&usual.node(node).slots, &other.node(found).slots) else {
        return Vec::new();
    };
    let mut by_step: Option<FxHashMap<Step<'_>, Value>> = None;
    let mut counterpart = |place: usize, slot: &Slot| {
        let step = Step::of(usual, slot.label);
        match found.get(place) {
            Some(beside) if Step::of(other, beside.label) == step => Some(beside.value),
            _ => {
                let all = found.iter().map(|slot| (Step::of(other, slot.label), slot.value));
                by_step.get_or_insert_with(|| all.collect()).get(&step).copied()
            }
        }
    };
    slots.iter().enumerate().map(|(place, slot)| (*slot, counterpart(place, slot))).collect()
}

/// Of objects, only the classes are compared here.
fn is_same(one: &State, value: Value, other: &State, found: Value) -> bool {
    let classes = match (value, found) {
        (Value::Class(name), Value::Class(found)) | (Value::Opaque(name), Value::Opaque(found)) => {
            (name, found)
        }
        (Value::Node(node), Value::Node(found)) => (one.node(node).class, other.node(found).class),
        _ => return value == found,
    };
    let (name, found) = (one.name(classes.0), other.name(classes.1));
    name == found || without_serial_numbers(name) == without_serial_numbers(found)
}

/// Generated classes are numbered in the order of their making, which replay changes. A compiler's `Outer$1` is not.
fn without_serial_numbers(class: &str) -> String {
    let is_generated = class.contains("$$");
    let keep = |part: &str| !is_generated && part.bytes().all(|byte| byte.is_ascii_digit());
    let parts = class.split('$').map(|part| match keep(part) {
        true => part.to_owned(),
        false => part.replace(|c: char| c.is_ascii_digit(), ""),
    });
    parts.collect::<Vec<_>>().join("$")
}

fn describe(usual: &State, node: u32, slot: Slot, other: &State, found: Option<Value>) -> String {
    let Some(found) = found else { return "is missing".into() };
    let is_array = usual.name(usual.node(node).class).starts_with('[');
    match (slot.label, slot.value, found) {
        (Label::Extent, ..) if is_array => "has another length".into(),
        (Label::Extent, ..) => "has other keys".into(),
        (Label::Body, ..) => "is another lambda".into(),
        (_, Value::Number(_), Value::Number(_)) => "is another number".into(),
        (_, Value::Text(_), Value::Text(_)) => "has other contents".into(),
        _ => format!("is {} instead of {}", kind(other, found), kind(usual, slot.value)),
    }
}

fn kind(state: &State, value: Value) -> String {
    let instance = |class: Name| format!("a {}", escape(state.name(class)));
    match value {
        Value::Null => "null".into(),
        Value::Boolean(flag) => flag.to_string(),
        Value::Number(_) => "a number".into(),
        Value::Text(_) => "a string or array".into(),
        Value::Class(class) => format!("the class {}", escape(state.name(class))),
        Value::Opaque(class) => instance(class),
        Value::Node(node) => instance(state.node(node).class),
    }
}

/// From a class to one slot.
#[derive(PartialEq, Eq, Hash)]
struct Path<'a> {
    root: (&'a str, u32),
    steps: Vec<Step<'a>>,
}

impl<'a> Path<'a> {
    fn to(usual: &'a State, pairs: &[Pair], mut place: usize, last: Label) -> Self {
        let mut steps = vec![Step::of(usual, last)];
        loop {
            match pairs[place].origin {
                Origin::Slot { pair, label } => {
                    steps.insert(0, Step::of(usual, label));
                    place = pair;
                }
                Origin::Root { twin } => {
                    let class = usual.name(usual.node(pairs[place].usual).class);
                    return Self { root: (class, twin), steps };
                }
            }
        }
    }

    fn has_index(&self) -> bool {
        self.steps.iter().any(|step| step.is_index())
    }

    /// The first `length` steps, with all indexes made alike.
    fn pattern(&self, length: usize) -> Self {
        let alike =
            |&step: &Step<'a>| if step.is_index() { Step::Other(Label::Index(0)) } else { step };
        Self { root: self.root, steps: self.steps[..length].iter().map(alike).collect() }
    }
}

impl fmt::Display for Path<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&escape(self.root.0))?;
        self.steps.iter().try_for_each(|step| match step {
            Step::Field(name) => write!(out, ".{}", escape(name)),
            Step::Other(Label::Index(index)) => write!(out, "[{index}]"),
            Step::Other(Label::Key(_)) => write!(out, "[a key]"),
            Step::Other(_) => Ok(()),
        })
    }
}

impl<'a> Step<'a> {
    fn is_index(self) -> bool {
        matches!(self, Self::Other(Label::Index(_)))
    }

    fn of(state: &'a State, label: Label) -> Self {
        match label {
            Label::Field(name) => Self::Field(state.name(name)),
            other => Self::Other(other),
        }
    }
}

impl<'a> Indexed<'a> {
    fn new(state: &'a State) -> Self {
        let class = |node| state.name(state.node(node).class);
        let roots = state.roots.iter().map(|root| ((class(root.node), root.twin), root.node));
        Self { state, roots: roots.collect() }
    }

    /// A plain run has more classes, through which its paths would take short cuts that the other run's cannot.
    fn within(mut self, other: &Self) -> Self {
        self.roots.retain(|root, _| other.roots.contains_key(root));
        self
    }

    fn follow(&self, path: &Path<'_>) -> Option<Value> {
        let root = Value::Node(*self.roots.get(&path.root)?);
        path.steps.iter().try_fold(root, |value, &step| {
            let Value::Node(node) = value else { return None };
            let mut slots = self.state.node(node).slots.iter().flatten();
            slots.find(|slot| Step::of(self.state, slot.label) == step).map(|slot| slot.value)
        })
    }
}
