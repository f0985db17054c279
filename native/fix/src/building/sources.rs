//! The files that `build` is given: profiles, folders of them, and plans.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use zinit_formats::{Globs, InitPolicy, Plan, PlanError, Startup};
use zinit_protocol::Moment;
use zinit_report::fleet::{Fleet, Share};

use crate::plan_file::{moment_of, read_plan};

/// Enough to tell a profile from a plan.
const HEAD_BYTES: u64 = 4096;

/// One plan with all their classes. Where they say different things of production, the profiles hold, or else the first plan.
pub fn read(files: &[PathBuf], exclude: &Globs, min_share: Share) -> Result<Plan> {
    let (plans, profiles): (Vec<_>, Vec<_>) = files.iter().cloned().partition(|it| is_plan(it));
    let mut all = Vec::new();
    if !profiles.is_empty() {
        let (boundaries, policy) = (Default::default(), Some(InitPolicy::None));
        let fleet =
            Fleet { boundaries, exclude: exclude.clone(), policy, min_share, has_startup: true };
        all.push(fleet.merge(&profiles)?);
    }
    for file in plans {
        let mut plan = read_plan(&file)?;
        let names = plan.entries.len() + plan.startup.classes.len();
        ensure!(names > 0, "{} names no class", file.display());
        // A port that `fix` saw in a build is not production's.
        let proven = moment_of(&file).map(|moment| match moment {
            Moment::Listen(_) => Moment::Listen(None),
            Moment::Accept(_) => Moment::Accept(None),
            Moment::After(_) | Moment::File(_) | Moment::Mark | Moment::Settled(_) => moment,
        });
        plan.startup.load_start = plan.startup.load_start.or(proven.map(|it| it.to_string()));
        all.push(plan);
    }
    let mut plan: Plan = all.iter().flat_map(|plan| plan.entries.iter().cloned()).collect();
    plan.apply_pins();
    plan.remove_families(|name| exclude.matches(name));
    let startups = || all.iter().map(|plan| &plan.startup);
    let classes = startups().flat_map(|it| &it.classes).filter(|it| !exclude.matches(&it.name));
    plan.set_startup(Startup {
        classes: classes.cloned().collect(),
        jvm: startups().find_map(|it| it.jvm.clone()),
        load_start: startups().find_map(|it| it.load_start.clone()),
        changed_by: startups().find_map(|it| it.changed_by.clone()),
    });
    Ok(plan)
}

fn is_plan(file: &Path) -> bool {
    let head = file.is_file().then(|| File::open(file).ok()).flatten();
    let is_profile = |head: File| {
        matches!(Plan::read(head.take(HEAD_BYTES)), Err(PlanError::IsProfile | PlanError::Binary))
    };
    let is_named_profile = file.extension().is_some_and(|it| it == "profile" || it == "gz");
    !is_named_profile && head.is_some_and(|head| !is_profile(head))
}
