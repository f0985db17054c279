//! The bounded queue from application threads to the writer. Nothing here blocks or calls the JVM.

use std::cell::Cell;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering};
use std::thread::{self, Thread};
use std::time::Duration;

use crossbeam_queue::SegQueue;
use zinit_profile::{Compilation, Nanos, SpanKind, Tid};

use super::stack::Stack;
use super::threads::{self, Who};
use crate::clock;
use crate::jvmti::Weak;

/// About 20,000 classes. The queue takes memory only as it fills.
const CAPACITY: usize = 1 << 16;

pub enum Event {
    Loaded {
        class: ClassRef,
        at: Nanos,
        tid: Tid,
        generated: bool,
    },
    Linked(Box<Linking>),
    Compiled(Box<Compilation>),
    Began {
        subject: Subject,
        at: Nanos,
        who: Who,
    },
    /// Of the innermost initializer on that thread.
    Ended {
        at: Nanos,
        tid: Tid,
        threw: bool,
    },
    Span {
        kind: SpanKind,
        start: Nanos,
        end: Nanos,
        who: Who,
        class_symbol: Option<Box<[u8]>>,
    },
}

/// A class may be unloaded before the writer meets it, so its name travels with it.
pub struct ClassRef {
    pub name: String,
    pub weak: Weak,
}

pub struct Linking {
    pub class: ClassRef,
    pub at: Nanos,
    pub who: Who,
    /// `None` if unknown; `Some(None)` is the bootstrap loader.
    pub context: Option<Option<Weak>>,
    pub stack: Option<Stack>,
}

/// The class whose initializer began, in the terms that its engine has.
pub enum Subject {
    /// HotSpot's name for it, and its `Klass*`.
    Symbol {
        name: Box<[u8]>,
        klass: usize,
    },
    Class(ClassRef),
}

static EVENTS: SegQueue<Event> = SegQueue::new();
static LENGTH: AtomicUsize = AtomicUsize::new(0);
static LOST: AtomicU64 = AtomicU64::new(0);
static CLOSED: AtomicBool = AtomicBool::new(false);
static CONSUMER: OnceLock<Thread> = OnceLock::new();
static CONSUMER_DOZES: AtomicBool = AtomicBool::new(false);

thread_local! {
    /// How many of this thread's running initializers had their beginning dropped.
    static UNRECORDED_DEPTH: Cell<u32> = const { Cell::new(0) };
}

/// An initializer is about to run on this thread.
pub fn began(subject: Subject) {
    // Beginnings and ends must stay paired, so all inside a dropped beginning is dropped too.
    let depth = UNRECORDED_DEPTH.get();
    if depth == 0 && has_room() {
        push(Event::Began { subject, who: threads::current(), at: clock::now() });
    } else {
        LOST.fetch_add(u64::from(depth > 0), Ordering::Relaxed);
        UNRECORDED_DEPTH.set(depth + 1);
    }
}

/// The innermost initializer on this thread has returned or thrown.
pub fn ended(threw: bool) {
    match UNRECORDED_DEPTH.get() {
        0 => push(Event::Ended { at: clock::now(), tid: threads::tid(), threw }),
        depth => UNRECORDED_DEPTH.set(depth - 1),
    }
}

/// A load or a linkage that began at `start` has ended on this thread.
pub fn spanned(kind: SpanKind, start: Nanos, class_symbol: Option<&[u8]>) {
    let end = clock::now();
    if has_room() {
        push(Event::Span {
            kind,
            start,
            end,
            who: threads::current(),
            class_symbol: class_symbol.map(Box::from),
        });
    }
}

/// Asked before an event is made. If there is no room, that event counts as lost.
pub fn has_room() -> bool {
    let has_room = LENGTH.load(Ordering::Relaxed) < CAPACITY && !CLOSED.load(Ordering::Relaxed);
    if !has_room {
        LOST.fetch_add(1, Ordering::Relaxed);
    }
    has_room
}

pub fn push(event: Event) {
    LENGTH.fetch_add(1, Ordering::SeqCst);
    EVENTS.push(event);
    if CONSUMER_DOZES.load(Ordering::SeqCst) && CONSUMER_DOZES.swap(false, Ordering::SeqCst) {
        wake_consumer();
    }
}

/// All that was queued before this call, and not so much more that busy threads could starve the caller.
pub fn drain() -> impl Iterator<Item = Event> {
    std::iter::from_fn(|| EVENTS.pop()).take(LENGTH.load(Ordering::SeqCst)).inspect(|_| {
        LENGTH.fetch_sub(1, Ordering::Relaxed);
    })
}

pub fn take_lost() -> u64 {
    LOST.swap(0, Ordering::Relaxed)
}

pub fn close() {
    CLOSED.store(true, Ordering::Relaxed);
}

pub fn set_consumer(thread: Thread) {
    CONSUMER.get_or_init(|| thread).unpark();
}

pub fn wake_consumer() {
    CONSUMER.get().into_iter().for_each(Thread::unpark);
}

/// A sleep that the next event ends. A busy consumer naps without this, which spares producers the system call.
pub fn doze(longest: Duration) {
    CONSUMER_DOZES.store(true, Ordering::SeqCst);
    if LENGTH.load(Ordering::SeqCst) == 0 {
        thread::park_timeout(longest);
    }
    CONSUMER_DOZES.store(false, Ordering::SeqCst);
}
