//! The agent's life: options and outputs first, threads once the VM is up, last words at its death.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use zinit_profile::Options;

use crate::entry::marker;
use crate::hotspot::CreationProbe;
use crate::jvmti::{Event, Events, Jni, Jvmti, Vm};
use crate::moment::{self, Moments};
use crate::outputs::{self, Outputs};
use crate::record::{Recorder, Settings};
use crate::replay::{Replay, Source};
use crate::{bytecode, clock, engine, log, process};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arrival {
    /// `-agentpath`, before the VM runs any Java code.
    AtStart,
    /// `-javaagent`, once the VM is up and before the application starts.
    Launcher,
    Attach,
}

pub struct Agent {
    vm: Vm,
    options: Options,
    /// `None` in the production mode.
    recorder: Option<Recorder>,
    replay: Replay,
    moments: Moments,
    /// Takes the place of JVMTI's events, where the production mode can do without them.
    probe: Option<CreationProbe>,
    has_gone_live: AtomicBool,
    has_ended: AtomicBool,
}

static STARTED: AtomicBool = AtomicBool::new(false);
static AGENT: OnceLock<Agent> = OnceLock::new();

/// An error means that the agent refuses to start, and has changed nothing in the JVM.
pub fn start(vm: Vm, options: &str, arrival: Arrival) -> Result<(), String> {
    std::panic::set_hook(Box::new(|panic| {
        log::warn(format_args!("internal error, please report it: {panic}"))
    }));
    let options = options.parse::<Options>().map_err(|error| error.to_string())?;
    if marker::is_set() || STARTED.swap(true, Ordering::SeqCst) {
        let refusal = "the agent is already loaded in this JVM: the second load is ignored";
        if arrival == Arrival::Attach {
            return Err(refusal.to_owned());
        }
        log::warn(refusal);
        return Ok(());
    }
    start_first(vm, options, arrival).inspect_err(|_| STARTED.store(false, Ordering::SeqCst))?;
    marker::set();
    Ok(())
}

/// Whether this copy of the library, or another, has started in this JVM.
pub fn is_loaded() -> bool {
    STARTED.load(Ordering::SeqCst) || marker::is_set()
}

/// May be called twice: at VM death, and as the VM unloads its agents.
pub fn end() {
    if let Some(agent) = Agent::get().filter(|agent| !agent.has_ended.swap(true, Ordering::SeqCst))
    {
        agent.moments.at_exit(agent);
        agent.replay.at_exit();
        if let Some(recorder) = &agent.recorder {
            recorder.finish();
            bytecode::log_counts();
        }
    }
}

fn start_first(vm: Vm, options: Options, arrival: Arrival) -> Result<(), String> {
    log::set_level(options.log);
    clock::start(if arrival == Arrival::AtStart {
        process::launch_age().unwrap_or_default()
    } else {
        process::age().unwrap_or_default()
    });

    let mut outputs = Outputs::claim(&options);
    let source = options.force.as_ref().and_then(|force| {
        let path = outputs::expand(&force.file);
        let source = path.clone().and_then(|path| Source::read(&path));
        let source = source.map_err(|problem| outputs.troubles.push(problem)).ok();
        path.iter().for_each(|path| outputs.spare(path, source.is_some()));
        source
    });
    if !options.strict || outputs.troubles.is_empty() {
        outputs.clear_stale();
    }
    if !outputs.troubles.is_empty() {
        let troubles = outputs.troubles.join("; ");
        if options.strict {
            return Err(troubles);
        }
        log::warn(troubles);
    }

    let attached_at = (arrival != Arrival::AtStart).then(clock::now);
    let origin = attached_at.filter(|_| arrival == Arrival::Attach).unwrap_or(0);
    let Outputs { profile, list, plan, ready, .. } = outputs;
    let has_output = profile.is_some() || list.is_some() || plan.is_some();
    let load_start = moment::fixed_load_start(&options, origin);
    let settings =
        Settings { options: options.clone(), profile, list, plan, attached_at, load_start };
    let recorder = has_output.then(|| Recorder::new(vm, settings)).and_then(|recorder| {
        recorder.map_err(|problem| log::warn(format_args!("nothing is recorded: {problem}"))).ok()
    });
    if recorder.is_some() {
        engine::prepare(vm, options.engine);
    }
    let moments = Moments::new(&options, recorder.is_some(), origin);
    let needs_events = recorder.is_some() || moments.needs_sockets() || arrival != Arrival::AtStart;
    let probe = if needs_events { None } else { CreationProbe::of(vm) };
    let replay = Replay::new(vm, &options, source, ready, probe.is_some());
    let (has_gone_live, has_ended) = Default::default();
    let agent = AGENT.get_or_init(|| Agent {
        vm,
        options,
        recorder,
        replay,
        moments,
        probe,
        has_gone_live,
        has_ended,
    });
    agent.await_vm(arrival);
    Ok(())
}

impl Agent {
    pub fn get() -> Option<&'static Self> {
        AGENT.get()
    }

    pub fn recorder(&self) -> Option<&Recorder> {
        self.recorder.as_ref()
    }

    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub fn moments(&self) -> &Moments {
        &self.moments
    }

    /// Whether the VM can run Java code, and threads of ours.
    pub fn is_live(&self) -> bool {
        let is_up = self
            .probe
            .as_ref()
            .map_or_else(|| self.has_gone_live.load(Ordering::SeqCst), CreationProbe::vm_is_up);
        is_up && !self.has_ended.load(Ordering::SeqCst)
    }

    /// Returns `false` if the VM has ended instead.
    pub fn wait_until_live(&self) -> bool {
        while !self.is_live() && !self.has_ended.load(Ordering::SeqCst) {
            thread::sleep(Duration::from_millis(2));
        }
        self.is_live()
    }

    /// Returns whether the recorder took now as load start.
    pub fn mark_load_start(&self) -> bool {
        self.recorder.as_ref().is_some_and(Recorder::mark_load_start)
    }

    pub fn dump(&self) -> bool {
        self.recorder.as_ref().is_some_and(Recorder::dump)
    }

    fn await_vm(&'static self, arrival: Arrival) {
        if self.probe.is_some() {
            return self.moments.start_timers(self);
        }
        log::debug("the agent takes a JVMTI environment");
        let Some(jvmti) = self.vm.new_jvmti() else { return log::warn("this JVM has no JVMTI") };
        let events = [Event::JVMTI_EVENT_VM_INIT, Event::JVMTI_EVENT_VM_DEATH];
        if let Err(error) = jvmti.set_callbacks::<Agent>().and_then(|()| jvmti.enable(&events)) {
            log::warn(format_args!("this JVM does not tell of its start and death: {error}"));
        }
        self.moments.watch_sockets(self.vm);
        if arrival != Arrival::AtStart {
            self.vm.with_jni(|jni| self.go_live(jni));
        }
    }

    fn go_live(&'static self, jni: Jni<'_>) {
        if let Some(recorder) = &self.recorder {
            recorder.start(jni, engine::start(self.vm, jni, self.options.engine));
            self.replay.record_entries();
        }
        self.has_gone_live.store(true, Ordering::SeqCst);
        self.moments.start_timers(self);
    }
}

impl Events for Agent {
    fn vm_init(_: Jvmti, jni: Jni<'_>) {
        if let Some(agent) = Self::get() {
            agent.go_live(jni);
        }
    }

    fn vm_death(_: Jvmti, _: Jni<'_>) {
        end();
    }
}
