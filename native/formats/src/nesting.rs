//! What a profile says of families: which class pulled in which, by name.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::order::ReplayOrder;
use crate::plan::Families;
use crate::{Plan, Profile};

/// The nearest class that pulled this initialization in and that a plan can name. An initializer that
/// began during start-up is no relative: it may be the one that runs the whole application.
pub(crate) fn outer_name<'p>(
    profile: &'p Profile,
    order: &ReplayOrder,
    index: usize,
) -> Option<&'p str> {
    let class_at = |index: usize| profile.class_of(&profile.inits[index]);
    std::iter::successors(order.pulled_in_by[index], |&outer| order.pulled_in_by[outer])
        .take_while(|&outer| order.is_chosen[outer])
        .map(class_at)
        .find(|outer| outer.unlistable().is_none())
        .map(|outer| &*outer.name)
        .filter(|&outer| outer != class_at(index).name)
}

/// These classes and their families, as this run saw them and as the plan that it replayed had them.
pub(crate) fn families<'p>(
    profile: &'p Profile,
    order: &ReplayOrder,
    names: FxHashSet<&'p str>,
) -> FxHashSet<&'p str> {
    if names.is_empty() {
        return names;
    }
    let name_at = |index: usize| &*profile.class_of(&profile.inits[index]).name;
    let mut families = Families::of(profile.replayed.values().map(|replayed| &replayed.entry));
    for &index in &order.sequence {
        if let Some(outer) = order.pulled_in_by[index].filter(|&outer| order.is_chosen[outer]) {
            families.join(name_at(index), name_at(outer));
        }
    }
    for (supertype, subtype) in subtypes(profile, order, |name| names.contains(name)) {
        families.join(supertype, subtype);
    }
    families.around(names)
}

/// Gives the entries that were replayed the nesting that this run saw.
pub(crate) fn add_to_carried(profile: &Profile, order: &ReplayOrder, plan: &mut Plan) {
    let demoted = plan.entries.iter().filter(|entry| entry.is_demoted());
    let demoted: FxHashSet<&str> = demoted.map(|entry| &*entry.name).collect();
    let nested = order.sequence.iter().filter_map(|&index| {
        Some((&*profile.class_of(&profile.inits[index]).name, outer_name(profile, order, index)?))
    });
    let mut outers: FxHashMap<&str, Vec<&str>> = FxHashMap::default();
    for (inner, outer) in nested.chain(subtypes(profile, order, |name| demoted.contains(name))) {
        outers.entry(inner).or_default().push(outer);
    }
    for entry in &mut plan.entries {
        outers.get(&*entry.name).into_iter().flatten().for_each(|outer| entry.nest_in(outer));
    }
}

/// Pairs of a class that `is_held` names and a subtype of it. Only the first subtype is seen to run
/// the class's initializer, but any of them would.
fn subtypes<'p>(
    profile: &'p Profile,
    order: &ReplayOrder,
    is_held: impl Fn(&str) -> bool,
) -> Vec<(&'p str, &'p str)> {
    let inits = || order.sequence.iter().map(|&index| &profile.inits[index]);
    let held: FxHashMap<_, _> = (inits().filter(|init| init.has_initializer))
        .map(|init| (init.class, &*profile.class_of(init).name))
        .filter(|(_, name)| is_held(name))
        .collect();
    if held.is_empty() {
        return Vec::new();
    }
    let classes = inits().map(|init| profile.class_of(init));
    let mut pairs = Vec::new();
    for class in classes.filter(|class| class.unlistable().is_none()) {
        let supertypes = profile.ancestors(class).into_iter().filter_map(|id| held.get(&id));
        pairs.extend(supertypes.map(|&supertype| (supertype, &*class.name)));
    }
    pairs
}
