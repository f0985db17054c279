//! Class loaders: their ids and descriptions. No Java code is run to describe one.

use rustc_hash::FxHashMap;
use zinit_profile::{ClassId, LoaderId, LoaderKey, Record};

use super::sink::Sink;
use super::sources::LazyField;
use crate::jvmti::{Global, Jni, Jvmti, Object};

pub const BOOT: LoaderId = 0;
/// Stands for every loader that was collected before the writer met it. It has no record.
pub const GONE: LoaderId = 1;

pub struct Loaders {
    /// The JDK's own, which never go away and so may be held.
    built_in: Vec<(Global, LoaderId)>,
    /// Each is tagged with its id, which brings word of its end.
    custom: FxHashMap<LoaderId, Custom>,
    last_id: LoaderId,
    name_field: LazyField,
}

struct Custom {
    /// Kept until the loader's home is known.
    homeless_key: Option<LoaderKey>,
    classes: Vec<ClassId>,
}

impl Loaders {
    pub fn new(sink: &mut Sink) -> Self {
        sink.write(Record::Loader { id: BOOT, key: LoaderKey::Boot });
        Self {
            built_in: Vec::new(),
            custom: FxHashMap::default(),
            last_id: GONE,
            name_field: LazyField::default(),
        }
    }

    /// Records the loader if it is new. `None` for a loader is the bootstrap loader.
    pub fn id(
        &mut self,
        jvmti: Jvmti,
        jni: Jni<'_>,
        loader: Option<&Object>,
        sink: &mut Sink,
    ) -> Option<LoaderId> {
        let Some(loader) = loader else { return Some(BOOT) };
        if let Some(&(_, id)) = self.built_in.iter().find(|(known, _)| jni.is_same(known, loader)) {
            return Some(id);
        }
        let tag = jvmti.tag(loader).ok()?;
        if tag != 0 {
            return Some(tag as LoaderId);
        }
        let id = self.last_id + 1;
        let key = self.describe(jvmti, jni, loader)?;
        if matches!(key, LoaderKey::Custom { .. }) {
            jvmti.set_tag(loader, id as i64).ok()?;
            self.custom.insert(id, Custom { homeless_key: Some(key.clone()), classes: Vec::new() });
        } else {
            self.built_in.push((jni.global(loader)?, id));
        }
        self.last_id = id;
        sink.write(Record::Loader { id, key });
        Some(id)
    }

    pub fn is_permanent(&self, id: LoaderId) -> bool {
        id == BOOT || self.built_in.iter().any(|&(_, built_in)| built_in == id)
    }

    pub fn lives(&self, id: LoaderId) -> bool {
        self.is_permanent(id) || self.custom.contains_key(&id)
    }

    /// Notes a named class that the loader defined. The first one's source is the loader's home.
    pub fn defined(&mut self, id: LoaderId, class: ClassId, source: Option<&str>, sink: &mut Sink) {
        let Some(loader) = self.custom.get_mut(&id) else { return };
        loader.classes.push(class);
        if let Some(source) = source
            && let Some(LoaderKey::Custom { class, name, .. }) = loader.homeless_key.take()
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

    fn describe(&mut self, jvmti: Jvmti, jni: Jni<'_>, loader: &Object) -> Option<LoaderKey> {
        let class = jvmti.class_name(&*jni.class_of(loader)?)?;
        Some(match &*class {
            "jdk.internal.loader.ClassLoaders$AppClassLoader"
            | "sun.misc.Launcher$AppClassLoader" => LoaderKey::App,
            "jdk.internal.loader.ClassLoaders$PlatformClassLoader"
            | "sun.misc.Launcher$ExtClassLoader" => LoaderKey::Platform,
            _ => {
                let field = self.name_field.of(jvmti, jni, loader, "java.lang.ClassLoader", "name");
                LoaderKey::Custom {
                    class,
                    name: field.and_then(|field| field.get_string(jni, loader)),
                    home: None,
                }
            }
        })
    }
}
