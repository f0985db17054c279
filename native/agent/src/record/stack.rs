//! The stack at a class event. Frames are resolved on the spot, while their methods cannot go away.

use std::sync::{Arc, LazyLock};

use parking_lot::Mutex;
use rustc_hash::FxHashMap;
use zinit_profile::{Frame, FrameId};

use crate::jvmti::{Jni, Jvmti, MethodId};

/// The cache starts afresh at this size, which bounds it in a JVM that keeps defining classes.
const MOST_CACHED_METHODS: usize = 20_000;

static METHODS: LazyLock<Mutex<FxHashMap<usize, Arc<Method>>>> = LazyLock::new(Mutex::default);

/// Innermost first: a method and a bytecode index, negative in a native method.
pub struct Stack(Vec<(Arc<Method>, i64)>);

struct Method {
    class: String,
    name: String,
    file: Option<String>,
    lines: Vec<(u16, u16)>,
    /// The ids under which the writer has recorded this method's frames, by bytecode index.
    frames: Mutex<Vec<(i64, FrameId)>>,
}

impl Stack {
    pub fn capture(jvmti: Jvmti, jni: Jni<'_>, depth: usize) -> Option<Self> {
        let raw = jvmti.stack(jni, depth).ok()?;
        // The lock is never held across a JVMTI call, in which a debugger could suspend this thread.
        let known: Vec<_> = {
            let methods = METHODS.lock();
            raw.map(|(id, index)| (methods.get(&id.key()).cloned().ok_or(id), index)).collect()
        };
        let frames = known.into_iter().map(|(method, index)| {
            Some((method.map_or_else(|id| resolve(jvmti, jni, id), Some)?, index))
        });
        frames.collect::<Option<_>>().map(Self)
    }

    /// Whether the JVM linked the class on its way to initializing it. Bytecode links a class for
    /// no other reason; of the native methods that do, only these go on to initialize.
    pub fn is_use(&self) -> bool {
        self.0.first().is_none_or(|(method, index)| {
            *index >= 0
                || matches!(
                    &*method.name,
                    "forName0"
                        | "ensureClassInitialized"
                        | "ensureClassInitialized0"
                        | "allocateInstance"
                )
        })
    }

    /// Whether a class is being defined past its loader, which then could not find it by name.
    pub fn is_injection(&self) -> bool {
        self.0.iter().any(|(method, _)| {
            let is_back_door = method.class.starts_with("java.lang.System$")
                || matches!(
                    &*method.class,
                    "sun.misc.Unsafe" | "jdk.internal.misc.Unsafe" | "java.lang.reflect.Proxy"
                );
            is_back_door && method.name.starts_with("defineClass")
        })
    }

    /// The ids of the innermost `depth` frames. `record` is given each frame that has none yet.
    pub fn frame_ids(
        &self,
        depth: usize,
        mut record: impl FnMut(Frame) -> FrameId,
    ) -> Vec<FrameId> {
        let id_of = |(method, index): &(Arc<Method>, i64)| {
            let mut frames = method.frames.lock();
            if let Some(&(_, id)) = frames.iter().find(|(known, _)| known == index) {
                return id;
            }
            let id = record(method.frame(*index));
            frames.push((*index, id));
            id
        };
        self.0.iter().take(depth).map(id_of).collect()
    }
}

impl Method {
    fn frame(&self, index: i64) -> Frame {
        let line = self
            .lines
            .iter()
            .filter(|(first, _)| i64::from(*first) <= index)
            .max_by_key(|(first, _)| first);
        Frame {
            class: self.class.clone(),
            method: self.name.clone(),
            file: self.file.clone(),
            line: line.map(|&(_, line)| line.into()),
            native: index < 0,
        }
    }
}

fn resolve(jvmti: Jvmti, jni: Jni<'_>, id: MethodId<'_>) -> Option<Arc<Method>> {
    let class = jvmti.declaring_class(jni, id)?;
    let method = Method {
        class: jvmti.class_name(&class)?,
        name: jvmti.method_name(id)?,
        file: jvmti.source_file(&class),
        lines: jvmti.line_table(id),
        frames: Mutex::default(),
    };
    let mut methods = METHODS.lock();
    let _evicted = (methods.len() >= MOST_CACHED_METHODS).then(|| std::mem::take(&mut *methods));
    let method = Arc::clone(methods.entry(id.key()).or_insert(Arc::new(method)));
    drop(methods);
    Some(method)
}

pub fn forget_methods() {
    *METHODS.lock() = FxHashMap::default();
}
