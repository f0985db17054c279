//! What `zinit fix` makes of the user's agent options.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Result, anyhow, bail, ensure};
use zinit_profile::{Moment, Options, PathPattern};

use crate::java_command::JavaCommand;
use crate::os;

/// Standalone Tomcat binds its port before it deploys, which is too early for `listen`.
const TOMCAT_MAIN: &str = "org.apache.catalina.startup.Bootstrap";

pub struct Setup {
    pub options: Options,
    pub force_at: Moment,
    /// `None`: load starts when we run the request.
    pub load_start: Option<Moment>,
    /// The user's options that hold for every run.
    pub passed_on: String,
    pub plan_file: Option<PathBuf>,
    /// The files of `file:` moments. The application creates them, and each run must start without.
    pub moment_files: Vec<PathBuf>,
}

impl Setup {
    pub fn new(java: &JavaCommand, has_request: bool) -> Result<Self> {
        let given: Vec<_> = Options::pairs(&java.options).collect();
        let names = |wanted| given.iter().any(|&(key, _)| key == wanted);
        if let Some(key) = ["profile", "list", "force", "ready"].into_iter().find(|&key| names(key))
        {
            bail!(
                "fix chooses the agent's files itself: leave out '{key}' (-o names the plan, --keep keeps the rest)"
            );
        }
        // The parser takes `forceat` only together with `force`.
        let force = if names("forceat") { ",force=/dev/null" } else { "" };
        let options: Options = format!("{}{force}", java.options).parse()?;

        let force_at = options.force.as_ref().map(|force| force.at.clone());
        let load_start = (names("loadstart") || !has_request).then(|| options.load_start.clone());
        let force_at = force_at.unwrap_or_else(|| match &load_start {
            // Nobody waits for a timed replay, so it needs a head start on a load that we do not send.
            Some(Moment::After(delay)) if !has_request => Moment::After(delay / 2),
            Some(moment) => moment.clone(),
            None if java.has_word(|word| {
                word == TOMCAT_MAIN || Path::new(word).ends_with("catalina.sh")
            }) =>
            {
                Moment::Accept(None)
            }
            None => Moment::Listen(None),
        });
        let load_start = load_start.filter(|moment| !has_request || *moment != force_at);

        let mut moment_files = Vec::new();
        for moment in load_start.iter().chain([&force_at]) {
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
        let passed_on =
            (given.iter().filter(|(key, _)| !["plan", "loadstart", "forceat"].contains(key)))
                .map(|(key, value)| format!(",{key}={value}"))
                .collect();
        let plan_file = options.plan.as_ref().map(expand).transpose()?;
        Ok(Self { options, force_at, load_start, passed_on, plan_file, moment_files })
    }
}

fn expand(pattern: &PathPattern) -> Result<PathBuf> {
    pattern.expand(&os::host(), SystemTime::now()).map_err(|problem| anyhow!(problem))
}

/// A path as the value of an agent option.
pub fn literal(path: &Path) -> String {
    path.to_string_lossy().replace('%', "%%")
}
