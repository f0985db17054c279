//! The processes of one run, none of which outlives it.

use std::fs::File;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use procfs::process::{Process, Stat, all_processes};
use rustix::process::{
    Pid, Signal, WaitOptions, getpid, kill_process, set_child_subreaper, waitpid,
};

/// How long processes get to end by SIGTERM when a run is abandoned.
const GRACE: Duration = Duration::from_secs(3);
const POLL: Duration = Duration::from_millis(20);

/// Everything that we start, and all that those start. Only one may exist at a time.
pub struct ProcessTree {
    /// Leads the process group, and kills it when its input closes, which covers our own death by SIGKILL.
    leader: Child,
    /// Children that we had before, such as the `tee` of a shell's `> >(tee log)`.
    earlier_children: Vec<Pid>,
}

impl ProcessTree {
    pub fn new() -> Result<Self> {
        // Orphans become our children, so that a process which left the group is still found.
        set_child_subreaper(Some(getpid())).context("cannot keep track of child processes")?;
        let earlier_children = descendants(&[]).iter().map(|(pid, _)| *pid).collect();
        let mut leader = Command::new("sh");
        leader.args(["-c", "read -r _; kill -KILL 0"]).stdin(Stdio::piped()).process_group(0);
        Ok(Self { leader: leader.spawn().context("cannot run sh")?, earlier_children })
    }

    /// Starts `command` with both of its outputs going to `log`.
    pub fn spawn(&self, mut command: Command, log: &Path) -> Result<Child> {
        let log = File::create(log).with_context(|| format!("cannot write {}", log.display()))?;
        command.stdin(Stdio::null()).stdout(log.try_clone()?).stderr(log);
        command.process_group(Pid::from_child(&self.leader).as_raw_nonzero().get());
        command.spawn().with_context(|| format!("cannot run {}", command.get_program().display()))
    }

    pub fn ask_to_end(&self) {
        for pid in self.running() {
            kill_process(pid, Signal::TERM).ok();
        }
    }

    pub fn running(&self) -> Vec<Pid> {
        let leader = Pid::from_child(&self.leader);
        let members = descendants(&self.earlier_children).into_iter();
        members.filter(|(pid, stat)| stat.state != 'Z' && *pid != leader).map(|it| it.0).collect()
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        self.ask_to_end();
        let asked = Instant::now();
        while !self.running().is_empty() && asked.elapsed() < GRACE {
            thread::sleep(POLL);
        }
        // Each generation that dies hands its children to us. Those that we may not kill are left.
        let killed_and_reaped = |&&(pid, _): &&(Pid, Stat)| {
            kill_process(pid, Signal::KILL).is_ok()
                && waitpid(Some(pid), WaitOptions::empty()).is_ok()
        };
        while descendants(&self.earlier_children).iter().filter(killed_and_reaped).count() > 0 {}
    }
}

/// The processor time that a process has used, in user and kernel mode.
pub fn cpu_time(pid: u32) -> Option<Duration> {
    let stat = Process::new(pid.try_into().ok()?).ok()?.stat().ok()?;
    Some(Duration::from_millis((stat.utime + stat.stime) * 1000 / procfs::ticks_per_second()))
}

/// Parents before their children.
fn descendants(except: &[Pid]) -> Vec<(Pid, Stat)> {
    let all = all_processes().into_iter().flatten().flatten();
    let mut others =
        Vec::from_iter(all.filter_map(|it| Some((Pid::from_raw(it.pid)?, it.stat().ok()?))));
    others.retain(|(pid, _)| !except.contains(pid));
    let (mut found, mut parents) = (Vec::new(), vec![getpid().as_raw_nonzero().get()]);
    while let Some(parent) = parents.pop() {
        for child in others.extract_if(.., |(_, stat)| stat.ppid == parent) {
            parents.push(child.1.pid);
            found.push(child);
        }
    }
    found
}
