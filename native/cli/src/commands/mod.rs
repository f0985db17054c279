//! The commands. Those with arguments and logic of their own have a file each, and the others only call a library.

mod attach;
mod build;
mod detect;
mod diff;
mod export;
mod list;
mod report;
mod requests;

use std::os::unix::ffi::OsStrExt;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::CommandFactory;
use clap_complete::Shell;
use zinit_console::OutputArgs;
use zinit_fix::agent_library::agent_library;
use zinit_fix::java_command::{JavaArgs, JavaCommand};
use zinit_fix::pipeline::{CacheArgs, Conclusion, FixArgs, VerifyArgs};

use crate::Cli;

#[derive(clap::Subcommand)]
pub enum Command {
    Build(build::Build),
    /// Start the application, write a plan, prove it and time it
    ///
    /// It exits with 0 for the results FIXED and CLEAN. It chooses the agent's profile, list and force itself, and puts
    /// ready and readyport only into the flags to ship.
    Fix(FixArgs),
    /// Prove a list or plan against this application, and change no file
    ///
    /// It exits with 0 for the result VERIFIED.
    Verify(VerifyArgs),
    /// Build the JDK's cache from a plan and one start of the application
    ///
    /// It needs no request. The application gets SIGTERM once start-up has settled and any requests are sent.
    Cache(CacheArgs),
    Requests(requests::Requests),
    List(list::List),
    Report(report::Report),
    Export(export::Export),
    Detect(detect::Detect),
    Diff(diff::Diff),
    /// Run a java command with the agent added
    ///
    /// zinit becomes the JVM, so signals, streams and the exit status are the JVM's own. A script gets the agent through
    /// JAVA_TOOL_OPTIONS. Zing's flags are translated, and those that write a CDS archive at exit are left out, since the
    /// JVM refuses them beside an agent.
    Run(JavaArgs),
    Attach(attach::Attach),
    /// Print where libzinit.so is
    AgentPath,
    /// Print a shell's completion script
    Completions {
        /// The shell
        shell: Shell,
    },
    /// Write zinit.1 and a page for each command
    #[command(hide = true)]
    ManPages {
        folder: PathBuf,
    },
}

impl Command {
    /// Only the commands that check something have an exit code of their own.
    pub fn run(self) -> Result<ExitCode> {
        let exit_code = |has_passed| if has_passed { ExitCode::SUCCESS } else { ExitCode::FAILURE };
        match self {
            Self::Detect(command) => return command.run().map(exit_code),
            Self::Diff(command) => return command.run().map(exit_code),
            Self::Fix(args) => {
                let (format, summary) = (args.launch.format, args.run()?);
                format.print(&summary)?;
                let has_passed = matches!(summary.result, Conclusion::Fixed | Conclusion::Clean);
                return Ok(exit_code(has_passed));
            }
            Self::Verify(args) => {
                let (format, summary) = (args.launch.format, args.run()?);
                format.print(&summary)?;
                return Ok(exit_code(summary.result == Conclusion::Verified));
            }
            Self::Cache(args) => {
                let format = args.launch.format;
                format.print(&args.run()?)?;
            }
            Self::Build(command) => command.run()?,
            Self::Requests(command) => command.run()?,
            Self::List(command) => command.run()?,
            Self::Report(command) => command.run()?,
            Self::Export(command) => command.run()?,
            Self::Attach(command) => command.run()?,
            Self::Run(args) => {
                let java = JavaCommand::new(args)?;
                let error = java.with_agent(&java.options)?.exec();
                Err(error).with_context(|| format!("cannot run {}", java.program().display()))?;
            }
            Self::AgentPath => {
                let line = [agent_library()?.as_os_str().as_bytes(), b"\n"].concat();
                OutputArgs::default().write(line)?;
            }
            Self::Completions { shell } => {
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut Cli::command(), "zinit", &mut script);
                OutputArgs::default().write(script)?;
            }
            Self::ManPages { folder } => clap_mangen::generate_to(Cli::command(), &folder)
                .with_context(|| format!("cannot write to {}", folder.display()))?,
        }
        Ok(ExitCode::SUCCESS)
    }
}
