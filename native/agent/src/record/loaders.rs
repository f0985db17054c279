//! Class loaders: their ids and descriptions.

use rustc_hash::FxHashMap;
use zinit_formats::{ClassId, LoaderId, LoaderKey, Record};

use super::jvm::Jvm;
use super::sink::Sink;

pub const BOOT: LoaderId = 0;
/// Stands for every loader that was collected before the recorder met it. It has no record.
pub const GONE: LoaderId = 1;

pub struct Loaders {
    /// The JDK's own, which never go away.
    built_in: Vec<(LoaderKey, LoaderId)>,
    /// Each is tagged with its id, which brings word of its end.
    custom: FxHashMap<LoaderId, Custom>,
    last_id: LoaderId,
}

struct Custom {
    /// Kept until the loader's home is known.
    key_without_home: Option<LoaderKey>,
    classes: Vec<ClassId>,
}

impl Loaders {
    pub fn new(sink: &mut Sink) -> Self {
        sink.write(Record::Loader { id: BOOT, key: LoaderKey::Boot });
        Self { built_in: Vec::new(), custom: FxHashMap::default(), last_id: GONE }
    }

    /// Records the loader if it is new. `None` for a loader is the bootstrap loader.
    pub fn id<J: Jvm>(
        &mut self,
        jvm: &mut J,
        loader: Option<&J::Object>,
        sink: &mut Sink,
    ) -> Option<LoaderId> {
        let Some(loader) = loader else { return Some(BOOT) };
        let id = self.last_id + 1;
        let key = if let Some(key) = jvm.built_in(loader) {
            if let Some(&(_, id)) = self.built_in.iter().find(|(known, _)| *known == key) {
                return Some(id);
            }
            self.built_in.push((key.clone(), id));
            key
        } else {
            let tag = jvm.tag(loader)?;
            if tag != 0 {
                return Some(tag as LoaderId);
            }
            let key = jvm.describe(loader)?;
            jvm.set_tag(loader, id as i64)?;
            self.custom
                .insert(id, Custom { key_without_home: Some(key.clone()), classes: Vec::new() });
            key
        };
        self.last_id = id;
        sink.write(Record::Loader { id, key });
        Some(id)
    }

    pub fn is_permanent(&self, id: LoaderId) -> bool {
        id == BOOT || self.built_in.iter().any(|&(_, built_in)| built_in == id)
    }

    pub fn is_of_jdk(&self, id: LoaderId) -> bool {
        id == BOOT || self.built_in.iter().any(|(key, known)| *known == id && key.is_of_jdk())
    }

    pub fn lives(&self, id: LoaderId) -> bool {
        self.is_permanent(id) || self.custom.contains_key(&id)
    }

    /// Notes a named class that the loader defined. The first one's source is the loader's home.
    pub fn defined(&mut self, id: LoaderId, class: ClassId, source: Option<&str>, sink: &mut Sink) {
        let Some(loader) = self.custom.get_mut(&id) else { return };
        loader.classes.push(class);
        if let Some(source) = source
            && let Some(LoaderKey::Custom { class, name, .. }) = loader.key_without_home.take()
        {
            sink.write(Record::Loader {
                id,
                key: LoaderKey::Custom { class, name, home: Some(source.to_owned()) },
            });
        }
    }

    /// Forgets a collected loader, and returns the named classes that went with it.
    pub fn collected(&mut self, id: LoaderId) -> Vec<ClassId> {
        self.custom.remove(&id).map(|loader| loader.classes).unwrap_or_default()
    }
}
