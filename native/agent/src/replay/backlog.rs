//! Replays entries, and keeps those whose loader may yet come. Only the replay thread is ever here.

use itertools::Itertools;
use zinit_profile::{LoaderKey, Outcome, escape};

use super::Replay;
use super::dependents::Dependents;
use super::loaders::Loaders;
use super::pass::{Attempt, Pass, Task, is_jdk_name};
use super::reflection::Reflection;
use super::tally::{EntryResult, Tally};
use crate::jvmti::Jni;
use crate::log;

/// How often late loaders are asked for bare names. Some programs make loaders by the thousand.
const MOST_LATE_LOOKUPS: usize = 200_000;
/// Beyond this many, failures are only in the profile and at `log=debug`.
const MOST_FAILURES_SHOWN: u32 = 50;

#[derive(Default)]
pub struct Backlog {
    waiting: Vec<Task>,
    /// Those of entries that are done too, since they keep their loaders from being mistaken for twins.
    keys: Vec<LoaderKey>,
    pub loaders: Loaders,
    dependents: Dependents,
    late_lookups: usize,
}

impl Backlog {
    /// `None` if the JVM began to shut down first.
    pub fn replay(
        &mut self,
        replay: &'static Replay,
        jni: Jni<'_>,
        reflection: &Reflection<'_>,
        tasks: Vec<Task>,
    ) -> Option<Tally> {
        let described =
            tasks.iter().flat_map(|task| [&task.entry.loader, &task.entry.context]).flatten();
        let custom = described.filter(|key| matches!(key, LoaderKey::Custom { .. }));
        self.keys = self.keys.iter().chain(custom).unique().cloned().collect();
        self.late_lookups = 0;
        let entries = tasks.iter().map(|task| &task.entry);
        self.dependents.add(entries.map(|entry| (entry, replay.exclude.matches(&entry.name))));
        self.run(replay, jni, reflection, tasks, Attempt::First)
    }

    pub fn take_up(&mut self, replay: &'static Replay, jni: Jni<'_>, reflection: &Reflection<'_>) {
        replay.sightings.let_arrivals_settle();
        let known = self.loaders.newest();
        self.loaders.take_news(replay, jni, &Vec::from_iter(&self.keys));
        let bare_names = self.waiting.iter().filter(|task| task.asked_up_to.is_some()).count();
        self.late_lookups += bare_names * self.loaders.newer_than(known).len();

        let mut tasks = std::mem::take(&mut self.waiting);
        let is_affordable = self.late_lookups <= MOST_LATE_LOOKUPS;
        let is_watching = replay.sightings.awaits_arrivals();
        tasks.retain(|task| is_watching && (is_affordable || task.asked_up_to.is_none()));
        let tally = self.run(replay, jni, reflection, tasks, Attempt::Later);
        if let Some(tally) = tally.filter(|tally| tally.worked() + tally.failed() > 0) {
            log::info(format_args!("replayed entries whose loader came later: {tally}"));
        }
    }

    fn run(
        &mut self,
        replay: &'static Replay,
        jni: Jni<'_>,
        reflection: &Reflection<'_>,
        tasks: Vec<Task>,
        attempt: Attempt,
    ) -> Option<Tally> {
        let mut tally = Tally::default();
        let Self { loaders, dependents, keys, .. } = self;
        let mut pass = Pass::new(replay, jni, reflection, loaders, dependents, attempt, keys);
        let is_first_try = attempt == Attempt::First;
        for mut task in tasks {
            let result = pass.run(&mut task);
            // Such a result may be that of an initializer which was never started.
            if result.outcome != Outcome::Failed && reflection.must_stop() {
                return None;
            }
            let may_come_later = result.outcome == Outcome::NoLoader
                || (result.outcome == Outcome::NotFound
                    && task.entry.loader.is_none()
                    && !is_jdk_name(&task.entry.name));
            if is_first_try || !may_come_later {
                tally.add(&task.entry.name, &result);
                announce(&task.entry.name, &result, &tally);
                replay.records.outcome(task.number, &result);
            }
            if may_come_later {
                self.waiting.push(task);
            }
        }
        if self.waiting.is_empty() {
            self.loaders.forget(replay, jni);
            (self.waiting, self.keys) = (Vec::new(), Vec::new());
            self.dependents = Dependents::default();
        }
        Some(tally)
    }
}

fn announce(name: &str, result: &EntryResult, tally: &Tally) {
    let (name, cause) = (escape(name), result.cause.as_deref().unwrap_or_default());
    match result.outcome {
        Outcome::Failed if tally.failed() <= MOST_FAILURES_SHOWN => {
            let effect = if result.is_poisoned {
                "is now unusable in this JVM"
            } else {
                "is left to the application"
            };
            log::warn(format_args!("{name} failed and {effect}: {cause}"));
        }
        Outcome::Failed | Outcome::NotFound | Outcome::NoLoader => {
            log::debug(format_args!("{name}: {} {cause}", result.outcome))
        }
        _ => {}
    }
}
