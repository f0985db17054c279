//! What follows replay: warm-up, the load start that waits for it, and the ready file.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{OnceLock, mpsc};
use std::time::Duration;

use zinit_formats::{Nanos, Record, WarmupEnd, WarmupRun};
use zinit_protocol::Options;

use crate::jvmti::Vm;
use crate::moment::{self, LoadStart};
use crate::outputs::{Ownership, Ready};
use crate::record::Recorder;
use crate::replay::Tally;
use crate::warmup::{Host, Warmup};
use crate::{clock, log};

/// A thread that attaches to an exiting JVM never returns.
const LONGEST_ATTACH: Duration = Duration::from_secs(1);

pub struct Readiness {
    vm: Vm,
    ready: &'static Ready,
    ownership: &'static Ownership,
    recorder: Option<&'static Recorder>,
    /// `None` unless load start follows warm-up.
    load_start: Option<&'static dyn LoadStart>,
    is_strict: bool,
    /// Whether `force` is given, so that its replay begins warm-up.
    is_forced: bool,
    /// All is done, but nothing has shown yet that this JVM is the service.
    is_held_back: AtomicBool,
    ended_at: OnceLock<Nanos>,
}

impl Readiness {
    pub fn new(
        vm: Vm,
        options: &Options,
        ready: &'static Ready,
        ownership: &'static Ownership,
        recorder: Option<&'static Recorder>,
        load_start: Option<&'static dyn LoadStart>,
    ) -> Self {
        Self {
            vm,
            ready,
            ownership,
            recorder,
            load_start: load_start.filter(|_| moment::load_start_follows_warmup(options)),
            is_strict: options.strict,
            is_forced: options.force.is_some(),
            is_held_back: false.into(),
            ended_at: OnceLock::new(),
        }
    }

    /// When replay and warm-up had both ended, well or not.
    pub fn ended_at(&self) -> Option<Nanos> {
        self.ended_at.get().copied()
    }

    /// Is called again whenever entries have worked whose loader came later.
    pub fn replay_ended(&self, tally: &Tally, warmup: Option<&'static Warmup>) {
        if tally.poisoned > 0 {
            self.ready.withhold("replay has left a class unusable");
        }
        match warmup {
            None => {
                self.ended_at.get_or_init(clock::now);
                self.announce(tally.of_application == 0 || tally.missed < tally.of_application)
            }
            Some(warmup) if self.is_forced => _ = warmup.begin(),
            Some(_) => {}
        }
    }

    /// A program that calls on the agent to act is the one that it was meant for.
    pub fn confirm(&self) {
        self.ownership.confirm();
        if self.is_held_back.load(Ordering::SeqCst) {
            self.ready.announce();
        }
    }

    fn announce(&self, has_found_application: bool) {
        if has_found_application || self.ownership.is_service() {
            self.ready.announce();
        } else if !self.is_held_back.swap(true, Ordering::SeqCst) {
            self.ready.step_aside();
            log::info(
                "the agent was only inherited, and did not find the application here: this JVM is not ready",
            );
        }
    }
}

impl Host for Readiness {
    fn may_be_helper(&self) -> bool {
        !self.ownership.is_service()
    }

    /// Only a thread of the JVM's can tell. It lives for this question alone, since an exit waits a while for those.
    fn is_shutting_down(&self) -> bool {
        let (reply, answer) = mpsc::channel();
        let _ = self.vm.spawn_daemon(c"zinit-ready", None, move |jni| {
            let _ = reply.send(jni.shutdown_has_begun());
        });
        answer.recv_timeout(LONGEST_ATTACH).unwrap_or(false)
    }

    fn ended(&self, run: WarmupRun) {
        self.recorder.inspect(|recorder| recorder.note(Record::Warmup(run)));
        if run.ending == WarmupEnd::Shutdown {
            return;
        }
        self.load_start.map(LoadStart::mark);
        self.ended_at.get_or_init(clock::now);
        if self.is_strict && (run.ending != WarmupEnd::Done || run.failures > 0) {
            return self.ready.withhold("warm-up did not succeed, and strict=true");
        }
        self.announce(run.requests > 0);
    }
}
