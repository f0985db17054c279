//! The one agent of this process.

use std::env;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use zinit_protocol::{OPTIONS_VARIABLE, Options, options_with_variable};

use crate::agent::Agent;
use crate::invocation::StartMode;
use crate::jvmti::Vm;
use crate::os::{marker, standard_streams};
use crate::{invocation, log};

static STARTED: AtomicBool = AtomicBool::new(false);
static AGENT: OnceLock<Agent> = OnceLock::new();

/// An error means that the agent refuses to start, and has changed nothing in the JVM.
pub fn start(vm: Vm, options: &str, start_mode: StartMode) -> Result<(), String> {
    std::panic::set_hook(Box::new(|panic| {
        log::warn(format_args!("internal error, please report it: {panic}"))
    }));
    if !vm.can_be_served() {
        log::warn("this VM has too little of JVMTI, so the agent does nothing");
        return Ok(());
    }
    let is_inherited = start_mode != StartMode::Attach && invocation::is_inherited(options);
    if is_inherited && invocation::is_jdk_tool(vm) {
        return Ok(());
    }
    standard_streams::fill_closed();
    // An attach says all that it wants, and the variable was meant for the JVM's start.
    let variable = env::var_os(OPTIONS_VARIABLE).filter(|_| start_mode != StartMode::Attach);
    let variable = Options::text_of(variable.unwrap_or_default().as_encoded_bytes());
    let options = options_with_variable(options, &variable)?;
    if marker::is_set() || STARTED.swap(true, Ordering::SeqCst) {
        let refusal = "the agent is already loaded in this JVM: the second load is ignored";
        if start_mode == StartMode::Attach {
            return Err(refusal.to_owned());
        }
        log::warn(refusal);
        return Ok(());
    }
    let agent = Agent::new(vm, options, start_mode, is_inherited)
        .inspect_err(|_| STARTED.store(false, Ordering::SeqCst))?;
    AGENT.get_or_init(|| agent).await_vm(start_mode);
    marker::set();
    Ok(())
}

/// Whether this copy of the library, or another, has started in this JVM.
pub fn is_loaded() -> bool {
    STARTED.load(Ordering::SeqCst) || marker::is_set()
}

pub fn agent() -> Option<&'static Agent> {
    AGENT.get()
}

pub fn live() -> Option<&'static Agent> {
    agent().filter(|agent| agent.lifecycle.is_live())
}

/// For a call that makes the agent act, which shows that this is the JVM that it was meant for.
pub fn confirmed() -> Option<&'static Agent> {
    live().inspect(|agent| agent.startup.confirm())
}
