//! Writing to a file or pipe that may stall, without stalling the caller.

use std::collections::VecDeque;
use std::io;
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use parking_lot::{Condvar, Mutex};

type Write = dyn Fn(&[u8]) -> io::Result<()> + Send + Sync;

/// Writes chunks in order, on a thread that exists only while there is work. Callers bound the [`Self::backlog`].
pub struct Spool(Arc<Shared>);

struct Shared {
    write: Box<Write>,
    state: Mutex<State>,
    changed: Condvar,
}

struct State {
    chunks: VecDeque<Vec<u8>>,
    /// In bytes, with the chunk that is being written.
    backlog: usize,
    /// When the chunk at the front got there.
    moved_at: Instant,
    has_thread: bool,
    /// How long an idle thread waits for more.
    linger: Duration,
    /// After an error, more would leave a hole in the file.
    has_failed: bool,
    error: Option<io::Error>,
}

impl Spool {
    pub fn new(
        linger: Duration,
        write: impl Fn(&[u8]) -> io::Result<()> + Send + Sync + 'static,
    ) -> Self {
        let state = State {
            chunks: VecDeque::new(),
            backlog: 0,
            moved_at: Instant::now(),
            has_thread: false,
            linger,
            has_failed: false,
            error: None,
        };
        Self(Arc::new(Shared {
            write: Box::new(write),
            state: state.into(),
            changed: Condvar::new(),
        }))
    }

    /// If no thread can be started, the chunk stays for the next attempt.
    pub fn push(&self, chunk: Vec<u8>) {
        let mut state = self.0.state.lock();
        if state.backlog == 0 {
            state.moved_at = Instant::now();
        }
        state.backlog += chunk.len();
        state.chunks.push_back(chunk);
        if !state.has_thread {
            let shared = self.0.clone();
            let thread = thread::Builder::new().name("zinit-writer".to_owned());
            state.has_thread = thread.spawn(move || shared.write_chunks()).is_ok();
        }
        self.0.changed.notify_all();
    }

    pub fn backlog(&self) -> usize {
        self.0.state.lock().backlog
    }

    pub fn has_stalled_for(&self, time: Duration) -> bool {
        let state = self.0.state.lock();
        state.backlog > 0 && state.moved_at.elapsed() >= time
    }

    /// Whether all was written. Gives up after `timeout`, which a stall that began earlier has already used up.
    pub fn drain(&self, timeout: Duration) -> bool {
        let began = Instant::now();
        let mut state = self.0.state.lock();
        while state.backlog > 0 {
            let deadline = began.min(state.moved_at) + timeout;
            if self.0.changed.wait_until(&mut state, deadline).timed_out() {
                break;
            }
        }
        state.backlog == 0
    }

    /// The error that made the spool discard what it held, if there was one.
    pub fn take_error(&self) -> Option<io::Error> {
        self.0.state.lock().error.take()
    }
}

impl Drop for Spool {
    fn drop(&mut self) {
        self.0.state.lock().linger = Duration::ZERO;
        self.0.changed.notify_all();
    }
}

impl Shared {
    fn write_chunks(&self) {
        let mut state = self.state.lock();
        loop {
            if state.chunks.is_empty() {
                let linger = state.linger;
                self.changed.wait_for(&mut state, linger);
            }
            let Some(chunk) = state.chunks.pop_front() else { break };
            if !state.has_failed {
                let written =
                    parking_lot::MutexGuard::unlocked(&mut state, || (self.write)(&chunk));
                state.has_failed = written.is_err();
                state.error = written.err();
            }
            state.backlog -= chunk.len();
            state.moved_at = Instant::now();
            self.changed.notify_all();
        }
        state.has_thread = false;
    }
}

#[test]
fn a_stall_is_waited_for_once_and_loses_nothing() {
    let (release, gate) = std::sync::mpsc::channel::<()>();
    let (gate, written) = (Mutex::new(gate), Arc::new(Mutex::new(Vec::new())));
    let copy = written.clone();
    let spool = Spool::new(Duration::ZERO, move |chunk| {
        let _ = gate.lock().recv();
        copy.lock().extend_from_slice(chunk);
        Ok(())
    });
    spool.push(b"one ".into());
    assert!(!spool.drain(Duration::from_millis(20)));
    spool.push(b"two".into());
    assert!(spool.has_stalled_for(Duration::from_millis(20)));
    assert_eq!(spool.backlog(), 7);
    drop(release);
    assert!(spool.drain(Duration::from_secs(180)));
    assert_eq!(*written.lock(), b"one two");
}
