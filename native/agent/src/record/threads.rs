//! The names of threads. The call-stub wrapper knows only a thread's id, so its name is the last one that was seen.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use zinit_formats::{LoaderId, Record, Tid};

use super::sink::Sink;
use crate::events::ThreadRef;

/// Bounds each table in a JVM that keeps starting threads.
const MOST_THREADS: usize = 4096;

#[derive(Default)]
pub struct Threads {
    /// The context loaders that a census found, until the profile has that or a newer one for the thread.
    pub contexts: FxHashMap<Tid, LoaderId>,
    /// Of platform threads. When `seen` is full it becomes `seen_earlier`.
    seen: FxHashMap<Tid, ThreadRef>,
    seen_earlier: FxHashMap<Tid, ThreadRef>,
    /// What the profile says. When this is full, names are recorded again as they are met.
    recorded: FxHashMap<Tid, Option<Arc<str>>>,
}

impl Threads {
    pub fn saw(&mut self, thread: &ThreadRef) {
        if self.seen.len() >= MOST_THREADS {
            self.seen_earlier = std::mem::take(&mut self.seen);
        }
        self.seen.extend(thread.name.is_some().then(|| (thread.tid, thread.clone())));
    }

    /// Under a virtual thread, this is the carrier.
    pub fn last_seen(&self, tid: Tid) -> ThreadRef {
        let seen = self.seen.get(&tid).or(self.seen_earlier.get(&tid));
        seen.cloned().unwrap_or(ThreadRef { tid, ..ThreadRef::default() })
    }

    /// Writes the thread's name, unless the profile has it already.
    pub fn record(&mut self, ThreadRef { tid, name, .. }: &ThreadRef, sink: &mut Sink) {
        if *tid == 0 || self.recorded.get(tid) == Some(name) {
            return;
        }
        if self.recorded.len() >= MOST_THREADS {
            self.recorded.clear();
        }
        self.recorded.insert(*tid, name.clone());
        sink.write(Record::Thread { tid: *tid, name: name.as_deref().unwrap_or_default().into() });
    }
}
