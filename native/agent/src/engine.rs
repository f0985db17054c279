//! Choosing what sees initializers begin and end. Nothing after the queue knows which engine ran.

use zinit_profile::{Engine, EngineChoice};

use crate::jvmti::{Jni, Vm};
use crate::{hotspot, log};

/// Does what must be done before the VM runs Java code.
pub fn prepare(vm: Vm, choice: EngineChoice) {
    if choice != EngineChoice::Bytecode {
        hotspot::prepare(vm);
    }
}

/// Settles the choice, once the VM is up.
pub fn start(_: Vm, _: Jni<'_>, choice: EngineChoice) -> Engine {
    let started = if choice == EngineChoice::Bytecode {
        Err("it is not built".to_owned())
    } else {
        hotspot::start()
    };
    match started {
        Ok(()) => Engine::Hotspot,
        Err(reason) => {
            log::warn(format_args!(
                "the engine cannot run ({reason}): the sweep carries on alone, and durations are unknown"
            ));
            Engine::Sweep
        }
    }
}

pub fn stop() {
    hotspot::stop();
}
