//! Wall time, CPU time and memory of child processes.

use std::fs;
use std::process::Stdio;
use std::time::{Duration, Instant};

use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;
use zinit_tests::Launch;

pub struct Timed {
    pub wall_ms: f64,
    pub cpu_ms: f64,
    pub stderr: String,
}

/// Runs a command to its end, which must be with `code`. Its stdout is thrown away.
pub fn time(launch: Launch, code: i32) -> Timed {
    let mut command = launch.into_command();
    let (cpu_before, start) = (children_cpu_ms(), Instant::now());
    let output = command.stdout(Stdio::null()).output().unwrap();
    let (wall_ms, stderr) =
        (milliseconds(start.elapsed()), String::from_utf8_lossy(&output.stderr).into_owned());
    assert_eq!(output.status.code(), Some(code), "{command:?}\n{stderr}");
    Timed { wall_ms, cpu_ms: children_cpu_ms() - cpu_before, stderr }
}

pub fn milliseconds(duration: Duration) -> f64 {
    duration.as_secs_f64() * 1e3
}

fn children_cpu_ms() -> f64 {
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN).unwrap();
    (usage.user_time() + usage.system_time()).num_microseconds() as f64 / 1e3
}

/// Of a running process's live threads whose names start with `prefix`.
pub fn threads_cpu_ms(pid: u32, prefix: &str) -> f64 {
    let threads =
        fs::read_dir(format!("/proc/{pid}/task")).unwrap().flatten().map(|task| task.path());
    let nanoseconds = threads.filter_map(|task| {
        fs::read_to_string(task.join("comm")).ok().filter(|name| name.starts_with(prefix))?;
        fs::read_to_string(task.join("schedstat")).ok()?.split(' ').next()?.parse::<f64>().ok()
    });
    nanoseconds.fold(0.0, |sum, each| sum + each) / 1e6
}

/// A field of `/proc/PID/status`. `None` once the process has ended.
pub fn memory_mib(pid: u32, field: &str) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix(field)?.strip_prefix(':'))?;
    Some(line.trim().strip_suffix(" kB")?.parse::<f64>().ok()? / 1024.0)
}

/// What the agent says of its own cost under `log=debug`: on its thread, and on the application's.
pub fn agent_cost_ms(stderr: &str) -> [Option<f64>; 2] {
    let line =
        stderr.lines().find(|line| line.starts_with("[zinit] recording cost")).unwrap_or_default();
    let mut figures = line.split(' ').filter_map(|word| word.parse().ok());
    [figures.next(), figures.next()]
}
