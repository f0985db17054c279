//! Loading a class must run no unproven initializer, as a loader, a transformer or the check of a signed jar can.

use std::collections::{HashMap, HashSet};

use zinit_formats::{
    Activity, Class, Entry, Init, LoaderKey, Nanos, Plan, Profile, SpanKind, Timeline, TooDeep,
    escape,
};
use zinit_report::input::Recording;

use super::hazard::{Hazard, firsts, grouped_with, is_folder, source_of};
use crate::reach::reach;

/// A loader's way to say no. Replay's own search would run this initializer, whatever the plan holds.
const NOT_FOUND: &str = "java.lang.ClassNotFoundException";

/// An unproven initializer that no other one ran.
struct UnprovenInit<'p> {
    init: &'p Init,
    class: &'p Class,
    /// The class whose load ran it.
    loaded: Option<&'p Class>,
    /// Whether a load ran it, even if of a class that is not known.
    is_in_loading: bool,
    /// Whether that load was itself inside an initializer.
    is_nested: bool,
}

/// The initializers that loading ran in the first run from that time on. Replay could meet them, so a verdict is wanted.
pub fn suspects(first: &Profile, from: Nanos) -> Result<Vec<String>, TooDeep> {
    let inits =
        unproven_inits(first, &Plan::default(), &HashSet::new(), |init| init.start >= from)?;
    Ok(inits.iter().filter(|it| it.is_in_loading).map(|it| it.class.name.clone()).collect())
}

/// What the loads of the plan's classes ran during the first run's requests.
pub fn predicted(
    first: &Recording,
    plan: &Plan,
    proven: &HashSet<String>,
) -> Result<Vec<Hazard>, TooDeep> {
    let Recording { profile, boundaries } = first;
    let wanted: HashSet<&String> =
        plan.entries.iter().filter(|it| !it.is_skipped()).map(|it| &it.name).collect();
    let mut blamed = HashSet::new();
    let inits = unproven_inits(profile, plan, proven, |init| boundaries.is_late(init.start))?;
    let hazards = inits.iter().filter_map(|unproven| {
        let loaded =
            unproven.loaded.filter(|it| wanted.contains(&it.name) && blamed.insert(it.id))?;
        Some(hazard(profile, unproven, loaded, false))
    });
    Ok(hazards.collect())
}

/// What ran on the replay thread. `times_found` says how often a hazard has been found before.
pub fn found(
    (profile, first_entry_at): (&Profile, Option<Nanos>),
    first: &Recording,
    plan: &Plan,
    proven: &HashSet<String>,
    times_found: impl Fn(&str) -> u32,
) -> Result<Vec<Hazard>, TooDeep> {
    let of_startup =
        first.profile.inits.iter().filter(|it| it.start <= first.boundaries.load_start);
    let of_startup: HashSet<&String> =
        of_startup.map(|it| &first.profile.class_of(it).name).collect();
    let by_name: HashMap<&String, &Class> =
        profile.classes.values().map(|it| (&it.name, it)).collect();
    let mut blamed = HashSet::new();
    let mut hazards = Vec::new();
    let is_replayed =
        |init: &Init| profile.replayers.contains(&init.tid) && Some(init.start) >= first_entry_at;
    for unproven in unproven_inits(profile, plan, proven, is_replayed)? {
        let Some(entry) = entry_at(profile, unproven.init) else { continue };
        // A person's word covers all that the entry runs, and `verify` judges an order's initializer by itself.
        let is_vouched = entry.initializes()
            && (entry.pin.is_some() || (entry.seal.is_none() && unproven.is_nested));
        if is_vouched || !blamed.insert(&entry.name) {
            continue;
        }
        let times_found = times_found(&key(&unproven));
        let mut hazard = match unproven.loaded.or(by_name.get(&entry.name).copied()) {
            Some(loaded) => hazard(profile, &unproven, loaded, times_found > 0),
            None => Hazard { key: key(&unproven), ..Hazard::new(&entry.name, reason(&unproven)) },
        };
        // It is the loader's doing, whichever class comes first.
        let of_loader =
            plan.entries.iter().filter(|it| times_found > 1 && it.loader == entry.loader);
        hazard.others.extend(of_loader.map(|it| it.name.clone()));
        let is_of_startup = of_startup.contains(&unproven.class.name);
        hazards.push(Hazard { entry: Some(entry.name.clone()), is_of_startup, ..hazard });
    }
    Ok(hazards)
}

/// What the first class of a jar ran, any other of that jar would run in its place. So it is with the first class of any jar
/// at all, or of any module, which sets up the JDK's way of reading those.
fn hazard<'p>(
    profile: &'p Profile,
    unproven: &UnprovenInit<'_>,
    loaded: &'p Class,
    is_known: bool,
) -> Hazard {
    let kind_of = |class: &'p Class| {
        profile.source_of(class).map(|url| (url.split(':').next(), is_folder(url)))
    };
    let is_loaded = |first: Option<&&Class>| first.is_some_and(|first| first.id == loaded.id);
    let others = if is_loaded(
        kind_of(loaded).and_then(|it| firsts(profile, kind_of).remove(&it)).as_ref(),
    ) {
        grouped_with(profile, loaded, kind_of)
    } else if is_known
        || is_loaded(firsts(profile, |it| Some(source_of(it))).get(&source_of(loaded)))
    {
        grouped_with(profile, loaded, source_of)
    } else {
        Vec::new()
    };
    Hazard { key: key(unproven), others, ..Hazard::new(&loaded.name, reason(unproven)) }
}

fn key(unproven: &UnprovenInit<'_>) -> String {
    format!("initializer {}", unproven.class.name)
}

fn reason(unproven: &UnprovenInit<'_>) -> String {
    format!("cannot be loaded without the unproven initializer of {}", escape(&unproven.class.name))
}

/// In the order of time on each thread.
fn unproven_inits<'p>(
    profile: &'p Profile,
    plan: &Plan,
    proven: &HashSet<String>,
    counts: impl Fn(&Init) -> bool,
) -> Result<Vec<UnprovenInit<'p>>, TooDeep> {
    let timeline = Timeline::of(profile)?;
    let planned = planned(profile, plan);
    let is_initializer = |index: usize| {
        profile
            .inits
            .get(index)
            .is_some_and(|it| it.has_initializer && !profile.class_of(it).is_hidden())
    };
    let mut inits = Vec::new();
    for &index in timeline.by_thread.iter().filter(|&&index| is_initializer(index)) {
        let (init, class) = (&profile.inits[index], profile.class_of(&profile.inits[index]));
        let parent = |&index: &usize| timeline.activities[index].parent;
        let mut outers = std::iter::successors(parent(&index), parent);
        let cause = outers
            .find(|&it| is_initializer(it) || timeline.activities[it].span == Some(SpanKind::Load));
        let is_outermost = match cause {
            Some(cause) => !is_initializer(cause),
            // Replay's own reflection initializes classes of the JDK, whatever the plan holds.
            None => !profile.loader_of(class).is_some_and(LoaderKey::is_of_jdk),
        };
        let is_proven = proven.contains(&class.name) || planned.contains(&*class.name);
        if is_outermost && counts(init) && class.name != NOT_FOUND && !is_proven {
            let loaded = cause.and_then(|it| loaded_by(profile, &timeline, it));
            let (is_in_loading, is_nested) = (cause.is_some(), outers.any(is_initializer));
            inits.push(UnprovenInit { init, class, loaded, is_in_loading, is_nested });
        }
    }
    Ok(inits)
}

/// The bytecode engine sees a loader search, but not for which class. That is most likely the next one that its thread
/// defines, other than a bootstrap class. If not, the run with the plan meets the initializer again.
fn loaded_by<'p>(profile: &'p Profile, timeline: &Timeline, load: usize) -> Option<&'p Class> {
    let class_of = |it: &Activity| profile.classes.get(&it.class?);
    let load = &timeline.activities[load];
    let end = load.start + load.total.unwrap_or(0);
    let is_next = |it: &&Activity| {
        let has_loader = |class| profile.loader_of(class) != Some(&LoaderKey::Boot);
        (it.tid, it.span) == (load.tid, load.span)
            && it.start >= end
            && class_of(it).is_some_and(has_loader)
    };
    class_of(load)
        .or_else(|| class_of(timeline.activities.iter().filter(is_next).min_by_key(|it| it.start)?))
}

/// The classes that the plan initializes, with their supertypes. Those initializers are judged as such.
fn planned<'p>(profile: &'p Profile, plan: &Plan) -> HashSet<&'p str> {
    let names: HashSet<&String> =
        plan.entries.iter().filter(|it| it.initializes()).map(|it| &it.name).collect();
    let own = profile.classes.values().filter(|it| names.contains(&it.name)).map(|it| it.id);
    let class = |id| profile.classes.get(&id);
    let all = reach(own, |id| class(id).into_iter().flat_map(|it| it.supertypes.iter().copied()));
    all.into_iter().filter_map(class).map(|it| &*it.name).collect()
}

/// An entry's outcome is noted once replay has done with it.
fn entry_at<'p>(profile: &'p Profile, init: &Init) -> Option<&'p Entry> {
    let ends = profile.replayed.values().filter_map(|it| Some((it.outcome?.0, &it.entry)));
    let later = ends.filter(|&(at, entry)| at >= init.start && !entry.is_skipped());
    later.min_by_key(|&(at, _)| at).map(|(_, entry)| entry)
}
