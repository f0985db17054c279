//! The JVMs of one run, and the connection to the agent in each. A start script may run several.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::io::{self, BufReader};
use std::net::Shutdown;
use std::os::unix::net::UnixStream;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};
use zinit_formats::{Nanos, SECOND};
use zinit_protocol::proof::{self, Answer, JvmCommand, Progress, Question};

use super::failure::{Failure, Halt};
use crate::os::{self, ProcessTree, TreeSocket};

/// How far back a JVM's pace can be asked for.
pub const MEMORY: Nanos = 10 * SECOND;
/// A JVM that serves a load is asked no more often, so that its times stay true.
const GLANCE: Duration = Duration::from_millis(250);

pub struct Jvms {
    /// `None` once no more JVMs are wanted.
    socket: Option<TreeSocket>,
    timeout: Duration,
    /// The oldest first.
    pub living: Vec<Jvm>,
    pub has_met_any: bool,
}

/// Its exit waits until this is dropped.
pub struct Jvm {
    connection: RefCell<BufReader<UnixStream>>,
    last_asked: Cell<Instant>,
    pub progress: Progress,
    samples: VecDeque<Sample>,
}

#[derive(Clone, Copy)]
struct Sample {
    at: Nanos,
    classes: u64,
    cpu: Duration,
}

impl Jvms {
    pub fn new(timeout: Duration) -> Result<Self> {
        let socket = TreeSocket::new().context("cannot open a socket for the agent")?;
        Ok(Self { socket: Some(socket), timeout, living: Vec::new(), has_met_any: false })
    }

    pub fn socket_name(&self) -> &str {
        self.socket.as_ref().map_or("", TreeSocket::name)
    }

    /// Meets the new JVMs, and brings each one's progress up to date. Returns those that are about to end.
    pub fn refresh(&mut self, processes: &ProcessTree) -> Result<Vec<Jvm>> {
        while let Some(socket) = &self.socket
            && let Some(stream) = socket.accept(processes)?
        {
            stream.set_read_timeout(Some(self.timeout))?;
            let (progress, samples) = Default::default();
            let (connection, last_asked) = (BufReader::new(stream).into(), Instant::now().into());
            self.living.push(Jvm { connection, last_asked, progress, samples });
            self.has_met_any = true;
        }
        self.living.retain_mut(|jvm| jvm.refresh().is_ok());
        Ok(self.living.extract_if(.., |jvm| jvm.progress.is_ending).collect())
    }

    /// Lets these JVMs, and any that come later, go their own way.
    pub fn dismiss(&mut self) {
        self.socket = None;
        self.living.clear();
    }

    /// The place of the one that serves. A launcher that is a JVM too is older than its child, and has no port.
    pub fn main(&self) -> Option<usize> {
        (0..self.living.len())
            .max_by_key(|&it| (!self.living[it].progress.addresses.is_empty(), it))
    }
}

impl Jvm {
    pub fn refresh(&mut self) -> Result<&Progress, Halt> {
        let Answer::Progress(progress) = self.ask(&Question::Progress)? else {
            return Err(anyhow!("the agent gave the wrong answer").into());
        };
        let (at, cpu) = (progress.now, os::cpu_time(progress.pid).unwrap_or_default());
        self.samples.push_back(Sample { at, classes: progress.classes_loaded, cpu });
        while self.samples.get(1).is_some_and(|sample| sample.at + MEMORY <= at) {
            self.samples.pop_front();
        }
        self.progress = progress;
        Ok(&self.progress)
    }

    /// The classes that it loaded and the processor time that it used in the last `span`, if it has been watched that long.
    pub fn work_in(&self, span: Nanos) -> Option<(u64, Duration)> {
        let last = self.samples.back()?;
        let first = self.samples.iter().rfind(|sample| sample.at + span <= last.at)?;
        Some((last.classes - first.classes, last.cpu.saturating_sub(first.cpu)))
    }

    /// An exit that waits for us keeps the JVM's sockets open, so no client would notice it.
    pub fn has_ended(&self) -> bool {
        !matches!(self.ask(&Question::Progress), Ok(Answer::Progress(it)) if !it.is_ending)
    }

    /// The same, to be called all through a wait that is timed.
    pub fn is_seen_to_end(&self) -> bool {
        self.last_asked.get().elapsed() >= GLANCE && self.has_ended()
    }

    pub fn command(&self) -> Result<JvmCommand, Halt> {
        let Answer::Jvm(command) = self.ask(&Question::Describe)? else {
            return Err(anyhow!("the agent gave the wrong answer").into());
        };
        Ok(command)
    }

    /// A checksum of where its threads stand.
    pub fn stacks(&self) -> Option<u64> {
        if let Ok(Answer::Stacks(sum)) = self.ask(&Question::Stacks) { Some(sum) } else { None }
    }

    /// Lets it go on to its end.
    pub fn release(&self) {
        self.connection.borrow().get_ref().shutdown(Shutdown::Both).ok();
    }

    pub fn ask(&self, question: &Question) -> Result<Answer, Failure> {
        self.last_asked.set(Instant::now());
        let mut connection = self.connection.borrow_mut();
        let mut ask = || -> io::Result<Answer> {
            proof::send(connection.get_ref(), question)?;
            proof::receive(&mut *connection)
        };
        ask().map_err(|_| Failure::new("the JVM died, or stopped answering"))
    }
}
