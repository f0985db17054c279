//! A package takes its version, its vendor and its seal from the jar of its first class. Where jars share one, replay must
//! not be first.

use std::collections::{BTreeSet, HashMap, HashSet};

use zinit_formats::{Class, LoaderId, Plan, Profile, escape};
use zinit_report::input::Recording;

use super::hazard::{Early, Hazard, firsts, is_folder, is_from_file};

/// The shared packages of the plan that only the first run's requests began.
pub fn predicted(Recording { profile, boundaries }: &Recording, plan: &Plan) -> Vec<Hazard> {
    let wanted: HashSet<&String> =
        plan.entries.iter().filter(|it| !it.is_skipped()).map(|it| &it.name).collect();
    let is_late = |first: &Class| first.loaded_at.is_some_and(|at| boundaries.is_late(at));
    let mut hazards = shared(profile, is_late);
    hazards.retain(|hazard| hazard.others.iter().any(|name| wanted.contains(name)));
    hazards
}

/// The shared packages that replay began.
pub fn found(profile: &Profile, early: &Early<'_>, first: &Recording) -> Vec<Hazard> {
    let mut hazards = shared(profile, |first| early.entry_of(&first.name).is_some());
    for hazard in &mut hazards {
        hazard.entry = early.entry_of(&hazard.class);
        let mut startup = first
            .profile
            .classes
            .values()
            .filter(|it| it.loaded_at <= Some(first.boundaries.load_start));
        hazard.is_of_startup = startup.any(|class| hazard.others.contains(&class.name));
    }
    hazards
}

fn shared(profile: &Profile, is_first_of_note: impl Fn(&Class) -> bool) -> Vec<Hazard> {
    let mut members: HashMap<_, Vec<&Class>> = HashMap::new();
    for class in profile.classes.values().filter(|class| is_from_file(class)) {
        package_of(class).into_iter().for_each(|it| members.entry(it).or_default().push(class));
    }
    let mut firsts = Vec::from_iter(firsts(profile, package_of));
    firsts.sort_by_key(|(_, first)| first.loaded_at);
    let hazard = |(package, first): ((LoaderId, &str), &Class)| {
        let classes = &members[&package];
        let sources = BTreeSet::from_iter(classes.iter().filter_map(|it| profile.source_of(it)));
        let [one, other, ..] = Vec::from_iter(&sources)[..] else { return None };
        // A folder has no manifest.
        let is_of_note = is_first_of_note(first) && !sources.iter().all(|it| is_folder(it));
        let reason = format!(
            "could be the first class of the package {}, which {one} and {other} share",
            escape(package.1)
        );
        is_of_note.then(|| Hazard {
            key: format!("package {}", package.1),
            others: classes.iter().map(|class| class.name.clone()).collect(),
            ..Hazard::new(&first.name, reason)
        })
    };
    firsts.into_iter().filter_map(hazard).collect()
}

fn package_of(class: &Class) -> Option<(LoaderId, &str)> {
    Some((class.loader, class.name.rsplit_once('.')?.0))
}
