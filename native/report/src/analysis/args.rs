//! The arguments that `report` and `export` share.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use zinit_formats::{Detail, Globs};

use super::Analysis;
use crate::input::{BoundaryArgs, Recording};
use crate::jit_log::JitLog;
use zinit_console::tell;

#[derive(clap::Args)]
pub struct AnalysisArgs {
    /// The same run's output of -XX:+PrintCompilation or -Xlog:jit+compilation=debug
    #[arg(long, value_name = "FILE")]
    pub jit_log: Option<PathBuf>,

    /// Your own classes, whose frames count as triggers; may be repeated [default: those from folders and the main jar]
    #[arg(long, value_name = "GLOB[:GLOB...]")]
    app: Vec<Globs>,

    #[command(flatten)]
    boundaries: BoundaryArgs,
}

impl AnalysisArgs {
    pub fn read(&self, profile: &Path) -> Result<Recording> {
        Recording::read(profile, Detail::Full, self.boundaries)
    }

    /// Also tells the user of the warnings.
    pub fn analyze<'r>(&self, profile: &Path, recording: &'r Recording) -> Result<Analysis<'r>> {
        let jit_log = self.jit_log.as_ref().map(|path| JitLog::open(path, &recording.profile));
        let jit_log = jit_log.transpose()?;
        let application = (!self.app.is_empty()).then(|| self.app.iter().cloned().collect());
        let path = profile.display();
        let analysis = Analysis::of(recording, jit_log, application.as_ref())
            .with_context(|| path.to_string())?;
        analysis
            .warnings
            .iter()
            .for_each(|warning| tell(format_args!("warning: {path}: {warning}")));
        Ok(analysis)
    }
}
