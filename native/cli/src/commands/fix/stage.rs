//! Runs the application in a fresh JVM under a plan, and tells a good run from a [`Failure`].

use std::cell::{Cell, OnceCell};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant, SystemTime};

use anyhow::{Context, Result, bail};
use zinit_profile::{
    Action, Detail, Entry, Nanos, Outcome, Plan, Profile, Window, format_duration, read_profile,
};

use super::failure::Failure;
use super::setup::{Setup, literal};
use crate::input::{BoundaryArgs, Recording};
use crate::java_command::JavaCommand;
use crate::os::{ProcessTree, Waiter};

/// Each look at a starting JVM may read its whole profile.
const LOOK: Duration = Duration::from_millis(100);
/// The resolution of the times that we measure.
const TICK: Duration = Duration::from_micros(250);

pub struct Stage<'a> {
    pub java: &'a JavaCommand,
    pub setup: &'a Setup,
    pub request: Option<&'a str>,
    pub settle: Nanos,
    pub timeout: Nanos,
    pub waiter: &'a Waiter,
    /// Each run gets a numbered folder in this one.
    pub folder: &'a Path,
    pub runs: Cell<u32>,
    /// How a program that ends by itself ended in the first run, which has no plan.
    pub usual_status: OnceCell<ExitStatus>,
}

struct Files {
    plan: PathBuf,
    profile: PathBuf,
    ready: PathBuf,
    load_start: PathBuf,
    application_log: PathBuf,
    request_log: PathBuf,
}

impl Files {
    fn create(folder: &Path, plan: &Plan) -> std::io::Result<Self> {
        fs::create_dir(folder)?;
        let files = Self {
            plan: folder.join("replayed.plan"),
            profile: folder.join("run.profile"),
            ready: folder.join("ready"),
            load_start: folder.join("load-start"),
            application_log: folder.join("application.log"),
            request_log: folder.join("request.log"),
        };
        fs::write(&files.plan, plan.to_string())?;
        Ok(files)
    }

    fn profile_so_far(&self) -> Option<Profile> {
        read_profile(File::open(&self.profile).ok()?, Detail::Plans).ok()
    }
}

struct Ended {
    /// Of the request, or else of the whole program.
    took: Duration,
    /// Unix time at which the request's last effects had settled.
    load_end: Option<Duration>,
}

impl Stage<'_> {
    /// Under a request, the window is the time that the request ran, so shutdown is never in it.
    pub fn record(&self, plan: &Plan) -> Result<Recording> {
        self.in_new_folder(plan, |files, processes| {
            let ended = self.perform(files, processes, true)?;
            let mut recording =
                Recording::read(&files.profile, Detail::Plans, BoundaryArgs::default()).map_err(
                    |error| {
                        Failure::new(format!("{} (see --agent loadstart=...)", error.root_cause()))
                    },
                )?;
            check_replay(&recording.profile, |_| true)?;
            if let Some((end, vm_start)) = ended.load_end.zip(recording.profile.vm_start) {
                let length = (end.as_nanos() as Nanos)
                    .saturating_sub(vm_start + recording.boundaries.load_start);
                recording.boundaries.window = Window::For(length);
            }
            Ok(recording)
        })
    }

    /// Runs in the production mode, unless only a profile can tell us when the user's load start has come.
    pub fn time(&self, plan: &Plan) -> Result<Duration> {
        let records = self.request.is_some() && self.setup.load_start.is_some();
        self.in_new_folder(plan, |files, processes| {
            Ok(self.perform(files, processes, records)?.took)
        })
    }

    fn in_new_folder<T>(
        &self,
        plan: &Plan,
        run: impl FnOnce(&Files, &ProcessTree) -> Result<T>,
    ) -> Result<T> {
        self.runs.set(self.runs.get() + 1);
        let folder = self.folder.join(format!("run-{}", self.runs.get()));
        let files = Files::create(&folder, plan)
            .with_context(|| format!("cannot create {}", folder.display()))?;
        let processes = ProcessTree::new()?;
        let mut result = run(&files, &processes);
        // Before the application is stopped, so that the lines of its shutdown do not bury the cause.
        if let Some(failure) =
            result.as_mut().err().and_then(anyhow::Error::downcast_mut::<Failure>)
        {
            failure.add_output("application", &files.application_log);
            failure.add_output("request", &files.request_log);
        }
        drop(processes);
        for path in &self.setup.moment_files {
            fs::remove_file(path).ok();
        }
        result
    }

    fn perform(&self, files: &Files, processes: &ProcessTree, records: bool) -> Result<Ended> {
        let command = self.java.with_agent(&self.agent_options(files, records))?;
        let mut application = processes.spawn(command, &files.application_log)?;
        let Some(request) = self.request else {
            let (status, took) = self.wait_for_end(&mut application, "the program")?;
            let usual = *self.usual_status.get_or_init(|| status);
            if status != usual {
                bail!(Failure::new(format!(
                    "the program ended with {status}, and with {usual} in the first run"
                )));
            }
            return Ok(Ended { took, load_end: None });
        };

        self.wait_until_ready(files, records, processes, &mut application)?;
        let mut shell = Command::new("sh");
        shell.args(["-c", request]);
        let (status, took) =
            self.wait_for_end(&mut processes.spawn(shell, &files.request_log)?, "the request")?;
        if !status.success() {
            bail!(Failure::new(format!("the request failed with {status}")));
        }
        if records {
            // A server goes on working for a moment after it has answered.
            self.waiter.pause(Duration::from_nanos(self.settle))?;
        }
        let load_end = SystemTime::UNIX_EPOCH.elapsed().ok();
        processes.ask_to_end();
        self.wait("the application did not end on SIGTERM", LOOK / 4, || {
            Ok((!processes.is_running()).then_some(()))
        })?;
        Ok(Ended { took, load_end })
    }

    /// A run without a plan replays an empty one, so that it too tells us when the moment has come.
    fn agent_options(&self, files: &Files, records: bool) -> String {
        let Setup { force_at, load_start, passed_on, .. } = self.setup;
        let mut options = format!("force={},forceat={force_at}{passed_on}", literal(&files.plan));
        if records {
            let ours = || format!("file:{}", literal(&files.load_start));
            let load_start = load_start.as_ref().map_or_else(ours, ToString::to_string);
            options += &format!(",profile={},loadstart={load_start}", literal(&files.profile));
        }
        if self.request.is_some() {
            options += &format!(",ready={},window=all", literal(&files.ready));
        }
        options
    }

    fn wait_until_ready(
        &self,
        files: &Files,
        records: bool,
        processes: &ProcessTree,
        application: &mut Child,
    ) -> Result<()> {
        let mut wait_for = |event: String, has_come: &dyn Fn() -> Result<bool>| {
            self.wait(&format!("{event} did not come"), LOOK, || {
                // A start script may end and leave its JVM running.
                if let Some(status) = application.try_wait()?.filter(|_| !processes.is_running()) {
                    bail!(Failure::new(format!(
                        "the application ended with {status} before {event}"
                    )));
                }
                Ok(has_come()?.then_some(()))
            })
        };
        wait_for(format!("the end of replay (forceat={})", self.setup.force_at), &|| {
            // After a failed initializer the agent withholds the file for good.
            if let Some(profile) = files.profile_so_far() {
                check_replay(&profile, |entry| entry.action == Action::Init)?;
            }
            Ok(files.ready.exists())
        })?;
        // The file appears just before a port opens, and the application then finishes starting.
        self.waiter.pause(Duration::from_nanos(self.settle))?;
        if records {
            File::create(&files.load_start)?;
            let is_past =
                || Recording::read(&files.profile, Detail::Plans, BoundaryArgs::default()).is_ok();
            wait_for("load start".into(), &|| Ok(is_past()))?;
        }
        Ok(())
    }

    fn wait_for_end(&self, child: &mut Child, name: &str) -> Result<(ExitStatus, Duration)> {
        let start = Instant::now();
        let status = self.wait(&format!("{name} did not end"), TICK, || Ok(child.try_wait()?))?;
        Ok((status, start.elapsed()))
    }

    fn wait<T>(
        &self,
        otherwise: &str,
        interval: Duration,
        probe: impl FnMut() -> Result<Option<T>>,
    ) -> Result<T> {
        let late = || {
            Failure::new(format!(
                "{otherwise} within {} (see --timeout)",
                format_duration(self.timeout)
            ))
        };
        Ok(self
            .waiter
            .poll(Duration::from_nanos(self.timeout), interval, probe)?
            .ok_or_else(late)?)
    }
}

/// Fails if any entry has failed in replay, of those that `matters` picks.
fn check_replay(profile: &Profile, matters: fn(&Entry) -> bool) -> Result<()> {
    let entries: Vec<_> = (profile.replayed.values())
        .filter(|replayed| {
            matches!(replayed.outcome, Some((_, Outcome::Failed))) && matters(&replayed.entry)
        })
        .map(|failed| (failed.entry.clone(), failed.cause.clone().unwrap_or("an error".into())))
        .collect();
    let Some((entry, cause)) = entries.first() else { return Ok(()) };
    let what = format!("{} failed in replay with {cause}", entry.name);
    bail!(Failure { entries, ..Failure::new(what) })
}
