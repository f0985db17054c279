//! Replay: preparing the classes of a list or plan ahead of load start. `docs/replay.md` has the rules.

mod arrivals;
mod backlog;
mod cause;
mod group;
mod inspector;
mod journal;
mod latch;
mod loaders;
mod matching;
mod pass;
mod primer;
mod ready;
mod source;
mod tally;
mod worker;

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use zinit_profile::{Action, Globs, Options, escape, format_duration};

use crate::agent::Agent;
use crate::jvmti::{Events, Jni, Jvmti, Object, Vm};
use crate::log;
use crate::outputs::WholeFile;
use arrivals::Arrivals;
use backlog::Backlog;
use inspector::Inspector;
use journal::Journal;
use latch::{Latch, Promise, latch};
use pass::Task;
use primer::Primer;
use ready::Ready;
pub use source::Source;
pub use tally::Tally;
use worker::Worker;

pub struct Replay {
    mode: Action,
    exclude: Globs,
    timeout: Duration,
    most_gib_to_walk: i64,
    worker: Worker,
    inspector: Inspector,
    arrivals: Arrivals,
    backlog: Mutex<Backlog>,
    journal: Journal,
    ready: Ready,
    forced: Option<Forced>,
}

/// The replay that `force` asks for.
struct Forced {
    /// Taken when the moment comes.
    job: Mutex<Option<Job>>,
    end: Arc<Latch<Tally>>,
    began: OnceLock<Instant>,
}

struct Job {
    /// `None` if the file could not be read, which has been said.
    path: Option<PathBuf>,
    tasks: Vec<Task>,
    decides_ready: bool,
    promise: Promise<Tally>,
}

/// The answer to a call of the API.
pub enum Report {
    Done(Tally),
    NoAgent,
    Unreadable(String),
    Unfinished,
}

impl Replay {
    /// `source` is what could be read of the file that `force` names.
    pub fn new(
        vm: Vm,
        options: &Options,
        source: Option<Source>,
        ready: Option<WholeFile>,
        avoids_jvmti: bool,
    ) -> Self {
        let timeout = Duration::from_nanos(options.force_timeout);
        let journal = Journal::default();
        let forced = options.force.is_some().then(|| {
            let (job, end) = Job::new(&journal, source, true);
            Forced { job: Mutex::new(Some(job)), end, began: OnceLock::new() }
        });
        Self {
            mode: options.force_mode,
            exclude: options.exclude.clone(),
            timeout,
            most_gib_to_walk: loaders::most_gib_to_walk(
                options.force.as_ref().map(|force| &force.at),
            ),
            worker: Worker::new(vm, timeout),
            inspector: Inspector::new(vm, avoids_jvmti),
            arrivals: Arrivals::default(),
            backlog: Mutex::default(),
            journal,
            ready: Ready::new(ready),
            forced,
        }
    }

    /// Puts the entries in the profile, so that the next list has them even if their moment never comes.
    pub fn record_entries(&self) {
        if let Some(forced) = &self.forced {
            forced.job.lock().iter().for_each(|job| self.journal.entries(&job.tasks));
        }
    }

    /// Begins the replay that `force` asks for. Returns whether this call did so.
    pub fn begin(&'static self) -> bool {
        let Some(forced) = &self.forced else { return false };
        forced.began.get_or_init(Instant::now);
        let job = forced.job.lock().take();
        job.map(|job| self.submit(job)).is_some()
    }

    pub fn has_begun(&self) -> bool {
        self.forced.as_ref().is_some_and(|forced| forced.began.get().is_some())
    }

    /// Holds this thread until that replay has ended, or `forcetimeout` has passed since it began.
    pub fn hold(&self) {
        let Some((forced, began)) =
            self.forced.as_ref().and_then(|forced| Some((forced, forced.began.get()?)))
        else {
            return;
        };
        let rest = self.timeout.saturating_sub(began.elapsed());
        if !rest.is_zero() && forced.end.wait(rest).is_none() {
            self.warn_of_timeout();
        }
    }

    /// Whether the replay that `force` asks for ends within `timeout`.
    pub fn ends_within(&self, timeout: Duration) -> bool {
        let timeout = if self.may_wait_for_caller() { Duration::ZERO } else { timeout };
        self.forced.as_ref().is_some_and(|forced| forced.end.wait(timeout).is_some())
    }

    /// If so, making this thread wait for replay would be a deadlock.
    pub fn may_wait_for_caller(&self) -> bool {
        self.worker.may_wait_for_caller()
    }

    pub fn replay_file(&'static self, path: &Path) -> Report {
        let source = match Source::read(path) {
            Ok(source) => source,
            Err(problem) => {
                log::warn(&problem);
                return Report::Unreadable(problem);
            }
        };
        let can_wait = !self.may_wait_for_caller();
        let (job, end) = Job::new(&self.journal, Some(source), self.forced.is_none());
        self.journal.entries(&job.tasks);
        self.submit(job);
        let tally = can_wait.then(|| {
            end.wait(self.timeout).or_else(|| {
                self.warn_of_timeout();
                None
            })
        });
        tally.flatten().map_or(Report::Unfinished, Report::Done)
    }

    pub fn at_exit(&self) {
        if let Some(class) = self.worker.current_class() {
            log::warn(format_args!("the JVM ended while replay was in {class}"));
        }
    }

    fn warn_of_timeout(&self) {
        let place = self
            .worker
            .current_class()
            .map_or(String::new(), |class| format!(", and is now in {class}"));
        let timeout = format_duration(self.timeout.as_nanos() as u64);
        log::warn(format_args!(
            "replay has not ended within forcetimeout={timeout}{place}: nothing waits for it any longer"
        ));
    }

    fn submit(&'static self, job: Job) {
        self.on_replay_thread(move |jni, primer| {
            let began = Instant::now();
            let first = job.tasks.first().map(|task| escape(&task.entry.name).into_owned());
            let tally = self.backlog.lock().replay(self, jni, primer, job.tasks);
            if let Some(path) = job.path.as_deref().map(Path::display) {
                log::info(format_args!("replayed {path} in {} ms: {tally}", began.elapsed().as_millis()));
                if let Some(first) = first.filter(|_| tally.worked() == 0 && tally.not_found + tally.waiting + tally.failed() > 0) {
                    log::warn(format_args!(
                        "no entry of {path} worked; the first is {first}. Is the file for this application, and forceat late enough?"
                    ));
                }
            }
            if job.decides_ready {
                self.ready.decide(&tally);
            }
            job.promise.keep(tally);
        });
    }

    fn on_replay_thread(
        &'static self,
        work: impl for<'env> FnOnce(Jni<'env>, &Primer<'env>) + Send + 'static,
    ) {
        self.worker.submit(move |jni| {
            self.journal.replayer();
            match Primer::new(jni, &self.inspector) {
                Ok(primer) => work(jni, &primer),
                Err(thrown) => {
                    log::warn(format_args!("nothing is replayed: {}", cause::describe(jni, thrown)))
                }
            }
        });
    }
}

impl Job {
    fn new(
        journal: &Journal,
        source: Option<Source>,
        decides_ready: bool,
    ) -> (Self, Arc<Latch<Tally>>) {
        let (path, entries) = source.map(|source| (source.path, source.entries)).unzip();
        let task = |entry| Task { number: journal.next_number(), entry, asked_up_to: None };
        let (promise, end) = latch();
        (
            Self {
                path,
                tasks: entries.into_iter().flatten().map(task).collect(),
                decides_ready,
                promise,
            },
            end,
        )
    }
}

impl Events for Replay {
    fn class_load(jvmti: Jvmti, jni: Jni<'_>, class: &Object) {
        if let Some(replay) =
            Agent::get().map(Agent::replay).filter(|replay| replay.arrivals.note(jvmti, jni, class))
        {
            replay
                .on_replay_thread(|jni, primer| replay.backlog.lock().take_up(replay, jni, primer));
        }
    }
}
