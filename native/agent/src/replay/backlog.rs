//! Replays entries, and keeps those whose loader may yet come. Only the replay thread is ever here.

use std::time::Instant;

use itertools::Itertools;
use zinit_formats::{Action, LoaderKey, Outcome, escape};

use super::counts::{Counts, EntryResult};
use super::dependents::Dependents;
use super::finder::{Attempt, Finder};
use super::journal::Journal;
use super::loaders::Loaders;
use super::pass::Pass;
use super::reflection::Reflection;
use super::seals::Seals;
use super::task::Task;
use super::worker::Worker;
use crate::{definitions, log};

/// How often late loaders are asked for bare names. Some programs make loaders by the thousand.
const MOST_LATE_LOOKUPS: usize = 200_000;
/// Beyond this many, failures are only in the profile and at `log=debug`.
const MOST_FAILURES_SHOWN: u32 = 50;

pub struct Backlog {
    mode: Action,
    worker: &'static Worker,
    journal: &'static Journal,
    waiting: Vec<Task>,
    /// Those of entries that are done too, since they keep their loaders from being mistaken for twins.
    keys: Vec<LoaderKey>,
    pub loaders: Loaders,
    dependents: Dependents,
    late_lookups: usize,
}

impl Backlog {
    pub fn new(mode: Action, worker: &'static Worker, journal: &'static Journal) -> Self {
        let (waiting, keys, loaders, dependents, late_lookups) = Default::default();
        Self { mode, worker, journal, waiting, keys, loaders, dependents, late_lookups }
    }

    /// `None` if the JVM began to shut down first.
    pub fn replay(&mut self, reflection: &Reflection<'_>, tasks: Vec<Task>) -> Option<Counts> {
        let described =
            tasks.iter().flat_map(|task| [&task.entry.loader, &task.entry.context]).flatten();
        let custom = described.filter(|key| matches!(key, LoaderKey::Custom { .. }));
        self.keys = self.keys.iter().chain(custom).unique().cloned().collect();
        self.late_lookups = 0;
        self.dependents.add(tasks.iter().map(|task| (&task.entry, task.is_excluded)));
        self.run(reflection, tasks, Attempt::First)
    }

    /// Returns the counts of the entries whose loader has come, if any has.
    pub fn retry(&mut self, reflection: &Reflection<'_>) -> Option<Counts> {
        let Reflection { watch, jni, .. } = *reflection;
        watch.registry.let_arrivals_settle();
        let known = self.loaders.newest();
        self.loaders.take_updates(watch, jni, &Vec::from_iter(&self.keys));
        let bare_names = self.waiting.iter().filter(|task| task.asked_up_to.is_some()).count();
        self.late_lookups += bare_names * self.loaders.newer_than(known).len();

        let mut tasks = std::mem::take(&mut self.waiting);
        let is_affordable = self.late_lookups <= MOST_LATE_LOOKUPS;
        let is_watching = watch.registry.awaits_arrivals();
        tasks.retain(|task| is_watching && (is_affordable || task.asked_up_to.is_none()));
        let counts = self.run(reflection, tasks, Attempt::Later);
        let counts = counts.filter(|counts| counts.worked() + counts.failed() > 0)?;
        log::info(format_args!("replayed entries whose loader came later: {counts}"));
        Some(counts)
    }

    fn run(
        &mut self,
        reflection: &Reflection<'_>,
        tasks: Vec<Task>,
        attempt: Attempt,
    ) -> Option<Counts> {
        let (began, mut counts) = (Instant::now(), Counts::default());
        let mut pass = Pass {
            mode: self.mode,
            reflection,
            finder: Finder::new(reflection, &mut self.loaders, attempt, &self.keys),
            dependents: &mut self.dependents,
            seals: Seals::new(reflection, tasks.iter().map(|task| &task.entry)),
            deadline: None,
        };
        for mut task in tasks {
            self.worker.now_in(Some(&task.entry.name));
            let result = definitions::for_entry(task.entry.name.clone(), || pass.run(&mut task));
            self.worker.now_in(None);
            // Such a result may be that of an initializer which was never started.
            if result.outcome != Outcome::Failed && reflection.must_stop() {
                return None;
            }
            let may_come_later = result.may_come_later;
            if attempt == Attempt::First || !may_come_later {
                counts.add(&task.entry, &result);
                announce(&task.entry.name, &result, &counts);
                self.journal.outcome(task.number, &result);
                task.count(result);
            }
            if may_come_later {
                self.waiting.push(task);
            }
        }
        drop(pass);
        if self.waiting.is_empty() {
            self.loaders.forget(reflection.watch, reflection.jni);
            (self.waiting, self.keys) = (Vec::new(), Vec::new());
            self.dependents = Dependents::default();
        }
        Some(Counts { duration: began.elapsed(), ..counts })
    }
}

fn announce(name: &str, result: &EntryResult, counts: &Counts) {
    let cause = result.logged_cause.as_deref().or(result.cause.as_deref());
    let (name, cause) = (escape(name), cause.unwrap_or_default());
    match result.outcome {
        Outcome::Failed if counts.failed() <= MOST_FAILURES_SHOWN => {
            let effect = if result.is_erroneous {
                "is now unusable in this JVM"
            } else {
                "is left to the application"
            };
            log::warn(format_args!("{name} failed and {effect}: {cause}"));
        }
        Outcome::Failed | Outcome::NotFound | Outcome::NoLoader => {
            log::debug(format_args!("{name}: {} {cause}", result.outcome))
        }
        Outcome::Linked if result.mismatch.is_some() => {
            log::debug(format_args!("{name} is only linked, since {cause}"))
        }
        Outcome::Initialized | Outcome::Linked | Outcome::AlreadyDone | Outcome::Excluded => {}
    }
}
