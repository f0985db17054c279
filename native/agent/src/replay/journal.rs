//! Replay's records in the profile. In the production mode they go nowhere.

use std::sync::atomic::{AtomicU64, Ordering};

use zinit_formats::Record;

use super::counts::EntryResult;
use super::task::Task;
use crate::clock;
use crate::os::process;

/// Takes a record for the profile, and never blocks.
pub type Note = &'static (dyn Fn(Record<'static>) + Sync);

pub struct Journal {
    note: Option<Note>,
    entries: AtomicU64,
}

impl Journal {
    pub fn new(note: Option<Note>) -> Self {
        Self { note, entries: AtomicU64::new(0) }
    }

    pub fn next_number(&self) -> u64 {
        self.entries.fetch_add(1, Ordering::Relaxed)
    }

    pub fn entries(&self, tasks: &[Task]) {
        tasks.iter().for_each(|task| {
            self.write(|| Record::Entry { number: task.number, entry: task.entry.clone().into() })
        });
    }

    /// Names the current thread as the one that replays.
    pub fn replayer(&self) {
        self.write(|| Record::Replayer { tid: process::thread_id() });
    }

    pub fn outcome(&self, number: u64, result: &EntryResult) {
        self.write(|| Record::Outcome {
            number,
            at: clock::now(),
            outcome: result.outcome,
            cause: result.cause.clone().map(Into::into),
        });
    }

    fn write(&self, record: impl FnOnce() -> Record<'static>) {
        self.note.inspect(|note| note(record()));
    }
}
