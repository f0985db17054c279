//! Replays entries, and keeps those whose loader may yet come. Only the replay thread is ever here.

use itertools::Itertools;
use zinit_profile::{LoaderKey, Outcome, escape};

use super::Replay;
use super::dependents::Dependents;
use super::loaders::{Loaders, Tools};
use super::pass::{Pass, Search, Task, is_jdk_name};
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
    loaders: Loaders,
    dependents: Dependents,
    late_lookups: usize,
}

impl Backlog {
    pub fn replay(
        &mut self,
        replay: &Replay,
        jni: Jni<'_>,
        reflection: &Reflection<'_>,
        tasks: Vec<Task>,
    ) -> Tally {
        let described =
            tasks.iter().flat_map(|task| [&task.entry.loader, &task.entry.context]).flatten();
        let custom = described.filter(|key| matches!(key, LoaderKey::Custom { .. }));
        self.keys = self.keys.iter().chain(custom).unique().cloned().collect();
        self.late_lookups = 0;
        let entries = tasks.iter().map(|task| &task.entry);
        self.dependents.add(entries.map(|entry| (entry, replay.exclude.matches(&entry.name))));
        self.run(replay, jni, reflection, tasks, Search::NotBegun)
    }

    pub fn take_up(&mut self, replay: &Replay, jni: Jni<'_>, reflection: &Reflection<'_>) {
        let Some(jvmti) = replay.inspector.jvmti_so_far() else { return };
        let known = self.loaders.newest();
        for first_class in replay.arrivals.take_when_quiet() {
            if let Some(class) = first_class.upgrade(jni) {
                self.loaders.add_definer(Tools { jni, jvmti, reflection }, &class, true);
            }
            first_class.release(jni);
        }
        self.loaders.prune(jni);
        let bare_names = self.waiting.iter().filter(|task| task.asked_up_to.is_some()).count();
        self.late_lookups += bare_names * self.loaders.newer_than(known).len();

        let mut tasks = std::mem::take(&mut self.waiting);
        let is_affordable = self.late_lookups <= MOST_LATE_LOOKUPS;
        let is_watching = replay.arrivals.is_watching();
        tasks.retain(|task| is_watching && (is_affordable || task.asked_up_to.is_none()));
        let tally = self.run(replay, jni, reflection, tasks, Search::Exhausted);
        if tally.worked() + tally.failed() > 0 {
            log::info(format_args!("replayed entries whose loader came later: {tally}"));
        }
    }

    fn run(
        &mut self,
        replay: &Replay,
        jni: Jni<'_>,
        reflection: &Reflection<'_>,
        tasks: Vec<Task>,
        search: Search,
    ) -> Tally {
        let mut tally = Tally::default();
        let mut pass = Pass::new(
            replay,
            jni,
            reflection,
            &mut self.loaders,
            &mut self.dependents,
            search,
            &self.keys,
        );
        let is_first_try = search == Search::NotBegun;
        for mut task in tasks {
            let result = pass.run(&mut task);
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
        if let Some(jvmti) = replay.inspector.jvmti_so_far().filter(|_| self.waiting.is_empty()) {
            replay.arrivals.stop(jvmti, jni);
            self.loaders.forget(Tools { jni, jvmti, reflection });
            (self.waiting, self.keys) = (Vec::new(), Vec::new());
        }
        if self.waiting.is_empty() {
            self.dependents = Dependents::default();
        }
        tally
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
