//! The runs of `zinit cache`, and the flags that it recommends.

use std::fmt;
use std::path::{self, PathBuf};

use anyhow::Result;
use serde::Serialize;
use zinit_formats::{Action, SECOND, Startup};
use zinit_protocol::{Key, Moment};

use crate::cache::{self, Builder};
use crate::java_command::agent_flag;
use crate::launch::{Goal, LaunchArgs, Training};
use crate::plan_file::{moment_of, read_plan};
use zinit_console::check_spares;
use zinit_console::printable;

#[derive(clap::Args)]
pub struct CacheArgs {
    /// The plan or list
    plan: PathBuf,

    /// Where the cache goes
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[command(flatten)]
    pub launch: LaunchArgs,
}

#[derive(Serialize)]
pub struct Built {
    cache: cache::Cache,
    /// All the JVM's arguments to ship.
    flags: Vec<String>,
}

impl CacheArgs {
    pub fn run(self) -> Result<Built> {
        let Self { plan: plan_file, output, launch } = self;
        let plan = read_plan(&plan_file)?;
        launch.leaving_out(cache::names_cache).with_launcher(Goal::Cache, None, |launcher| {
            check_spares(&output, launcher.inputs.iter().chain([&plan_file]))?;
            let builder = Builder::new(launcher, &output)?;
            let Training { command, profile, has_listened } =
                launcher.train("to see what start-up loads")?;
            let cache = builder.build(&command, Startup::of(&profile), &plan)?;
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
            let flags =
                [cache.flags(), vec![agent_flag(&options.to_string())?.display().to_string()]]
                    .concat();
            cache.install()?;
            Ok(Built { cache, flags })
        })
    }
}

impl fmt::Display for Built {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "{}Use it with {}", self.cache, printable(self.flags.join(" ")))
    }
}
