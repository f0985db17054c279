//! The agent's side of `zinit fix`, `verify` and `cache`. It exists only in the JVMs that those commands start.
//!
//! A [`ControlChannel`] answers the CLI's questions on a thread of its own: how far start-up has come, what `sockets` it has
//! seen, and in a traced run what the initializers touched. For a cache, it tells the JVM's `command`.

mod command;
mod sockets;
mod stacks;

use std::fs::File;
use std::io::BufReader;
use std::os::unix::net::UnixStream;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{OnceLock, mpsc};
use std::thread::{self, JoinHandle};

use parking_lot::Mutex;
use zinit_formats::{Nanos, Plan};
use zinit_protocol::control::{
    self, Answer, Channel, JvmDescription, Progress, Question, SocketCall,
};

use crate::class_loads::ClassLoads;
use crate::definitions::DefinitionWatch;
use crate::jvmti::{Jni, Jvmti, Vm, guard};
use crate::os::{process, socket};
use crate::trace::Tracer;
use crate::{clock, hotspot, log};

const NO_THREAD: &str = "the JVM refused a new thread";

/// What the channel needs of the agent's other parts.
pub trait Parts: Sync {
    /// The fields that tell of replay and warm-up.
    fn progress(&self) -> Progress;
    fn flush(&self);
    /// Returns when that is done.
    fn replay(&'static self, plan: Plan);
}

pub struct ControlChannel {
    vm: Vm,
    channel: Channel,
    /// The error says why this run cannot be traced.
    tracer: Result<&'static Tracer, String>,
    definitions: Result<&'static DefinitionWatch, String>,
    only_describes: bool,
    command: OnceLock<JvmDescription>,
    is_complete: AtomicBool,
    class_loads: &'static ClassLoads,
    socket_calls: Mutex<Vec<SocketCall>>,
    /// Set at load start.
    longest_quiet_of_startup: OnceLock<Nanos>,
    is_ending: AtomicBool,
    thread: Mutex<Option<JoinHandle<Option<()>>>>,
}

impl ControlChannel {
    /// `trace` is the file of a `TraceOrder`. With `describe`, the application is never to start.
    pub fn new(vm: Vm, channel: Channel, trace: Option<PathBuf>, describe: bool) -> Option<Self> {
        let tracer = trace.ok_or_else(|| "no trace was ordered".to_owned()).and_then(|order| {
            let order = File::open(order).map(BufReader::new).and_then(control::receive);
            Tracer::new(vm, order.map_err(|error| error.to_string())?)
        });
        Some(Self {
            vm,
            channel,
            tracer,
            definitions: DefinitionWatch::new(vm),
            only_describes: describe,
            command: OnceLock::new(),
            is_complete: false.into(),
            class_loads: ClassLoads::watch(vm)?,
            socket_calls: Mutex::default(),
            longest_quiet_of_startup: OnceLock::new(),
            is_ending: false.into(),
            thread: Mutex::default(),
        })
    }

    /// Only where no moment watches them.
    pub fn watch_sockets(&'static self) {
        hotspot::watch_sockets(self.vm, self, true);
    }

    /// Call it on the main thread, once the VM is up.
    pub fn start(&'static self, jvmti: Jvmti, jni: Jni<'_>, parts: &'static dyn Parts) {
        self.shift_identity_hashes(jvmti, jni);
        self.class_loads.restart();
        self.command.get_or_init(|| command::describe(self.vm, jvmti));
        self.tracer.iter().for_each(|tracer| tracer.start(jni, || self.hold_exit()));
        let serving = socket::connect_abstract(&self.channel.socket).and_then(|cli| {
            let serve = move || guard(|| self.serve(&cli, parts));
            thread::Builder::new().name("zinit-control".to_owned()).spawn(serve)
        });
        match serving {
            Ok(thread) => *self.thread.lock() = Some(thread),
            // The CLI stops listening once it has found its JVM.
            Err(error) => log::debug(format_args!("this JVM is not part of the proof: {error}")),
        }
        if self.only_describes {
            self.hold_exit();
            process::end_at_once();
        }
    }

    pub fn saw_load_start(&self) {
        self.longest_quiet_of_startup.get_or_init(|| self.class_loads.longest_quiet());
    }

    fn has_load_started(&self) -> bool {
        self.longest_quiet_of_startup.get().is_some()
    }

    /// Holds the VM's death until the CLI has closed the connection, which its own death does too.
    pub fn hold_exit(&self) {
        self.is_ending.store(true, Ordering::SeqCst);
        let thread = self.thread.lock().take();
        thread.map(JoinHandle::join);
    }

    /// HotSpot's identity hashes repeat from run to run, until replay disturbs them. They would then look like harm.
    /// So each run draws a different number from the main thread's sequence, and from the one that seeds new threads.
    fn shift_identity_hashes(&self, jvmti: Jvmti, jni: Jni<'_>) {
        for _ in 0..self.channel.run {
            jni.string("drawn").inspect(|object| jvmti.hash(object)).ok();
            self.on_attached_thread(|_| ());
        }
    }

    fn on_attached_thread<T: Send + 'static>(
        &self,
        work: impl FnOnce(Jni<'_>) -> T + Send + 'static,
    ) -> Option<T> {
        let (sender, result) = mpsc::channel();
        self.vm.spawn_daemon(c"zinit-control", None, move |jni| _ = sender.send(work(jni))).ok()?;
        result.recv().ok()
    }

    fn serve(&'static self, cli: &UnixStream, parts: &'static dyn Parts) {
        let mut questions = BufReader::new(cli);
        while let Ok(question) = control::receive(&mut questions) {
            let answer = self.answer(question, parts);
            if control::send(cli, &answer).is_err() {
                return;
            }
        }
    }

    fn answer(
        &'static self,
        question: Question,
        parts: &'static dyn Parts,
    ) -> Result<Answer, String> {
        match question {
            Question::Progress => return Ok(Answer::Progress(self.progress(parts))),
            Question::Describe => {
                return Ok(Answer::Jvm(self.command.get().cloned().unwrap_or_default()));
            }
            Question::Stacks => {
                let jvmti = self.class_loads.jvmti;
                let sum = self.on_attached_thread(move |jni| stacks::checksum(jvmti, jni));
                return Ok(Answer::Stacks(sum.flatten().ok_or(NO_THREAD)?));
            }
            Question::Flush => parts.flush(),
            Question::Complete(plan) => {
                let plan = Plan::read(plan.as_bytes()).map_err(|error| error.to_string())?;
                let tracer = self.tracer.clone()?;
                self.on_attached_thread(|jni| tracer.catalog.end_traffic(jni)).ok_or(NO_THREAD)?;
                let complete = move || {
                    parts.replay(plan);
                    tracer.complete();
                    self.is_complete.store(true, Ordering::SeqCst);
                };
                thread::Builder::new().spawn(move || guard(complete)).map_err(|_| NO_THREAD)?;
            }
            Question::Definitions(plan) => {
                let plan = Plan::read(plan.as_bytes()).map_err(|error| error.to_string())?;
                let watch = self.definitions.clone()?;
                let names = plan.entries.iter().map(|entry| entry.name.clone()).collect();
                if !plan.entries.is_empty() {
                    parts.replay(plan);
                }
                let taken = self.on_attached_thread(move |jni| watch.take(jni, &names));
                return taken.ok_or(NO_THREAD)?.map(Answer::Definitions);
            }
            Question::Trace => {
                let tracer = self.tracer.clone()?;
                let trace = self.on_attached_thread(|jni| tracer.take(jni)).ok_or(NO_THREAD)?;
                return trace.map(Answer::Trace);
            }
        }
        Ok(Answer::Done)
    }

    fn progress(&self, parts: &dyn Parts) -> Progress {
        let mut addresses = hotspot::application_addresses();
        addresses.sort_by_key(|address| address.port());
        addresses.dedup_by_key(|address| address.port());
        let longest_quiet = self.longest_quiet_of_startup.get().copied();
        Progress {
            pid: std::process::id(),
            now: clock::now(),
            classes_loaded: self.class_loads.count(),
            quiet_for: self.class_loads.quiet_for(),
            longest_quiet: longest_quiet.unwrap_or_else(|| self.class_loads.longest_quiet()),
            addresses,
            first_port: hotspot::first_port(),
            socket_calls: self.socket_calls.lock().clone(),
            has_load_started: longest_quiet.is_some(),
            is_complete: self.is_complete.load(Ordering::SeqCst),
            is_ending: self.is_ending.load(Ordering::SeqCst),
            ..parts.progress()
        }
    }
}
