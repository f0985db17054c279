//! The recorder: one thread of ours that turns the queue's events into a profile, a list and a plan.
//!
//! [`Recorder`] is the handle through which other threads ask things of that `thread`. It starts with the VM, or is
//! `deferred` until load start. The `tracker` does the work. It keeps its knowledge in `classes`, `loaders`,
//! `sources` and `threads`, polls classes by the schedule of `sweep`, and asks about them through the trait in `jvm`. Its
//! records go to the `sink`, from whose model `lists` are made.

mod classes;
mod deferred;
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

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use parking_lot::{Condvar, Mutex};
use zinit_formats::{Nanos, Process, Record, format_duration};
use zinit_protocol::Options;

use crate::engine::Capture;
use crate::events::QUEUE;
use crate::jvmti::{Jni, Jvmti, Vm};
use crate::os::process;
use crate::outputs::{ListFile, StreamedFile};
use crate::{clock, hotspot, log};
use lists::Lists;
use sink::Sink;
use thread::Request;

/// The longest that an application thread waits for ours, which a dead disk could hold for ever.
const REPLY_TIMEOUT: Duration = Duration::from_secs(5);

pub struct Settings {
    pub options: Options,
    /// The main class or jar.
    pub main: String,
    pub profile: Option<StreamedFile>,
    pub list: Option<ListFile>,
    pub plan: Option<ListFile>,
    pub attached_at: Option<Nanos>,
    /// Load start, if it is known ahead. Otherwise it waits for [`Recorder::mark_load_start`].
    pub load_start: Option<Nanos>,
}

pub struct Recorder {
    vm: Vm,
    is_deferred: bool,
    /// What a deferred recording calls as it begins.
    on_begin: OnceLock<Box<dyn Fn() + Send + Sync>>,
    capture: OnceLock<Capture>,
    requests: Sender<Request>,
    is_marked: AtomicBool,
    unstarted: Mutex<Option<Recording>>,
    started: Condvar,
}

/// What the recorder's thread takes over.
struct Recording {
    options: Options,
    main: String,
    sink: Sink,
    lists: Lists,
    is_attach: bool,
    load_start: Option<Nanos>,
    requests: Receiver<Request>,
}

impl Recorder {
    /// Writes the profile's header. Unless the recording is deferred, events are queued from here on.
    pub fn new(vm: Vm, settings: Settings) -> Result<Self, String> {
        let Settings { options, main, profile, list, plan, attached_at, load_start } = settings;
        let is_deferred = deferred::is_wanted(&options, load_start);
        let jvmti = (!is_deferred).then(|| new_jvmti(vm)).transpose()?;
        let attached_at = attached_at.filter(|_| !is_deferred);
        let process = describe_process(jvmti, &main);
        let mut sink = Sink::new(process, profile, &options, attached_at, load_start);
        hotspot::jvm_setup(vm).into_iter().for_each(|setup| sink.write(Record::Jvm(setup.into())));
        let capture = jvmti.map(|it| Capture::prepare(vm, it, &options, load_start)).transpose()?;
        let lists = Lists::new(list, plan, &options);
        let (sender, requests) = mpsc::channel();
        let is_attach = attached_at.is_some();
        let unstarted = Recording { options, main, sink, lists, is_attach, load_start, requests };
        Ok(Self {
            vm,
            is_deferred,
            on_begin: OnceLock::new(),
            capture: capture.map(OnceLock::from).unwrap_or_default(),
            requests: sender,
            is_marked: false.into(),
            unstarted: Mutex::new(Some(unstarted)),
            started: Condvar::new(),
        })
    }

    /// For a recording that is not deferred, once the VM is up.
    pub fn start(&'static self, jni: Jni<'_>) {
        let Some(capture) = self.capture.get() else { return };
        let Some(unstarted) = self.unstarted.lock().take() else { return };
        let is_attach = unstarted.is_attach;
        capture.class_events.shutdown.check_earlier_signs(capture.class_events.jvmti, jni);
        self.spawn(jni, capture, unstarted);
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
    pub fn mark_load_start(&'static self) -> bool {
        if self.is_marked.load(Ordering::SeqCst) {
            return false;
        }
        let asked_at = clock::now();
        // Sent first, so that a thread that begins only now finds it right after its census.
        let answer = self.send(|reply| Request::Mark { asked_at, reply });
        self.begin_deferred();
        let is_marked = answer.recv_timeout(REPLY_TIMEOUT).unwrap_or(false);
        if is_marked {
            let held = (clock::now() - asked_at) as f64 / 1e6;
            log::debug(format_args!("load start held its thread for {held:.1} ms"));
        }
        is_marked
    }

    /// Flushes the profile, and writes the list and plan as they stand. False if nothing was written.
    pub fn dump(&self) -> bool {
        self.ask(Request::Dump)
    }

    /// Ends the profile, and writes the list and plan for the last time.
    pub fn finish(&self) {
        self.end_deferred();
        self.ask(Request::Finish);
        self.capture.get().inspect(|capture| capture.log_counts());
    }

    fn spawn(&'static self, jni: Jni<'_>, capture: &'static Capture, rest: Recording) {
        let engine = capture.start(jni, !self.is_deferred && !rest.is_attach);
        // However the thread ends, or fails to begin, events must not pile up behind it.
        let stop = scopeguard::guard(capture, Capture::stop);
        let run = move |jni: Jni<'_>| {
            let _stop = stop;
            thread::run(self, capture, jni, engine, rest);
        };
        let group =
            capture.class_events.jvmti.system_thread_group(jni).and_then(|it| jni.global(it));
        match self.vm.spawn_daemon(c"zinit-recorder", group, run) {
            Ok(thread) => QUEUE.set_consumer(thread),
            Err(error) => warn_of_no_thread(error),
        }
    }

    fn ask(&self, request: impl FnOnce(Sender<bool>) -> Request) -> bool {
        let has_started = self.unstarted.lock().is_none();
        has_started && self.send(request).recv_timeout(REPLY_TIMEOUT).unwrap_or(false)
    }

    /// Once the thread has ended, the answer is an error, and comes at once.
    fn send(&self, request: impl FnOnce(Sender<bool>) -> Request) -> Receiver<bool> {
        let (reply, answer) = mpsc::channel();
        let _ = self.requests.send(request(reply));
        QUEUE.wake_consumer();
        answer
    }
}

fn new_jvmti(vm: Vm) -> Result<Jvmti, String> {
    vm.new_jvmti().ok_or_else(|| "this JVM has no JVMTI".to_owned())
}

/// Only JVMTI names the VM.
fn describe_process(jvmti: Option<Jvmti>, main: &str) -> Process {
    let vm = jvmti.map(|jvmti| {
        let property = |name| jvmti.system_property(name).unwrap_or_default();
        format!("{} {}", property(c"java.vm.name"), property(c"java.vm.version"))
    });
    Process { vm: vm.unwrap_or_default(), main: main.to_owned(), ..process::identity() }
}

fn tell_of_early_end(what: &str, at: Nanos, options: &Options, lists: &Lists) {
    let consequence =
        if lists.are_wanted() { "no list was written" } else { "no class can be late" };
    let (at, moment) = (format_duration(at), &options.load_start);
    log::info(format_args!(
        "{what} at {at}, before load start (loadstart={moment}): {consequence}"
    ));
}

fn warn_of_no_thread(error: std::io::Error) {
    log::warn(format_args!("nothing is recorded: cannot start a thread: {error}"));
}
