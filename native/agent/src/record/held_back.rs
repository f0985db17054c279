//! The classes that the census at load start met, and that the profile has not named yet.
//!
//! Most of them never matter again. Each is written only once an event, a subtype or a stack frame refers to it.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};
use zinit_formats::{ClassId, SourceId};

#[derive(Default)]
pub struct HeldBack {
    sources: FxHashMap<ClassId, Option<SourceId>>,
    /// By a hash of the name. A frame does not know its class's loader, so one class of a name will do.
    named: FxHashMap<u64, ClassId>,
}

impl HeldBack {
    pub fn add(&mut self, id: ClassId, name: &str, source: Option<SourceId>) {
        self.sources.insert(id, source);
        self.named.insert(FxBuildHasher.hash_one(name), id);
    }

    pub fn holds(&self, id: ClassId) -> bool {
        self.sources.contains_key(&id)
    }

    /// The class's source, if the class was held back. It no longer is.
    pub fn take(&mut self, id: ClassId) -> Option<Option<SourceId>> {
        self.sources.remove(&id)
    }

    pub fn named(&self, name: &str) -> Option<ClassId> {
        self.named.get(&FxBuildHasher.hash_one(name)).copied()
    }
}
