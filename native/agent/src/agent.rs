//! The agent's life: options and outputs first, threads once the VM is up, last words at its death.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use zinit_profile::{Moment, Options};

use crate::entry::marker;
use crate::jvmti::{Event, Events, Jni, Jvmti, Vm};
use crate::outputs::Outputs;
use crate::record::{Recorder, Settings};
use crate::{bytecode, clock, engine, log, process};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arrival {
    /// `-agentpath`, before the VM runs any Java code.
    AtStart,
    Attach,
}

pub struct Agent {
    vm: Vm,
    options: Options,
    /// `None` in the production mode.
    recorder: Option<Recorder>,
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
        if arrival != Arrival::AtStart {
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

fn start_first(vm: Vm, options: Options, arrival: Arrival) -> Result<(), String> {
    log::set_level(options.log);
    clock::start(if arrival == Arrival::AtStart {
        Duration::ZERO
    } else {
        process::age().unwrap_or_default()
    });
    let jvmti = vm.new_jvmti().ok_or("this JVM has no JVMTI")?;

    let mut outputs = Outputs::claim(&options);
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
    let load_start = match options.load_start {
        Moment::After(delay) => Some(attached_at.unwrap_or(0) + delay),
        _ => None,
    };
    let Outputs { profile, list, plan, .. } = outputs;
    let has_output = profile.is_some() || list.is_some() || plan.is_some();
    let settings =
        Settings { options: options.clone(), profile, list, plan, attached_at, load_start };
    let recorder = has_output.then(|| Recorder::new(vm, settings)).and_then(|recorder| {
        recorder.map_err(|problem| log::warn(format_args!("nothing is recorded: {problem}"))).ok()
    });
    if recorder.is_some() {
        engine::prepare(vm, options.engine);
    }
    let agent = AGENT.get_or_init(|| Agent { vm, options, recorder });

    let events = [Event::JVMTI_EVENT_VM_INIT, Event::JVMTI_EVENT_VM_DEATH];
    if let Err(error) = jvmti.set_callbacks::<Agent>().and_then(|()| jvmti.enable(&events)) {
        log::warn(format_args!("this JVM does not tell of its start and death: {error}"));
    }
    if arrival != Arrival::AtStart {
        vm.with_jni(|jni| agent.go_live(jni));
    }
    Ok(())
}

impl Agent {
    pub fn get() -> Option<&'static Self> {
        AGENT.get()
    }

    /// The VM can now run Java code, and threads of ours.
    fn go_live(&'static self, jni: Jni<'_>) {
        if let Some(recorder) = &self.recorder {
            recorder.start(jni, engine::start(self.vm, jni, self.options.engine));
        }
    }
}

impl Events for Agent {
    fn vm_init(_: Jvmti, jni: Jni<'_>) {
        if let Some(agent) = Self::get() {
            agent.go_live(jni);
        }
    }

    fn vm_death(_: Jvmti, _: Jni<'_>) {
        if let Some(recorder) = Self::get().and_then(|agent| agent.recorder.as_ref()) {
            recorder.finish();
            bytecode::log_counts();
        }
    }
}
