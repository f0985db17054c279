//! The ids of the jars, folders and modules that classes came from.

use rustc_hash::FxHashMap;
use zinit_formats::{Record, SourceId};

use super::sink::Sink;

/// Past this many, known sources are forgotten and recorded again when met.
const MOST_SOURCES: usize = 10_000;

#[derive(Default)]
pub struct Sources {
    ids: FxHashMap<String, SourceId>,
    last_id: SourceId,
}

impl Sources {
    pub fn id(&mut self, url: &str, sink: &mut Sink) -> SourceId {
        if let Some(&id) = self.ids.get(url) {
            return id;
        }
        if self.ids.len() >= MOST_SOURCES {
            self.ids.clear();
        }
        self.last_id += 1;
        self.ids.insert(url.to_owned(), self.last_id);
        sink.write(Record::Source { id: self.last_id, url: url.into() });
        self.last_id
    }
}
