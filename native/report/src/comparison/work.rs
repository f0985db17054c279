//! The pieces of one run's late work, each with what the plan that it replayed could make of it.

use std::collections::{HashMap, HashSet};

use zinit_formats::{Class, LoaderId, Nanos, Outcome, ReplayedEntry, Timeline, TooDeep};

use super::Time;
use crate::analysis::{Event, Kind, PlanEffect, Remedy, custom_loaders_first_seen, events};
use crate::input::Recording;

/// A late load, initialization or linkage.
pub struct Work<'r> {
    /// The class by whose name a plan could ask for it, and what was done to that class. Work that no plan can name has
    /// the owner of the work that it ran inside.
    pub owner: Option<(&'r str, Kind)>,
    /// Whether it is the initialization of its owner.
    pub is_named_init: bool,
    pub start: Nanos,
    /// Without the work inside it.
    pub time: Time,
    pub remedy: Remedy,
    pub is_of_jdk: bool,
    /// Why it is late though the run had a plan.
    pub remark: Option<&'static str>,
}

/// `known` has the classes that were late in a run without a plan, and that a plan from it would hold.
pub fn late_work<'r>(
    recording: &'r Recording,
    known: &HashSet<&str>,
    counts: &dyn Fn(&str) -> bool,
) -> Result<Vec<Work<'r>>, TooDeep> {
    let Recording { profile, boundaries } = recording;
    let timeline = Timeline::of(profile)?;
    let events = events(profile, *boundaries, &timeline);
    let replay = Replay::of(recording);
    let (mut places, mut left_out) = (HashMap::new(), HashSet::new());
    let mut all: Vec<Work<'r>> = Vec::new();
    for &index in timeline.by_thread.iter().filter(|&&index| events[index].late) {
        let Event { kind, class, start, self_time, parent, .. } = events[index];
        let class = class.filter(|_| kind != Kind::Linkage);
        let named = class.filter(|class| class.unlistable().is_none());
        if named.map_or(parent.is_some_and(|it| left_out.contains(&it)), |it| !counts(&it.name)) {
            left_out.insert(index);
            continue;
        }
        let parent: Option<&Work<'r>> =
            parent.and_then(|it| places.get(&it)).map(|&it: &usize| &all[it]);
        let (outer, outer_owner) = (parent.map(|it| it.remedy), parent.and_then(|it| it.owner));
        let is_usual =
            |class: &Class| known.contains(&*class.name) && outer != Some(Remedy::Failed);
        let remedy = Remedy::of(kind, class, outer, |it| Some(replay.effect(it, is_usual(it))));
        let has_gap = profile.inits.get(index).is_some_and(|init| profile.is_untimed(init));
        places.insert(index, all.len());
        all.push(Work {
            owner: named.map(|class| (&*class.name, kind)).or(outer_owner),
            is_named_init: named.is_some() && kind == Kind::Init,
            start,
            time: Time { measured: self_time.unwrap_or(0), has_gap },
            remedy,
            is_of_jdk: class.is_some_and(|it| profile.is_of_jdk(it)),
            remark: remark(remedy, named.and_then(|class| replay.shortfall(class))),
        });
    }
    Ok(all)
}

fn remark(remedy: Remedy, shortfall: Option<&'static str>) -> Option<&'static str> {
    Some(match remedy {
        Remedy::DefaultPlan | Remedy::InitAll => shortfall?,
        Remedy::Linkage | Remedy::Hidden | Remedy::Generated | Remedy::Failed | Remedy::Other => {
            "inside linkage, or a hidden, generated or failed class"
        }
        Remedy::LateLoader => {
            "its loader, or that of the class that needed it, came too late for replay"
        }
        Remedy::Pinned => "pinned or left out, or inside a class that is",
    })
}

/// What a run's replay was asked to do, and what it had to work with.
struct Replay<'r> {
    recording: &'r Recording,
    entries: HashMap<&'r str, Vec<&'r ReplayedEntry>>,
    began: Option<Nanos>,
    /// When each custom loader was first seen, as a class's definer or a thread's context loader.
    first_seen: HashMap<LoaderId, Nanos>,
}

impl<'r> Replay<'r> {
    fn of(recording: &'r Recording) -> Self {
        let profile = &recording.profile;
        let mut entries: HashMap<&str, Vec<_>> = HashMap::new();
        for replayed in profile.replayed.values() {
            entries.entry(&replayed.entry.name).or_default().push(replayed);
        }
        let first_seen = custom_loaders_first_seen(profile);
        let began = profile.replayed.values().filter_map(|it| Some(it.outcome?.0)).min();
        Self { recording, entries, began, first_seen }
    }

    fn effect(&self, class: &Class, is_usual: bool) -> PlanEffect {
        let entries = self.entries_for(class);
        let demoted = entries.iter().map(|it| &it.entry).filter(|entry| entry.is_demoted());
        PlanEffect {
            is_only_linked: self.shortfall(class).is_none()
                && entries.iter().any(|it| is_only_linked(it)),
            pin: demoted.max_by_key(|entry| entry.is_skipped()).and_then(|entry| entry.pin),
            has_late_loader: self.loader_came_too_late(class, &entries),
            is_usual,
        }
    }

    fn shortfall(&self, class: &Class) -> Option<&'static str> {
        let load_start = self.recording.boundaries.load_start;
        self.entries_for(class).iter().find_map(|replayed| shortfall(replayed, load_start))
    }

    /// Those that name the class's own loader, else all of that name.
    fn entries_for(&self, class: &Class) -> Vec<&'r ReplayedEntry> {
        let loader = self.recording.profile.loader_of(class);
        let mut entries = self.entries.get(&*class.name).cloned().unwrap_or_default();
        if entries.iter().any(|replayed| replayed.entry.loader.as_ref() == loader) {
            entries.retain(|replayed| replayed.entry.loader.as_ref() == loader);
        }
        entries
    }

    fn loader_came_too_late(&self, class: &Class, entries: &[&ReplayedEntry]) -> bool {
        let Some(&came) = self.first_seen.get(&class.loader) else { return false };
        let load_start = self.recording.boundaries.load_start;
        let loader = self.recording.profile.loader_of(class);
        let waited_for_it =
            |replayed: &&ReplayedEntry| match (replayed.outcome, &replayed.entry.loader) {
                (Some((_, Outcome::NotFound)), None) => true,
                // A plan that describes another loader is out of date, and a fresh one would do better.
                (Some((_, Outcome::NoLoader)), described) => described.as_ref() == loader,
                (outcome, _) => outcome.is_some_and(|(at, _)| at > load_start),
            };
        came > load_start
            || (self.began.is_some_and(|began| began < came) && entries.iter().any(waited_for_it))
    }
}

/// `forcemode=link` links an entry whatever it says, and so does a broken seal.
fn is_only_linked(replayed: &ReplayedEntry) -> bool {
    !replayed.entry.initializes() || matches!(replayed.outcome, Some((_, Outcome::Linked)))
}

/// Why replay did not do for this entry what it asked, ahead of load start.
fn shortfall(replayed: &ReplayedEntry, load_start: Nanos) -> Option<&'static str> {
    let reason = match replayed.outcome {
        None => "replay did not reach it",
        Some((_, Outcome::NotFound)) => "replay did not find it",
        Some((_, Outcome::NoLoader)) => "replay did not find its loader",
        Some((_, Outcome::Excluded)) => "excluded from replay",
        Some((_, Outcome::Failed)) => "replay failed",
        Some((at, _)) if at > load_start => "replayed after load start",
        Some(_) => return None,
    };
    Some(reason)
}
