//! The result of `fix` and `verify`, as JSON has it. `text` puts it into a few lines.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::Result;
use serde::Serialize;
use zinit_formats::{Action, Entry, Plan, escape};
use zinit_protocol::Moment;
use zinit_report::comparison::{Comparison, Time};

use super::Pipeline;
use super::timing::Timing;
use crate::cache::{self, Cache};
use crate::java_command::agent_flag;
use crate::launch::Goal;
use crate::loading::LeftOut;
use crate::search::Culprit;

#[derive(Clone, Copy, PartialEq, Eq, Serialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "title_case")]
pub enum Conclusion {
    Clean,
    Fixed,
    NotFixed,
    Verified,
    Harmful,
    Unproven,
    StaleCache,
    OverBudget,
}

/// What the steps of a pipeline have found so far.
#[derive(Default, Serialize)]
pub struct Evidence {
    pub cache: Option<Cache>,
    /// In a summary, the costliest first.
    pub unproven: Vec<Unproven>,
    #[serde(rename = "other_harms")]
    pub warmup_harms: Vec<String>,
    pub timing: Option<Timing>,
    pub comparison: Option<Comparison>,
    /// The entries that replay did not find.
    #[serde(skip)]
    pub missing: Vec<String>,
}

#[derive(Serialize)]
pub struct Unproven {
    pub name: String,
    /// The rest of a sentence about the class.
    pub reason: String,
    /// What its initializer took in the load, with the plan.
    #[serde(rename = "late_ms")]
    pub time: Option<Time>,
}

#[derive(Serialize)]
pub struct Summary {
    pub result: Conclusion,
    pub(super) plan: Option<PlanFile>,
    /// Why the JVM does not use the cache that the command names.
    pub(super) stale_cache: Option<String>,
    pub(super) forceat: String,
    /// Why zinit took that moment, unless the user named it.
    pub(super) forceat_reason: Option<String>,
    pub(super) flag: Option<String>,
    /// All the JVM's arguments to ship.
    pub(super) flags: Vec<String>,
    /// The `jvm.args` of `--ship`.
    pub jvm_args: Option<PathBuf>,
    /// Demoted by `fix`, or harmful by `verify`.
    pub(super) classes: Vec<Culprit>,
    /// By `fix`. For `verify`, those that would have to be.
    pub(super) left_out: Vec<LeftOut>,
    /// The late time that the plan leaves, and that only running the code early can remove.
    #[serde(rename = "warmup_gain_ms")]
    pub(super) warmup_gain: Option<Time>,
    /// Changes that one run with the plan showed, and its repeat did not.
    pub(super) unconfirmed_changes: Vec<String>,
    pub(super) notes: Vec<String>,
    #[serde(flatten)]
    pub(super) evidence: Evidence,
    pub(super) starts: u32,
    #[serde(skip)]
    pub(super) goal: Goal,
}

#[derive(Serialize)]
pub(super) struct PlanFile {
    pub file: String,
    pub initializes: usize,
    /// Those among them that a person has pinned.
    pub accepts: usize,
    pub links: usize,
    pub skips: usize,
}

impl Summary {
    /// `plan` is the one in `file`.
    pub(super) fn new(
        mut pipeline: Pipeline<'_>,
        result: Conclusion,
        file: &Path,
        plan: &Plan,
    ) -> Result<Self> {
        let (launcher, moment) = (pipeline.launcher, pipeline.moment_to_ship());
        let Evidence { unproven, comparison, cache, .. } = &mut pipeline.evidence;
        let file = std::path::absolute(file)?;
        let flag = agent_flag(&launcher.setup.options_to_ship(&file, &moment, None).to_string())?;
        let is_shipped = !matches!(
            result,
            Conclusion::Clean | Conclusion::Harmful | Conclusion::Unproven | Conclusion::StaleCache
        );
        // A cache is never used without the agent, which checks it. This option alone gives the agent no other job.
        let guard = cache.as_ref().map(|_| agent_flag("quickstart=off")).transpose()?;
        let flag = is_shipped.then_some(flag).or(guard).map(|flag| flag.display().to_string());
        let cache_flag = cache.as_ref().map(|it| cache::flag(&it.file).display().to_string());
        if let Some(comparison) = &comparison {
            let rows = comparison.linked_as_planned.iter().chain(&comparison.out_of_reach);
            let times: HashMap<&str, Time> = rows.map(|row| (&*row.name, row.time)).collect();
            unproven.iter_mut().for_each(|class| class.time = times.get(&*class.name).copied());
            unproven.sort_by_key(|class| std::cmp::Reverse(class.time));
        }
        let can_warm_up = is_shipped && launcher.load.is_some() && !launcher.setup.has_warmup();
        let late =
            comparison.as_ref().filter(|_| can_warm_up).map(|comparison| &comparison.late_time);
        let warmup_gain = late.map(|it| [it.linked_as_planned, it.out_of_reach].into_iter().sum());
        let mode = launcher.setup.options.force_mode;
        Ok(Self {
            result,
            plan: (result != Conclusion::Clean).then(|| PlanFile::new(&file, plan, mode)),
            flags: cache_flag.into_iter().chain(flag.clone()).collect(),
            flag,
            forceat: pipeline.moment().to_string(),
            forceat_reason: pipeline.choices[0].reason.clone(),
            jvm_args: None,
            warmup_gain,
            notes: notes(&pipeline, is_shipped),
            stale_cache: pipeline.first.run.progress.stale_cache,
            classes: pipeline.search.culprits,
            unconfirmed_changes: pipeline.search.unconfirmed,
            left_out: pipeline.loading.left_out,
            evidence: pipeline.evidence,
            starts: launcher.progress.runs(),
            goal: launcher.setup.goal,
        })
    }
}

impl Unproven {
    pub fn new(name: &str, reason: impl ToString) -> Self {
        Self { name: name.into(), reason: reason.to_string(), time: None }
    }
}

impl PlanFile {
    fn new(file: &Path, plan: &Plan, mode: Action) -> Self {
        let count =
            |is_it: &dyn Fn(&Entry) -> bool| plan.entries.iter().filter(|it| is_it(it)).count();
        let is_initialized = |entry: &Entry| mode == Action::Init && entry.initializes();
        let (initializes, skips) = (count(&is_initialized), count(&Entry::is_skipped));
        Self {
            file: file.display().to_string(),
            initializes,
            accepts: count(&|entry| is_initialized(entry) && entry.pin.is_some()),
            links: plan.entries.len() - initializes - skips,
            skips,
        }
    }
}

/// What limits the result, and what to do next.
fn notes(pipeline: &Pipeline<'_>, is_shipped: bool) -> Vec<String> {
    let Pipeline { launcher, search, first, evidence: Evidence { missing, .. }, .. } = pipeline;
    let mut notes = Vec::new();
    if first.run.may_be_unreached && !first.run.progress.addresses.is_empty() {
        notes.push("No connection came to a port of this JVM: check that --request does not reach another process.".into());
    }
    for exchange in &search.plain[0].exchanges {
        let (label, status) = (&exchange.label, exchange.first.status);
        // A redirect among successes is usual, as after a login.
        if status.is_error() {
            notes.push(format!(
                "{label} gets the error {status} without the plan too, so it shows little."
            ));
        }
        if exchange.first.is_cut {
            notes.push(format!("Only the first 4 MiB of the response to {label} were compared."));
        }
    }
    if let Some(first) = missing.first() {
        notes.push(format!(
            "Replay did not find {} of the entries. The first is {}.{}",
            missing.len(),
            escape(first),
            if launcher.setup.goal == Goal::Fix {
                " The plan sheds those that this build lacks."
            } else {
                ""
            }
        ));
    }
    let is_gate = match pipeline.moment() {
        Moment::Listen(_) | Moment::Accept(_) | Moment::Mark => true,
        Moment::After(_) | Moment::File(_) | Moment::Settled(_) => false,
    };
    let needs_probe = launcher.load.is_some() && (launcher.setup.has_warmup() || !is_gate);
    if is_shipped && needs_probe && !launcher.setup.has_probe() {
        notes.push("Requests can arrive before the application is warm: add --agent readyport=PORT or ready=FILE, and probe that.".into());
    }
    notes
}
