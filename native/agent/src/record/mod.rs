//! The recorder. Application threads stamp events and queue them; one thread of ours does the rest.

mod callbacks;
mod classes;
mod jit;
mod lists;
mod loaders;
mod queue;
mod sink;
mod sources;
mod stack;
mod sweep;
mod threads;
mod tracker;
mod writer;

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use parking_lot::Mutex;
use zinit_profile::{Engine, Nanos, Options, Record};

use crate::jvmti::{Jni, Jvmti, Vm};
use crate::outputs::{StreamedFile, WholeFile};
use crate::{clock, log};
pub use callbacks::class_began;
use lists::Lists;
pub use queue::{Subject, began, ended, spanned};
use sink::Sink;
pub use sources::Sources;
use writer::{Request, Writer};

/// The longest that an application thread waits for ours, which a dead disk could hold for ever.
const PATIENCE: Duration = Duration::from_secs(5);

pub struct Settings {
    pub options: Options,
    pub profile: Option<StreamedFile>,
    pub list: Option<WholeFile>,
    pub plan: Option<WholeFile>,
    pub attached_at: Option<Nanos>,
    /// Load start, if it is known ahead. Otherwise it waits for [`Recorder::mark_load_start`].
    pub load_start: Option<Nanos>,
}

pub struct Recorder {
    vm: Vm,
    jvmti: Jvmti,
    requests: Sender<Request>,
    unstarted: Mutex<Option<Unstarted>>,
}

/// What the writer takes over when the VM is up.
struct Unstarted {
    options: Options,
    sink: Sink,
    lists: Lists,
    attached_at: Option<Nanos>,
    load_start: Option<Nanos>,
    requests: Receiver<Request>,
}

impl Recorder {
    /// Writes the profile's header and begins to queue events.
    pub fn new(vm: Vm, settings: Settings) -> Result<Self, String> {
        let Settings { options, profile, list, plan, attached_at, load_start } = settings;
        let jvmti = vm.new_jvmti().ok_or("this JVM has no JVMTI")?;
        let sink = Sink::new(jvmti, profile, &options, attached_at, load_start);
        callbacks::enable(jvmti, options.stacks)
            .map_err(|error| format!("the JVM refuses class events ({error})"))?;
        if options.jit {
            jit::enable(jvmti);
        }
        let lists = Lists::new(list, plan, &options);
        let (sender, requests) = mpsc::channel();
        let unstarted = Unstarted { options, sink, lists, attached_at, load_start, requests };
        Ok(Self { vm, jvmti, requests: sender, unstarted: Mutex::new(Some(unstarted)) })
    }

    pub fn start(&self, jni: Jni<'_>, engine: Engine) {
        let Some(unstarted) = self.unstarted.lock().take() else { return };
        let (jvmti, is_attach) = (self.jvmti, unstarted.attached_at.is_some());
        // However the thread ends, or fails to begin, events must not pile up behind it.
        let stop = StopOnDrop(jvmti);
        let run = move |jni: Jni<'_>| {
            let _stop = stop;
            Writer::new(jvmti, jni, engine, unstarted).run();
        };
        match self.vm.spawn_daemon(c"zinit-recorder", jvmti.system_thread_group(jni), run) {
            Ok(thread) => queue::set_consumer(thread),
            Err(error) => {
                log::warn(format_args!("nothing is recorded: cannot start a thread: {error}"))
            }
        }
        if is_attach {
            // Once the attach has returned, no class may be taken for one from before it.
            self.ask(Request::CatchUp);
        }
    }

    /// Adds a record of replay's to the profile. Never blocks, and is never lost to a full queue.
    pub fn note(&self, record: Record<'static>) {
        let _ = self.requests.send(Request::Note(record));
    }

    /// Makes now the load start. False if one was marked before, or the window has closed.
    pub fn mark_load_start(&self) -> bool {
        let asked_at = clock::now();
        self.ask(|reply| Request::Mark { asked_at, reply })
    }

    /// Flushes the profile, and writes the list and plan as they stand. False if nothing was written.
    pub fn dump(&self) -> bool {
        self.ask(Request::Dump)
    }

    /// Ends the profile, and writes the list and plan for the last time.
    pub fn finish(&self) {
        self.ask(Request::Finish);
    }

    fn ask(&self, request: impl FnOnce(Sender<bool>) -> Request) -> bool {
        let (reply, answer) = mpsc::channel();
        let is_sent = self.unstarted.lock().is_none() && self.requests.send(request(reply)).is_ok();
        queue::wake_consumer();
        is_sent && answer.recv_timeout(PATIENCE).unwrap_or(false)
    }
}

struct StopOnDrop(Jvmti);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        queue::close();
        callbacks::disable(self.0);
        jit::disable(self.0);
        crate::engine::stop();
    }
}
