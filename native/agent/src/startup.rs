//! The way from the moment `forceat` to ready. [`Startup::advance`] has all of it, in order.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{OnceLock, mpsc};
use std::time::Duration;

use zinit_formats::{Nanos, Record, WarmupEnd, WarmupRun};
use zinit_protocol::Options;

use crate::cache::Cache;
use crate::clock;
use crate::control::ControlChannel;
use crate::jvmti::Vm;
use crate::outputs::{Ownership, Ready};
use crate::quickstart::Quickstart;
use crate::record::Recorder;
use crate::replay::{Counts, Replay};
use crate::warmup::{Coordinator, Warmup};

/// A thread that attaches to an exiting JVM never returns.
const LONGEST_ATTACH: Duration = Duration::from_secs(1);

/// What is told of start-up's progress.
pub struct Observers {
    pub ready: &'static Ready,
    pub ownership: &'static Ownership,
    pub recorder: Option<&'static Recorder>,
    pub control: Option<&'static ControlChannel>,
    pub cache: Option<&'static Cache>,
    pub quickstart: Option<&'static Quickstart>,
}

/// What does the work. Each has threads of its own, from which it reports its end as a [`Step`].
#[derive(Clone, Copy)]
pub struct Workers {
    pub replay: &'static Replay,
    pub warmup: Option<&'static Warmup>,
}

pub enum Step<'a> {
    Moment,
    /// Comes again whenever entries have worked whose loader came later.
    Replayed(&'a Counts),
    WarmedUp(WarmupRun),
}

pub struct Startup {
    vm: Vm,
    options: Options,
    observers: Observers,
    workers: OnceLock<Workers>,
    has_moment_come: AtomicBool,
    ended_at: OnceLock<Nanos>,
}

impl Startup {
    pub fn new(vm: Vm, options: Options, observers: Observers) -> Self {
        Self {
            vm,
            options,
            observers,
            workers: OnceLock::new(),
            has_moment_come: false.into(),
            ended_at: OnceLock::new(),
        }
    }

    /// Must precede the first step. The workers are made after `self`, since they report to it.
    pub fn set_workers(&self, workers: Workers) {
        let _ = self.workers.set(workers);
    }

    /// Never waits for a worker.
    pub fn advance(&self, step: Step<'_>) {
        let Observers { ready, recorder, quickstart, .. } = self.observers;
        let Workers { replay, warmup } = self.workers();
        let is_forced = self.options.force.is_some();
        match step {
            Step::Moment => {
                if warmup.is_none() {
                    quickstart.inspect(|it| it.service_is_ready());
                }
                if is_forced {
                    recorder.inspect(|recorder| recorder.begin_before_replay());
                    replay.begin();
                } else if let Some(warmup) = warmup {
                    warmup.begin();
                } else if self.options.has_forceat {
                    self.ended_at.get_or_init(clock::now);
                    ready.announce();
                }
            }
            Step::Replayed(counts) => {
                if counts.erroneous > 0 {
                    ready.withhold("replay has left a class unusable");
                }
                match warmup {
                    Some(warmup) if is_forced => warmup.begin(),
                    // A replay through the API. Warm-up still waits for its moment.
                    Some(_) => {}
                    None => {
                        self.ended_at.get_or_init(clock::now);
                        ready.announce();
                    }
                }
            }
            Step::WarmedUp(run) => {
                recorder.inspect(|recorder| recorder.note(Record::Warmup(run)));
                quickstart.inspect(|it| it.service_is_ready());
                if run.ending == WarmupEnd::Shutdown {
                    return;
                }
                if self.options.load_start_follows_warmup() {
                    self.mark_load_start();
                }
                self.ended_at.get_or_init(clock::now);
                if self.options.strict && (run.ending != WarmupEnd::Done || run.failures > 0) {
                    return ready.withhold("warm-up did not succeed, and strict=true");
                }
                ready.announce();
            }
        }
    }

    /// For the moment `forceat`. Returns whether this call was the first.
    pub fn begin(&self) -> bool {
        let is_first = !self.has_moment_come.swap(true, Ordering::SeqCst);
        // Also for a thread that comes second, which must find replay under way before it can be held.
        self.advance(Step::Moment);
        is_first
    }

    pub fn has_begun(&self) -> bool {
        self.has_moment_come.load(Ordering::SeqCst)
    }

    /// Whether it has begun, and has no class left to replay. Warm-up has then taken over, if there is one.
    pub fn has_replayed(&self) -> bool {
        match self.options.force {
            Some(_) => self.workers().replay.ends_within(Duration::ZERO),
            None => self.has_begun(),
        }
    }

    /// Returns whether now was taken as load start.
    pub fn mark_load_start(&self) -> bool {
        let Observers { recorder, control, .. } = self.observers;
        let Some(recorder) = recorder else { return false };
        let is_marked = recorder.mark_load_start();
        if recorder.is_deferred() {
            self.note_cache();
        }
        control.inspect(|control| control.saw_load_start());
        is_marked
    }

    /// When replay and warm-up had both ended, well or not.
    pub fn ended_at(&self) -> Option<Nanos> {
        self.ended_at.get().copied()
    }

    /// Whether a file or a port waits for an event to show that this JVM is the service.
    pub fn awaits_event(&self) -> bool {
        let ownership = self.observers.ownership;
        ownership.has_undecided_names()
            || (!ownership.is_service() && self.options.ready_port.is_some())
    }

    /// For that event: the JVM listens, calls the API, or sees the file of its moment appear.
    pub fn confirm(&self) {
        self.observers.ownership.confirm();
        self.observers.ready.tell_if_due();
    }

    pub fn note_cache(&self) {
        let Observers { recorder, cache, .. } = self.observers;
        if cache.is_some_and(|cache| cache.trouble().is_none()) {
            recorder.inspect(|recorder| recorder.note(Record::Cached));
        }
    }

    fn workers(&self) -> Workers {
        *self.workers.get().expect("workers before the first step")
    }
}

impl Coordinator for Startup {
    fn may_be_helper(&self) -> bool {
        !self.observers.ownership.is_service()
    }

    /// Only a thread of the JVM's can tell. It lives for this question alone, since an exit waits a while for those.
    fn is_shutting_down(&self) -> bool {
        let (reply, answer) = mpsc::channel();
        let _ = self.vm.spawn_daemon(c"zinit-ready", None, move |jni| {
            let _ = reply.send(jni.shutdown_has_begun());
        });
        answer.recv_timeout(LONGEST_ATTACH).unwrap_or(false)
    }

    fn ended(&self, run: WarmupRun) {
        self.advance(Step::WarmedUp(run));
    }
}
