//! Whether a plan could move each piece of one run's late work ahead of load start.

use std::collections::{HashMap, HashSet};

use zinit_formats::{
    Activity, Class, LoaderId, Nanos, Outcome, ReplayedEntry, SpanKind, Timeline, TooDeep,
};

use crate::analysis::custom_loaders_first_seen;
use crate::input::Recording;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    Removable,
    /// An initializer that the plan leaves to the application.
    LinkedAsPlanned,
    /// Linkage, and hidden, generated or failed classes.
    Unlistable,
    /// The class's loader came after load start, or too long after replay.
    LateLoader,
    Pinned,
}

/// A late load, initialization or linkage.
pub struct Work<'r> {
    pub class: Option<&'r Class>,
    pub is_init: bool,
    pub start: Nanos,
    /// Without the work inside it. 0 where it was not measured.
    pub time: Nanos,
    /// The late work that it ran inside, as an index of an earlier item.
    pub parent: Option<usize>,
    pub reach: Reach,
    /// Why replay did not do what the plan asks for the class.
    pub shortfall: Option<&'static str>,
}

impl<'r> Work<'r> {
    /// The name by which a plan could ask for its class.
    pub fn name(&self) -> Option<&'r str> {
        self.class.filter(|class| class.unlistable().is_none()).map(|class| &*class.name)
    }
}

/// `known` has the classes that were late in a run without a plan, and that a plan from it would hold.
pub fn late_work<'r>(
    recording: &'r Recording,
    known: &HashSet<&str>,
    counts: &dyn Fn(&str) -> bool,
) -> Result<Vec<Work<'r>>, TooDeep> {
    let Recording { profile, boundaries } = recording;
    let timeline = Timeline::of(profile)?;
    let replay = Replay::of(recording);
    let (mut places, mut left_out) = (HashMap::new(), HashSet::new());
    let mut all: Vec<Work<'r>> = Vec::new();
    for &index in &timeline.by_thread {
        let Activity { span, class, start, own, parent, .. } = timeline.activities[index];
        let class = class.and_then(|id| profile.classes.get(&id));
        if !boundaries.is_late_work(class, start) {
            continue;
        }
        let class = class.filter(|_| matches!(span, None | Some(SpanKind::Load)));
        let named = class.filter(|class| class.unlistable().is_none());
        if named.map_or(parent.is_some_and(|it| left_out.contains(&it)), |it| !counts(&it.name)) {
            left_out.insert(index);
            continue;
        }
        let parent = parent.and_then(|parent| places.get(&parent).copied());
        let outer = parent.map(|parent: usize| &all[parent]);
        let (reach, shortfall) = match named {
            Some(class) => replay.reach(class, span.is_none(), outer, known),
            // What no plan can name moves with what it runs inside.
            None => (outer.map_or(Reach::Unlistable, |outer| outer.reach), None),
        };
        places.insert(index, all.len());
        let (is_init, time) = (span.is_none(), own.unwrap_or(0));
        all.push(Work { class, is_init, start, time, parent, reach, shortfall });
    }
    Ok(all)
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

    fn reach(
        &self,
        class: &Class,
        is_init: bool,
        outer: Option<&Work<'_>>,
        known: &HashSet<&str>,
    ) -> (Reach, Option<&'static str>) {
        let entries = self.entries_for(class);
        if entries.iter().any(|replayed| replayed.entry.is_demoted()) {
            return (Reach::Pinned, None);
        }
        if self.loader_came_too_late(class, &entries) {
            return (Reach::LateLoader, None);
        }
        let load_start = self.recording.boundaries.load_start;
        let shortfall = entries.iter().find_map(|replayed| shortfall(replayed, load_start));
        let is_linked = shortfall.is_none() && entries.iter().any(|it| is_only_linked(it));
        let reach = match outer {
            Some(outer) if outer.reach == Reach::Pinned => Reach::Pinned,
            _ if is_linked && is_init => Reach::LinkedAsPlanned,
            // What such work sets off can differ in every run. Only a class that does not is the plan's to hold.
            Some(outer)
                if matches!(outer.reach, Reach::Unlistable | Reach::LateLoader)
                    && (!known.contains(&*class.name)
                        || outer.class.is_some_and(|it| it.failed)) =>
            {
                outer.reach
            }
            _ => Reach::Removable,
        };
        (reach, shortfall)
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
