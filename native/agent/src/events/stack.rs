//! The stack at a class event.

use std::sync::Arc;

use parking_lot::Mutex;
use zinit_formats::{Frame, FrameId};

/// Innermost first: a method and a bytecode index, negative in a native method.
pub struct Stack(pub Vec<(Arc<Method>, i64)>);

pub struct Method {
    pub class: String,
    pub name: String,
    pub file: Option<String>,
    pub lines: Vec<(u16, u16)>,
    /// The ids under which the recorder has recorded this method's frames, by bytecode index.
    pub frames: Mutex<Vec<(i64, FrameId)>>,
}

impl Stack {
    /// See [`Method::links_for_use`].
    pub fn is_use(&self) -> bool {
        self.0.first().is_none_or(|(method, index)| *index >= 0 || method.links_for_use())
    }

    /// Whether a class is being defined past its loader, which then could not find it by name.
    pub fn is_injection(&self) -> bool {
        self.0.iter().any(|(method, _)| {
            let is_injector = method.class.starts_with("java.lang.System$")
                || matches!(
                    &*method.class,
                    "java.lang.Access"
                        | "sun.misc.Unsafe"
                        | "jdk.internal.misc.Unsafe"
                        | "java.lang.reflect.Proxy"
                );
            is_injector && method.name.starts_with("defineClass")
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
    /// Whether the JVM links a class under this native method on its way to initializing it. Bytecode links a
    /// class for no other reason.
    pub fn links_for_use(&self) -> bool {
        matches!(
            &*self.name,
            "forName0"
                | "forNameImpl"
                | "newInstanceImpl"
                | "ensureClassInitialized"
                | "ensureClassInitialized0"
                | "allocateInstance"
        )
    }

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
