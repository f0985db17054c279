//! What a proof makes of the user's agent options.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Result, anyhow, bail, ensure};
use zinit_protocol::{Moment, Options, PathPattern};

use crate::java_command::JavaCommand;
use crate::os;

/// Each run decides these for itself.
const OWN_OPTIONS: [&str; 5] = ["plan", "loadstart", "forceat", "from", "until"];
/// These change what replay does, so they belong in the flag to ship.
const REPLAY_OPTIONS: [&str; 4] = ["exclude", "forcemode", "forcetimeout", "strict"];
/// These are for production, and go into that flag alone.
const PRODUCTION_OPTIONS: [&str; 3] = ["ready", "readyport", "quickstart"];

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
    /// The user's options, as keys and values, that are passed on to the runs.
    passed_on: Vec<(String, String)>,
    pub plan_file: Option<PathBuf>,
    /// The files of `file:` moments. The application creates them, and each run must start without.
    pub moment_files: Vec<PathBuf>,
}

impl Setup {
    pub fn new(java: &JavaCommand, goal: Goal, has_load: bool) -> Result<Self> {
        let given: Vec<_> = Options::pairs(&java.options).collect();
        let names = |wanted| given.iter().any(|&(key, _)| key == wanted);
        if let Some(key) = ["profile", "list", "force"].into_iter().find(|&key| names(key)) {
            let (command, hint) = match goal {
                Goal::Fix => ("fix", "-o names the plan, --keep keeps the rest"),
                Goal::Verify => ("verify", "--keep keeps them"),
                Goal::Cache => ("cache", "--keep keeps them"),
                Goal::Build => ("build", "ZINIT_OPTIONS turns recording on in production"),
            };
            bail!("{command} chooses the agent's files itself: leave out '{key}' ({hint})");
        }
        ensure!(
            has_load || matches!(goal, Goal::Cache | Goal::Build) || !names("warmup"),
            "warmup needs --request or --requests, to be measured by"
        );
        // The parser takes `forceat` only together with `force`, and the last of each holds.
        let options: Options = format!("force=/dev/null,forceat=mark,{}", java.options).parse()?;

        let force_at =
            options.force.as_ref().map(|force| force.at.clone()).filter(|_| names("forceat"));
        let load_start = match (names("loadstart"), has_load, goal) {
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
        let passed_on = given.iter().filter(|(key, _)| !OWN_OPTIONS.contains(key));
        let passed_on = passed_on.map(|&(key, value)| (key.into(), value.into())).collect();
        let plan_file = options.plan.as_ref().map(expand).transpose()?;
        Ok(Self { goal, options, force_at, load_start, passed_on, plan_file, moment_files })
    }

    pub fn has_warmup(&self) -> bool {
        self.passed_on.iter().any(|(key, _)| is_of_warmup(key))
    }

    pub fn warmup_file(&self) -> Result<Option<PathBuf>> {
        let file = self.passed_on.iter().rfind(|(key, _)| key == "warmup");
        file.map(|(_, value)| expand(&value.parse().map_err(|problem: String| anyhow!(problem))?))
            .transpose()
    }

    /// Warm-up would hide what is late, and what a plan changes, so only the runs that try it get it.
    pub fn options_for(&self, warms_up: bool) -> Vec<String> {
        self.chosen(|key| !PRODUCTION_OPTIONS.contains(&key) && (warms_up || !is_of_warmup(key)))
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
    ) -> String {
        let mut options = vec![format!("force={},forceat={moment}", literal(plan_file))];
        options.extend(warmup.map(|file| format!("warmup={}", literal(file))));
        options.extend(self.chosen(|key| match key {
            "warmup" => warmup.is_none(),
            _ if self.goal == Goal::Build => true,
            _ => {
                REPLAY_OPTIONS.contains(&key)
                    || PRODUCTION_OPTIONS.contains(&key)
                    || is_of_warmup(key)
            }
        }));
        options.join(",")
    }

    fn chosen(&self, is_wanted: impl Fn(&str) -> bool) -> Vec<String> {
        let pairs = self.passed_on.iter().filter(|(key, _)| is_wanted(key));
        pairs.map(|(key, value)| format!("{key}={value}")).collect()
    }
}

fn is_of_warmup(key: &str) -> bool {
    key.starts_with("warmup")
}

fn expand(pattern: &PathPattern) -> Result<PathBuf> {
    pattern.expand(&os::host(), SystemTime::now()).map_err(|problem| anyhow!(problem))
}

/// A path as the value of an agent option.
pub fn literal(path: &Path) -> String {
    path.to_string_lossy().replace('%', "%%").replace(',', "%x2C")
}
