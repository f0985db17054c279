//! What several profiles have in common. They are read one at a time, so memory does not grow with their number.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::{Error, Result, ensure};
use serde::{Serialize, Serializer};
use zinit_console::tell;
use zinit_formats::Nanos;

use crate::analysis::{AnalysisArgs, Cost, ranked};
use crate::milliseconds::as_optional_ms;

/// Its fields are those of the JSON report's `fleet`. Each list has the costliest first.
#[derive(Serialize)]
pub struct Overview {
    /// Never empty.
    pub profiles: Vec<Run>,
    pub entry_points: Vec<Mean>,
    pub classes: Vec<Mean>,
}

#[derive(Serialize)]
pub struct Run {
    #[serde(serialize_with = "as_text")]
    pub file: PathBuf,
    pub late_count: usize,
    #[serde(rename = "late_ms", serialize_with = "as_optional_ms")]
    pub late_time: Option<Nanos>,
}

#[derive(Serialize)]
pub struct Mean {
    pub name: String,
    /// Over all the profiles. `None` if none measured it.
    #[serde(rename = "mean_ms", serialize_with = "as_optional_ms")]
    pub time: Option<Nanos>,
    /// In how many it was late.
    pub profiles: usize,
}

impl Overview {
    /// Tells of each file that it skips, and fails only if that is all of them.
    pub fn of(args: &AnalysisArgs, files: &[PathBuf], unreadable: Vec<Error>) -> Result<Self> {
        ensure!(args.jit_log.is_none(), "--jit-log is of one run: name that run's profile alone");
        let all = files.len() + unreadable.len();
        ensure!(all > 0, "there is no profile in that folder");
        let (mut profiles, mut entry_points, mut classes) = Default::default();
        let mut add = |file: &PathBuf| -> Result<()> {
            let recording = args.read(file)?;
            let analysis = args.analyze(file, &recording)?;
            count(&mut entry_points, analysis.entry_points());
            // Hidden and generated classes have other names in each run.
            let costs =
                analysis.class_costs().into_iter().filter(|it| it.class.unlistable().is_none());
            count(
                &mut classes,
                ranked(costs.map(|it| (it.class.name.clone(), Cost { time: it.time, count: 1 }))),
            );
            let (late_count, late_time) = (analysis.late_count(), analysis.late_time());
            Vec::push(&mut profiles, Run { file: file.clone(), late_count, late_time });
            Ok(())
        };
        for error in unreadable.into_iter().chain(files.iter().filter_map(|file| add(file).err())) {
            tell(format_args!("skipped {error:#}"));
        }
        ensure!(!profiles.is_empty(), "none of the {all} files is a usable profile");
        profiles.sort_by_key(|run| Reverse((run.late_time, run.late_count)));
        let [entry_points, classes] = [entry_points, classes].map(|totals| {
            let mean = |(name, Cost { time, count })| Mean {
                name,
                time: time.map(|time| time / profiles.len() as Nanos),
                profiles: count,
            };
            ranked(totals).into_iter().map(mean).collect()
        });
        Ok(Self { profiles, entry_points, classes })
    }

    pub fn slowest(&self) -> &Path {
        &self.profiles[0].file
    }
}

/// Each total counts profiles.
fn count(totals: &mut HashMap<String, Cost>, costs: Vec<(String, Cost)>) {
    for (name, cost) in costs {
        totals.entry(name).or_default().add(Cost { count: 1, ..cost });
    }
}

fn as_text<S: Serializer>(path: &Path, out: S) -> Result<S::Ok, S::Error> {
    out.collect_str(&path.display())
}
