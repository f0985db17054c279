//! The live classes, by id, by loader and name, and by name alone while they await initialization.

use std::collections::BTreeSet;
use std::hash::BuildHasher;

use hashbrown::HashTable;
use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashSet};
use zinit_formats::{ClassId, LoaderId, Nanos, Role, Tid};

use crate::events::ThreadRef;
use crate::names;

pub struct Tracked<W> {
    pub name: Box<str>,
    pub loader: LoaderId,
    /// Neither hidden nor in a loader that could be collected.
    pub is_permanent: bool,
    /// When a census found it, if that came before any event.
    pub census_at: Option<Nanos>,
    pub is_load_recorded: bool,
    pub is_link_recorded: bool,
    pub has_failed: bool,
    /// As the profile has it.
    pub role: Role,
    /// Known once the class is linked.
    pub hierarchy: Option<Hierarchy>,
    /// When its initializer began, and ended.
    pub ran: Option<(Nanos, Option<Nanos>)>,
    /// `None` once its initialization is recorded.
    pub pending: Option<Box<Pending<W>>>,
}

pub struct Hierarchy {
    pub supertypes: Box<[ClassId]>,
    pub is_interface: bool,
    pub has_default_methods: bool,
}

pub struct Pending<W> {
    /// `None` if the class was gone when the recorder met it.
    pub weak: Option<W>,
    /// Its initialization cannot have begun before this.
    pub not_before: Nanos,
    /// When a poll last found it unfinished.
    pub last_poll: Option<Nanos>,
    /// When and on which thread it was loaded, until a span claims that load.
    pub load: Option<(Nanos, Tid)>,
    pub link: Option<Link>,
    /// It was linked when the recorder joined the JVM, so its initializer may have been running.
    pub may_have_begun: bool,
    /// When and where its initializer was first on another class's stack, if no engine saw it begin.
    pub seen_running: Option<Box<(Nanos, ThreadRef)>>,
}

pub struct Link {
    pub thread: ThreadRef,
    pub for_use: bool,
}

pub struct Classes<W> {
    /// Dense, where a hash map of values this large would be half empty.
    by_id: IndexMap<ClassId, Tracked<W>, FxBuildHasher>,
    /// The ids of named classes, by a hash of loader and name. A hidden class is found by its tag.
    named: HashTable<(u64, ClassId)>,
    /// Keyed by a hash of the name's stem.
    pending: BTreeSet<(u64, ClassId)>,
    last_id: ClassId,
}

impl<W> Classes<W> {
    pub fn new() -> Self {
        let (by_id, named, pending) = Default::default();
        Self { by_id, named, pending, last_id: 0 }
    }

    pub fn add(
        &mut self,
        name: &str,
        loader: LoaderId,
        is_permanent: bool,
        weak: Option<W>,
        not_before: Nanos,
    ) -> ClassId {
        self.last_id += 1;
        let (id, name) = (self.last_id, Box::<str>::from(name));
        if weak.is_some() && !name.contains('/') {
            let hash = FxBuildHasher.hash_one((loader, &*name));
            self.named.insert_unique(hash, (hash, id), |&(hash, _)| hash);
        }
        self.pending.insert((stem_hash(&name), id));
        let pending = Pending {
            weak,
            not_before,
            last_poll: None,
            load: None,
            link: None,
            may_have_begun: false,
            seen_running: None,
        };
        let known = Tracked {
            name,
            loader,
            is_permanent,
            census_at: None,
            is_load_recorded: false,
            is_link_recorded: false,
            has_failed: false,
            role: Role::default(),
            hierarchy: None,
            ran: None,
            pending: Some(Box::new(pending)),
        };
        self.by_id.insert(id, known);
        id
    }

    pub fn get(&self, id: ClassId) -> Option<&Tracked<W>> {
        self.by_id.get(&id)
    }

    pub fn get_mut(&mut self, id: ClassId) -> Option<&mut Tracked<W>> {
        self.by_id.get_mut(&id)
    }

    pub fn pending(&self, id: ClassId) -> Option<&Pending<W>> {
        self.get(id)?.pending.as_deref()
    }

    pub fn pending_mut(&mut self, id: ClassId) -> Option<&mut Pending<W>> {
        self.get_mut(id)?.pending.as_deref_mut()
    }

    pub fn find(&self, loader: LoaderId, name: &str) -> Option<ClassId> {
        let hash = FxBuildHasher.hash_one((loader, name));
        let is_it =
            |id| self.get(id).is_some_and(|known| known.loader == loader && *known.name == *name);
        self.named.find(hash, |&(other, id)| other == hash && is_it(id)).map(|&(_, id)| id)
    }

    /// The pending classes that `name` may mean, newest first. A bare stem also means VM-anonymous classes.
    pub fn pending_named<'s>(
        &'s self,
        name: &'s str,
    ) -> impl Iterator<Item = (ClassId, &'s Pending<W>)> {
        let hash = stem_hash(name);
        self.pending.range((hash, 0)..=(hash, ClassId::MAX)).rev().filter_map(move |&(_, id)| {
            let known = self
                .get(id)
                .filter(|known| *known.name == *name || names::stem(&known.name) == name)?;
            Some((id, known.pending.as_deref()?))
        })
    }

    /// Oldest first.
    pub fn all_pending(&self) -> Vec<ClassId> {
        let mut ids: Vec<ClassId> = self.pending.iter().map(|&(_, id)| id).collect();
        ids.sort_unstable();
        ids
    }

    pub fn take_pending(&mut self, id: ClassId) -> Option<Box<Pending<W>>> {
        let known = self.by_id.get_mut(&id)?;
        let pending = known.pending.take()?;
        self.pending.remove(&(stem_hash(&known.name), id));
        Some(pending)
    }

    /// Returns whether it was known. Its weak reference must have been taken first.
    pub fn remove(&mut self, id: ClassId) -> bool {
        let Some(known) = self.by_id.swap_remove(&id) else { return false };
        let hash = FxBuildHasher.hash_one((known.loader, &*known.name));
        self.named
            .find_entry(hash, |&entry| entry == (hash, id))
            .into_iter()
            .for_each(|entry| _ = entry.remove());
        true
    }

    pub fn hierarchy(&self, id: ClassId) -> Option<&Hierarchy> {
        self.get(id)?.hierarchy.as_ref()
    }

    /// Whether it is known to be no interface.
    pub fn is_class(&self, id: ClassId) -> bool {
        self.hierarchy(id).is_some_and(|it| !it.is_interface)
    }

    /// The supertypes of a class, transitively.
    pub fn ancestors(&self, id: ClassId) -> impl Iterator<Item = &Tracked<W>> {
        let mut stack = self.hierarchy(id).map(|it| it.supertypes.to_vec()).unwrap_or_default();
        let mut seen = FxHashSet::default();
        std::iter::from_fn(move || {
            let known = std::iter::from_fn(|| stack.pop())
                .filter(|&id| seen.insert(id))
                .find_map(|id| self.get(id))?;
            stack.extend(known.hierarchy.iter().flat_map(|hierarchy| &hierarchy.supertypes));
            Some(known)
        })
    }
}

fn stem_hash(name: &str) -> u64 {
    FxBuildHasher.hash_one(names::stem(name))
}
