//! What `zinit fix`, `verify` and `cache` say to the agent in a JVM that they started.
//!
//! The CLI listens on a Unix socket and names it in the option `proof`. The agent connects, and gives one [`Answer`]
//! to each [`Question`]. The largest answer is a [`Trace`]. Nothing of this is ever stored, and both ends are of one
//! build, so it has no version.

mod definitions;
mod order;
mod trace;

use std::ffi::OsString;
use std::fmt;
use std::io::{self, Read, Write};
use std::net::SocketAddr;
use std::str::FromStr;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub use definitions::{Definer, Definition, Definitions, Replayed};
pub use order::{CALLS_OF_OTHERS, CALLS_OF_WANTED, StopPoint, TraceOrder, Visibility};
pub use trace::{
    Changeable, ClassNumber, Ending, Initializer, Member, Shape, Touch, TouchKind, Trace,
    TracedClass,
};
use zinit_formats::Nanos;

/// The value of the option `proof`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Channel {
    /// A name in Linux's abstract namespace for sockets.
    pub socket: String,
    /// Differs between the runs that are compared.
    pub run: u32,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Question {
    Progress,
    /// Bring the profile up to date.
    Flush,
    /// Begin to find this plan's classes, and to trace the initializers that no request reached.
    Complete(String),
    Trace,
    /// Link this plan's classes, and then tell how every class is defined.
    Definitions(String),
    Describe,
    Stacks,
}

/// It is sent bare, since the CLI knows what it asked, and inside a `Result` whose error is the reason for giving none.
#[derive(Debug, Serialize)]
#[serde(untagged)]
pub enum Answer {
    Progress(Progress),
    Done,
    /// A checksum of where the threads stand, which is the same in another run that stands there.
    Stacks(u64),
    Trace(Trace),
    Definitions(Definitions),
    Jvm(JvmDescription),
}

/// How a JVM was started, whatever script and files stood between.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct JvmDescription {
    /// Its `java.vm.name`.
    pub vm: String,
    /// Only then are its options and its setup known.
    pub is_hotspot: bool,
    pub home: String,
    /// The feature release, such as 8 or 25.
    pub version: u32,
    /// Without the class path.
    pub options: Vec<OsString>,
    pub class_path: String,
    pub folder: OsString,
    pub setup: zinit_formats::JvmSetup,
}

/// Times count from VM start.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Progress {
    pub pid: u32,
    pub now: Nanos,
    pub classes_loaded: u64,
    /// For how long no class has been loaded.
    pub quiet_for: Nanos,
    /// The longest such time that has ended, before load start.
    pub longest_quiet: Nanos,
    /// Where a client reaches each port that is open.
    pub addresses: Vec<SocketAddr>,
    /// That of the first socket on which the application listened.
    pub first_port: Option<u16>,
    /// Only in a run without a moment, in the order of their first calls.
    pub socket_calls: Vec<SocketCall>,
    pub has_load_started: bool,
    pub replay_began: Option<Nanos>,
    /// When replay, and the warm-up after it, had ended.
    pub ready_at: Option<Nanos>,
    /// The classes that failed in that replay, each with the cause.
    pub failures: Vec<(String, String)>,
    /// [`Question::Complete`] has been carried out.
    pub is_complete: bool,
    /// What went wrong with warm-up, once that has ended.
    pub warmup_trouble: Option<String>,
    /// A whole sentence, if the JVM does not use the cache that it was given.
    pub stale_cache: Option<String>,
    /// The JVM is about to end, and waits until the connection is closed.
    pub is_ending: bool,
}

/// All the calls of one kind on one port.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct SocketCall {
    pub kind: CallKind,
    /// `None` for a Unix-domain socket.
    pub port: Option<u16>,
    pub first: Nanos,
    pub last: Nanos,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CallKind {
    Listen,
    BlockingAccept,
    /// Comes only when a client is there.
    SelectedAccept,
}

pub fn send(mut to: impl Write, message: &impl Serialize) -> io::Result<()> {
    to.write_all(&rmp_serde::to_vec(message).map_err(io::Error::other)?)
}

pub fn receive<T: DeserializeOwned>(from: impl Read) -> io::Result<T> {
    rmp_serde::from_read(from).map_err(io::Error::other)
}

impl FromStr for Channel {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (socket, run) = text.split_once(':').unwrap_or_default();
        let run = run.parse().map_err(|_| "only zinit fix and zinit verify set this option")?;
        Ok(Self { socket: socket.to_owned(), run })
    }
}

impl fmt::Display for Channel {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}:{}", self.socket, self.run)
    }
}
