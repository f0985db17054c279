//! A ring of words into which any thread can write without ever waiting.
//!
//! A writer first takes room from a counter, which fails at once if the ring is full. It then takes its place from a
//! second counter, and fills it, the first word last. Each step is one atomic instruction with no retry, on memory
//! that exists from the start. Only the one reader ever waits, for a writer that is between its last two steps.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};

pub struct Ring<const WORDS: usize> {
    /// Zero wherever nothing is written yet.
    words: [AtomicU64; WORDS],
    /// The room that writers have taken, and the reader has not given back.
    taken: AtomicUsize,
    /// Positions count up for ever.
    written_to: AtomicUsize,
    read_to: AtomicUsize,
}

impl<const WORDS: usize> Ring<WORDS> {
    pub const fn new() -> Self {
        Self {
            words: [const { AtomicU64::new(0) }; WORDS],
            taken: AtomicUsize::new(0),
            written_to: AtomicUsize::new(0),
            read_to: AtomicUsize::new(0),
        }
    }

    /// Takes room for that many words, which one or more later writes must use.
    pub fn reserve(&self, words: usize) -> bool {
        let fits = self.taken.fetch_add(words, Ordering::SeqCst) + words <= WORDS;
        if !fits {
            self.taken.fetch_sub(words, Ordering::SeqCst);
        }
        fits
    }

    /// Writes a record into reserved room. `first` is not 0, and `rest` has `length - 1` words.
    pub fn write(&self, length: usize, first: u64, rest: impl Iterator<Item = u64>) {
        let start = self.written_to.fetch_add(length, Ordering::SeqCst);
        for (position, word) in (start + 1..start + length).zip(rest) {
            self.words[position % WORDS].store(word, Ordering::Relaxed);
        }
        self.words[start % WORDS].store(first, Ordering::Release);
    }

    /// Every write that has begun so far lies before this position.
    pub fn end(&self) -> usize {
        self.written_to.load(Ordering::SeqCst)
    }

    pub fn has_records_before(&self, end: usize) -> bool {
        self.read_to.load(Ordering::Relaxed) < end
    }

    /// Moves the next record into `record`. There must be one, and `length_of` tells its length from its first word.
    pub fn read(&self, record: &mut Vec<u64>, length_of: impl FnOnce(u64) -> usize) {
        let start = self.read_to.load(Ordering::Relaxed);
        let first = loop {
            match self.words[start % WORDS].load(Ordering::Acquire) {
                0 => std::thread::yield_now(),
                first => break first,
            }
        };
        let length = length_of(first);
        record.clear();
        record.extend((start..start + length).map(|position| {
            let word = &self.words[position % WORDS];
            let value = word.load(Ordering::Relaxed);
            word.store(0, Ordering::Relaxed);
            value
        }));
        self.read_to.store(start + length, Ordering::Relaxed);
        self.taken.fetch_sub(length, Ordering::SeqCst);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_ring_refuses_and_has_room_again_once_read() {
        let ring = Ring::<8>::new();
        assert!(ring.reserve(5) && !ring.reserve(4) && ring.reserve(3));
        ring.write(5, 1, 2..);
        let mut record = Vec::new();
        ring.read(&mut record, |_| 5);
        assert_eq!(record, [1, 2, 3, 4, 5]);
        assert!(ring.reserve(5) && !ring.reserve(1));
    }

    #[test]
    fn records_of_many_writers_arrive_whole_and_in_each_writers_order() {
        const EACH: u64 = 5000;
        let ring = Ring::<256>::new();
        let mut next = [0; 3];
        std::thread::scope(|scope| {
            for writer in 0..3 {
                let ring = &ring;
                scope.spawn(move || {
                    for number in 0..EACH {
                        let length = 3 + number as usize % 7;
                        while !ring.reserve(length) {
                            std::thread::yield_now();
                        }
                        ring.write(length, length as u64, [writer].into_iter().chain([number; 9]));
                    }
                });
            }
            let mut record = Vec::new();
            while next != [EACH; 3] {
                ring.read(&mut record, |length| length as usize);
                let expected = &mut next[record[1] as usize];
                assert!(record[2..].iter().all(|word| word == expected), "{record:?}");
                *expected += 1;
            }
        });
    }
}
