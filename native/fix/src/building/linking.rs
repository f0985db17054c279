//! What the folder's plan links, and when: the late classes that the cache does not bring.

use rustc_hash::FxHashSet;
use zinit_formats::{Action, Entry, LoaderKey, Plan, SECOND};
use zinit_protocol::Moment;

use crate::cache::{Cache, Classes, Origin};
use crate::launch::Launcher;

/// Fewer are not worth the second for which warm-up would wait until start-up has settled.
const FEW_CLASSES: usize = 100;

/// Returns the plan and its moment, and says in `notes` if it had to be left empty.
pub fn choose(
    launcher: &Launcher,
    given: &Plan,
    classes: &Classes<'_>,
    cache: Option<&Cache>,
    notes: &mut Vec<String>,
) -> (Plan, Moment) {
    let startup = &given.startup;
    // Without a load start, any class may have been late.
    let maybe_late = startup.classes.iter().filter(|_| startup.load_start.is_none());
    let late = Vec::from_iter(given.entries.iter().chain(maybe_late));
    // Such a loader may get its own copy only later, and would take the other one until then.
    let shadowing = FxHashSet::from_iter(late.iter().filter_map(|entry| match &entry.loader {
        Some(loader @ LoaderKey::Custom { class, .. }) => {
            let is_shadow =
                matches!(classes.origin(&entry.name), Some(Origin::Jdk | Origin::ClassPath));
            (is_shadow && classes.origin(class).is_some()).then_some(loader)
        }
        _ => None,
    }));
    let is_wanted = |entry: &&&Entry| match classes.origin(&entry.name) {
        _ if entry.is_skipped()
            || entry.loader.as_ref().is_some_and(|it| shadowing.contains(it)) =>
        {
            false
        }
        None => false,
        // Its loader still has to read it.
        Some(Origin::Elsewhere) => true,
        Some(Origin::Jdk | Origin::ClassPath) => {
            !cache.is_some_and(|it| it.held.contains(&entry.name))
        }
    };
    let link = |entry: &&Entry| Entry {
        action: Action::Link,
        loader: entry.loader.clone(),
        ..Entry::bare(&entry.name)
    };
    let mut plan: Plan = late.iter().filter(is_wanted).map(link).collect();

    let named = launcher.setup.force_at.clone();
    if let Some(class) = startup.changed_by.as_ref().filter(|_| !plan.entries.is_empty()) {
        notes.push(format!(
                "No class is linked early, since {class} came after load start and may change those that are loaded later."
            ));
        plan = Plan::default();
    }
    // A time stands for the end of start-up, which now comes sooner.
    let recorded = startup.load_start.as_ref().and_then(|moment| moment.parse().ok());
    let moment = match named.or(recorded.filter(|it| !matches!(it, Moment::After(_)))) {
        Some(moment) => moment,
        None if launcher.setup.has_warmup() && plan.entries.len() < FEW_CLASSES => {
            plan = Plan::default();
            Moment::Listen(None)
        }
        None => Moment::Settled(SECOND),
    };
    (plan, moment)
}
