//! The recorder: one thread of ours that turns the queue's events into a profile, a list and a plan.
//!
//! [`Recorder`] is the handle through which other threads ask things of that `thread`. The `tracker` does the work. It
//! keeps its knowledge in `classes`, `loaders`, `sources` and `threads`, polls classes by the schedule of `sweep`, and asks about
//! them through the trait in `jvm`. Its records go to the `sink`, from whose model `lists` are made.

mod classes;
mod jvm;
mod lists;
mod live_jvm;
mod loaders;
#[cfg(test)]
mod scripted_jvm;
mod sink;
mod sources;
mod sweep;
mod thread;
mod threads;
mod tracker;

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use parking_lot::Mutex;
use zinit_profile::{Boundaries, Nanos, Options, Process, Record};

use crate::engine::Capture;
use crate::events::Queue;
use crate::jvmti::{Jni, Jvmti, Vm};
use crate::os::process;
use crate::outputs::{StreamedFile, WholeFile};
use crate::{clock, log};
use lists::Lists;
use sink::Sink;
use thread::{RecorderThread, Request};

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
    queue: &'static Queue,
    capture: Capture,
    requests: Sender<Request>,
    unstarted: Mutex<Option<Unstarted>>,
}

/// What the recorder takes over when the VM is up.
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
        let sink = Sink::new(describe_process(jvmti), profile, &options, attached_at, load_start);
        static QUEUE: Queue = Queue::new();
        let queue = &QUEUE;
        let capture = Capture::prepare(vm, jvmti, queue, &options)?;
        if let Some(load_start) = load_start {
            capture.set_window(Boundaries { load_start, window: options.window });
        }
        let lists = Lists::new(list, plan, &options);
        let (sender, requests) = mpsc::channel();
        let unstarted = Unstarted { options, sink, lists, attached_at, load_start, requests };
        Ok(Self {
            vm,
            jvmti,
            queue,
            capture,
            requests: sender,
            unstarted: Mutex::new(Some(unstarted)),
        })
    }

    pub fn start(&'static self, jni: Jni<'_>) {
        let engine = self.capture.start(jni);
        let Some(unstarted) = self.unstarted.lock().take() else { return };
        let (jvmti, is_attach) = (self.jvmti, unstarted.attached_at.is_some());
        // However the thread ends, or fails to begin, events must not pile up behind it.
        let stop = StopOnDrop(&self.capture);
        let run = move |jni: Jni<'_>| {
            let _stop = stop;
            RecorderThread::new(self, jni, engine, unstarted).run();
        };
        match self.vm.spawn_daemon(c"zinit-recorder", jvmti.system_thread_group(jni), run) {
            Ok(thread) => self.queue.set_consumer(thread),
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
        self.capture.log_counts();
    }

    fn ask(&self, request: impl FnOnce(Sender<bool>) -> Request) -> bool {
        let (reply, answer) = mpsc::channel();
        let is_sent = self.unstarted.lock().is_none() && self.requests.send(request(reply)).is_ok();
        self.queue.wake_consumer();
        is_sent && answer.recv_timeout(PATIENCE).unwrap_or(false)
    }
}

fn describe_process(jvmti: Jvmti) -> Process {
    let property = |name| jvmti.system_property(name).unwrap_or_default();
    Process {
        vm: format!("{} {}", property(c"java.vm.name"), property(c"java.vm.version")),
        main: property(c"sun.java.command").split(' ').next().unwrap_or_default().to_owned(),
        ..process::identity()
    }
}

struct StopOnDrop(&'static Capture);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.stop();
    }
}
