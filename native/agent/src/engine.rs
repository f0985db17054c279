//! Choosing what sees initializers begin and end. Nothing after the queue knows which engine ran.

use zinit_profile::{Engine, EngineChoice};

use crate::jvmti::{Jni, Vm};
use crate::{bytecode, hotspot, log};

/// Does what must be done before the VM runs Java code.
pub fn prepare(vm: Vm, choice: EngineChoice) {
    if choice != EngineChoice::Bytecode {
        hotspot::prepare(vm);
    }
}

/// Settles the choice, once the VM is up.
pub fn start(vm: Vm, jni: Jni<'_>, choice: EngineChoice) -> Engine {
    let mut troubles = Vec::new();
    let mut runs = |engine: Engine, started: Result<(), String>| {
        started
            .map_err(|why| troubles.push(format!("the {engine} engine cannot run ({why})")))
            .is_ok()
    };
    let engine = if choice != EngineChoice::Bytecode && runs(Engine::Hotspot, hotspot::start()) {
        Engine::Hotspot
    } else if choice != EngineChoice::Hotspot && runs(Engine::Bytecode, bytecode::start(vm, jni)) {
        Engine::Bytecode
    } else {
        Engine::Sweep
    };
    let troubles = troubles.join(", and ");
    if engine == Engine::Sweep {
        log::warn(format_args!(
            "{troubles}: the sweep carries on alone, and durations are unknown"
        ));
    } else if !troubles.is_empty() {
        log::info(format_args!("{troubles}: using the {engine} engine"));
    }
    engine
}

pub fn stop() {
    hotspot::stop();
    bytecode::stop();
}
