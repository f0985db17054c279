//! Replay's records in the profile. In the production mode they go nowhere.

use std::sync::atomic::{AtomicU64, Ordering};

use zinit_profile::Record;

use super::pass::Task;
use super::tally::Verdict;
use crate::agent::Agent;
use crate::clock;

#[derive(Default)]
pub struct Journal {
    entries: AtomicU64,
}

impl Journal {
    pub fn next_number(&self) -> u64 {
        self.entries.fetch_add(1, Ordering::Relaxed)
    }

    pub fn entries(&self, tasks: &[Task]) {
        tasks.iter().for_each(|task| {
            write(|| Record::Entry { number: task.number, entry: task.entry.clone().into() })
        });
    }

    /// Names the current thread as the one that replays.
    pub fn replayer(&self) {
        write(|| Record::Replayer { tid: rustix::thread::gettid().as_raw_pid() as u64 });
    }

    pub fn outcome(&self, number: u64, verdict: &Verdict) {
        write(|| Record::Outcome {
            number,
            at: clock::now(),
            outcome: verdict.outcome,
            cause: verdict.cause.clone().map(Into::into),
        });
    }
}

fn write(record: impl FnOnce() -> Record<'static>) {
    if let Some(recorder) = Agent::get().and_then(Agent::recorder) {
        recorder.note(record());
    }
}
