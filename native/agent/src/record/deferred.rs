//! `from=loadstart`. Until then the recorder has only its files: no events, no JVMTI environment and no Java thread.
//!
//! The thread that brings load start begins the recording, and waits for the census. A load start that is known ahead
//! holds no thread, so its recording begins a little sooner. So does one that a replay precedes, since the next list
//! depends on what that replay initializes.

use std::thread;
use std::time::Duration;

use zinit_formats::{EndReason, MILLISECOND, Nanos, Record};
use zinit_protocol::{Options, RecordFrom};

use super::thread::Request;
use super::{
    Recorder, Recording, describe_process, new_jvmti, tell_of_early_end, warn_of_no_thread,
};
use crate::engine::Capture;
use crate::jvmti::{Jni, guard};
use crate::lifecycle::Lifecycle;
use crate::{clock, log};

/// How long before a fixed load start the recording begins: enough for the census on a busy machine.
const LEAD_TIME: Nanos = 250 * MILLISECOND;

pub fn is_wanted(options: &Options, load_start: Option<Nanos>) -> bool {
    options.from == RecordFrom::LoadStart
        && load_start.is_none_or(|at| clock::now() + LEAD_TIME < at)
}

impl Recorder {
    pub fn is_deferred(&self) -> bool {
        self.is_deferred
    }

    /// Takes the place of [`Self::start`], and needs no VM yet. `on_begin` runs on a thread that is attached to it.
    pub fn defer(
        &'static self,
        lifecycle: &'static Lifecycle,
        on_begin: impl Fn() + Send + Sync + 'static,
    ) {
        self.on_begin.get_or_init(|| Box::new(on_begin));
        let Some(load_start) = self.unstarted.lock().as_ref().and_then(|it| it.load_start) else {
            return;
        };
        let delay = Duration::from_nanos(load_start.saturating_sub(clock::now() + LEAD_TIME));
        let wait = move || {
            self.started.wait_while_for(&mut self.unstarted.lock(), |it| it.is_some(), delay);
            lifecycle.wait_until_live().then(|| self.begin_deferred());
        };
        let timer = thread::Builder::new().name("zinit-moment".to_owned());
        let _ = timer.spawn(move || guard(wait)).map_err(warn_of_no_thread);
    }

    /// Returns once all that this thread goes on to do is recorded.
    pub fn begin_before_replay(&'static self) {
        if self.begin_deferred() {
            self.ask(Request::CatchUp);
        }
    }

    /// Returns whether this call began the recording.
    pub(super) fn begin_deferred(&'static self) -> bool {
        let Some(unstarted) = self.take_deferred() else { return false };
        let join = move |jni: Jni<'_>| self.join(jni, unstarted);
        if self.vm.with_jni(|_| ()).is_some() {
            self.vm.with_jni(join);
        } else {
            let _ = self.vm.spawn_daemon(c"zinit-moment", None, join).map_err(warn_of_no_thread);
        }
        true
    }

    /// Ends the profile of a recording that never began.
    pub(super) fn end_deferred(&self) {
        let Some(Recording { options, mut sink, lists, requests, .. }) = self.take_deferred()
        else {
            return;
        };
        for request in requests.try_iter() {
            if let Request::Note(record) = request {
                sink.write(record);
            }
        }
        let at = clock::now();
        sink.write(Record::End { at, reason: EndReason::Exit });
        sink.flush();
        tell_of_early_end("the JVM ended", at, &options, &lists);
        sink.drain();
    }

    fn take_deferred(&self) -> Option<Recording> {
        let unstarted = self.unstarted.lock().take_if(|_| self.is_deferred);
        self.started.notify_all();
        unstarted
    }

    fn join(&'static self, jni: Jni<'_>, mut unstarted: Recording) {
        log::debug("recording begins, and takes a JVMTI environment");
        self.on_begin.get().inspect(|on_begin| on_begin());
        let Recording { options, main, sink, load_start, .. } = &mut unstarted;
        let capture = new_jvmti(self.vm).and_then(|jvmti| {
            sink.write(Record::Process(describe_process(Some(jvmti), main).into()));
            Capture::prepare(self.vm, jvmti, options, *load_start)
        });
        match capture {
            Ok(begun) => self.spawn(jni, self.capture.get_or_init(|| begun), unstarted),
            Err(problem) => log::warn(format_args!("nothing is recorded: {problem}")),
        }
    }
}
