//! The folder of one run.

use std::fs;
use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};

use zinit_formats::Plan;
use zinit_protocol::PathPattern;

pub struct Files {
    folder: PathBuf,
    pub plan: PathBuf,
    pub trace_order: PathBuf,
    pub load_start: PathBuf,
    /// It is there only while a JVM warms up.
    pub warmup_secrets: PathBuf,
    pub application_log: PathBuf,
    pub request_log: PathBuf,
    pub ready_log: PathBuf,
    pub before_log: PathBuf,
}

impl Files {
    pub fn create(folder: &Path, plan: &Plan) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let files = Self {
            folder: folder.to_owned(),
            plan: folder.join("replayed.plan"),
            trace_order: folder.join("trace-order"),
            load_start: folder.join("load-start"),
            warmup_secrets: folder.join("warmup-secrets"),
            application_log: folder.join("application.log"),
            request_log: folder.join("request.log"),
            ready_log: folder.join("ready.log"),
            before_log: folder.join("before.log"),
        };
        fs::write(&files.plan, plan.framed())?;
        Ok(files)
    }

    /// What other programs print.
    pub fn logs(&self) -> [&Path; 4] {
        [&self.application_log, &self.request_log, &self.ready_log, &self.before_log]
    }

    /// The value of an option by which each JVM of the run gets a file of its own.
    pub fn pattern(&self, extension: &str) -> String {
        format!("{}/%p.{extension}", PathPattern::literal(&self.folder))
    }

    pub fn of_jvm(&self, pid: u32, extension: &str) -> PathBuf {
        self.folder.join(format!("{pid}.{extension}"))
    }

    /// Gives the profile of the JVM that was examined the name under which `--keep` promises it.
    pub fn name_main_profile(&self, pid: u32) {
        fs::rename(self.of_jvm(pid, "profile"), self.folder.join("run.profile")).ok();
    }

    pub fn output_length(&self) -> io::Result<usize> {
        Ok(self.application_log.metadata()?.len() as usize)
    }

    /// The application's lines, without those bytes.
    pub fn output(&self, left_out: Range<usize>) -> io::Result<Vec<String>> {
        let mut log = fs::read(&self.application_log)?;
        log.drain(left_out.start.min(log.len())..left_out.end.min(log.len()));
        Ok(String::from_utf8_lossy(&log).lines().map(Into::into).collect())
    }
}
