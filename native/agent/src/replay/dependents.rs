//! `exclude` on a file that records no nesting, such as a list.
//!
//! An entry that uses an excluded class could initialize it all the same, perhaps from the other end of a cycle. With no
//! record of who pulled in whom, constant pools tell who could: a class that uses a member of an excluded class, directly
//! or through other entries, is only linked.

use rustc_hash::FxHashMap;
use zinit_formats::{Entry, escape};

use super::reflection::Reflection;
use crate::jvmti::{Capabilities, ClassState, Jni, Jvmti, Object};
use crate::log;

#[derive(Default)]
pub struct Dependents {
    /// For each name in the file, whether it leads to an excluded class. `None` until that is known.
    leads_to_excluded: FxHashMap<String, Option<bool>>,
    has_surveyed: bool,
}

impl Dependents {
    /// Takes a file's entries, each with whether `exclude` names it.
    pub fn add<'a>(&mut self, entries: impl Iterator<Item = (&'a Entry, bool)> + Clone) {
        let has_nesting = entries.clone().any(|(entry, _)| !entry.pulled_in_by.is_empty());
        if !has_nesting && entries.clone().any(|(_, is_excluded)| is_excluded) {
            self.leads_to_excluded.extend(
                entries
                    .map(|(entry, is_excluded)| (entry.name.clone(), is_excluded.then_some(true))),
            );
            self.has_surveyed = false;
        }
    }

    /// Whether the entry, which `loader` finds, may only be linked. It may if that cannot be told.
    pub fn must_only_link(
        &mut self,
        entry: &Entry,
        loader: Option<&Object>,
        reflection: &Reflection<'_>,
    ) -> bool {
        if entry.pin.is_some()
            || entry.seal.is_some()
            || !self.leads_to_excluded.contains_key(&entry.name)
        {
            return false;
        }
        let Some(jvmti) = reflection.watch.inspector.jvmti() else { return true };
        if !std::mem::replace(&mut self.has_surveyed, true) {
            self.survey(reflection.jni, jvmti);
        }
        self.explore(&entry.name, |name| {
            // What the loader cannot find, no initializer of its classes can reach.
            reflection
                .load(name, loader)
                .map_or(Some(Vec::new()), |class| jvmti.used_classes(&class))
        });
        let is_held = self.leads_to_excluded[&entry.name] == Some(true);
        if is_held {
            let name = escape(&entry.name);
            log::debug(format_args!("{name} is only linked: it uses an excluded class"));
        }
        is_held
    }

    /// An excluded class that is initialized already cannot be pulled in.
    fn survey(&mut self, jni: Jni<'_>, jvmti: Jvmti) {
        // Without the capability no pool can be read, and every entry is held back.
        let _ = jvmti.add_capabilities(Capabilities::CAN_GET_CONSTANT_POOL);
        let mut is_done: FxHashMap<String, bool> = FxHashMap::default();
        for class in jvmti.loaded_classes(jni).unwrap_or_default() {
            let is_excluded = |name: &String| self.leads_to_excluded.get(name) == Some(&Some(true));
            if let Some(name) = jvmti.class_name(&class).filter(is_excluded) {
                *is_done.entry(name).or_insert(true) &=
                    jvmti.class_state(&class) == Ok(ClassState::Initialized);
            }
        }
        self.leads_to_excluded.retain(|name, _| is_done.get(name) != Some(&true));
    }

    /// Settles `start` and every name that it leads to. `uses` gives `None` where it cannot tell.
    fn explore(&mut self, start: &str, uses: impl Fn(&str) -> Option<Vec<String>>) {
        let mut users: FxHashMap<String, Vec<String>> = FxHashMap::default();
        let (mut pending, mut leading) = (vec![start.to_owned()], Vec::new());
        while let Some(name) = pending.pop() {
            match self.leads_to_excluded.get_mut(&name) {
                Some(Some(true)) => leading.push(name),
                Some(unknown @ None) => {
                    *unknown = Some(false);
                    let Some(used) = uses(&name) else {
                        leading.push(name);
                        continue;
                    };
                    for used in
                        used.into_iter().filter(|it| self.leads_to_excluded.contains_key(it))
                    {
                        users.entry(used.clone()).or_default().push(name.clone());
                        pending.push(used);
                    }
                }
                Some(Some(false)) | None => {}
            }
        }
        while let Some(name) = leading.pop() {
            leading.extend(users.remove(&name).into_iter().flatten());
            self.leads_to_excluded.insert(name, Some(true));
        }
    }
}
