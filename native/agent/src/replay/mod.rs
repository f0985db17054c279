//! Replay: preparing the classes of a list or plan ahead of load start. `docs/replay.md` has the rules.
//!
//! [`Replay`] hands each [`ReplayFile`] to the one thread of `worker`. There a `pass` goes through the entries: `loaders`
//! and `matching` find each one's class loader among the `sightings`, and `reflection` loads, links or initializes its
//! class. `loader_fields` tells what a loader is and whether it has stopped. Entries without a loader stay in the `backlog`
//! until a new one is sighted. The results go to a [`Tally`] and to the [`Journal`]. `for_proof` has what only `fix` and `verify` ask.

mod backlog;
mod cause;
mod dependents;
mod file;
mod for_proof;
mod group;
mod inspector;
mod journal;
mod latch;
mod loader_fields;
mod loaders;
mod matching;
mod pass;
mod reflection;
mod sightings;
mod tally;
mod worker;

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use zinit_profile::{Action, Globs, Options, escape, format_duration};

use crate::hotspot::LoaderObserver;
use crate::jvmti::{Jni, Object, Vm};
use crate::log;
use backlog::Backlog;
pub use file::ReplayFile;
use for_proof::ForProof;
use inspector::Inspector;
pub use journal::Journal;
use journal::Records;
use latch::{Latch, Promise, latch};
use pass::Task;
use reflection::Reflection;
use sightings::Sightings;
pub use tally::Tally;
use worker::Worker;

/// Is told how the replay went that decides whether the application is ready.
pub type OnEnd = Box<dyn Fn(&Tally) + Send + Sync>;

pub struct Replay {
    mode: Action,
    exclude: Globs,
    timeout: Duration,
    vm: Vm,
    worker: Worker,
    inspector: Inspector,
    sightings: Sightings,
    /// A replay was given up because the JVM began to shut down.
    met_shutdown: AtomicBool,
    backlog: Mutex<Backlog>,
    records: Records,
    on_end: OnEnd,
    forced: Option<Forced>,
    for_proof: ForProof,
}

/// The replay that `force` asks for.
struct Forced {
    /// Taken when the moment comes.
    request: Mutex<Option<Request>>,
    end: Arc<Latch<Tally>>,
    began: OnceLock<Instant>,
}

struct Request {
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
    /// `file` is what could be read of the file that `force` names.
    pub fn new(
        vm: Vm,
        options: &Options,
        file: Option<ReplayFile>,
        on_end: OnEnd,
        journal: Option<&'static dyn Journal>,
        avoids_jvmti: bool,
    ) -> Self {
        let timeout = Duration::from_nanos(options.force_timeout);
        let records = Records::new(journal);
        let forced = options.force.is_some().then(|| {
            let (request, end) = Request::new(&records, file, &options.exclude, true);
            Forced { request: Mutex::new(Some(request)), end, began: OnceLock::new() }
        });
        Self {
            mode: options.force_mode,
            exclude: options.exclude.clone(),
            timeout,
            vm,
            worker: Worker::new(vm, timeout),
            inspector: Inspector::new(vm, avoids_jvmti),
            sightings: Sightings::default(),
            met_shutdown: false.into(),
            backlog: Mutex::default(),
            records,
            on_end,
            forced,
            for_proof: ForProof::new(options.proof.is_some()),
        }
    }

    /// Puts the entries in the profile, so that the next list has them even if their moment never comes.
    pub fn record_entries(&self) {
        if let Some(forced) = &self.forced {
            forced.request.lock().iter().for_each(|request| self.records.entries(&request.tasks));
        }
    }

    /// Unless this precedes all classes, finding a custom loader takes a JVMTI environment.
    pub fn watch_loaders(&'static self, precedes_all_classes: bool) {
        let Some(forced) = &self.forced else { return };
        let request = forced.request.lock();
        if request.iter().flat_map(|request| &request.tasks).any(Task::may_need_custom_loader) {
            self.backlog.lock().loaders.watch_from_start(self, precedes_all_classes);
        }
    }

    /// Begins the replay that `force` asks for. Returns whether this call did so.
    pub fn begin(&'static self) -> bool {
        let Some(forced) = &self.forced else { return false };
        forced.began.get_or_init(Instant::now);
        let request = forced.request.lock().take();
        request.map(|request| self.submit(request)).is_some()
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
        let file = match ReplayFile::read(path) {
            Ok(file) => file,
            Err(problem) => {
                log::warn(&problem);
                return Report::Unreadable(problem);
            }
        };
        let can_wait = !self.may_wait_for_caller();
        let (request, end) =
            Request::new(&self.records, Some(file), &self.exclude, self.forced.is_none());
        self.records.entries(&request.tasks);
        self.submit(request);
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
        if self.met_shutdown.load(Ordering::SeqCst) {
            return;
        }
        let place = self
            .worker
            .current_class()
            .map_or(String::new(), |class| format!(", and is now in {class}"));
        let timeout = format_duration(self.timeout.as_nanos() as u64);
        log::warn(format_args!(
            "replay has not ended within forcetimeout={timeout}{place}: nothing waits for it any longer"
        ));
    }

    fn submit(&'static self, request: Request) {
        self.on_replay_thread(move |jni, reflection| {
            let began = Instant::now();
            let first = request.tasks.first().map(|task| escape(&task.entry.name).into_owned());
            let Some(tally) = self.backlog.lock().replay(self, jni, reflection, request.tasks) else {
                self.met_shutdown.store(true, Ordering::SeqCst);
                return log::info("replay ends unfinished, since the JVM is shutting down");
            };
            if let Some(path) = request.path.as_deref().map(Path::display) {
                log::info(format_args!("replayed {path} in {} ms: {tally}", began.elapsed().as_millis()));
                if let Some(first) = first.filter(|_| tally.worked() == 0 && tally.not_found + tally.waiting + tally.failed() > 0) {
                    log::warn(format_args!(
                        "no entry of {path} worked; the first is {first}. Is the file for this application, and forceat late enough?"
                    ));
                }
            }
            if request.decides_ready {
                (self.on_end)(&tally);
            }
            request.promise.keep(tally);
        });
    }

    fn on_replay_thread(
        &'static self,
        work: impl for<'env> FnOnce(Jni<'env>, &Reflection<'env>) + Send + 'static,
    ) {
        self.worker.submit(move |jni| {
            self.records.replayer();
            let heeds_shutdown = !self.for_proof.is_completing();
            match Reflection::new(jni, &self.inspector, &self.sightings, heeds_shutdown) {
                Ok(reflection) => work(jni, &reflection),
                Err(thrown) => {
                    log::warn(format_args!("nothing is replayed: {}", cause::describe(jni, thrown)))
                }
            }
        });
    }
}

impl Request {
    fn new(
        records: &Records,
        file: Option<ReplayFile>,
        exclude: &Globs,
        decides_ready: bool,
    ) -> (Self, Arc<Latch<Tally>>) {
        let (path, entries) =
            file.map(|file| (file.path.clone(), file.into_entries(exclude))).unzip();
        let task = |(entry, is_excluded)| Task {
            number: records.next_number(),
            entry,
            is_excluded,
            asked_up_to: None,
        };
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

impl LoaderObserver for Replay {
    fn was_asked(&'static self, jni: Jni<'_>, loader: &Object) {
        self.sightings.was_asked(jni, loader);
    }

    fn has_defined(
        &'static self,
        jni: Jni<'_>,
        loader: &Object,
        source: &[u8],
        domain: Option<&Object>,
    ) {
        if self.sightings.has_defined(jni, loader, source, domain) {
            self.on_replay_thread(move |jni, reflection| {
                self.backlog.lock().take_up(self, jni, reflection)
            });
        }
    }
}
