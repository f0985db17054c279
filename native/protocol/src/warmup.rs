//! The C interface between the agent and the warm-up library.
//!
//! Each of the two has a runtime and a heap of its own. So only plain values pass, and no function unwinds.

use std::ffi::CStr;
use std::fmt;
use std::os::fd::BorrowedFd;

use zinit_formats::WarmupEnd;

/// It lies beside the agent's library.
pub const FILE_NAME: &str = "libzinit-warmup.so";
/// The library's one export, a [`Library`].
pub const SYMBOL: &CStr = c"zinit_warmup";
/// The number after the release rises with every change to this file.
pub const VERSION: Text = Text::new(concat!(env!("CARGO_PKG_VERSION"), "/2").as_bytes());

/// A process has one warm-up, so the functions need no handle.
#[repr(C)]
pub struct Library {
    /// It comes first in every release, and the rest is read only if it is the agent's own.
    pub version: Text,
    /// Reads the file of requests. Returns what is wrong with it, or nothing.
    pub open: extern "C" fn(agent: &'static Callbacks, path: &Text) -> Text,
    /// Sends them on the calling thread.
    pub send: extern "C" fn(settings: &Settings),
    /// Any thread may call it. No further request is sent.
    pub stop: extern "C" fn() -> Summary,
}

/// What the library needs of the agent.
#[repr(C)]
pub struct Callbacks {
    /// Where the application listens, with blanks between, in the order of opening. A port of 0 stands for all.
    pub addresses: extern "C" fn(port: u16) -> Text,
    /// For how many nanoseconds no class has been loaded.
    pub quiet_for: extern "C" fn() -> u64,
    /// Lets a socket that is about to connect pass the gate.
    pub admit: extern "C" fn(socket: BorrowedFd<'_>),
    pub log: extern "C" fn(is_warning: bool, line: &Text),
    /// Whether a test wants a panic here.
    pub is_fault_due: extern "C" fn() -> bool,
}

#[repr(C)]
#[derive(Clone)]
pub struct Settings {
    /// 0 stands for `auto`.
    pub rounds: usize,
    pub clients: usize,
    pub timeout_nanos: u64,
    /// That of `warmupbase` or of `forceat`, or 0.
    pub port: u16,
    /// The rest of `warmupbase`.
    pub is_tls: bool,
    pub host: Text,
    pub path: Text,
    /// In a run of the CLI's: where the clients write the secrets that they send.
    pub secrets_file: Text,
    /// If so, nothing is sent until this process listens: loopback's ports would be those of the service.
    pub may_be_helper: bool,
}

#[repr(C)]
#[derive(Default)]
pub struct Summary {
    pub ending: WarmupEnd,
    /// Why it was refused, as the rest of a sentence. Empty if it never began.
    pub reason: Text,
    pub requests: u64,
    pub failures: u64,
    /// No request failed, and some reached more than a redirect.
    pub is_fine: bool,
    /// The rest of a sentence about warm-up.
    pub counts: Text,
}

/// A line or a path. What is longer than the longest path is cut off.
#[repr(C)]
#[derive(Clone)]
pub struct Text {
    length: usize,
    bytes: [u8; 4096],
}

impl Text {
    pub const fn new(text: &[u8]) -> Self {
        let mut bytes = [0; 4096];
        let length = if text.len() < bytes.len() { text.len() } else { bytes.len() };
        bytes.split_at_mut(length).0.copy_from_slice(text.split_at(length).0);
        Self { length, bytes }
    }

    pub fn of(text: impl fmt::Display) -> Self {
        Self::new(text.to_string().as_bytes())
    }

    pub fn bytes(&self) -> &[u8] {
        self.bytes.get(..self.length).unwrap_or_default()
    }

    pub fn is_empty(&self) -> bool {
        self.length == 0
    }
}

impl Default for Text {
    fn default() -> Self {
        Self::new(&[])
    }
}

impl fmt::Display for Text {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        String::from_utf8_lossy(self.bytes()).fmt(out)
    }
}
