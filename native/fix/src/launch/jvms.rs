//! The JVMs of one run, and the connection to the agent in each. A start script may run several.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufReader};
use std::net::Shutdown;
use std::os::linux::net::SocketAddrExt;
use std::os::unix::net::{SocketAddr, UnixListener, UnixStream};
use std::time::{Duration, Instant};

use anyhow::{Error, Result};
use rustix::net::sockopt::socket_peercred;
use serde::de::DeserializeOwned;
use zinit_formats::{Nanos, SECOND};
use zinit_protocol::control::{self, JvmDescription, Progress, Question};

use super::failure::Failure;
use crate::os::{self, ProcessTree};

/// How far back a JVM's pace can be asked for.
pub const HISTORY: Nanos = 10 * SECOND;
/// A JVM that serves a load is asked no more often, so that its times stay true.
const TIMED_POLL: Duration = Duration::from_millis(250);

pub struct Jvms {
    /// In the abstract namespace, since a socket's path may not be as long as a folder's.
    pub socket_name: String,
    /// `None` once no more JVMs are wanted.
    listener: Option<UnixListener>,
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

struct Sample {
    at: Nanos,
    classes: u64,
    cpu: Duration,
}

impl Jvms {
    pub fn new(timeout: Duration) -> io::Result<Self> {
        let socket_name = format!("zinit-{:x}", RandomState::new().hash_one(std::process::id()));
        let listener = UnixListener::bind_addr(&SocketAddr::from_abstract_name(&socket_name)?)?;
        listener.set_nonblocking(true)?;
        let listener = Some(listener);
        Ok(Self { socket_name, listener, timeout, living: Vec::new(), has_met_any: false })
    }

    /// Meets the new JVMs, and brings each one's progress up to date. Returns those that are about to end.
    pub fn refresh(&mut self, processes: &ProcessTree) -> Result<Vec<Jvm>> {
        for stream in self.listener.iter().flat_map(UnixListener::incoming) {
            let stream = match stream {
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => break,
                stream => stream?,
            };
            // Anyone on this host can connect, so strangers are turned away.
            if processes.running().contains(&socket_peercred(&stream)?.pid) {
                stream.set_read_timeout(Some(self.timeout))?;
                let (progress, samples) = Default::default();
                let connection = BufReader::new(stream).into();
                let last_asked = Instant::now().into();
                self.living.push(Jvm { connection, last_asked, progress, samples });
                self.has_met_any = true;
            }
        }
        self.living.retain_mut(|jvm| jvm.refresh().is_ok());
        Ok(self.living.extract_if(.., |jvm| jvm.progress.is_ending).collect())
    }

    /// The index of the one that serves. A launcher that is a JVM too is older than its child, and has no port.
    pub fn main(&self) -> Option<usize> {
        (0..self.living.len())
            .max_by_key(|&it| (!self.living[it].progress.addresses.is_empty(), it))
    }

    /// Lets the others go, and any that come later: a request may wait for one of them, whose exit must not wait for us.
    pub fn keep_only(&mut self, index: usize) -> Jvm {
        self.listener = None;
        std::mem::take(&mut self.living).swap_remove(index)
    }
}

impl Jvm {
    pub fn refresh(&mut self) -> Result<&Progress> {
        let progress: Progress = self.ask(&Question::Progress)?.map_err(Error::msg)?;
        let (at, cpu) = (progress.now, os::cpu_time(progress.pid).unwrap_or_default());
        self.samples.push_back(Sample { at, classes: progress.classes_loaded, cpu });
        while self.samples.get(1).is_some_and(|sample| sample.at + HISTORY <= at) {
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
        !matches!(self.ask(&Question::Progress), Ok(Ok(Progress { is_ending: false, .. })))
    }

    /// The same, to be called all through a wait that is timed.
    pub fn is_seen_to_end(&self) -> bool {
        self.last_asked.get().elapsed() >= TIMED_POLL && self.has_ended()
    }

    pub fn describe(&self) -> Result<JvmDescription> {
        self.ask(&Question::Describe)?.map_err(Error::msg)
    }

    /// A checksum of where its threads stand.
    pub fn stacks(&self) -> Option<u64> {
        self.ask(&Question::Stacks).ok()?.ok()
    }

    /// Lets it go on to its end.
    pub fn release(&self) {
        self.connection.borrow().get_ref().shutdown(Shutdown::Both).ok();
    }

    /// The inner error is the agent's reason for giving no answer.
    pub fn ask<T: DeserializeOwned>(
        &self,
        question: &Question,
    ) -> Result<Result<T, String>, Failure> {
        self.last_asked.set(Instant::now());
        let mut connection = self.connection.borrow_mut();
        control::send(connection.get_ref(), question)
            .and_then(|()| control::receive(&mut *connection))
            .map_err(|_| Failure::new("the JVM died, or stopped answering"))
    }
}
