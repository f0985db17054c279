//! The static state of a JVM: a graph of objects in which every string and number is a digest.

use serde::{Deserialize, Serialize};

/// A class's or a field's name: its place in [`State::names`].
pub type Name = u32;

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct State {
    pub names: Vec<String>,
    pub nodes: Vec<Node>,
    /// Classes of one name stand in the same order in every run.
    pub roots: Vec<Root>,
    pub threads: Vec<Thread>,
}

/// A class whose initializer has ended.
#[derive(Debug, Serialize, Deserialize)]
pub struct Root {
    /// The node that has its static fields.
    pub node: u32,
    /// Its place among the loaded classes of its name.
    pub twin: u32,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Node {
    pub class: Name,
    /// `None` where the object lay too deep to be read. A map's entries are sorted by their labels.
    pub slots: Option<Vec<Slot>>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Slot {
    pub label: Label,
    pub value: Value,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Label {
    Field(Name),
    /// An array's length, or a map's keys together.
    Extent,
    Index(u32),
    /// The digest of a map's key.
    Key(u64),
    /// What a lambda calls.
    Body,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Value {
    Null,
    Boolean(bool),
    Number(u64),
    /// A string, or an array of primitives.
    Text(u64),
    /// A `java.lang.Class`.
    Class(Name),
    /// An object of which only the class counts.
    Opaque(Name),
    Node(u32),
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Thread {
    /// The digest of its name [`without_digits`].
    pub name: u64,
    pub is_daemon: bool,
    /// The class in whose replay it was started.
    pub started_by: Option<String>,
}

impl State {
    pub fn name(&self, name: Name) -> &str {
        &self.names[name as usize]
    }

    pub fn node(&self, node: u32) -> &Node {
        &self.nodes[node as usize]
    }
}

/// Generated classes and pooled threads are numbered in the order of their making, which replay changes.
pub fn without_digits(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|c| !c.is_ascii_digit())
}
