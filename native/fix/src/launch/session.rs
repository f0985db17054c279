//! The application from its start to its end, and the folder of that run.

use std::fs::{self, File};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::Duration;

use anyhow::{Context, Error, Result, bail, ensure};
use rustix::process::{Pid, Signal, kill_process_group};
use zinit_console::tell;
use zinit_formats::escape;
use zinit_protocol::control::{self, Channel, Progress, TraceOrder};
use zinit_protocol::{Key, OptionList, PathPattern};
use zinit_requests::Supervision;

use super::args::Launcher;
use super::disk_space;
use super::failure::{Failure, POLL, await_success, wait};
use super::jvms::{Jvm, Jvms};
use super::progress::WaitNotice;
use super::run::{Run, Start};
use crate::os::ProcessTree;

/// The resolution of the times that we measure.
pub const TICK: Duration = Duration::from_micros(250);
/// A traced initializer runs in the interpreter, and stops at each call.
const TRACE_SLOWDOWN: u32 = 5;
/// The programs whose output is shown when a run fails. Each has a log of its name.
const LOGS: [&str; 3] = ["application", "ready", "request"];
/// It is there only while a JVM warms up.
const WARMUP_SECRETS: &str = "warmup-secrets";
pub const LOAD_START_FILE: &str = "load-start";

/// How a kind of run starts its JVM.
#[derive(Default)]
pub struct Mode<'a> {
    pub options: OptionList,
    pub records: bool,
    pub ignores_load_start: bool,
    /// Its plan has been found harmless already, and a program that ends by itself is not even watched.
    pub is_timed: bool,
    pub trace: Option<&'a TraceOrder>,
}

pub struct Session<'s> {
    pub launcher: &'s Launcher,
    pub start: Start<'s>,
    pub is_timed: bool,
    pub awaits_load_start: bool,
    pub timeout: Duration,
    pub folder: PathBuf,
    /// Ahead of `processes`, so that no JVM's exit waits for us when those are ended.
    pub jvms: Jvms,
    pub processes: ProcessTree,
    pub application: Child,
    /// What has been seen so far.
    pub run: Run,
}

impl<'s> Session<'s> {
    pub fn start(
        launcher: &'s Launcher,
        purpose: Option<&str>,
        start: Start<'s>,
        mode: &Mode<'_>,
    ) -> Result<Self> {
        let number = purpose.map_or(0, |purpose| launcher.progress.begin_run(purpose));
        let folder = launcher.folder.path().join(format!("run-{number}"));
        fs::create_dir_all(&folder)
            .and_then(|()| fs::write(folder.join("replayed.plan"), start.plan.framed()))
            .with_context(|| format!("cannot create {}", folder.display()))?;
        if let Some(command) = purpose.and(launcher.args.before.as_ref()) {
            run_before(launcher, command, &folder)?;
        }
        let timeout = launcher.timeout * if mode.trace.is_some() { TRACE_SLOWDOWN } else { 1 };
        let jvms = Jvms::new(timeout).context("cannot open a socket for the agent")?;

        let file = |name| PathPattern::literal(&folder.join(name));
        let mut options = launcher.setup.options_for(start.extras).then(mode.options.clone());
        if let Some(order) = mode.trace {
            control::send(File::create(folder.join("trace-order"))?, order)?;
            options.add(Key::Trace, file("trace-order"));
        }
        if start.extras.warmup {
            options.add(Key::WarmupSecrets, file(WARMUP_SECRETS));
        }
        // A run without a plan replays an empty one, so that it too tells us when the moment has come.
        if let Some(moment) = start.moment {
            options.add(Key::Force, file("replayed.plan")).add(Key::ForceAt, moment);
        }
        // Only the recorder can tell us when the user's load start has come.
        let (load_start, has_load) = (launcher.setup.load_start.as_ref(), launcher.load.is_some());
        let awaits_load_start =
            !mode.ignores_load_start && (mode.records || (has_load && load_start.is_some()));
        if mode.records || awaits_load_start {
            options.add(Key::Profile, format!("{}/%p.profile", PathPattern::literal(&folder)));
        }
        if awaits_load_start {
            let ours = || format!("file:{}", file(LOAD_START_FILE));
            options.add(Key::LoadStart, load_start.map_or_else(ours, ToString::to_string));
            if has_load {
                options.add(Key::Window, "all");
            }
        }
        if has_load || !mode.is_timed {
            options.add(Key::Proof, Channel { socket: jvms.socket_name.clone(), run: number });
        }
        let processes = ProcessTree::new()?;
        Ok(Self {
            application: processes
                .spawn(start.java.with_agent(&options)?, &log(&folder, "application"))?,
            launcher,
            start,
            is_timed: mode.is_timed,
            awaits_load_start,
            timeout,
            folder,
            jvms,
            processes,
            run: Run::default(),
        })
    }

    /// For a program that ends by itself. `visit` gets each of its JVMs just before that ends.
    pub fn run_to_end(
        &mut self,
        interval: Duration,
        mut visit: impl FnMut(&mut Self, Jvm) -> Result<()>,
    ) -> Result<()> {
        let (usual, notice) = (&self.launcher.baseline.status, self.notice());
        let mut has_hinted = usual.get().is_some();
        let status = wait(self.timeout, "the program did not end", interval, || {
            notice.waiting_for("the program to end by itself, since no requests are given");
            let mut addresses = self.jvms.living.iter().flat_map(|it| &it.progress.addresses);
            if let Some(port) = addresses.next().map(|it| it.port()).filter(|_| !has_hinted) {
                tell(format_args!(
                    "  it listens on port {port}: if it is a server, stop this and add --requests FILE"
                ));
                has_hinted = true;
            }
            for jvm in self.jvms.refresh(&self.processes)? {
                visit(self, jvm)?;
            }
            Ok(self.application.try_wait()?.filter(|_| self.jvms.living.is_empty()))
        })?;
        let usual = *usual.get_or_init(|| status);
        let what = format!("the program ended with {status}, and with {usual} in the first run");
        ensure!(status == usual, Failure::new(what));
        Ok(())
    }

    /// The same. Of several JVMs, the one that lived longest is taken for the program.
    /// If `take` runs the program's code, what that prints is not the program's output.
    pub fn examine_program<T>(
        &mut self,
        runs_code: bool,
        take: impl Fn(&Session<'_>, &mut Jvm) -> Result<T>,
    ) -> Result<T> {
        let log = log(&self.folder, "application");
        let (mut examined, mut not_its_own) = (None, 0..0);
        let ended = self.run_to_end(POLL, |session, mut jvm| {
            if session.run.progress.now < jvm.progress.now {
                let before = log.metadata()?.len() as usize;
                examined = Some(session.examine(&mut jvm, &take));
                if runs_code {
                    not_its_own = before..log.metadata()?.len() as usize;
                }
            }
            Ok(())
        });
        let Some(examined) = examined else {
            let error = ended.err().unwrap_or(Failure::new("no JVM came to an orderly end").into());
            return Err(self.explain_absence(error));
        };
        let mut output = fs::read(log)?;
        output.drain(not_its_own.start.min(output.len())..not_its_own.end.min(output.len()));
        self.run.observed.output =
            String::from_utf8_lossy(&output).lines().map(Into::into).collect();
        let taken = examined?;
        self.note(ended).map(|_| taken)
    }

    pub fn examine<T>(
        &mut self,
        jvm: &mut Jvm,
        take: impl Fn(&Session<'_>, &mut Jvm) -> Result<T>,
    ) -> Result<T> {
        self.run.progress = jvm.refresh()?.clone();
        check_replay(&self.run.progress)?;
        take(self, jvm)
    }

    pub fn await_ending_jvm(&mut self) -> Result<Jvm> {
        let jvm = wait(self.timeout, "no JVM started", POLL, || {
            match (self.jvms.refresh(&self.processes)?.pop(), self.exit_status()?) {
                (None, Some(status)) => bail!(Failure::new(format!(
                    "the command ended with {status} before a JVM had started"
                ))),
                (jvm, _) => Ok(jvm),
            }
        });
        jvm.map_err(|error| self.explain_absence(error))
    }

    /// `None` while any of its processes runs, since a start script may end and leave its JVM running.
    pub fn exit_status(&mut self) -> Result<Option<ExitStatus>> {
        Ok(self.application.try_wait()?.filter(|_| self.processes.running().is_empty()))
    }

    /// A run that has failed is left as it is, so that the lines of its shutdown do not bury the cause.
    pub fn stop(&mut self, jvm: Jvm) -> Result<()> {
        if self.run.observed.failure.is_some() {
            return Ok(());
        }
        drop(jvm);
        self.processes.ask_to_end();
        let ended = wait(self.timeout, "the application did not end on SIGTERM", POLL, || {
            Ok(self.processes.running().is_empty().then_some(()))
        });
        self.note(ended).map(drop)
    }

    /// A failure does not stop what can still be taken from the JVM. The first one is kept, with the output up to now.
    pub fn note<T>(&mut self, step: Result<T>) -> Result<Option<T>> {
        let mut failure: Failure = match step {
            Ok(value) => return Ok(Some(value)),
            Err(error) => error.downcast()?,
        };
        if self.run.observed.failure.is_none() {
            if hide_secrets(self.launcher, &self.folder).is_ok() {
                LOGS.iter().for_each(|name| failure.add_output(name, &log(&self.folder, name)));
            }
            self.run.observed.failure = Some(failure);
        }
        Ok(None)
    }

    /// Ends whatever still runs.
    pub fn close<T>(mut self, taken: Result<T>) -> Result<Result<(Run, T), Failure>> {
        let (taken, profile) = (self.note(taken), self.profile());
        let Self { launcher, folder, jvms, processes, run, .. } = self;
        // Now, since the application may remove its own temporary files as it ends.
        let runs = launcher.folder.path();
        let mut logs = LOGS.iter().filter(|_| run.observed.failure.is_some());
        let space = disk_space::check(runs)
            .and(logs.try_for_each(|name| disk_space::check_log(runs, &log(&folder, name))));
        drop((jvms, processes));
        // `--keep` promises it under this name.
        fs::rename(profile, folder.join("run.profile")).ok();
        let hidden = hide_secrets(launcher, &folder);
        for file in launcher.setup.moment_files.iter().chain([&folder.join(WARMUP_SECRETS)]) {
            fs::remove_file(file).ok();
        }
        Ok(match hidden.and(space).and(taken)? {
            Some(taken) => Ok((run, taken)),
            None => Err(run.observed.failure.unwrap_or_default()),
        })
    }

    /// That of the JVM which was last examined.
    pub fn profile(&self) -> PathBuf {
        self.folder.join(format!("{}.profile", self.run.progress.pid))
    }

    pub fn explain_absence(&self, mut error: Error) -> Error {
        if let Some(failure) = error.downcast_mut::<Failure>()
            && self.launcher.java.is_script()
            && !self.jvms.has_met_any
        {
            failure.what +=
                "; no JVM loaded the agent, which a script gets through JAVA_TOOL_OPTIONS";
        }
        error
    }

    /// The first run says at once what it waits for. The others wait for the same.
    pub fn notice(&self) -> WaitNotice {
        if self.launcher.progress.runs() == 1 {
            WaitNotice::at_once()
        } else {
            WaitNotice::if_slow()
        }
    }
}

pub fn log(folder: &Path, program: &str) -> PathBuf {
    folder.join(format!("{program}.log"))
}

/// Fails if any entry has failed in replay.
pub fn check_replay(progress: &Progress) -> Result<()> {
    let Some((class, cause)) = progress.failures.first() else { return Ok(()) };
    let what = format!("{} failed in replay with {cause}", escape(class));
    bail!(Failure { classes: progress.failures.clone(), ..Failure::new(what) })
}

/// It is no part of the run's process tree, so a database that it restarts goes on running.
fn run_before(launcher: &Launcher, command: &str, folder: &Path) -> Result<()> {
    let (log, mut shell) = (log(folder, "before"), Command::new("sh"));
    let output = File::create(&log)?;
    shell.args(["-c", command]).stdin(Stdio::null()).stdout(output.try_clone()?).stderr(output);
    let mut child = shell.process_group(0).spawn().context("cannot run sh")?;
    let Err(error) = await_success(launcher.timeout, "--before", &mut child) else { return Ok(()) };
    if child.try_wait()?.is_none() {
        kill_process_group(Pid::from_child(&child), Signal::KILL).ok();
        child.wait()?;
    }
    hide_secrets(launcher, folder)?;
    let mut failure: Failure = error.downcast()?;
    failure.add_output("before", &log);
    bail!("{}", failure.explain())
}

fn hide_secrets(launcher: &Launcher, folder: &Path) -> Result<()> {
    let Some(load) = &launcher.load else { return Ok(()) };
    let journal = folder.join(WARMUP_SECRETS);
    if journal.exists() {
        load.secrets.add(Supervision::read_journal(&journal)?.iter().map(String::as_str));
    }
    Ok(LOGS.iter().chain(&["before"]).try_for_each(|it| load.secrets.hide_in(&log(folder, it)))?)
}
