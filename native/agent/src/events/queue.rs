//! The bounded queue from application threads to the recorder. A full queue drops the event, and counts it.
//!
//! It has two lanes. JVMTI's callbacks hold no safepoint up, so their events may use the heap. The call-stub wrapper
//! must not wait for anything, not even for `malloc`, so the methods of [`CallObserver`]
//! write words into a [`Ring`]. Each event of the first lane notes how far the ring had come, which restores one order.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering};
use std::thread::{self, Thread};
use std::time::Duration;

use crossbeam_queue::SegQueue;
use zinit_formats::{Nanos, SpanKind};

use super::ring::Ring;
use super::{Event, Subject};
use crate::clock;
use crate::hotspot::CallObserver;
use crate::os::process;

/// About 30,000 classes. This lane takes memory only as it fills.
const MOST_EVENTS: usize = 1 << 16;
/// 2 MiB, or about 10,000 classes.
const RING_WORDS: usize = 1 << 18;

/// A record in the ring has these words, and then a class's name: its kind with the length of that name, the thread,
/// the time, and a value that depends on the kind.
const HEAD: usize = 4;
const BEGAN: u64 = 1;
const ENDED: u64 = 2;
/// Plus the place in [`SPANS`].
const SPANNED: u64 = 3;
const SPANS: [SpanKind; 4] =
    [SpanKind::Load, SpanKind::CallSite, SpanKind::Constant, SpanKind::Invoker];

/// It is all zeros at first. So in a static of its own it takes no room in the library's file, and no memory until it is used.
static RING: EventRing = Ring::new();
pub static QUEUE: Queue = Queue::new(&RING);

type EventRing = Ring<RING_WORDS>;

pub struct Queue {
    /// Each with the end of the ring at its time.
    events: SegQueue<(usize, Event)>,
    length: AtomicUsize,
    ring: &'static EventRing,
    lost: AtomicU64,
    is_closed: AtomicBool,
    consumer: OnceLock<Thread>,
    is_consumer_parked: AtomicBool,
}

impl Queue {
    const fn new(ring: &'static EventRing) -> Self {
        Self {
            events: SegQueue::new(),
            length: AtomicUsize::new(0),
            ring,
            lost: AtomicU64::new(0),
            is_closed: AtomicBool::new(false),
            consumer: OnceLock::new(),
            is_consumer_parked: AtomicBool::new(false),
        }
    }

    /// Asked before an event is made for [`Self::push`]. If there is no room, that event counts as lost.
    pub fn has_room(&self) -> bool {
        self.admit(|| self.length.load(Ordering::Relaxed) < MOST_EVENTS)
    }

    /// Not for the call-stub wrapper.
    pub fn push(&self, event: Event) {
        self.length.fetch_add(1, Ordering::SeqCst);
        self.events.push((self.ring.end(), event));
        self.wake_if_parked();
    }

    /// All that was queued before this call, and not so much more that busy threads could starve the caller.
    pub fn drain(&self) -> impl Iterator<Item = Event> {
        // In this order, so that whatever preceded a record in the ring is among the events.
        let ring_end = self.ring.end();
        let events =
            std::iter::from_fn(|| self.events.pop()).take(self.length.load(Ordering::SeqCst));
        let mut events =
            events.inspect(|_| _ = self.length.fetch_sub(1, Ordering::Relaxed)).fuse().peekable();
        let mut record = Vec::new();
        std::iter::from_fn(move || {
            if self.ring.has_records_before(events.peek().map_or(ring_end, |&(end, _)| end)) {
                self.ring.read(&mut record, |first| record_length((first >> 8) as usize));
                decode(&record)
            } else {
                events.next().map(|(_, event)| event)
            }
        })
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

    /// One atomic swap, and at most one call of the kernel, which returns at once.
    pub fn wake_consumer(&self) {
        self.consumer.get().into_iter().for_each(Thread::unpark);
    }

    /// A sleep that the next event ends. A busy consumer pauses without this, which spares producers the system call.
    pub fn park_consumer(&self, longest: Duration) {
        self.is_consumer_parked.store(true, Ordering::SeqCst);
        if self.length.load(Ordering::SeqCst) == 0 && !self.ring.has_records_before(self.ring.end())
        {
            thread::park_timeout(longest);
        }
        self.is_consumer_parked.store(false, Ordering::SeqCst);
    }

    fn admit(&self, has_room: impl FnOnce() -> bool) -> bool {
        let is_admitted = !self.is_closed.load(Ordering::Relaxed) && has_room();
        if !is_admitted {
            self.lost.fetch_add(1, Ordering::Relaxed);
        }
        is_admitted
    }

    fn reserve(&self, words: usize) -> bool {
        self.admit(|| self.ring.reserve(words))
    }

    fn write(&self, kind: u64, value: u64, name: &[u8]) {
        let head = [process::thread_id(), clock::now(), value];
        let packed = name
            .chunks(8)
            .map(|bytes| bytes.iter().rfold(0, |word, &byte| word << 8 | u64::from(byte)));
        self.ring.write(
            record_length(name.len()),
            kind | (name.len() as u64) << 8,
            head.into_iter().chain(packed),
        );
        self.wake_if_parked();
    }

    fn wake_if_parked(&self) {
        if self.is_consumer_parked.load(Ordering::SeqCst)
            && self.is_consumer_parked.swap(false, Ordering::SeqCst)
        {
            self.wake_consumer();
        }
    }
}

/// This is the `hotspot` engine: the calls that the call-stub wrapper sees become events.
impl CallObserver for Queue {
    fn initializer_began(&self, class_symbol: &[u8], klass: usize) -> bool {
        // Room for the end is taken now, lest the initializer seem never to have ended.
        let has_room = self.reserve(record_length(class_symbol.len()) + HEAD);
        if has_room {
            self.write(BEGAN, klass as u64, class_symbol);
        }
        has_room
    }

    fn initializer_ended(&self, threw: bool) {
        self.write(ENDED, threw.into(), &[]);
    }

    fn spanned(&self, kind: SpanKind, start: Nanos, class_symbol: Option<&[u8]>) {
        let (place, name) =
            (SPANS.iter().position(|&known| known == kind), class_symbol.unwrap_or_default());
        if let Some(place) = place.filter(|_| self.reserve(record_length(name.len()))) {
            self.write(SPANNED + place as u64, start, name);
        }
    }
}

fn record_length(name_length: usize) -> usize {
    HEAD + name_length.div_ceil(8)
}

fn decode(record: &[u64]) -> Option<Event> {
    let (&[first, tid, at, value], name) = record.split_first_chunk()?;
    let mut name: Vec<u8> = name.iter().flat_map(|word| word.to_le_bytes()).collect();
    name.truncate((first >> 8) as usize);
    Some(match first & 0xff {
        BEGAN => Event::Began { subject: Subject::Symbol { name, klass: value as usize }, at, tid },
        ENDED => Event::Ended { at, tid, threw: value != 0 },
        kind => Event::Span {
            kind: *SPANS.get((kind - SPANNED) as usize)?,
            start: value,
            end: at,
            tid,
            class_symbol: Some(name).filter(|name| !name.is_empty()),
        },
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn describe(event: Event) -> String {
        match event {
            Event::Began { subject: Subject::Symbol { name, klass }, .. } => {
                format!("{} {klass}", name.escape_ascii())
            }
            Event::Ended { threw, .. } => format!("threw: {threw}"),
            Event::Span { kind, start, class_symbol, .. } => {
                format!("{kind} {start} {}", class_symbol.is_some())
            }
            Event::ThreadStarted(thread) => format!("thread {}", thread.tid),
            _ => panic!("another event than was queued"),
        }
    }

    #[test]
    fn the_two_lanes_come_out_in_one_order() {
        static RING: EventRing = Ring::new();
        static QUEUE: Queue = Queue::new(&RING);
        let push = |tid| {
            QUEUE.push(Event::ThreadStarted(crate::events::ThreadRef { tid, ..Default::default() }))
        };
        push(1);
        assert!(QUEUE.initializer_began(b"shop/Ledger", 77));
        push(2);
        QUEUE.spanned(SpanKind::Invoker, 5, None);
        QUEUE.initializer_ended(true);
        let events: Vec<_> = QUEUE.drain().map(describe).collect();
        assert_eq!(
            events,
            ["thread 1", "shop/Ledger 77", "thread 2", "invoker 5 false", "threw: true"]
        );
    }

    #[test]
    fn a_full_ring_still_takes_the_end_of_each_beginning() {
        static RING: EventRing = Ring::new();
        static QUEUE: Queue = Queue::new(&RING);
        let begun =
            std::iter::from_fn(|| QUEUE.initializer_began(&[b'a'; 60_000], 0).then_some(()))
                .count();
        (0..begun).for_each(|_| QUEUE.initializer_ended(false));
        let ends = QUEUE.drain().filter(|event| matches!(event, Event::Ended { .. })).count();
        assert_eq!((ends, QUEUE.take_lost()), (begun, 1));
    }
}
