//! Builds the agent's parts, hands each what it needs, and takes them through the VM's start and death.

use std::path::PathBuf;
use std::time::Duration;

use parking_lot::Mutex;
use zinit_formats::{Nanos, Plan};
use zinit_protocol::Options;
use zinit_protocol::control::Progress;
use zinit_protocol::warmup::Library;

use crate::cache::Cache;
use crate::control::{ControlChannel, Parts};
use crate::hotspot::{self, CreationProbe};
use crate::invocation::StartMode;
use crate::jvmti::{Event, EventHandler, Jni, Jvmti, Vm, guard};
use crate::lifecycle::Lifecycle;
use crate::moment::{self, Moments};
use crate::os::{self, process};
use crate::outputs::{self, Outputs, Wanted};
use crate::quickstart::Quickstart;
use crate::record::{Recorder, Settings};
use crate::replay::{Counts, Journal, Note, Replay, ReplayFile, Reply};
use crate::startup::{Observers, Startup, Step, Workers};
use crate::warmup::{self, Warmup};
use crate::{clock, invocation, leak, log};

/// How long the JVM's start waits for an input file.
const LONGEST_READ: Duration = Duration::from_secs(5);
/// For the thread that we held up, so that the process has its exit status.
const TIME_TO_EXIT: Duration = Duration::from_millis(250);

pub struct Agent {
    vm: Vm,
    pub lifecycle: &'static Lifecycle,
    /// `None` in the production mode.
    pub recorder: Option<&'static Recorder>,
    pub replay: &'static Replay,
    warmup: Option<&'static Warmup>,
    pub startup: &'static Startup,
    pub moments: Moments,
    control: Option<&'static ControlChannel>,
    cache: Option<&'static Cache>,
    ending: Mutex<()>,
}

impl Agent {
    /// An error means that the agent refuses to start, and has changed nothing in the JVM.
    pub fn new(
        vm: Vm,
        options: Options,
        start_mode: StartMode,
        is_inherited: bool,
    ) -> Result<Self, String> {
        log::set_level(options.log);
        clock::start(if start_mode == StartMode::AgentPath {
            process::launch_age().unwrap_or_default()
        } else {
            process::age().unwrap_or_default()
        });

        let mut troubles = Vec::new();
        let path = options.force.as_ref().map(outputs::expand);
        let file = path.clone().map(|path| path.and_then(read_replay_file));
        troubles.extend(file.as_ref().and_then(|file| file.as_ref().err().cloned()));
        let replayed = path.and_then(Result::ok).map(|path| (path, matches!(file, Some(Ok(_)))));
        let requests = options.warmup.as_ref().and_then(|warmup| {
            let requests = outputs::expand(&warmup.file).and_then(read_requests);
            requests.map_err(|problem| troubles.push(problem)).ok()
        });
        let has_files = options.records() || options.ready.is_some();
        let main = if has_files { invocation::main(vm) } else { String::new() };
        let wanted = Wanted { options: &options, main: &main, replayed, is_inherited };
        let Outputs { profile, list, plan, ready, ownership } = Outputs::open(wanted, troubles)?;

        let attached_at = (start_mode != StartMode::AgentPath).then(clock::now);
        let origin = attached_at.filter(|_| start_mode == StartMode::Attach).unwrap_or(0);
        let has_output = profile.is_some() || list.is_some() || plan.is_some();
        let load_start = moment::fixed_load_start(&options, origin);
        let settings = Settings {
            options: options.clone(),
            main,
            profile,
            list,
            plan,
            attached_at,
            load_start,
        };
        let recorder = has_output.then(|| Recorder::new(vm, settings)).and_then(|recorder| {
            recorder
                .map_err(|problem| log::warn(format_args!("nothing is recorded: {problem}")))
                .ok()
                .map(leak)
        });
        invocation::debugger_port(vm).into_iter().for_each(hotspot::exclude_port);
        let cache = Cache::check(vm, start_mode, options.strict)?;
        let trace = options.trace.as_ref().map(outputs::expand).transpose()?;
        let control = options
            .proof
            .clone()
            .and_then(|it| ControlChannel::new(vm, it, trace, options.describe))
            .map(leak);
        let records_now = recorder.is_some_and(|recorder| !recorder.is_deferred());
        let needs_events = records_now || control.is_some() || start_mode != StartMode::AgentPath;
        let lifecycle =
            leak(Lifecycle::new(if needs_events { None } else { CreationProbe::of(vm) }));
        let note = leak(move |record| _ = recorder.map(|recorder| recorder.note(record)));
        let quickstart =
            options.quickstart.and_then(|it| begin_quickstart(vm, it, start_mode, note));
        let observers = Observers { ready, ownership, recorder, control, quickstart, cache };
        let startup = leak(Startup::new(vm, options.clone(), observers));
        let warmup = options.warmup.as_ref().map(|it| leak(Warmup::new(it, requests, startup)));
        let journal = Journal::new(recorder.map(|_| note as Note));
        let on_end = Box::new(|counts: &Counts| startup.advance(Step::Replayed(counts)));
        let replay =
            leak(Replay::new(vm, &options, file, on_end, journal, lifecycle.avoids_jvmti()));
        startup.set_workers(Workers { replay, warmup });
        let moments =
            Moments::new(&options, origin, lifecycle, startup, replay, recorder.is_some());
        let ending = Mutex::default();
        Ok(Self {
            vm,
            lifecycle,
            recorder,
            replay,
            warmup,
            startup,
            moments,
            control,
            cache,
            ending,
        })
    }

    pub fn await_vm(&'static self, start_mode: StartMode) {
        if !self.vm.is_hotspot() {
            process::at_exit(|| _ = guard(|| self.outlast_launcher()));
        }
        self.warmup.inspect(|warmup| warmup.watch_ports(self.vm));
        match self.control.filter(|_| !self.moments.are_of_sockets()) {
            Some(control) => control.watch_sockets(),
            None => self.moments.watch_sockets(self.vm),
        }
        if start_mode != StartMode::Attach {
            self.replay.watch_loaders(start_mode == StartMode::AgentPath);
        }
        let avoids_jvmti = self.lifecycle.avoids_jvmti();
        if let Some(recorder) = self.recorder.filter(|recorder| recorder.is_deferred()) {
            self.replay.record_entries();
            // A recording must end while the VM can still be asked about its classes.
            let watch_death =
                move || _ = avoids_jvmti && self.watch(&[Event::JVMTI_EVENT_VM_DEATH]);
            recorder.defer(self.lifecycle, watch_death);
        }
        if avoids_jvmti {
            return self.moments.start_timers(self.vm);
        }
        log::debug("the agent takes a JVMTI environment");
        // A Java agent starts inside VMInit, which would then come to this environment too.
        let events = [Event::JVMTI_EVENT_VM_DEATH, Event::JVMTI_EVENT_VM_INIT];
        if !self.watch(&events[..if start_mode == StartMode::AgentPath { 2 } else { 1 }]) {
            return;
        }
        if start_mode != StartMode::AgentPath {
            self.vm.with_jni(|jni| self.go_live(jni));
        }
    }

    /// May be called twice: at VM death, and as the VM unloads its agents.
    pub fn end(&self) {
        let _ending = self.ending.lock();
        if self.lifecycle.end() {
            self.moments.at_exit();
            self.replay.at_exit();
            self.warmup.inspect(|warmup| warmup.at_exit());
            self.recorder.inspect(|recorder| recorder.finish());
            log::flush();
        }
    }

    /// While one thread takes OpenJ9 through its death, `DestroyJavaVM` fails on another, and the launcher exits.
    fn outlast_launcher(&self) {
        let is_ending = self.ending.is_locked();
        self.end();
        if is_ending {
            std::thread::sleep(TIME_TO_EXIT);
        }
    }

    /// Returns whether this JVM has JVMTI.
    fn watch(&'static self, events: &[Event]) -> bool {
        let Some(jvmti) = self.vm.new_jvmti() else {
            log::warn("this JVM has no JVMTI");
            return false;
        };
        if let Err(error) = jvmti.subscribe(self, events) {
            log::warn(format_args!("this JVM does not tell of its start and death: {error}"));
        }
        true
    }

    fn go_live(&'static self, jni: Jni<'_>) {
        if let Some(recorder) = self.recorder.filter(|recorder| !recorder.is_deferred()) {
            recorder.start(jni);
            self.replay.record_entries();
            self.startup.note_cache();
        }
        self.lifecycle.go_live();
        self.moments.start_timers(self.vm);
    }
}

fn begin_quickstart(
    vm: Vm,
    after_ready: Nanos,
    start_mode: StartMode,
    note: Note,
) -> Option<&'static Quickstart> {
    let begun = match start_mode {
        StartMode::Attach => Err("this JVM has started already".to_owned()),
        StartMode::AgentPath | StartMode::JavaAgent => Quickstart::begin(vm, after_ready, note),
    };
    begun.map_err(|cause| log::info(format_args!("quickstart has nothing to do: {cause}"))).ok()
}

fn read_replay_file(path: PathBuf) -> Result<ReplayFile, String> {
    let name = path.display().to_string();
    os::within(LONGEST_READ, move || ReplayFile::read(&path))
        .map_err(|error| format!("cannot replay {name}: {error}"))?
}

fn read_requests(path: PathBuf) -> Result<&'static Library, String> {
    let name = path.display().to_string();
    os::within(LONGEST_READ, move || warmup::read_requests(&path))
        .map_err(|error| format!("cannot warm up with {name}: {error}"))?
}

impl EventHandler for Agent {
    fn vm_init(&'static self, jvmti: Jvmti, jni: Jni<'_>) {
        self.go_live(jni);
        self.control.inspect(|control| control.start(jvmti, jni, self));
    }

    fn vm_death(&'static self, _: Jvmti, _: Jni<'_>) {
        self.end();
        self.control.inspect(|control| control.hold_exit());
    }
}

impl Parts for Agent {
    fn progress(&self) -> Progress {
        Progress {
            replay_began: self.replay.began_at(),
            ready_at: self.startup.ended_at(),
            failures: match self.replay.forced() {
                Reply::Done(counts) => counts.failures,
                Reply::NoAgent | Reply::NotAsked | Reply::Unreadable(_) | Reply::Unfinished => {
                    Vec::new()
                }
            },
            stale_cache: self.cache.and_then(Cache::trouble),
            warmup_trouble: self.warmup.and_then(Warmup::trouble),
            ..Progress::default()
        }
    }

    fn flush(&self) {
        self.recorder.map(Recorder::dump);
    }

    fn replay(&'static self, plan: Plan) {
        self.replay.replay_plan(plan);
    }
}
