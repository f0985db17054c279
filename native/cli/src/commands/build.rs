//! `zinit build`: the folder to ship, without starting the application.

use std::path::PathBuf;

use anyhow::Result;
use zinit_fix::building::build;
use zinit_fix::cache::names_cache;
use zinit_fix::java_command::{JavaArgs, JavaCommand};
use zinit_fix::launch::{Format, Goal, LaunchArgs};
use zinit_fix::shipping::{ShipArgs, with_defaults};
use zinit_formats::{Nanos, parse_duration};
use zinit_report::fleet::Share;

/// Write the folder to ship, with the JDK's cache in it, and run none of the application
#[derive(clap::Args)]
#[command(mut_arg("ship", |it| it.required(true)), mut_arg("words", |it| it.trailing_var_arg(false).last(true)))]
pub struct Build {
    /// Profiles, folders of them, or plans that were listed with --startup
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,

    #[command(flatten)]
    ship: ShipArgs,

    /// Keep only the classes that are in at least this share of the profiles
    #[arg(long, value_name = "PERCENT", default_value = "0")]
    min_share: Share,

    /// The form of the result
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,

    /// The longest wait for the JDK, as when it writes the cache
    #[arg(long, value_name = "DURATION", value_parser = parse_duration, default_value = "10m")]
    timeout: Nanos,

    #[command(flatten)]
    java: JavaArgs,
}

impl Build {
    pub fn run(self) -> Result<()> {
        let Self { files, ship, min_share, format, timeout, java } = self;
        let java = with_defaults(JavaCommand::new(java)?.without(names_cache));
        let work = |launcher: &_| build(launcher, &files, min_share, &ship);
        format.print(&LaunchArgs::without_load(timeout).with_launcher(
            java,
            Goal::Build,
            None,
            work,
        )?)
    }
}
