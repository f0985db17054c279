//! The runs of `zinit cache`, and the flags that it recommends.

use std::fmt;
use std::path::{self, PathBuf};

use anyhow::Result;
use serde::Serialize;
use zinit_console::check_spares;
use zinit_console::printable;
use zinit_formats::{Action, SECOND};
use zinit_protocol::control::CallKind;
use zinit_protocol::{Key, Moment};

use crate::cache::{self, Cache};
use crate::java_command::{JavaArgs, JavaCommand, agent_flag};
use crate::launch::{Goal, LaunchArgs};
use crate::plan_file::{moment_of, read_plan};

#[derive(clap::Args)]
pub struct CacheArgs {
    /// The plan or list
    plan: PathBuf,

    /// Where the cache goes
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[command(flatten)]
    pub launch: LaunchArgs,
    #[command(flatten)]
    java: JavaArgs,
}

#[derive(Serialize)]
pub struct Built {
    cache: Cache,
    /// All the JVM's arguments to ship.
    flags: Vec<String>,
}

impl CacheArgs {
    pub fn run(self) -> Result<Built> {
        let Self { plan: plan_file, output, launch, java } = self;
        let plan = read_plan(&plan_file)?;
        let java = JavaCommand::new(java)?.without(cache::names_cache);
        launch.with_launcher(java, Goal::Cache, None, |launcher| {
            check_spares(&output, launcher.inputs.iter().chain([&plan_file]))?;
            Cache::check_possible(launcher, &output)?;
            let (run, jvm, profile) = launcher.record_startup("to see what start-up loads")?;
            let cache = Cache::of_run(launcher, (&jvm, &profile), &plan, &output)?;
            let has_listened =
                run.progress.socket_calls.iter().any(|it| it.kind == CallKind::Listen);
            let usual = if has_listened { Moment::Listen(None) } else { Moment::Settled(SECOND) };
            let moment =
                &launcher.setup.force_at.clone().or_else(|| moment_of(&plan_file)).unwrap_or(usual);
            let mut options =
                launcher.setup.options_to_ship(&path::absolute(&plan_file)?, moment, None);
            // This command has proven nothing, so it recommends no initializer that lacks a proof.
            if plan.entries.iter().any(|it| it.action == Action::Init && it.pin.is_none())
                && !options.has(Key::ForceMode)
            {
                options.add(Key::ForceMode, Action::Link);
            }
            let flags = [cache::flag(&cache.file), agent_flag(&options.to_string())?];
            cache.install()?;
            Ok(Built { cache, flags: flags.map(|it| it.display().to_string()).into() })
        })
    }
}

impl fmt::Display for Built {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "{}Use it with {}", self.cache, printable(self.flags.join(" ")))
    }
}
