//! Taking stacks. Frames are resolved on the spot, while their methods cannot go away.

use std::sync::Arc;

use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use crate::events::{Method, Stack};
use crate::jvmti::{Jni, Jvmti, MethodId};

/// The cache starts afresh at this size, which bounds it in a JVM that keeps defining classes.
const MOST_CACHED_METHODS: usize = 20_000;

#[derive(Default)]
pub struct Stacks {
    methods: Mutex<FxHashMap<usize, Arc<Method>>>,
}

impl Stacks {
    pub fn capture(&self, jvmti: Jvmti, jni: Jni<'_>, depth: usize) -> Option<Stack> {
        let raw = jvmti.stack(jni, None, depth).ok()?;
        // The lock is never held across a JVMTI call, in which a debugger could suspend this thread.
        let known: Vec<_> = {
            let methods = self.methods.lock();
            raw.map(|(id, index)| (methods.get(&id.key()).cloned().ok_or(id), index)).collect()
        };
        let frames = known.into_iter().map(|(method, index)| {
            Some((method.map_or_else(|id| self.resolve(jvmti, jni, id), Some)?, index))
        });
        frames.collect::<Option<_>>().map(Stack)
    }

    /// What [`Stack::is_use`] would say, for a fraction of the cost.
    pub fn is_use(&self, jvmti: Jvmti, jni: Jni<'_>) -> bool {
        let links_for_use = |id: MethodId<'_>| {
            let known = self.methods.lock().get(&id.key()).cloned();
            known.or_else(|| self.resolve(jvmti, jni, id)).is_some_and(|it| it.links_for_use())
        };
        (jvmti.innermost_frame(jni))
            .is_ok_and(|frame| frame.is_none_or(|(id, index)| index >= 0 || links_for_use(id)))
    }

    fn resolve(&self, jvmti: Jvmti, jni: Jni<'_>, id: MethodId<'_>) -> Option<Arc<Method>> {
        let class = jvmti.declaring_class(jni, id)?;
        let method = Method {
            class: jvmti.class_name(&class)?,
            name: jvmti.method_name(id)?,
            file: jvmti.source_file(&class),
            lines: jvmti.line_table(id),
            frames: Mutex::default(),
        };
        let mut methods = self.methods.lock();
        let _evicted =
            (methods.len() >= MOST_CACHED_METHODS).then(|| std::mem::take(&mut *methods));
        let method = Arc::clone(methods.entry(id.key()).or_insert(Arc::new(method)));
        drop(methods);
        Some(method)
    }

    pub fn forget_methods(&self) {
        *self.methods.lock() = FxHashMap::default();
    }
}
