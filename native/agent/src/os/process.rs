//! This process and others, as the operating system sees them.

use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::sync::OnceLock;
use std::time::Duration;

use procfs::ProcResult;
use procfs::process::Process as Task;
use rustix::time::{ClockId, clock_gettime};
use zinit_formats::{Process, Tid};

pub fn host() -> String {
    rustix::system::uname().nodename().to_string_lossy().into_owned()
}

/// How long ago this process started, to a clock tick.
pub fn age() -> Option<Duration> {
    let started =
        start_ticks(Task::myself())? as f64 / rustix::param::clock_ticks_per_second() as f64;
    let since_boot = Duration::try_from(clock_gettime(ClockId::Boottime)).ok()?;
    since_boot.checked_sub(Duration::from_secs_f64(started))
}

/// In `Agent_OnLoad`, how long ago the VM started the clock of its own logs, short of any waiting.
/// The `java` launcher makes a thread for nothing but creating the VM, so that is this thread's
/// CPU time. Another program's thread may have done anything before.
pub fn launch_age() -> Option<Duration> {
    std::env::current_exe().ok().filter(|program| program.ends_with("java"))?;
    Some(thread_cpu_time())
}

/// What a profile or a ready file says of its writer, short of what only the JVM knows.
pub fn identity() -> Process {
    Process {
        pid: std::process::id().into(),
        start_ticks: start_ticks(Task::myself()),
        host: host(),
        agent_version: env!("CARGO_PKG_VERSION").to_owned(),
        vm: String::new(),
        main: String::new(),
    }
}

/// The start time tells a process from a later one with the same pid, as in every container.
pub fn is_alive(process: &Process) -> bool {
    process.host == host()
        && process.start_ticks.is_some()
        && process.start_ticks == start_ticks(Task::new(process.pid.try_into().unwrap_or(0)))
}

/// `None` for a process that has ended, reaped or not.
fn start_ticks(process: ProcResult<Task>) -> Option<u64> {
    process.ok()?.stat().ok().filter(|stat| stat.state != 'Z').map(|stat| stat.starttime)
}

/// `None` if the system does not tell.
pub fn has_mapped(file: &Path) -> Option<bool> {
    let maps = std::fs::read("/proc/self/maps").ok()?;
    let ending = [b" ", file.as_os_str().as_bytes()].concat();
    let mut lines = maps
        .split(|&byte| byte == b'\n')
        .map(|line| line.strip_suffix(b" (deleted)").unwrap_or(line));
    Some(lines.any(|line| line.ends_with(&ending)))
}

/// Runs no handler, and fails, so that a script does not go on.
pub fn end_at_once() -> ! {
    // SAFETY: it only ends the process.
    unsafe { libc::_exit(1) }
}

/// Runs `last` when this process calls `exit`, but not in one that was forked from it. It must not panic.
pub fn at_exit(last: impl Fn() + Send + Sync + 'static) {
    static LAST: OnceLock<(u32, Box<dyn Fn() + Send + Sync>)> = OnceLock::new();
    extern "C" fn run() {
        LAST.get().filter(|(pid, _)| *pid == std::process::id()).inspect(|(_, last)| last());
    }
    if LAST.set((std::process::id(), Box::new(last))).is_ok() {
        // SAFETY: the library is never unloaded.
        unsafe { libc::atexit(run) };
    }
}

pub fn thread_cpu_time() -> Duration {
    clock_gettime(ClockId::ThreadCPUTime).try_into().unwrap_or_default()
}

pub fn thread_id() -> Tid {
    rustix::thread::gettid().as_raw_nonzero().get() as Tid
}
