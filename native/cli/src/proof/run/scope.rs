//! What is compared. It is the same in all the runs of a proof.

use std::collections::HashSet;

use zinit_profile::{Nanos, Plan};

use crate::input::Recording;

pub struct Scope {
    /// Is replayed after the load, so that a class which no request reaches has a late value to compare with.
    pub completion: Plan,
    /// The plan's classes, and the late ones, which may have taken a value from those.
    pub classes: Vec<String>,
    /// Initialized before replay begins, which therefore cannot pull them in.
    pub earlier: Vec<String>,
}

impl Scope {
    /// The initializers of the `stuck` classes cannot be run after the load.
    pub fn new(
        Recording { profile, boundaries }: &Recording,
        replay_begins: Nanos,
        plan: &Plan,
        stuck: &HashSet<String>,
    ) -> Self {
        let late = boundaries.late(profile).map(|init| profile.class_of(init));
        let late = late.filter(|class| class.unlistable().is_none()).map(|class| &class.name);
        let classes = plan.entries.iter().map(|entry| &entry.name).chain(late).cloned().collect();
        let mut completion = plan.clone();
        completion.remove_families(|name| stuck.contains(name));

        let names = |is_earlier: bool| -> HashSet<_> {
            let inits = profile.inits.iter().filter(|it| (it.start < replay_begins) == is_earlier);
            inits.map(|init| &profile.class_of(init).name).collect()
        };
        // Another loader's class of the same name may come later.
        let earlier = names(true).difference(&names(false)).map(|&name| name.clone()).collect();
        Self { completion, classes, earlier }
    }
}
