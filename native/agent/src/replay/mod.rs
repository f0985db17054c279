//! Replay: preparing the classes of a list or plan ahead of load start. `docs/replay.md` has the rules.
//!
//! [`Replay`] makes a `task` of each entry of a [`ReplayFile`], and the `replayer` takes those to the one thread of `worker`.
//! There a `pass` goes through them: the `finder` picks each one's class loader among the `loaders`, and `reflection` loads,
//! links or initializes its class. A proven entry is initialized only if its `seals` hold. Entries without a loader stay in
//! the `backlog` until the loader `registry` has a new one. The results go to the [`Counts`] and to the [`Journal`].

mod backlog;
mod cause;
mod child_threads;
mod counts;
mod definers;
mod dependents;
mod file;
mod finder;
mod group;
mod inspector;
mod journal;
mod latch;
mod loader_fields;
mod loaders;
mod matching;
mod pass;
mod reflection;
mod registry;
mod replayer;
mod seals;
mod staleness;
mod task;
mod worker;

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use zinit_formats::{Globs, Nanos, Plan, format_duration};
use zinit_protocol::Options;

use crate::jvmti::Vm;
use crate::{clock, log};
pub use counts::Counts;
pub use file::ReplayFile;
pub use journal::{Journal, Note};
use latch::{Latch, Promise, latch};
use replayer::{OnEnd, Replayer};
use staleness::Staleness;
use task::Task;

pub struct Replay {
    replayer: Replayer,
    exclude: Globs,
    timeout: Duration,
    /// A replay was given up because the JVM began to shut down.
    met_shutdown: AtomicBool,
    staleness: Staleness,
    forced: Option<Forced>,
}

/// The replay that `force` asks for.
struct Forced {
    /// Taken when the moment comes.
    request: Mutex<Option<Request>>,
    end: Arc<Latch<Counts>>,
    began: OnceLock<Instant>,
    /// Why its file could not be read.
    trouble: Option<String>,
    /// Unlike the counts at its end, these follow the loaders that come later.
    counts: Arc<Mutex<Counts>>,
}

struct Request {
    /// `None` if the file could not be read, which has been said.
    path: Option<PathBuf>,
    tasks: Vec<Task>,
    counts: Arc<Mutex<Counts>>,
    decides_ready: bool,
    is_for_proof: bool,
    promise: Promise<Counts>,
}

/// The answer to a call of the API.
pub enum Reply {
    Done(Counts),
    NoAgent,
    /// The agent has no `force`.
    NotAsked,
    Unreadable(String),
    Unfinished,
}

impl Replay {
    /// `file` is the one that `force` names, or why it could not be read.
    pub fn new(
        vm: Vm,
        options: &Options,
        file: Option<Result<ReplayFile, String>>,
        on_end: OnEnd,
        journal: Journal,
        avoids_jvmti: bool,
    ) -> Self {
        let timeout = Duration::from_nanos(options.force_timeout);
        let forced = file.map(|file| {
            let trouble = file.as_ref().err().cloned();
            let (request, end) = Request::new(&journal, file.ok(), &options.exclude, true);
            let counts = request.counts.clone();
            Forced {
                request: Mutex::new(Some(request)),
                end,
                began: OnceLock::new(),
                trouble,
                counts,
            }
        });
        Self {
            replayer: Replayer::new(vm, options, journal, on_end, avoids_jvmti),
            exclude: options.exclude.clone(),
            timeout,
            met_shutdown: false.into(),
            staleness: Staleness::default(),
            forced,
        }
    }

    /// Puts the entries in the profile, so that the next list has them even if their moment never comes.
    pub fn record_entries(&self) {
        let Some(forced) = &self.forced else { return };
        forced.request.lock().iter().for_each(|it| self.replayer.journal.entries(&it.tasks));
    }

    pub fn watch_loaders(&'static self, precedes_all_classes: bool) {
        let Some(forced) = &self.forced else { return };
        let request = forced.request.lock();
        if request.iter().flat_map(|request| &request.tasks).any(Task::may_need_custom_loader) {
            self.replayer.watch_loaders(precedes_all_classes);
        }
    }

    /// Begins the replay that `force` asks for. Returns whether this call did so.
    pub fn begin(&'static self) -> bool {
        let Some(forced) = &self.forced else { return false };
        let began = *forced.began.get_or_init(Instant::now);
        let request = forced.request.lock().take();
        request.map(|request| self.submit(request, began)).is_some()
    }

    /// Blocks this thread until that replay has ended, or `forcetimeout` has passed since it began.
    pub fn block_caller(&self) {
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
        self.replayer.may_wait_for_caller()
    }

    pub fn replay_file(&'static self, path: &Path) -> Reply {
        let file = match ReplayFile::read(path) {
            Ok(file) => file,
            Err(problem) => {
                log::warn(&problem);
                return Reply::Unreadable(problem);
            }
        };
        let can_wait = !self.may_wait_for_caller();
        let (request, end) =
            Request::new(self.replayer.journal, Some(file), &self.exclude, self.forced.is_none());
        self.replayer.journal.entries(&request.tasks);
        self.submit(request, Instant::now());
        let counts = can_wait.then(|| {
            end.wait(self.timeout).or_else(|| {
                self.warn_of_timeout();
                None
            })
        });
        counts.flatten().map_or(Reply::Unfinished, Reply::Done)
    }

    /// For the proof. It says nothing, and waits for `forcetimeout` at most.
    pub fn replay_plan(&'static self, plan: Plan) {
        let file = ReplayFile { path: PathBuf::new(), plan };
        let (request, end) = Request::new(self.replayer.journal, Some(file), &self.exclude, false);
        self.submit(Request { path: None, is_for_proof: true, ..request }, Instant::now());
        end.wait(self.timeout);
    }

    /// When the replay that `force` asks for began.
    pub fn began_at(&self) -> Option<Nanos> {
        let began = self.forced.as_ref()?.began.get()?;
        Some(clock::now().saturating_sub(began.elapsed().as_nanos() as Nanos))
    }

    /// What has become of it by now.
    pub fn forced(&self) -> Reply {
        let Some(forced) = &self.forced else { return Reply::NotAsked };
        match (&forced.trouble, forced.end.wait(Duration::ZERO)) {
            (Some(trouble), _) => Reply::Unreadable(trouble.clone()),
            (None, Some(end)) => {
                Reply::Done(Counts { duration: end.duration, ..forced.counts.lock().clone() })
            }
            (None, None) => Reply::Unfinished,
        }
    }

    pub fn at_exit(&self) {
        self.staleness.judge();
        if let Some(class) = self.replayer.worker.current_class() {
            log::warn(format_args!("the JVM ended while replay was in {class}"));
        }
    }

    fn warn_of_timeout(&self) {
        if self.met_shutdown.load(Ordering::SeqCst) {
            return;
        }
        let place = self
            .replayer
            .worker
            .current_class()
            .map_or(String::new(), |class| format!(", and is now in {class}"));
        let timeout = format_duration(self.timeout.as_nanos() as u64);
        log::warn(format_args!(
            "replay has not ended within forcetimeout={timeout}{place}: nothing waits for it any longer, and it only links the rest"
        ));
    }

    fn submit(&'static self, request: Request, began: Instant) {
        let Request {
            path,
            mut tasks,
            counts: running_counts,
            decides_ready,
            is_for_proof,
            promise,
        } = request;
        tasks.iter_mut().for_each(|task| task.deadline = began.checked_add(self.timeout));
        self.replayer.submit(is_for_proof, move |backlog, reflection| {
            let Some(counts) = backlog.replay(reflection, tasks) else {
                self.met_shutdown.store(true, Ordering::SeqCst);
                return log::info("replay ends unfinished, since the JVM is shutting down");
            };
            if let Some(path) = path {
                let (name, millis) = (path.display(), counts.duration.as_millis());
                log::info(format_args!("replayed {name} in {millis} ms: {counts}"));
                self.staleness.watch(path, running_counts, || self.replayer.worker.is_busy());
            }
            if decides_ready {
                (self.replayer.on_end)(&counts);
            }
            promise.keep(counts);
        });
    }
}

impl Request {
    fn new(
        journal: &Journal,
        file: Option<ReplayFile>,
        exclude: &Globs,
        decides_ready: bool,
    ) -> (Self, Arc<Latch<Counts>>) {
        let (path, entries) =
            file.map(|file| (file.path.clone(), file.into_entries(exclude))).unzip();
        let counts = Arc::<Mutex<Counts>>::default();
        let task = |(entry, is_excluded)| {
            Task::new(journal.next_number(), entry, is_excluded, counts.clone())
        };
        let tasks = entries.into_iter().flatten().map(task).collect();
        let (promise, end) = latch();
        (Self { path, tasks, counts, decides_ready, is_for_proof: false, promise }, end)
    }
}
