//! What a proof asks of replay, beyond the replay itself.

use std::path::PathBuf;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use parking_lot::Mutex;
use zinit_profile::{Nanos, Plan};

use super::journal::Records;
use super::latch::Latch;
use super::{Replay, ReplayFile, Request, Tally};
use crate::clock;

pub struct ForProof {
    /// A class, and the name of a thread that began in its turn. `None` outside a proof.
    threads: Option<Mutex<Vec<(String, String)>>>,
    completion: OnceLock<Arc<Latch<Tally>>>,
}

impl ForProof {
    pub fn new(is_wanted: bool) -> Self {
        Self { threads: is_wanted.then(Mutex::default), completion: OnceLock::new() }
    }

    pub fn is_completing(&self) -> bool {
        self.completion.get().is_some()
    }

    pub fn note_threads(&self, class: &str, names: &[String]) {
        if let Some(threads) = self.threads.as_ref().filter(|_| !self.is_completing()) {
            threads.lock().extend(names.iter().map(|name| (class.to_owned(), name.clone())));
        }
    }
}

impl Replay {
    /// Begins to replay `plan` as the application would have initialized it: on a thread that is no daemon, and even
    /// during shutdown, where a program that ends by itself is examined. The profile hears nothing of its entries.
    pub fn complete(&'static self, plan: Plan) {
        let file = ReplayFile { path: PathBuf::new(), plan };
        let (request, end) = Request::new(&Records::new(None), Some(file), &self.exclude, false);
        self.records.close();
        self.worker.act_like_application();
        self.for_proof.completion.get_or_init(|| end);
        self.submit(Request { path: None, ..request });
    }

    pub fn is_complete(&self) -> bool {
        self.for_proof.completion.get().is_some_and(|end| end.wait(Duration::ZERO).is_some())
    }

    pub fn began_at(&self) -> Option<Nanos> {
        let began = self.forced.as_ref()?.began.get()?;
        Some(clock::now().saturating_sub(began.elapsed().as_nanos() as Nanos))
    }

    /// Whether the replay that `force` asks for has ended, with an entry that failed.
    pub fn has_failed(&self) -> bool {
        let tally = self.forced.as_ref().and_then(|forced| forced.end.wait(Duration::ZERO));
        tally.is_some_and(|tally| tally.failed() > 0)
    }

    pub fn current_class(&self) -> Option<String> {
        self.worker.current_class()
    }

    pub fn started_threads(&self) -> Vec<(String, String)> {
        self.for_proof.threads.as_ref().map(|threads| threads.lock().clone()).unwrap_or_default()
    }
}
