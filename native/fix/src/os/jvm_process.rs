//! The process to attach to. Waking its attach listener takes a SIGQUIT, which would end another kind of
//! program, so no signal is sent until `/proc` shows a JVM that handles it.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::os::unix::fs::{FileTypeExt, MetadataExt};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use rustix::process::{Pid, Signal, getegid, geteuid, kill_process};

const TIMEOUT: Duration = Duration::from_secs(30);
const POLL: Duration = Duration::from_millis(10);

pub struct JvmProcess {
    pid: Pid,
    proc: PathBuf,
    status: String,
}

impl JvmProcess {
    pub fn inspect(pid: i32) -> Result<Self> {
        let proc = PathBuf::from(format!("/proc/{pid}"));
        let status = match fs::read(proc.join("status")) {
            Err(error) if error.kind() == ErrorKind::NotFound => bail!("there is no such process"),
            status => String::from_utf8_lossy(&status?).into_owned(),
        };
        let target = Self { pid: Pid::from_raw(pid).context("not a process id")?, proc, status };

        let process = target.field("Tgid").next().unwrap_or_default();
        ensure!(process == pid.to_string(), "that is a thread of process {process}");
        let [user, group] = ["Uid", "Gid"].map(|ids| target.field(ids).nth(1).unwrap_or_default());
        ensure!(
            [user, group] == [geteuid().as_raw(), getegid().as_raw()].map(|id| id.to_string()),
            "it runs as another user or group: run this under sudo -u '#{user}' -g '#{group}'"
        );
        ensure!(target.read("maps")?.contains("/libjvm.so"), "it is not a JVM");
        Ok(target)
    }

    /// The `jcmd` of its own JDK, if it is OpenJ9. That answers SIGQUIT with a dump, and has a protocol of its own.
    pub fn openj9_jcmd(&self) -> Result<Option<PathBuf>> {
        let mappings = self.read("maps")?;
        let mut files =
            mappings.lines().filter_map(|line| Some(Path::new(&line[line.find('/')?..])));
        let Some(library) = files.find(|it| it.ends_with("libj9vm29.so")) else { return Ok(None) };
        // JDK 8 has the library deepest, in `jre/lib/amd64/default`.
        let jcmd =
            library.ancestors().take(6).map(|it| it.join("bin/jcmd")).find(|it| it.is_file());
        jcmd.map(Some).context(
            "it is OpenJ9, whose runtime has no jcmd here: start it with -agentpath instead",
        )
    }

    pub fn check_sees(&self, library: &Path) -> Result<()> {
        ensure!(
            self.proc.join("root").join(library.strip_prefix("/")?).exists(),
            "it cannot see {}: if it is in a container, run zinit there",
            library.display()
        );
        Ok(())
    }

    pub fn working_folder(&self) -> Result<PathBuf> {
        Ok(fs::read_link(self.proc.join("cwd"))?)
    }

    /// The socket of the JVM's attach listener, which is started if need be.
    pub fn attach_socket(&self) -> Result<PathBuf> {
        let socket = self.in_its_tmp(".java_pid");
        if !socket.exists() {
            self.wake_listener(&socket)?;
        }
        let metadata = fs::symlink_metadata(&socket)?;
        ensure!(
            metadata.file_type().is_socket() && metadata.uid() == geteuid().as_raw(),
            "{} is not that JVM's socket",
            socket.display()
        );
        Ok(socket)
    }

    /// A JVM that will not attach answers SIGQUIT with a thread dump on its stdout, so one is sent at most.
    fn wake_listener(&self, socket: &Path) -> Result<()> {
        let flags = self.read("environ")? + &self.read("cmdline")?;
        ensure!(
            flags.rfind("-XX:+DisableAttachMechanism")
                <= flags.rfind("-XX:-DisableAttachMechanism"),
            "it was started with -XX:+DisableAttachMechanism"
        );
        let caught = u64::from_str_radix(self.field("SigCgt").next().unwrap_or_default(), 16)?;
        ensure!(
            caught >> (Signal::QUIT.as_raw() - 1) & 1 == 1,
            "it does not handle SIGQUIT: it is still starting, or runs with -Xrs and has lost its attach socket"
        );

        let request = self.in_its_tmp(".attach_pid");
        if let Err(error) = File::create_new(&request)
            && error.kind() != ErrorKind::AlreadyExists
        {
            return Err(error).with_context(|| format!("cannot create {}", request.display()));
        }
        let woken = self.signal_and_await(socket);
        fs::remove_file(&request).ok();
        woken
    }

    fn signal_and_await(&self, socket: &Path) -> Result<()> {
        kill_process(self.pid, Signal::QUIT)?;
        let started = Instant::now();
        while !socket.exists() {
            ensure!(self.proc.join("cwd").exists(), "it has ended");
            ensure!(
                started.elapsed() < TIMEOUT,
                "it opened no attach socket within {TIMEOUT:?}: it is stopped or stuck, or attaching is disabled"
            );
            thread::sleep(POLL);
        }
        Ok(())
    }

    /// The JVM names its files by the process id in its own namespace.
    fn in_its_tmp(&self, prefix: &str) -> PathBuf {
        let own_pid = self.field("Tgid").chain(self.field("NSpid")).last().unwrap_or_default();
        self.proc.join(format!("root/tmp/{prefix}{own_pid}"))
    }

    fn field(&self, name: &str) -> impl Iterator<Item = &str> {
        let line = self.status.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(':'));
        line.unwrap_or_default().split_whitespace()
    }

    fn read(&self, name: &str) -> Result<String> {
        let path = self.proc.join(name);
        let bytes = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }
}
