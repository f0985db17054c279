//! What several profiles have in common.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use serde::{Serialize, Serializer};
use zinit_formats::Nanos;

use super::Files;
use crate::analysis::{Analysis, AnalysisArgs, Cost, ranked};
use crate::milliseconds::as_optional_ms;

/// Its fields are those of the JSON report's `fleet`. Each list has the costliest first.
#[derive(Serialize)]
pub struct Summary {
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

impl Summary {
    pub fn of(args: &AnalysisArgs, files: &Files) -> Result<Self> {
        ensure!(args.jit_log.is_none(), "--jit-log is of one run: name that run's profile alone");
        let read = |file: &Path| {
            let recording = args.read(file)?;
            let analysis = Analysis::of(file, &recording, args)?;
            // Hidden and generated classes have other names in each run.
            let classes = (analysis.class_costs().into_iter())
                .filter(|it| it.class.unlistable().is_none())
                .map(|it| (it.class.name.clone(), Cost { time: it.time, count: 1 }));
            let (late_count, late_time) = (analysis.late_count(), analysis.late_time());
            let run = Run { file: file.into(), late_count, late_time };
            Ok(((run, [analysis.entry_points(), ranked(classes)]), analysis.warnings))
        };
        let (mut profiles, mut totals) = (Vec::new(), [(); 2].map(|()| HashMap::<_, Cost>::new()));
        files.read_all(&read, |(run, costs)| {
            profiles.push(run);
            for (totals, costs) in totals.iter_mut().zip(costs) {
                for (name, cost) in costs {
                    // Each total counts profiles.
                    totals.entry(name).or_default().add(Cost { count: 1, ..cost });
                }
            }
        })?;
        profiles.sort_by_key(|run| Reverse((run.late_time, run.late_count)));
        let [entry_points, classes] = totals.map(|totals| {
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

fn as_text<S: Serializer>(path: &Path, out: S) -> Result<S::Ok, S::Error> {
    out.collect_str(&path.display())
}
