//! Runs batches of entries on the replay thread, and again whenever a loader arrives that some of them wait for.

use parking_lot::Mutex;
use zinit_formats::Action;
use zinit_protocol::Options;

use super::backlog::{Backlog, Setting};
use super::cause;
use super::inspector::Inspector;
use super::journal::Records;
use super::lineage;
use super::loaders::Sources;
use super::reflection::Reflection;
use super::registry::LoaderRegistry;
use super::tally::Tally;
use super::task::Task;
use super::worker::Worker;
use crate::hotspot::LoaderObserver;
use crate::jvmti::{Jni, Object, Vm};
use crate::log;

/// Is told how the replay went that decides whether the application is ready, and how those go that follow a new loader.
pub type OnEnd = Box<dyn Fn(&Tally) + Send + Sync>;

pub struct Replayer {
    vm: Vm,
    mode: Action,
    worker: Worker,
    inspector: Inspector,
    registry: LoaderRegistry,
    backlog: Mutex<Backlog>,
    pub records: Records,
    pub on_end: OnEnd,
}

impl Replayer {
    pub fn new(
        vm: Vm,
        options: &Options,
        records: Records,
        on_end: OnEnd,
        avoids_jvmti: bool,
    ) -> Self {
        Self {
            vm,
            mode: options.force_mode,
            worker: Worker::new(vm, std::time::Duration::from_nanos(options.force_timeout)),
            inspector: Inspector::new(vm, avoids_jvmti),
            registry: LoaderRegistry::default(),
            backlog: Mutex::default(),
            records,
            on_end,
        }
    }

    /// Unless this precedes all classes, finding a custom loader takes a JVMTI environment.
    pub fn watch_loaders(&'static self, precedes_all_classes: bool) {
        self.backlog.lock().loaders.watch_from_start(self.sources(), precedes_all_classes);
    }

    /// `then` gets `None` if the JVM began to shut down first.
    pub fn submit(
        &'static self,
        tasks: Vec<Task>,
        is_for_proof: bool,
        then: impl FnOnce(Option<Tally>) + Send + 'static,
    ) {
        self.on_replay_thread(is_for_proof, move |backlog, setting| {
            then(backlog.replay(setting, tasks))
        });
    }

    pub fn current_class(&self) -> Option<String> {
        self.worker.current_class()
    }

    pub fn is_busy(&self) -> bool {
        self.worker.is_busy()
    }

    /// Whether the work may be waiting for this very thread: it replays, or a forced class started it.
    pub fn may_wait_for_caller(&self) -> bool {
        self.worker.is_busy() && self.vm.with_jni(lineage::includes_current_thread) == Some(true)
    }

    fn sources(&'static self) -> Sources<'static> {
        Sources {
            vm: self.vm,
            observer: self,
            registry: &self.registry,
            inspector: &self.inspector,
        }
    }

    fn on_replay_thread(
        &'static self,
        is_for_proof: bool,
        work: impl FnOnce(&mut Backlog, Setting<'_, '_>) + Send + 'static,
    ) {
        self.worker.submit(move |jni| {
            self.records.replayer();
            match Reflection::new(jni, &self.inspector, &self.registry, is_for_proof) {
                Ok(reflection) => {
                    let (sources, mode, reflection) = (self.sources(), self.mode, &reflection);
                    let (worker, records) = (&self.worker, &self.records);
                    work(
                        &mut self.backlog.lock(),
                        Setting { jni, mode, reflection, sources, worker, records },
                    )
                }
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
            self.on_replay_thread(false, |backlog, setting| {
                _ = backlog.take_up(setting).inspect(&self.on_end)
            });
        }
    }
}
