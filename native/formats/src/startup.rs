//! From a profile to what a plan says of start-up.

use rustc_hash::FxHashSet;

use crate::{Class, Entry, Profile, Startup, Unlistable};

const TRANSFORMER: &str = "java.lang.instrument.ClassFileTransformer";
/// A JVM loads it for its first Java agent.
pub const INSTRUMENTATION: &str = "sun.instrument.InstrumentationImpl";

impl Startup {
    /// With every class that another run can be asked for, late or not.
    pub fn of(profile: &Profile) -> Self {
        let mut seen = FxHashSet::default();
        let classes = (profile.classes.values())
            .filter(|class| matches!(class.unlistable(), None | Some(Unlistable::Failed)))
            .filter(|class| seen.insert(&class.name))
            .map(|it| Entry { loader: profile.loader_of(it).cloned(), ..Entry::bare(&it.name) });
        let has_attached = profile.attached_at.is_some()
            && !profile.is_deferred
            && profile
                .classes
                .values()
                .any(|it| it.initialized_before_attach && !profile.is_of_jdk(it));
        let load_start = profile.load_start.filter(|&at| at < profile.observed_until);
        let is_after = |class: &&Class| load_start.is_some() && class.first_seen() > load_start;
        let changer = profile.transformers().find(is_after);
        Self {
            classes: classes.collect(),
            jvm: profile.jvm.clone(),
            load_start: profile
                .awaited_moment
                .clone()
                .filter(|_| load_start.is_some() && !has_attached),
            // A hidden class's name goes on with an address.
            changed_by: changer.and_then(|class| class.name.split('/').next()).map(Into::into),
        }
    }
}

impl Profile {
    /// The classes whose loading shows that a transformer is about to be registered.
    pub fn transformers(&self) -> impl Iterator<Item = &Class> {
        self.classes.values().filter(|class| {
            let mut supertypes = class.supertypes.iter().filter_map(|id| self.classes.get(id));
            class.name == INSTRUMENTATION || supertypes.any(|it| it.name == TRANSFORMER)
        })
    }
}
