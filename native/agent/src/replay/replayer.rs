//! Runs batches of entries on the replay thread, and again whenever a loader arrives that some of them wait for.

use parking_lot::Mutex;
use zinit_protocol::Options;

use super::backlog::Backlog;
use super::cause;
use super::child_threads;
use super::counts::Counts;
use super::inspector::Inspector;
use super::journal::Journal;
use super::loaders::LoaderWatch;
use super::reflection::Reflection;
use super::registry::LoaderRegistry;
use super::worker::Worker;
use crate::hotspot::LoaderObserver;
use crate::jvmti::{Jni, Object, Vm};
use crate::{leak, log};

/// Is told how the replay went that decides whether the application is ready, and how those go that follow a new loader.
pub type OnEnd = Box<dyn Fn(&Counts) + Send + Sync>;

pub struct Replayer {
    pub worker: &'static Worker,
    inspector: Inspector,
    registry: LoaderRegistry,
    backlog: Mutex<Backlog>,
    pub journal: &'static Journal,
    pub on_end: OnEnd,
}

impl Replayer {
    pub fn new(
        vm: Vm,
        options: &Options,
        journal: Journal,
        on_end: OnEnd,
        avoids_jvmti: bool,
    ) -> Self {
        let worker = leak(Worker::new(vm, std::time::Duration::from_nanos(options.force_timeout)));
        let journal = leak(journal);
        Self {
            worker,
            inspector: Inspector::new(vm, avoids_jvmti),
            registry: LoaderRegistry::default(),
            backlog: Backlog::new(options.force_mode, worker, journal).into(),
            journal,
            on_end,
        }
    }

    /// Unless this precedes all classes, finding a custom loader takes a JVMTI environment.
    pub fn watch_loaders(&'static self, precedes_all_classes: bool) {
        self.backlog.lock().loaders.watch_from_start(self.watch(), precedes_all_classes);
    }

    /// Whether the work may be waiting for this very thread: it replays, or a forced class started it.
    pub fn may_wait_for_caller(&self) -> bool {
        self.worker.is_busy()
            && self.inspector.vm.with_jni(child_threads::includes_current_thread) == Some(true)
    }

    fn watch(&'static self) -> LoaderWatch {
        LoaderWatch { observer: self, registry: &self.registry, inspector: &self.inspector }
    }

    pub fn submit(
        &'static self,
        is_for_proof: bool,
        work: impl FnOnce(&mut Backlog, &Reflection<'_>) + Send + 'static,
    ) {
        self.worker.submit(move |jni| {
            self.journal.replayer();
            match Reflection::new(jni, self.watch(), is_for_proof) {
                Ok(reflection) => work(&mut self.backlog.lock(), &reflection),
                Err(thrown) => log::warn(format_args!(
                    "nothing is replayed: {}",
                    cause::describe(jni, thrown).logged
                )),
            }
        });
    }
}

impl LoaderObserver for Replayer {
    fn was_asked(&'static self, jni: Jni<'_>, loader: &Object) {
        self.registry.was_asked(jni, loader);
    }

    fn has_defined(
        &'static self,
        jni: Jni<'_>,
        loader: &Object,
        source: &[u8],
        home: &dyn Fn() -> Option<String>,
    ) {
        if self.registry.has_defined(jni, loader, source, home) {
            self.submit(false, |backlog, reflection| {
                _ = backlog.retry(reflection).inspect(&self.on_end)
            });
        }
    }
}
