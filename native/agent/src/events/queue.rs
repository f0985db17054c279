//! The bounded queue from application threads to the recorder. Nothing here blocks or calls the JVM.

use std::cell::Cell;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering};
use std::thread::{self, Thread};
use std::time::Duration;

use crossbeam_queue::SegQueue;
use zinit_profile::{Nanos, SpanKind};

use super::{Event, Subject, threads};
use crate::clock;

/// About 20,000 classes. The queue takes memory only as it fills.
const CAPACITY: usize = 1 << 16;

#[derive(Default)]
pub struct Queue {
    events: SegQueue<Event>,
    length: AtomicUsize,
    lost: AtomicU64,
    is_closed: AtomicBool,
    consumer: OnceLock<Thread>,
    consumer_dozes: AtomicBool,
}

thread_local! {
    /// How many of this thread's running initializers had their beginning dropped.
    static UNRECORDED_DEPTH: Cell<u32> = const { Cell::new(0) };
}

impl Queue {
    /// An initializer is about to run on this thread.
    pub fn began(&self, subject: Subject) {
        // Beginnings and ends must stay paired, so all inside a dropped beginning is dropped too.
        let depth = UNRECORDED_DEPTH.get();
        if depth == 0 && self.has_room() {
            self.push(Event::Began { subject, thread: threads::current(), at: clock::now() });
        } else {
            self.lost.fetch_add(u64::from(depth > 0), Ordering::Relaxed);
            UNRECORDED_DEPTH.set(depth + 1);
        }
    }

    /// The innermost initializer on this thread has returned or thrown.
    pub fn ended(&self, threw: bool) {
        match UNRECORDED_DEPTH.get() {
            0 => self.push(Event::Ended { at: clock::now(), tid: threads::tid(), threw }),
            depth => UNRECORDED_DEPTH.set(depth - 1),
        }
    }

    /// A load or a linkage that began at `start` has ended on this thread.
    pub fn spanned(&self, kind: SpanKind, start: Nanos, class_symbol: Option<&[u8]>) {
        let end = clock::now();
        if self.has_room() {
            self.push(Event::Span {
                kind,
                start,
                end,
                thread: threads::current(),
                class_symbol: class_symbol.map(Box::from),
            });
        }
    }

    /// Asked before an event is made. If there is no room, that event counts as lost.
    pub fn has_room(&self) -> bool {
        let has_room = self.length.load(Ordering::Relaxed) < CAPACITY
            && !self.is_closed.load(Ordering::Relaxed);
        if !has_room {
            self.lost.fetch_add(1, Ordering::Relaxed);
        }
        has_room
    }

    pub fn push(&self, event: Event) {
        self.length.fetch_add(1, Ordering::SeqCst);
        self.events.push(event);
        if self.consumer_dozes.load(Ordering::SeqCst)
            && self.consumer_dozes.swap(false, Ordering::SeqCst)
        {
            self.wake_consumer();
        }
    }

    /// All that was queued before this call, and not so much more that busy threads could starve the caller.
    pub fn drain(&self) -> impl Iterator<Item = Event> {
        std::iter::from_fn(|| self.events.pop()).take(self.length.load(Ordering::SeqCst)).inspect(
            |_| {
                self.length.fetch_sub(1, Ordering::Relaxed);
            },
        )
    }

    pub fn take_lost(&self) -> u64 {
        self.lost.swap(0, Ordering::Relaxed)
    }

    pub fn close(&self) {
        self.is_closed.store(true, Ordering::Relaxed);
    }

    pub fn set_consumer(&self, thread: Thread) {
        self.consumer.get_or_init(|| thread).unpark();
    }

    pub fn wake_consumer(&self) {
        self.consumer.get().into_iter().for_each(Thread::unpark);
    }

    /// A sleep that the next event ends. A busy consumer naps without this, which spares producers the system call.
    pub fn doze(&self, longest: Duration) {
        self.consumer_dozes.store(true, Ordering::SeqCst);
        if self.length.load(Ordering::SeqCst) == 0 {
            thread::park_timeout(longest);
        }
        self.consumer_dozes.store(false, Ordering::SeqCst);
    }
}
