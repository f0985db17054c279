//! A child process while it runs, and what it left behind.

use std::io::Write;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Arc, Once};
use std::time::Duration;
use std::{fmt, fs};

use rustix::process::{Pid, Signal, kill_process};
use tempfile::NamedTempFile;

use crate::wait::poll;

/// Killed on drop. Output goes to files, so neither a full pipe nor a grandchild can stall a test.
pub struct Running {
    child: Child,
    command: String,
    timeout: Duration,
    stdout: NamedTempFile,
    stderr: NamedTempFile,
}

/// A test run in the background or under nohup ignores these, and its children would too: `-Xcheck:jni`
/// then complains on stdout. A handler, unlike that, is not inherited. These ones end this process as usual.
fn stop_ignoring_signals() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        for signal in [Signal::HUP, Signal::INT, Signal::QUIT] {
            signal_hook::flag::register_conditional_default(signal.as_raw(), Arc::new(true.into()))
                .unwrap();
        }
    });
}

impl Running {
    #[track_caller]
    pub(crate) fn start(mut command: Command, timeout: Duration) -> Self {
        stop_ignoring_signals();
        let (stdout, stderr) = (NamedTempFile::new().unwrap(), NamedTempFile::new().unwrap());
        command
            .stdin(Stdio::piped())
            .stdout(stdout.reopen().unwrap())
            .stderr(stderr.reopen().unwrap());
        match command.spawn() {
            Ok(child) => Self { child, command: format!("{command:?}"), timeout, stdout, stderr },
            Err(error) => panic!("cannot start {:?}: {error}", command.get_program()),
        }
    }

    pub fn pid(&self) -> u32 {
        self.child.id()
    }

    pub fn is_alive(&mut self) -> bool {
        self.child.try_wait().unwrap().is_none()
    }

    /// The standard output so far.
    pub fn stdout(&self) -> String {
        text(&self.stdout)
    }

    /// The standard error so far.
    pub fn stderr(&self) -> String {
        let greeting = "JVMJNCK001I JNI check utility installed. Use -Xcheck:jni:help for usage\n";
        let text = text(&self.stderr).replace(greeting, "");
        assert!(
            !text.contains("JVMJNCK"),
            "OpenJ9's -Xcheck:jni complains of {}:\n{text}",
            self.command
        );
        text
    }

    /// The first whole line on stdout or stderr that contains `needle`. Panics if the process ends without one.
    #[track_caller]
    pub fn wait_for_line(&mut self, needle: &str) -> String {
        let outcome = poll(self.timeout, || {
            let ended = !self.is_alive();
            let streams = [self.stdout(), self.stderr()];
            let mut lines = streams.iter().flat_map(|stream| stream.split_inclusive('\n'));
            let line =
                lines.find_map(|line| line.strip_suffix('\n').filter(|line| line.contains(needle)));
            (ended || line.is_some()).then(|| line.map(str::to_owned))
        });
        match outcome {
            Some(Some(line)) => line,
            Some(None) => panic!("ended without printing {needle:?}: {self}"),
            None => panic!("did not print {needle:?} within {:?}: {self}", self.timeout),
        }
    }

    pub fn send_line(&mut self, line: &str) {
        writeln!(self.child.stdin.as_mut().unwrap(), "{line}").unwrap();
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
    }

    /// Closes the standard input and waits for the end.
    #[track_caller]
    pub fn wait(mut self) -> Finished {
        self.child.stdin.take();
        self.finish()
    }

    /// Sends `signal` and waits for the end. The standard input stays open, so that only the signal ends the process.
    #[track_caller]
    pub fn stop(self, signal: Signal) -> Finished {
        self.signal(signal);
        self.finish()
    }

    #[track_caller]
    fn finish(mut self) -> Finished {
        let Some(status) = poll(self.timeout, || self.child.try_wait().unwrap()) else {
            panic!("did not end within {:?}: {self}", self.timeout)
        };
        Finished {
            status,
            pid: self.pid(),
            stdout: self.stdout(),
            stderr: self.stderr(),
            command: self.command.clone(),
        }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).ok();
    }
}

impl fmt::Display for Running {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        describe(f, &self.command, &self.stdout(), &self.stderr())
    }
}

/// Displays as the command and all its output, for assertion messages.
#[derive(Debug)]
pub struct Finished {
    pub status: ExitStatus,
    pub pid: u32,
    pub stdout: String,
    pub stderr: String,
    command: String,
}

impl Finished {
    #[track_caller]
    pub fn assert_code(&self, code: i32) -> &Self {
        assert_eq!(self.status.code(), Some(code), "{self}");
        self
    }

    #[track_caller]
    pub fn assert_stdout_has(&self, needle: &str) -> &Self {
        assert!(self.stdout.contains(needle), "no {needle:?} on stdout: {self}");
        self
    }

    #[track_caller]
    pub fn assert_stderr_has(&self, needle: &str) -> &Self {
        assert!(self.stderr.contains(needle), "no {needle:?} on stderr: {self}");
        self
    }
}

impl fmt::Display for Finished {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: ", self.status)?;
        describe(f, &self.command, &self.stdout, &self.stderr)
    }
}

fn describe(f: &mut fmt::Formatter, command: &str, stdout: &str, stderr: &str) -> fmt::Result {
    write!(f, "{command}\n--- stdout\n{stdout}\n--- stderr\n{stderr}")
}

fn text(file: &NamedTempFile) -> String {
    String::from_utf8_lossy(&fs::read(file).unwrap()).into_owned()
}
