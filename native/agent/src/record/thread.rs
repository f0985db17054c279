//! The recorder's thread: when it wakes, and what it does at load start, the window's end and exit.

use std::collections::VecDeque;
use std::sync::atomic::Ordering;
use std::sync::mpsc::{Receiver, Sender};
use std::time::Duration;

use zinit_formats::{
    Boundaries, EndReason, Engine, MILLISECOND, Nanos, Record, SECOND, format_duration,
};
use zinit_protocol::{Options, Until};

use super::lists::Lists;
use super::live_jvm::LiveJvm;
use super::tracker::Tracker;
use super::{REPLY_TIMEOUT, Recorder, Recording, tell_of_early_end};
use crate::engine::{Capture, ClassEvents};
use crate::events::QUEUE;
use crate::jvmti::Jni;
use crate::os::process;
use crate::{clock, log};

/// The pause between passes while classes keep coming.
const BUSY_PAUSE: Nanos = 8 * MILLISECOND;
/// The same in a burst outside the window. A long pass finds more in the processor's caches, and costs half as much.
const BURST_PAUSE: Nanos = 64 * MILLISECOND;
/// With the pause and the pass itself, nothing waits 250 ms for the disk.
const FLUSH_GAP: Nanos = 100 * MILLISECOND;
/// How often an idle profile says that it still observes, while the window is open and otherwise.
const WINDOW_HEARTBEAT: Nanos = 200 * MILLISECOND;
const HEARTBEAT: Nanos = SECOND;
/// A sweep this far ahead of a boundary and one right after it leave little room for doubt.
const AHEAD_OF_BOUNDARY: Nanos = 2 * MILLISECOND;

pub enum Request {
    Note(Record<'static>),
    CatchUp(Sender<bool>),
    Mark { asked_at: Nanos, reply: Sender<bool> },
    Dump(Sender<bool>),
    Finish(Sender<bool>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    BeforeLoadStart,
    InWindow,
    AfterWindow,
}

struct RecorderThread<'env> {
    recorder: &'static Recorder,
    events: &'static ClassEvents,
    tracker: Tracker<LiveJvm<'env>>,
    lists: Lists,
    options: Options,
    requests: Receiver<Request>,
    /// Taken from `requests` ahead of their turn.
    postponed: VecDeque<Request>,
    load_start: Option<Nanos>,
    shutdown: Option<Nanos>,
    phase: Phase,
    last_flush: Nanos,
}

pub fn run(
    recorder: &'static Recorder,
    capture: &'static Capture,
    jni: Jni<'_>,
    engine: Engine,
    Recording { options, sink, lists, is_attach, load_start, requests, .. }: Recording,
) {
    let mut thread = RecorderThread {
        recorder,
        events: capture.class_events,
        tracker: Tracker::new(LiveJvm::new(recorder.vm, jni, capture), engine, sink),
        lists,
        options,
        requests,
        postponed: VecDeque::new(),
        load_start,
        shutdown: None,
        phase: Phase::BeforeLoadStart,
        last_flush: 0,
    };
    if recorder.is_deferred {
        thread.join_at_load_start(jni);
    } else if is_attach {
        let census = thread.tracker.take_census();
        let at = census.at;
        thread.tracker.apply_census(census);
        // Whoever attached may want no more than the classes so far.
        thread.flush(at);
        thread.tracker.sink.drain();
    } else {
        thread.tracker.register_loaded();
    }
    if let Some(reason) = thread.record() {
        thread.end(reason);
        capture.stop();
        thread.tracker.release_all();
    }
}

impl RecorderThread<'_> {
    /// Returns why recording ends, if it does so before the JVM.
    fn record(&mut self) -> Option<EndReason> {
        loop {
            let began_at = clock::now();
            // The queue counts what it drops, which a backlog could not. Requests are still served.
            let is_behind = self.tracker.sink.is_behind();
            let was_busy = is_behind || self.tracker.catch_up();
            self.notice_shutdown();
            if !is_behind {
                let shutdown = || self.events.shutdown.may_have_begun_at();
                self.tracker.sweep_due(self.phase == Phase::InWindow, shutdown);
            }
            self.cross_boundaries();
            if let Some(reply) = self.serve_requests() {
                self.end(EndReason::Exit);
                let _ = reply.send(true);
                return None;
            }
            if self.tracker.sink.is_full() {
                return Some(EndReason::MaxSize);
            }
            if self.phase == Phase::AfterWindow && self.options.until == Until::Window {
                return Some(EndReason::Window);
            }
            if !is_behind && self.next_flush() <= clock::now() {
                self.flush(began_at);
                self.tracker.forget_settled(self.boundaries());
            }
            self.sleep(began_at, was_busy);
        }
    }

    /// The thread that brought load start is let go as soon as the census has been taken.
    fn join_at_load_start(&mut self, jni: Jni<'_>) {
        let census = self.tracker.take_census();
        self.tracker.sink.write(Record::Attach { at: census.at });
        self.tracker.sink.write(Record::Deferred);
        while let Ok(request) = self.requests.try_recv() {
            match request {
                Request::Mark { reply, .. } => {
                    let is_first = self.phase == Phase::BeforeLoadStart;
                    is_first.then(|| self.set_load_start(census.at));
                    _ = reply.send(is_first);
                }
                request @ (Request::Note(_)
                | Request::CatchUp(_)
                | Request::Dump(_)
                | Request::Finish(_)) => self.postponed.push_back(request),
            }
        }
        self.tracker.apply_census(census);
        self.events.shutdown.check_earlier_signs(self.events.jvmti, jni);
    }

    /// Returns whom to answer once the recording has ended, if the JVM is exiting.
    fn serve_requests(&mut self) -> Option<Sender<bool>> {
        while let Some(request) =
            self.postponed.pop_front().or_else(|| self.requests.try_recv().ok())
        {
            match request {
                Request::Note(record) => self.tracker.sink.write(record),
                Request::CatchUp(reply) => _ = reply.send(true),
                Request::Mark { asked_at, reply } => _ = reply.send(self.mark(asked_at)),
                Request::Dump(reply) => {
                    let now = clock::now();
                    self.tracker.sweep_all(None);
                    self.flush(now);
                    _ = reply.send(self.write_lists() | self.tracker.sink.drain());
                }
                Request::Finish(reply) => return Some(reply),
            }
        }
        None
    }

    fn mark(&mut self, asked_at: Nanos) -> bool {
        if self.recorder.is_marked.load(Ordering::SeqCst) || self.phase == Phase::AfterWindow {
            return false;
        }
        self.tracker.sweep_all(None);
        // The caller waits for this, unless it has given up.
        let at = clock::now().min(asked_at + REPLY_TIMEOUT.as_nanos() as Nanos);
        self.set_load_start(at);
        self.tracker.sweep_all(Some(at));
        true
    }

    fn set_load_start(&mut self, at: Nanos) {
        (self.load_start, self.phase) = (Some(at), Phase::InWindow);
        self.events.stack_budget.set_load_start(at);
        self.recorder.is_marked.store(true, Ordering::SeqCst);
        self.tracker.sink.write(Record::LoadStart { at });
        log::debug(format_args!("load start is at {}", format_duration(at)));
    }

    /// Recording goes on, for a window that the command line may name later.
    fn notice_shutdown(&mut self) {
        if self.shutdown.is_none()
            && let Some(at) = self.events.shutdown.began_at()
        {
            self.shutdown = Some(at);
            self.tracker.sink.write(Record::Shutdown { at });
            self.tracker.sweep_all(Some(at));
        }
    }

    fn cross_boundaries(&mut self) {
        while let Some(boundary) =
            self.next_boundary().filter(|&boundary| boundary <= clock::now() + AHEAD_OF_BOUNDARY)
        {
            if clock::now() < boundary {
                self.tracker.sweep_all(Some(boundary));
                std::thread::sleep(Duration::from_nanos(boundary.saturating_sub(clock::now())));
            }
            self.tracker.sweep_all(Some(boundary));
            self.phase = if self.phase == Phase::BeforeLoadStart {
                Phase::InWindow
            } else {
                Phase::AfterWindow
            };
            self.flush(boundary + 1);
            if self.phase == Phase::AfterWindow {
                self.write_lists();
            }
        }
    }

    fn end(&mut self, reason: EndReason) {
        let mut at = clock::now();
        if reason == EndReason::Exit {
            self.events.shutdown.saw_death(at);
            self.notice_shutdown();
        }
        if reason != EndReason::MaxSize {
            self.tracker.sweep_all(self.shutdown);
        }
        let reason = if self.tracker.sink.is_full() { EndReason::MaxSize } else { reason };
        if reason == EndReason::MaxSize {
            at = self.tracker.sink.last_event_at();
            log::warn(format_args!(
                "the profile reached maxsize: recording stopped at {}",
                format_duration(at)
            ));
        }
        self.tracker.sink.write(Record::End { at, reason });
        self.tracker.sink.flush();
        log::debug(format_args!(
            "recording cost {:.1} ms of CPU on its own thread and {:.1} ms in class events",
            process::thread_cpu_time().as_secs_f64() * 1e3,
            self.events.time_spent().as_secs_f64() * 1e3,
        ));

        let at = self.shutdown.map_or(at, |shutdown| shutdown.min(at));
        if self.load_start.is_some_and(|load_start| load_start < at) {
            self.write_lists();
        } else {
            let what =
                if reason == EndReason::Exit { "the JVM ended" } else { "recording stopped" };
            tell_of_early_end(what, at, &self.options, &self.lists);
        }
        self.tracker.sink.drain();
    }

    fn write_lists(&mut self) -> bool {
        let boundaries = (self.boundaries())
            .filter(|boundaries| boundaries.load_start < clock::now())
            .and_then(|boundaries| boundaries.ending_at(self.shutdown).ok());
        boundaries.is_some_and(|boundaries| self.lists.write(&mut self.tracker.sink, boundaries))
    }

    /// `observed` is a time up to which every event has been handled.
    fn flush(&mut self, observed: Nanos) {
        self.last_flush = clock::now();
        self.tracker.sink.write(Record::Observed { at: observed });
        self.tracker.sink.flush();
    }

    fn sleep(&self, pass_began_at: Nanos, was_busy: bool) {
        let boundary = self
            .next_boundary()
            .map_or(Nanos::MAX, |boundary| boundary.saturating_sub(AHEAD_OF_BOUNDARY));
        let until =
            |wake: Nanos| Duration::from_nanos(wake.min(boundary).saturating_sub(clock::now()));
        if was_busy || self.tracker.schedule.has_fresh() {
            let pause = if self.events.stack_budget.is_burst(pass_began_at) {
                BURST_PAUSE
            } else {
                BUSY_PAUSE
            };
            std::thread::park_timeout(until(pass_began_at + pause));
        } else {
            QUEUE.park_consumer(until(
                self.next_flush()
                    .min(self.tracker.schedule.next_round(self.phase == Phase::InWindow)),
            ));
        }
    }

    fn next_flush(&self) -> Nanos {
        self.last_flush
            + match self.phase {
                _ if self.tracker.sink.has_unflushed() => FLUSH_GAP,
                Phase::InWindow => WINDOW_HEARTBEAT,
                Phase::BeforeLoadStart | Phase::AfterWindow => HEARTBEAT,
            }
    }

    fn boundaries(&self) -> Option<Boundaries> {
        self.load_start.map(|load_start| Boundaries { load_start, window: self.options.window })
    }

    fn next_boundary(&self) -> Option<Nanos> {
        match self.phase {
            Phase::BeforeLoadStart => self.load_start,
            Phase::InWindow => self.boundaries()?.window_end(),
            Phase::AfterWindow => None,
        }
    }
}
