//! How much more this process may take. Where the system does not tell, there is no limit.

use std::fs;
use std::path::{Path, PathBuf};

use rustix::io::Errno;
use rustix::process::{Resource, getrlimit};

pub fn free_descriptors() -> u64 {
    let limit = getrlimit(Resource::Nofile).current.unwrap_or(u64::MAX);
    match fs::read_dir("/proc/self/fd") {
        Ok(open) => limit.saturating_sub(open.count() as u64),
        Err(error) if Errno::from_io_error(&error) == Some(Errno::MFILE) => 0,
        Err(_) => limit,
    }
}

pub fn free_threads() -> u64 {
    let limit = getrlimit(Resource::Nproc).current.unwrap_or(u64::MAX);
    let own = number(Path::new("/proc/self/status"), "Threads:").unwrap_or(0);
    let of_group = |group: PathBuf| left(&group, "pids.max", "pids.current", "");
    groups("pids").into_iter().filter_map(of_group).fold(limit.saturating_sub(own), u64::min)
}

/// The cache of files does not count, since the kernel gives it up.
pub fn free_memory() -> u64 {
    let of_machine = number(Path::new("/proc/meminfo"), "MemAvailable:").map(|kib| kib << 10);
    let of_group = |group: PathBuf| {
        left(&group, "memory.max", "memory.stat", "anon ")
            .or_else(|| left(&group, "memory.limit_in_bytes", "memory.stat", "total_rss "))
    };
    groups("memory").into_iter().filter_map(of_group).chain(of_machine).min().unwrap_or(u64::MAX)
}

/// The folders of this process's control groups and of those above, in either version. A container may see only the top.
fn groups(controller: &str) -> Vec<PathBuf> {
    let mut folders = Vec::new();
    for line in fs::read_to_string("/proc/self/cgroup").unwrap_or_default().lines() {
        if let [_, name, path] = Vec::from_iter(line.splitn(3, ':'))[..]
            && (name.is_empty() || name == controller)
        {
            let top = Path::new("/sys/fs/cgroup").join(name);
            folders.extend(Path::new(path.trim_matches('/')).ancestors().map(|it| top.join(it)));
        }
    }
    folders
}

fn left(group: &Path, limit: &str, usage: &str, label: &str) -> Option<u64> {
    Some(number(&group.join(limit), "")?.saturating_sub(number(&group.join(usage), label)?))
}

/// The word that follows `label` at the start of a line.
fn number(file: &Path, label: &str) -> Option<u64> {
    let text = fs::read_to_string(file).ok()?;
    text.lines().find_map(|line| line.strip_prefix(label))?.split_whitespace().next()?.parse().ok()
}
