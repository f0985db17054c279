//! Watching the JVM. What is seen goes into the queue, and nothing after the queue knows which engine ran.
//!
//! `class_events` takes JVMTI's loads and links, with `stacks`, `stack_budget` and `jit` to help, and `shutdown` looks in them for
//! the JVM's end. JVMTI has no event for an initializer, so one of two engines adds those: `hotspot` through the VM's
//! call stub, or `bytecode` by rewriting classes. [`Capture`] chooses between them, and starts and stops the whole.

mod bytecode;
mod class_events;
mod jit;
mod shutdown;
mod stack_budget;
mod stacks;

use std::sync::OnceLock;

use zinit_formats::{Engine, Nanos};
use zinit_protocol::{EngineChoice, Options};

use crate::events::QUEUE;
use crate::hotspot::{CallHook, KlassReader};
use crate::jvmti::{Jni, Jvmti, Vm};
use crate::log;
use bytecode::Bytecode;
pub use class_events::ClassEvents;
use stack_budget::StackBudget;

pub struct Capture {
    vm: Vm,
    choice: EngineChoice,
    is_for_proof: bool,
    pub class_events: &'static ClassEvents,
    /// `None` if the options rule that engine out.
    call_hook: Option<Result<&'static CallHook, String>>,
    bytecode: OnceLock<&'static Bytecode>,
}

impl Capture {
    /// Does what must be done before the VM runs Java code. Events are queued from here on.
    pub fn prepare(
        vm: Vm,
        jvmti: Jvmti,
        options: &Options,
        load_start: Option<Nanos>,
    ) -> Result<Self, String> {
        let class_events = ClassEvents::enable(jvmti, StackBudget::new(options, load_start))
            .map_err(|error| format!("the JVM refuses class events ({error})"))?;
        if options.jit {
            jit::enable(jvmti);
        }
        let (choice, is_for_proof) = (options.engine, options.proof.is_some());
        // Another kind of JVM is no news.
        let tries_hook = choice == EngineChoice::Hotspot
            || (choice != EngineChoice::Bytecode && vm.is_hotspot());
        let call_hook = tries_hook.then(|| CallHook::prepare(vm, &QUEUE));
        Ok(Self { vm, choice, is_for_proof, class_events, call_hook, bytecode: OnceLock::new() })
    }

    /// Settles the choice of engine, once the VM is up.
    pub fn start(&self, jni: Jni<'_>, is_vm_start: bool) -> Engine {
        let mut troubles = Vec::new();
        let mut runs = |engine: Engine, started: Result<(), String>| {
            started
                .map_err(|why| troubles.push(format!("the {engine} engine cannot run ({why})")))
                .is_ok()
        };
        let hotspot = self.call_hook.clone().map(|hook| hook?.start(jni));
        let engine = if hotspot.is_some_and(|started| runs(Engine::Hotspot, started)) {
            Engine::Hotspot
        } else if self.choice != EngineChoice::Hotspot
            && runs(Engine::Bytecode, self.start_bytecode(jni, is_vm_start))
        {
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

    pub fn stop(&self) {
        QUEUE.close();
        self.class_events.disable();
        self.call_hook.iter().flatten().for_each(|hook| hook.stop());
        self.bytecode.get().inspect(|bytecode| bytecode.stop());
    }

    /// Tells apart the classes of one name that the hotspot engine reports.
    pub fn klass_reader(&self, jni: Jni<'_>) -> Option<KlassReader> {
        self.call_hook.as_ref()?.as_ref().ok()?.klass_reader(jni)
    }

    pub fn log_counts(&self) {
        self.bytecode.get().inspect(|bytecode| bytecode.log_counts());
    }

    fn start_bytecode(&self, jni: Jni<'_>, is_vm_start: bool) -> Result<(), String> {
        let bytecode = Bytecode::start(self.vm, jni, self.is_for_proof)?;
        self.bytecode.get_or_init(|| bytecode);
        // HotSpot may have thousands of classes from its cache by then, and would parse them again.
        if is_vm_start && !self.vm.is_hotspot() {
            bytecode.wrap_loaded(jni);
        }
        Ok(())
    }
}
