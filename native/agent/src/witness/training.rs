//! A run that trains the JDK's cache. The plan is replayed on every way out of the JVM, so no exit can come too soon for it.

use std::ffi::CStr;

use zinit_formats::Plan;
use zinit_protocol::proof::JvmCommand;

use crate::hotspot;
use crate::jvmti::{Event, Events, Jni, Jvmti, Vm};
use crate::{leak, log};

struct Training {
    plan: Plan,
    replay: Box<dyn Fn(Plan) + Send + Sync>,
}

/// Call it on the main thread. A JVM ends by a halt, or else after that thread has ended.
pub fn begin(
    vm: Vm,
    jni: Jni<'_>,
    plan: Plan,
    replay: impl Fn(Plan) + Send + Sync + 'static,
    hold_exit: impl Fn() + Send + Sync + 'static,
) {
    let training: &Training = leak(Training { plan, replay: Box::new(replay) });
    let sees_halt = hotspot::before_halt(move || {
        training.thread_end();
        hold_exit();
    });
    let watch_main = || {
        let (jvmti, main) = (vm.new_jvmti()?, jni.current_thread().ok()?);
        jvmti
            .set_handler(training)
            .and_then(|()| jvmti.set_mode(true, Event::JVMTI_EVENT_THREAD_END, Some(&main)))
            .ok()
    };
    if watch_main().is_none() || !sees_halt {
        log::warn(
            "this JVM does not tell of its end in time, so the cache may lack the plan's classes",
        );
    }
}

impl Events for Training {
    fn thread_end(&'static self) {
        (self.replay)(self.plan.clone());
    }
}

/// Before the application can change a property.
pub fn describe(vm: Vm, jvmti: Jvmti) -> JvmCommand {
    let property = |name: &CStr| jvmti.system_property(name).unwrap_or_default();
    JvmCommand {
        home: property(c"java.home"),
        version: property(c"java.vm.specification.version")
            .trim_start_matches("1.")
            .parse()
            .unwrap_or(0),
        options: hotspot::jvm_options(vm).unwrap_or_default(),
        class_path: property(c"java.class.path"),
        setup: hotspot::jvm_setup(vm).unwrap_or_default(),
        folder: std::env::current_dir().unwrap_or_default().into(),
    }
}
