//! Builds the agent's parts, hands each what it needs, and takes them through the VM's start and death.

use std::time::Duration;

use zinit_profile::{Options, Record};

use crate::hotspot::CreationProbe;
use crate::jvmti::{Event, Events, Jni, Jvmti, Vm};
use crate::lifecycle::Lifecycle;
use crate::moment::{self, LoadStart, Moments, Replaying};
use crate::os::process;
use crate::outputs::{self, Outputs};
use crate::record::{Recorder, Settings};
use crate::replay::{Journal, Replay, ReplayFile};
use crate::{clock, leak, log};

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
    pub lifecycle: &'static Lifecycle,
    /// `None` in the production mode.
    pub recorder: Option<&'static Recorder>,
    pub replay: &'static Replay,
    pub moments: Moments,
}

impl Agent {
    /// An error means that the agent refuses to start, and has changed nothing in the JVM.
    pub fn new(vm: Vm, options: Options, arrival: Arrival) -> Result<Self, String> {
        log::set_level(options.log);
        clock::start(if arrival == Arrival::AtStart {
            process::launch_age().unwrap_or_default()
        } else {
            process::age().unwrap_or_default()
        });

        let mut outputs = Outputs::claim(&options);
        let file = options.force.as_ref().and_then(|force| {
            let path = outputs::expand(&force.file);
            let file = path.clone().and_then(|path| ReplayFile::read(&path));
            let file = file.map_err(|problem| outputs.troubles.push(problem)).ok();
            path.iter().for_each(|path| outputs.spare(path, file.is_some()));
            file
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
            recorder
                .map_err(|problem| log::warn(format_args!("nothing is recorded: {problem}")))
                .ok()
                .map(leak)
        });
        let needs_events = recorder.is_some()
            || options.force.as_ref().is_some_and(|force| force.at.is_of_socket())
            || arrival != Arrival::AtStart;
        let lifecycle =
            leak(Lifecycle::new(if needs_events { None } else { CreationProbe::of(vm) }));
        let journal = recorder.map(|recorder| recorder as &dyn Journal);
        let replay =
            leak(Replay::new(vm, &options, file, ready, journal, lifecycle.avoids_jvmti()));
        let load_start = recorder.map(|recorder| recorder as &dyn LoadStart);
        let moments = Moments::new(&options, origin, lifecycle, replay, load_start);
        Ok(Self { vm, lifecycle, recorder, replay, moments })
    }

    pub fn await_vm(&'static self, arrival: Arrival) {
        if self.lifecycle.avoids_jvmti() {
            return self.moments.start_timers();
        }
        log::debug("the agent takes a JVMTI environment");
        let Some(jvmti) = self.vm.new_jvmti() else { return log::warn("this JVM has no JVMTI") };
        // A Java agent starts inside VMInit, which would then come to this environment too.
        let events = [Event::JVMTI_EVENT_VM_DEATH, Event::JVMTI_EVENT_VM_INIT];
        let events = &events[..if arrival == Arrival::AtStart { 2 } else { 1 }];
        if let Err(error) = jvmti.set_handler(self).and_then(|()| jvmti.enable(events)) {
            log::warn(format_args!("this JVM does not tell of its start and death: {error}"));
        }
        self.moments.watch_sockets(self.vm);
        if arrival != Arrival::AtStart {
            self.vm.with_jni(|jni| self.go_live(jni));
        }
    }

    /// May be called twice: at VM death, and as the VM unloads its agents.
    pub fn end(&self) {
        if self.lifecycle.end() {
            self.moments.at_exit();
            self.replay.at_exit();
            self.recorder.inspect(|recorder| recorder.finish());
        }
    }

    fn go_live(&'static self, jni: Jni<'_>) {
        if let Some(recorder) = self.recorder {
            recorder.start(jni);
            self.replay.record_entries();
        }
        self.lifecycle.go_live();
        self.moments.start_timers();
    }
}

impl Events for Agent {
    fn vm_init(&'static self, _: Jvmti, jni: Jni<'_>) {
        self.go_live(jni);
    }

    fn vm_death(&'static self, _: Jvmti, _: Jni<'_>) {
        self.end();
    }
}

impl Journal for Recorder {
    fn write(&self, record: Record<'static>) {
        self.note(record);
    }
}

impl LoadStart for Recorder {
    fn mark(&self) -> bool {
        self.mark_load_start()
    }
}

impl Replaying for Replay {
    fn begin(&'static self) -> bool {
        Self::begin(self)
    }

    fn has_begun(&self) -> bool {
        Self::has_begun(self)
    }

    fn hold(&self) {
        Self::hold(self);
    }

    fn ends_within(&self, timeout: Duration) -> bool {
        Self::ends_within(self, timeout)
    }

    fn may_wait_for_caller(&self) -> bool {
        Self::may_wait_for_caller(self)
    }
}
