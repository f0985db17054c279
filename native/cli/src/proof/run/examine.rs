//! What is taken from a JVM after the load: its profile, and its state once all the plan's classes have a value.

use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::rc::Rc;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use zinit_profile::proof::{Progress, PulledIn, Question, Subjects};
use zinit_profile::{Action, Detail, Entry, Outcome, Plan, Profile, Window, escape, read_profile};

use super::files::Files;
use super::jvms::Jvm;
use super::load::Sent;
use super::scope::Scope;
use super::session::{LOOK, Session};
use crate::input::{BoundaryArgs, Recording};
use crate::proof::changes::Observation;
use crate::proof::failure::Failure;

/// Never leaves this process and its JVMs, so no digest can be looked up in a table of guesses.
static DIGEST_KEY: LazyLock<u64> = LazyLock::new(|| RandomState::new().hash_one(0));

/// The first run makes the scope from its own recording.
pub type Scoping<'a> = &'a dyn Fn(&Recording, &Progress) -> Result<Rc<Scope>>;

pub struct Run {
    /// Under a request, the window is the time that the request ran, so shutdown is never in it.
    pub recording: Recording,
    pub scope: Rc<Scope>,
    pub observation: Observation,
    /// A run whose request failed has a state all the same, which may tell why.
    pub sent: Sent,
    /// At the end of the load.
    pub progress: Progress,
    pub state_took: Duration,
}

impl Session<'_> {
    pub fn examine(&mut self, scoping: Scoping<'_>) -> Result<Run> {
        let Some(load) = self.stage.load else { return self.examine_program(scoping) };
        let mut jvm = self.await_startup()?;
        let mut sent = self.send(load, &mut jvm)?;
        // A server goes on working for a moment after it has answered.
        self.stage.waiter.pause(self.stage.settle)?;
        let mut run = match self.take(&mut jvm, scoping) {
            Ok(run) => run,
            Err(error) => return Err(sent.failure.map_or(error, Into::into)),
        };
        run.observation.exchanges = std::mem::take(&mut sent.exchanges);
        if sent.failure.is_none() {
            self.stop(jvm)?;
        }
        Ok(Run { sent, ..run })
    }

    /// Of several JVMs, the one that lived longest is taken for the program.
    fn examine_program(&mut self, scoping: Scoping<'_>) -> Result<Run> {
        let mut longest: Option<(Progress, Result<Run>)> = None;
        let ended = self.run_to_end(LOOK, |session, mut jvm| {
            if longest.as_ref().is_none_or(|(known, _)| known.now < jvm.progress.now) {
                longest = Some((jvm.progress.clone(), session.take(&mut jvm, scoping)));
            }
            Ok(())
        });
        let failure = match ended {
            Ok(()) => None,
            Err(error) => Some(error.downcast::<Failure>()?),
        };
        let Some((progress, run)) = longest else {
            let failure = failure.unwrap_or(Failure::new("no JVM came to an orderly end"));
            return Err(self.explain_absence(failure.into()));
        };
        self.main_pid = Some(progress.pid);
        let mut run = run?;
        run.observation.output = self.files.output()?;
        run.sent.failure = failure;
        run.sent.failure.iter_mut().for_each(|failure| self.add_output(failure));
        Ok(run)
    }

    fn take(&self, jvm: &mut Jvm, scoping: Scoping<'_>) -> Result<Run> {
        let progress = jvm.refresh()?.clone();
        jvm.tell(&Question::Flush)?;
        let recording = self.read_recording(&progress)?;
        let scope = scoping(&recording, &progress)?;
        self.complete(jvm, &scope.completion)?;

        let forced = scope.completion.entries.iter().filter(|entry| entry.action == Action::Init);
        let initializers = forced.map(|entry| entry.name.clone()).collect();
        let pulled_in = match self.side.plan.entries.is_empty() {
            true => PulledIn::AnyBut(scope.earlier.clone()),
            false => PulledIn::These(initialized_by_replay(&recording)),
        };
        let (key, classes, began) = (*DIGEST_KEY, scope.classes.clone(), Instant::now());
        let state = jvm.state(Subjects { key, classes, initializers, pulled_in })?;
        let (observation, state_took) =
            (Observation { state, ..Default::default() }, began.elapsed());
        Ok(Run { recording, scope, observation, sent: Sent::default(), progress, state_took })
    }

    fn read_recording(&self, progress: &Progress) -> Result<Recording> {
        let path = self.files.of_jvm(progress.pid, "profile");
        let mut recording = match Recording::read(&path, Detail::Plans, BoundaryArgs::default()) {
            Ok(recording) => recording,
            Err(error) => {
                check_replay_so_far(&self.files, progress.pid)?;
                bail!(Failure::new(format!("{} (see --agent loadstart=...)", error.root_cause())));
            }
        };
        check_replay(&recording.profile)?;
        if self.stage.load.is_some() && recording.profile.shutdown.is_none() {
            let length = progress.now.saturating_sub(recording.boundaries.load_start);
            recording.boundaries.window = Window::For(length);
        }
        Ok(recording)
    }

    fn complete(&self, jvm: &mut Jvm, plan: &Plan) -> Result<()> {
        let was_ending = jvm.progress.is_ending;
        jvm.tell(&Question::Complete(plan.to_string()))?;
        let is_complete = self.stage.waiter.poll(self.stage.timeout, LOOK / 5, || {
            let progress = jvm.refresh()?;
            let has_ended_it = progress.is_ending && !was_ending && progress.replaying.is_some();
            Ok((progress.is_complete || has_ended_it).then_some(progress.is_complete))
        })?;
        let cause = match is_complete {
            Some(true) => return Ok(()),
            Some(false) => "ended the JVM",
            None => "did not end (see --timeout)",
        };
        let name = jvm.progress.replaying.clone().unwrap_or_default();
        let stuck = plan.entries.iter().find(|entry| escape(&entry.name) == name);
        let what = format!("the initializer of {name} {cause} when it was run after the load");
        bail!(Failure { stuck: stuck.map(|entry| entry.name.clone()), ..Failure::new(what) })
    }
}

fn initialized_by_replay(recording: &Recording) -> Vec<String> {
    let classes = recording.replayed_inits().map(|init| recording.profile.class_of(init));
    classes.filter(|class| class.unlistable().is_none()).map(|class| class.name.clone()).collect()
}

/// For a run that will not get as far as load start.
pub fn check_replay_so_far(files: &Files, pid: u32) -> Result<()> {
    let file = File::open(files.of_jvm(pid, "profile")).ok();
    let profile = file.and_then(|file| read_profile(file, Detail::Plans).ok());
    profile.map_or(Ok(()), |profile| check_replay(&profile))
}

/// Fails if any entry has failed in replay.
fn check_replay(profile: &Profile) -> Result<()> {
    let entries: Vec<(Entry, String)> = (profile.replayed.values())
        .filter(|replayed| matches!(replayed.outcome, Some((_, Outcome::Failed))))
        .map(|failed| (failed.entry.clone(), failed.cause.clone().unwrap_or("an error".into())))
        .collect();
    let Some((entry, cause)) = entries.first() else { return Ok(()) };
    let what = format!("{} failed in replay with {cause}", entry.name);
    bail!(Failure { entries, ..Failure::new(what) })
}
