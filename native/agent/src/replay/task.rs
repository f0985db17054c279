//! An entry on its way through replay.

use std::sync::Arc;
use std::time::Instant;

use parking_lot::Mutex;
use zinit_formats::{Entry, LoaderKey};

use super::counts::{Counts, EntryResult};
use super::registry::Id;

pub struct Task {
    /// Its number in the profile.
    pub number: u64,
    pub entry: Entry,
    pub is_excluded: bool,
    /// For a bare name: the newest loader that has been asked for it in vain.
    pub asked_up_to: Option<Id>,
    /// When `forcetimeout` ends for its file. Traffic may run from then on, so the class is only linked.
    pub deadline: Option<Instant>,
    /// The counts of its file, which change when a loader comes later.
    counts: Arc<Mutex<Counts>>,
    result: Option<EntryResult>,
}

impl Task {
    pub fn new(number: u64, entry: Entry, is_excluded: bool, counts: Arc<Mutex<Counts>>) -> Self {
        Self { number, entry, is_excluded, asked_up_to: None, deadline: None, counts, result: None }
    }

    /// Counts `result` in place of the one before it.
    pub fn count(&mut self, result: EntryResult) {
        let mut counts = self.counts.lock();
        self.result.iter().for_each(|earlier| counts.remove(&self.entry, earlier));
        counts.add(&self.entry, &result);
        self.result = Some(result);
    }

    pub fn may_need_custom_loader(&self) -> bool {
        let Entry { loader, context, name, .. } = &self.entry;
        let is_custom = |key: &LoaderKey| matches!(key, LoaderKey::Custom { .. });
        loader.as_ref().map_or(!is_reserved(name), is_custom) || context.iter().any(is_custom)
    }
}

/// The JVM lets no custom loader define such a class, so an unknown one merely comes from another JDK.
pub fn is_reserved(name: &str) -> bool {
    name.starts_with("java.")
}
