//! `zinit cache`: builds the JDK's cache with a plan's classes in it.

use std::fmt;
use std::path::{self, PathBuf};

use anyhow::{Context, Result};
use serde::Serialize;
use zinit_formats::{Action, Plan, SECOND, Startup};
use zinit_protocol::Moment;
use zinit_protocol::proof::CallKind;

use super::Exit;
use zinit_console::check_spares;
use zinit_console::printable;
use zinit_fix::cache::{self, Builder};
use zinit_fix::java_command::agent_flag;
use zinit_fix::launch::{Goal, LaunchArgs, Start, Watch};
use zinit_fix::rehearsal::{moment_of, read_plan};

/// Build the JDK's AOT cache or CDS archive for this command, with a plan's classes in it
#[derive(clap::Args)]
pub struct Cache {
    /// The plan or list
    plan: PathBuf,

    /// Where the cache goes
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[command(flatten)]
    launch: LaunchArgs,
}

#[derive(Serialize)]
struct Built {
    cache: cache::Cache,
    /// All the JVM's arguments to ship.
    flags: Vec<String>,
}

impl Cache {
    pub fn run(self) -> Result<Exit> {
        let Self { plan: plan_file, output, launch } = self;
        let (plan, format) = (read_plan(&plan_file)?, launch.format);
        let built = launch.leaving_out(cache::names_cache).on_stage(Goal::Cache, 0, |stage| {
            check_spares(&output, stage.inputs.iter().chain([&plan_file]))?;
            let builder = Builder::new(stage, &output)?;
            // It says where bare paths go.
            let moment = stage.setup.force_at.as_ref().filter(|_| stage.load.is_some());
            let (java, watch) = (stage.java, Watch::Train);
            let start = Start { java, plan: &Plan::default(), moment, warms_up: false, watch };
            let run =
                stage.run("to see what start-up loads", start)?.or_explain("the run went wrong")?;
            let recording = run.recording.as_ref().context("a good run left no recording")?;
            let cache = builder.build(&run, Startup::of(&recording.profile), &plan)?;
            let has_listened =
                run.progress.socket_calls.iter().any(|it| it.kind == CallKind::Listen);
            let usual = if has_listened { Moment::Listen(None) } else { Moment::Settled(SECOND) };
            let moment =
                &stage.setup.force_at.clone().or_else(|| moment_of(&plan_file)).unwrap_or(usual);
            let mut options =
                stage.setup.options_to_ship(&path::absolute(&plan_file)?, moment, None);
            // This command has proven nothing, so it recommends no initializer that lacks a proof.
            if plan.entries.iter().any(|it| it.action == Action::Init && it.pin.is_none())
                && !options.contains(",forcemode=")
            {
                options.push_str(",forcemode=link");
            }
            let flags = [cache.flags(), vec![agent_flag(&options)?.display().to_string()]].concat();
            cache.install()?;
            Ok(Built { cache, flags })
        })?;
        format.print(&built).map(|()| Exit::Fine)
    }
}

impl fmt::Display for Built {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "{}Use it with {}", self.cache, printable(self.flags.join(" ")))
    }
}
