//! What the runs make of the user's agent options.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Result, anyhow, bail, ensure};
use zinit_protocol::{Key, Moment, OptionList, Options, PathPattern};

use crate::java_command::JavaCommand;
use crate::os;

/// Who gets one of the user's options.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Scope {
    /// Each run decides it for itself.
    Nobody,
    Runs,
    /// The runs, and the flag to ship.
    Replay,
    /// The runs that warm up, and the flag to ship.
    Warmup,
    /// The runs that time it, and the flag to ship.
    Quickstart,
    Production,
}

/// What a run gets beside its plan. Each would hide what is late and what a plan changes, so the proof's runs have neither.
#[derive(Clone, Copy, Default)]
pub struct Extras {
    pub warmup: bool,
    pub quickstart: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    Fix,
    Verify,
    Cache,
    Build,
}

pub struct Setup {
    pub goal: Goal,
    pub options: Options,
    /// `None`: it is found in the first run.
    pub force_at: Option<Moment>,
    /// `None`: load starts when we send it.
    pub load_start: Option<Moment>,
    given: OptionList,
    pub plan_file: Option<PathBuf>,
    pub warmup_file: Option<PathBuf>,
    /// The files of `file:` moments. The application creates them, and each run must start without.
    pub moment_files: Vec<PathBuf>,
}

impl Setup {
    pub fn new(java: &JavaCommand, goal: Goal, has_load: bool) -> Result<Self> {
        let given = java.options.clone();
        if let Some(key) =
            [Key::Profile, Key::List, Key::Force].into_iter().find(|&key| given.has(key))
        {
            let (command, hint) = match goal {
                Goal::Fix => ("fix", "-o names the plan, --keep keeps the rest"),
                Goal::Verify => ("verify", "--keep keeps them"),
                Goal::Cache => ("cache", "--keep keeps them"),
                Goal::Build => ("build", "ZINIT_OPTIONS turns recording on in production"),
            };
            bail!("{command} chooses the agent's files itself: leave out '{key}' ({hint})");
        }
        ensure!(
            has_load || matches!(goal, Goal::Cache | Goal::Build) || !given.has(Key::Warmup),
            "warmup needs --request or --requests, to be measured by"
        );
        // The parser takes `forceat` only together with `force`, and the last of each holds.
        let options: Options = format!("force=/dev/null,forceat=mark,{given}").parse()?;

        let force_at = options.force_at.clone().filter(|_| given.has(Key::ForceAt));
        let load_start = match (given.has(Key::LoadStart), has_load, goal) {
            (false, true, _) | (false, false, Goal::Cache | Goal::Build) => None,
            (false, false, Goal::Verify) => Some(force_at.clone().unwrap_or(Moment::Listen(None))),
            _ => Some(options.load_start.clone()),
        };
        let force_at = force_at.or(match &load_start {
            // Nobody waits for a timed replay, so it needs a head start on a load that we do not send.
            Some(Moment::After(delay)) if !has_load => Some(Moment::After(delay / 2)),
            moment => moment.clone(),
        });
        let load_start = load_start.filter(|moment| !has_load || Some(moment) != force_at.as_ref());

        let mut moment_files = Vec::new();
        for moment in load_start.iter().chain(&force_at) {
            if let Moment::File(pattern) = moment {
                let path = expand(pattern)?;
                ensure!(
                    !path.exists(),
                    "{} exists already, so its moment would come at once",
                    path.display()
                );
                moment_files.push(path);
            }
        }
        let plan_file = options.plan.as_ref().map(expand).transpose()?;
        let warmup_file = options.warmup.as_ref().map(|it| expand(&it.file)).transpose()?;
        Ok(Self {
            goal,
            options,
            force_at,
            load_start,
            given,
            plan_file,
            warmup_file,
            moment_files,
        })
    }

    pub fn has_warmup(&self) -> bool {
        self.options.warmup.is_some()
    }

    pub fn options_for(&self, Extras { warmup, quickstart }: Extras) -> OptionList {
        self.given.only(|key| match scope(key) {
            Scope::Nobody | Scope::Production => false,
            Scope::Runs | Scope::Replay => true,
            Scope::Warmup => warmup,
            Scope::Quickstart => quickstart,
        })
    }

    pub fn has_probe(&self) -> bool {
        let has_gate = self.options.warmup.as_ref().is_some_and(|warmup| warmup.has_gate);
        has_gate || self.options.ready.is_some() || self.options.ready_port.is_some()
    }

    /// `warmup` takes the place of the user's file.
    pub fn options_to_ship(
        &self,
        plan_file: &Path,
        moment: &Moment,
        warmup: Option<&Path>,
    ) -> OptionList {
        let mut options = OptionList::default();
        options.add(Key::Force, PathPattern::literal(plan_file)).add(Key::ForceAt, moment);
        if let Some(file) = warmup {
            options.add(Key::Warmup, PathPattern::literal(file));
        }
        let rest = self.given.only(|key| match scope(key) {
            Scope::Nobody => false,
            Scope::Runs => self.goal == Goal::Build,
            Scope::Replay | Scope::Warmup | Scope::Quickstart | Scope::Production => {
                !options.has(key)
            }
        });
        options.then(rest)
    }
}

fn scope(key: Key) -> Scope {
    use Key::*;
    match key {
        Profile | List | Plan | LoadStart | From | Until | Force | ForceAt => Scope::Nobody,
        Proof | Trace | Describe | WarmupSecrets => Scope::Nobody,
        Init | Window | MaxSize | Stacks | Jit | Engine | Log => Scope::Runs,
        Exclude | ForceMode | ForceTimeout | Strict => Scope::Replay,
        Warmup | WarmupRounds | WarmupClients | WarmupTimeout | WarmupBase | WarmupGate => {
            Scope::Warmup
        }
        Quickstart => Scope::Quickstart,
        Ready | ReadyPort => Scope::Production,
    }
}

fn expand(pattern: &PathPattern) -> Result<PathBuf> {
    pattern.expand(&os::host(), SystemTime::now()).map_err(|problem| anyhow!(problem))
}
