//! Following static fields to the objects behind them, breadth first, so that each object is read once and at its
//! least depth.

use std::collections::VecDeque;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

use indexmap::IndexSet;
use itertools::Itertools;
use rustc_hash::FxBuildHasher;
use zinit_profile::proof::{Label, Name, Node, Root, Slot, State, Value, without_digits};

use super::kinds::{self, Kind, MapLayout};
use super::maps;
use crate::jvmti::{Content, Global, Jni, Jvmti, Object, ObjectReader, Opened};

/// How many references are followed from a static field.
const DEEPEST: u32 = 4;
/// How many are followed to tell a map's keys apart.
const DEEPEST_IN_KEY: u32 = 2;
const MOST_ELEMENTS: usize = 4096;
/// About 200 MB. A state that is cut would prove less than it seems to, so a larger one is refused.
const MOST_SLOTS: usize = 8_000_000;

pub struct Graph<'env> {
    jvmti: Jvmti,
    jni: Jni<'env>,
    reader: ObjectReader<'env>,
    key: u64,
    names: IndexSet<String, FxBuildHasher>,
    /// An object's tag is its place here, plus one.
    nodes: Vec<Node>,
    roots: Vec<Root>,
    /// By the number of their shape.
    classes: Vec<Option<Rc<Class>>>,
    unread: VecDeque<Unread>,
}

/// What is read of a class's static fields.
#[derive(Clone, Copy)]
pub enum Statics {
    All,
    Only(&'static [&'static str]),
    /// Which kind of handler this field holds. What a handler refers to changes as it works.
    ClassOf(&'static str),
}

/// What is worked out once for all the objects of a class.
struct Class {
    name: Name,
    kind: Kind,
    /// The fields that count, by their places in the shape.
    fields: Vec<(usize, Name)>,
    /// Of a lambda, the digest of the methods that it calls. Its name tells only which class made it.
    body: Option<u64>,
}

struct Unread {
    object: Global,
    node: usize,
    depth: u32,
}

/// Where a reference was found.
#[derive(Clone, Copy)]
struct Origin {
    depth: u32,
    is_container: bool,
}

impl<'env> Graph<'env> {
    pub fn new(jvmti: Jvmti, jni: Jni<'env>, key: u64) -> Self {
        let (names, nodes, roots, classes, unread) = Default::default();
        let reader = ObjectReader::new(jvmti, jni);
        Self { jvmti, jni, reader, key, names, nodes, roots, classes, unread }
    }

    pub fn digest(&self, value: impl Hash) -> u64 {
        let mut hasher = DefaultHasher::new();
        (self.key, value).hash(&mut hasher);
        hasher.finish()
    }

    pub fn add_root(&mut self, class: &Object, name: &str, twin: u32, statics: Statics) {
        let mut slots = Vec::new();
        for (field, content) in self.reader.statics(class, name) {
            let counts = match statics {
                Statics::All => kinds::counts_as_static(&field),
                Statics::Only(names) => names.contains(&&*field.name),
                Statics::ClassOf(name) => name == field.name,
            };
            let value = match (statics, content) {
                _ if !counts => continue,
                (Statics::ClassOf(_), Content::Reference(Some(handler))) => {
                    let opened = self.reader.open(&handler);
                    opened.map_or(Value::Null, |opened| Value::Opaque(self.class(&opened).name))
                }
                (_, content) => self.value(content, Origin { depth: 0, is_container: false }),
            };
            slots.push(Slot { label: Label::Field(self.name(&field.name)), value });
        }
        self.roots.push(Root { node: self.nodes.len() as u32, twin });
        let class = self.name(name);
        self.nodes.push(Node { class, slots: Some(slots) });
    }

    pub fn finish(mut self) -> Result<State, String> {
        let mut size = 0;
        while let Some(Unread { object, node, depth }) = self.unread.pop_front() {
            if size <= MOST_SLOTS {
                self.nodes[node].slots = self.read(&object, depth);
                size += self.nodes[node].slots.as_ref().map_or(0, Vec::len);
            }
            object.release(self.jni);
        }
        if size > MOST_SLOTS {
            return Err(format!("its classes hold more than {MOST_SLOTS} values"));
        }
        let names = self.names.into_iter().collect();
        Ok(State { names, nodes: self.nodes, roots: self.roots, threads: Vec::new() })
    }

    fn read(&mut self, object: &Object, depth: u32) -> Option<Vec<Slot>> {
        let opened = self.reader.open(object)?;
        let class = self.class(&opened);
        let is_container = matches!(class.kind, Kind::Container | Kind::Map(_));
        let mut slots = Vec::with_capacity(class.fields.len());
        for &(place, name) in &class.fields {
            let value = self.value(opened.field(place), Origin { depth, is_container });
            slots.push(Slot { label: Label::Field(name), value });
        }
        slots.extend(class.body.map(|body| Slot { label: Label::Body, value: Value::Text(body) }));
        let origin = Origin { depth, is_container: false };
        match class.kind {
            Kind::Thread => {
                let value = Value::Boolean(self.jvmti.is_daemon(self.jni, object)?);
                slots.push(Slot { label: Label::Field(self.name("daemon")), value });
            }
            Kind::Map(layout) => self.read_map(&opened, layout, origin, &mut slots),
            Kind::Array => {
                let elements = opened.elements()?;
                let length = Value::Number(self.digest(elements.len()));
                slots.push(Slot { label: Label::Extent, value: length });
                let mut is_weak = None;
                for (element, index) in elements.take(MOST_ELEMENTS).zip(0..) {
                    if let Some(element) = element.as_ref().filter(|_| is_weak != Some(false)) {
                        is_weak = Some(self.is_weak(element));
                    }
                    let value = self.value(Content::Reference(element), origin);
                    slots.push(Slot { label: Label::Index(index), value });
                }
                // Such an array is a cache's table, which the collector empties.
                if is_weak == Some(true) {
                    return None;
                }
            }
            _ => {}
        }
        Some(slots)
    }

    fn read_map(
        &mut self,
        map: &Opened<'_, 'env>,
        layout: MapLayout,
        origin: Origin,
        slots: &mut Vec<Slot>,
    ) {
        let Some(entries) = maps::entries(self.jni, &mut self.reader, map, layout) else { return };
        let (weak, entries): (Vec<_>, Vec<_>) = entries
            .into_iter()
            .partition(|it| [&it.key].into_iter().chain(&it.value).any(|part| self.is_weak(part)));
        weak.into_iter().for_each(|entry| entry.release(self.jni));
        let keyed = entries.into_iter().map(|it| (self.identity(&it.key, DEEPEST_IN_KEY), it));
        let keyed = keyed.sorted_by_key(|&(key, _)| key).collect_vec();
        let keys = self.digest(keyed.iter().map(|&(key, _)| key).collect_vec());
        slots.push(Slot { label: Label::Extent, value: Value::Number(keys) });
        // Of keys that look alike, there is no telling which is which in another run.
        for alike in keyed.chunk_by(|one, other| one.0 == other.0) {
            if let [(key, entry)] = alike {
                let value = entry.value.as_deref().and_then(|value| self.reference(value, origin));
                slots.push(Slot { label: Label::Key(*key), value: value.unwrap_or(Value::Null) });
            }
        }
        keyed.into_iter().for_each(|(_, entry)| entry.release(self.jni));
    }

    fn is_weak(&mut self, object: &Object) -> bool {
        self.reader.open(object).is_some_and(|opened| self.class(&opened).kind == Kind::Weak)
    }

    /// A digest by which a key is known again in another run: its class, and the texts that are near.
    fn identity(&mut self, key: &Object, depth: u32) -> u64 {
        let Some(opened) = self.reader.open(key) else { return 0 };
        let class = self.class(&opened);
        let plain_name = |name: &str| without_digits(name).collect::<String>();
        match self.leaf(&opened, key, &class) {
            Some(Value::Number(digest) | Value::Text(digest)) => return digest,
            Some(Value::Class(name)) => return self.digest(plain_name(&self.names[name as usize])),
            Some(Value::Boolean(flag)) => return self.digest(flag),
            _ => {}
        }
        let mut parts = Vec::new();
        for &(place, _) in class.fields.iter().filter(|_| depth > 0) {
            if let Content::Reference(Some(part)) = opened.field(place) {
                parts.push(self.identity(&part, depth - 1));
            }
        }
        self.digest((plain_name(opened.class()), parts))
    }

    fn value(&mut self, content: Content<'_>, origin: Origin) -> Value {
        match content {
            Content::Boolean(flag) => Value::Boolean(flag),
            Content::Bits(bits) => Value::Number(self.digest(bits)),
            Content::Reference(object) => {
                object.and_then(|object| self.reference(&object, origin)).unwrap_or(Value::Null)
            }
        }
    }

    fn reference(&mut self, object: &Object, origin: Origin) -> Option<Value> {
        let opened = self.reader.open(object)?;
        let class = self.class(&opened);
        if let Some(leaf) = self.leaf(&opened, object, &class) {
            return Some(leaf);
        }
        if let tag @ 1.. = self.jvmti.tag(object).ok()? {
            return Some(Value::Node(tag as u32 - 1));
        }
        let node = self.nodes.len();
        self.nodes.push(Node { class: class.name, slots: None });
        self.jvmti.set_tag(object, node as i64 + 1).ok()?;
        let is_wrapped = origin.is_container && class.kind != Kind::Plain;
        let depth = origin.depth + u32::from(!is_wrapped);
        if depth <= DEEPEST {
            let unread = Unread { object: self.jni.global(object)?, node, depth };
            if is_wrapped { self.unread.push_front(unread) } else { self.unread.push_back(unread) }
        }
        Some(Value::Node(node as u32))
    }

    fn leaf(&mut self, opened: &Opened<'_, '_>, object: &Object, class: &Class) -> Option<Value> {
        match class.kind {
            Kind::Bytes => opened.with_bytes(|bytes| Value::Text(self.digest(bytes))),
            Kind::Boxed => {
                Some(self.value(opened.field(0), Origin { depth: 0, is_container: false }))
            }
            Kind::Class => Some(Value::Class(self.name(&self.jvmti.type_name(object)?))),
            Kind::Opaque | Kind::Weak => Some(Value::Opaque(class.name)),
            _ => None,
        }
    }

    fn class(&mut self, opened: &Opened<'_, '_>) -> Rc<Class> {
        let shape = &opened.shape;
        if let Some(Some(class)) = self.classes.get(shape.number) {
            return class.clone();
        }
        let kind = Kind::of(shape);
        let counting = shape.fields.iter().enumerate().filter(|(_, field)| match kind {
            Kind::Plain | Kind::Container => kinds::counts(field),
            Kind::Map(_) => kinds::counts(field) && !kinds::is_part_of_map(field),
            _ => false,
        });
        let fields = counting.map(|(place, field)| (place, self.name(&field.name))).collect();
        let body = kinds::is_lambda(opened.class()).then(|| self.body(shape.class())).flatten();
        let class = Rc::new(Class { name: self.name(opened.class()), kind, fields, body });
        self.classes.resize(self.classes.len().max(shape.number + 1), None);
        self.classes[shape.number].insert(class).clone()
    }

    fn body(&self, lambda: &Object) -> Option<u64> {
        let members = self.jvmti.used_members(lambda)?.into_iter();
        let called = members.filter(|(owner, _)| !kinds::is_lambda(owner));
        let called = called.map(|(owner, name)| (String::from_iter(without_digits(&owner)), name));
        Some(self.digest(called.sorted().collect_vec()))
    }

    fn name(&mut self, name: &str) -> Name {
        let known = self.names.get_index_of(name);
        known.unwrap_or_else(|| self.names.insert_full(name.to_owned()).0) as Name
    }
}
