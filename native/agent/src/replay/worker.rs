//! The one thread that replays, and its watchdog. Both exist only while there is work.

use std::collections::VecDeque;
use std::thread;
use std::time::{Duration, Instant};

use parking_lot::{Condvar, Mutex};
use zinit_formats::escape;

use super::{child_threads, group};
use crate::jvmti::{Jni, Vm, guard};
use crate::log;

const STUCK_AFTER: Duration = Duration::from_secs(5);
const WATCHDOG_TICK: Duration = Duration::from_millis(250);

type Job = Box<dyn FnOnce(Jni<'_>) + Send>;

pub struct Worker {
    vm: Vm,
    stuck_after: Duration,
    state: Mutex<State>,
    ended: Condvar,
}

#[derive(Default)]
struct State {
    jobs: VecDeque<Job>,
    /// The number of the thread that runs now, if one does.
    generation: Option<u64>,
    generations: u64,
    current: Option<Current>,
}

struct Current {
    class: String,
    since: Instant,
    is_reported: bool,
}

/// One life of the thread. If that ends early, or never begins, its jobs are dropped unrun.
struct Generation(&'static Worker, u64);

impl Worker {
    pub fn new(vm: Vm, force_timeout: Duration) -> Self {
        let stuck_after = force_timeout.clamp(2 * WATCHDOG_TICK, STUCK_AFTER);
        Self { vm, stuck_after, state: Mutex::default(), ended: Condvar::new() }
    }

    pub fn submit(&'static self, job: impl FnOnce(Jni<'_>) + Send + 'static) {
        let mut state = self.state.lock();
        state.jobs.push_back(Box::new(job));
        if state.generation.is_none() {
            state.generations += 1;
            let number = state.generations;
            state.generation = Some(number);
            drop(state);
            self.start(Generation(self, number));
        }
    }

    /// Tells the watchdog which class the thread is busy with, if any.
    pub fn now_in(&self, class: Option<&str>) {
        self.state.lock().current = class.map(|class| Current {
            class: escape(class).into_owned(),
            since: Instant::now(),
            is_reported: false,
        });
    }

    pub fn current_class(&self) -> Option<String> {
        self.state.lock().current.as_ref().map(|current| current.class.clone())
    }

    pub fn is_busy(&self) -> bool {
        self.state.lock().generation.is_some()
    }

    fn start(&'static self, generation: Generation) {
        let number = generation.1;
        // A thread joins its group as it attaches, and only an attached thread can make the group.
        let _ = self.vm.spawn_daemon(c"zinit-replay", None, move |jni| {
            let _ = self.vm.spawn_daemon(c"zinit-replay", group::prepare(jni), move |jni| {
                child_threads::begin_with_current_thread();
                while let Some(job) = generation.next_job() {
                    guard(|| job(jni));
                }
            });
        });
        let _ = thread::Builder::new()
            .name("zinit-watchdog".to_owned())
            .spawn(move || self.watch(number));
    }

    /// The JVM's deadlock detector does not see threads that wait for each other's initializers.
    fn watch(&self, generation: u64) {
        loop {
            let mut state = self.state.lock();
            if !self
                .ended
                .wait_while_for(
                    &mut state,
                    |state| state.generation == Some(generation),
                    WATCHDOG_TICK,
                )
                .timed_out()
            {
                return;
            }
            let stuck = state.current.as_mut().filter(|current| {
                !current.is_reported && current.since.elapsed() >= self.stuck_after
            });
            if let Some(current) = stuck {
                current.is_reported = true;
                let (class, seconds) =
                    (current.class.clone(), current.since.elapsed().as_secs_f32());
                drop(state);
                log::warn(format_args!(
                    "replay has been in {class} for {seconds:.1} s, and may be deadlocked with the application: \
                     see zinit-replay in a thread dump, or exclude the class"
                ));
            }
        }
    }
}

impl Generation {
    fn next_job(&self) -> Option<Job> {
        let mut state = self.0.state.lock();
        state.current = None;
        let job = state.jobs.pop_front();
        if job.is_none() {
            state.generation = None;
        }
        job
    }
}

impl Drop for Generation {
    fn drop(&mut self) {
        let mut state = self.0.state.lock();
        let abandoned = state
            .generation
            .take_if(|number| *number == self.1)
            .map(|_| std::mem::take(&mut state.jobs));
        drop(state);
        self.0.ended.notify_all();
        if abandoned.is_some() {
            log::warn("nothing is replayed: the JVM or the system refused a new thread");
        }
    }
}
