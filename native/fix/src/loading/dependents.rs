//! The classes whose loading or linking loads another.

use std::collections::HashMap;

use zinit_formats::{Plan, escape};
use zinit_protocol::control::Definitions;

use super::hazard::Hazard;
use crate::reach::reach;

/// Classes go by name alone, as pins do.
type Relation<'a> = HashMap<&'a str, Vec<&'a str>>;

pub struct Dependents<'a> {
    /// Loading a class loads its supertypes, and linking it links them.
    subtypes: Relation<'a>,
    /// Linking a class may load any that it names, and a seal's check loads those that it covers.
    users: Relation<'a>,
}

impl<'a> Dependents<'a> {
    pub fn new(plain: &'a [Definitions], plan: &'a Plan) -> Self {
        let (mut subtypes, mut users) = (Relation::new(), Relation::new());
        for Definitions { classes, .. } in plain {
            for class in classes {
                for (relation, indices) in
                    [(&mut subtypes, &class.supertypes), (&mut users, &class.mentions)]
                {
                    indices.iter().for_each(|&it| {
                        relation.entry(&classes[it].name).or_default().push(&class.name)
                    });
                }
            }
        }
        for entry in &plan.entries {
            let uses = entry.seal.iter().flat_map(|seal| &seal.uses);
            uses.for_each(|used| users.entry(used).or_default().push(&entry.name));
        }
        Self { subtypes, users }
    }

    /// Why each class is to be left out. One that merely may load a hazard's class goes only if that `is_wide`.
    pub fn reasons(
        &self,
        hazards: &'a [Hazard],
        is_wide: impl Fn(&Hazard) -> bool,
    ) -> HashMap<String, String> {
        let mut reasons = HashMap::new();
        let mut give = |name: &str, reason: &str| {
            _ = reasons.entry(name.to_owned()).or_insert_with(|| reason.to_owned())
        };
        // A class's own fault comes before those of the classes that it loads.
        for hazard in hazards {
            classes_of(hazard).for_each(|class| give(class, &hazard.reason));
        }
        for hazard in hazards {
            hazard.entry.iter().for_each(|entry| give(entry, &hazard.reason_of(entry)));
            for class in classes_of(hazard) {
                let reason = |verb| format!("{verb} {}, which {}", escape(class), hazard.reason);
                let subtypes = self.with_subtypes([class]);
                subtypes.iter().for_each(|name| give(name, &reason("loads")));
                let users =
                    subtypes.iter().filter(|_| is_wide(hazard)).filter_map(|it| self.users.get(it));
                self.with_subtypes(users.flatten().copied())
                    .iter()
                    .for_each(|name| give(name, &reason("may load")));
            }
        }
        reasons
    }

    fn with_subtypes(&self, classes: impl IntoIterator<Item = &'a str>) -> Vec<&'a str> {
        reach(classes, |class| self.subtypes.get(class).into_iter().flatten().copied())
    }
}

fn classes_of(hazard: &Hazard) -> impl Iterator<Item = &str> {
    std::iter::once(&hazard.class).chain(&hazard.others).map(String::as_str)
}
