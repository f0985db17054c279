//! The live custom loaders, held weakly. Each carries its id as a JVMTI tag.

use std::collections::BTreeMap;

use jni::jni_str;
use zinit_profile::{LoaderKey, Moment};

use super::matching::{self, Traits};
use super::reflection::{Reflection, parent_of};
use crate::jvmti::CodeSources;
use crate::jvmti::{Called, Jni, Jvmti, Local, Object, Value, Weak, method};
use crate::log;

/// The tag of a loader that no entry can mean.
pub const IGNORED: i64 = -1;
/// The tag of a loader that is new, and perhaps still starting.
pub const ARRIVING: i64 = -2;
const FOUND_ON_HEAP: i64 = -3;

/// Ids rise in the order in which loaders are found.
pub type Id = i64;

#[derive(Default)]
pub struct Loaders {
    live: BTreeMap<Id, Live>,
    newest: Id,
    sources: CodeSources,
}

struct Live {
    loader: Weak,
    traits: Traits,
}

/// What is needed to look at loaders.
#[derive(Clone, Copy)]
pub struct Tools<'a, 'env> {
    pub jni: Jni<'env>,
    pub jvmti: Jvmti,
    pub reflection: &'a Reflection<'env>,
}

/// A heap walk stops the JVM. That matters less where the application holds its traffic back for the replay.
pub fn most_gib_to_walk(force_at: Option<&Moment>) -> i64 {
    if matches!(force_at, Some(Moment::Listen(_) | Moment::Accept(_) | Moment::Mark)) {
        8
    } else {
        1
    }
}

/// Reflection and Jasper make a loader for each class that they generate. Jasper's would define
/// any other JSP on request, and so run its initializer in a copy that nothing uses.
pub fn is_for_one_class(loader_class: &str) -> bool {
    ["sun.reflect.", "jdk.internal.reflect."]
        .iter()
        .any(|package| loader_class.starts_with(package))
        || loader_class == "org.apache.jasper.servlet.JasperLoader"
}

impl Loaders {
    pub fn newest(&self) -> Id {
        self.newest
    }

    pub fn newer_than(&self, id: Id) -> Vec<Id> {
        self.live.range(id + 1..).map(|(&id, _)| id).collect()
    }

    pub fn get<'env>(&self, jni: Jni<'env>, id: Id) -> Option<Local<'env>> {
        self.live.get(&id)?.loader.upgrade(jni)
    }

    /// The loaders that `key` means, and whether that is certain.
    pub fn matching(&self, key: &LoaderKey, all_keys: &[&LoaderKey]) -> (Vec<Id>, bool) {
        let (ids, traits): (Vec<Id>, Vec<&Traits>) =
            self.live.iter().map(|(&id, live)| (id, &live.traits)).unzip();
        let found = matching::best_match(key, all_keys, &traits);
        (found.loaders.iter().map(|&index| ids[index]).collect(), found.is_certain)
    }

    /// Adds the loaders that have defined a class or are a thread's context loader, and their parents.
    pub fn survey(&mut self, tools: Tools<'_, '_>, wants_homes: bool) {
        for class in tools.jvmti.loaded_classes(tools.jni).unwrap_or_default() {
            self.add_definer(tools, &class, wants_homes);
        }
        for thread in tools.jvmti.all_threads(tools.jni).unwrap_or_default() {
            let context = tools
                .jvmti
                .thread_info(tools.jni, &thread)
                .ok()
                .and_then(|info| info.context_loader);
            context.and_then(|context| self.add(tools, &context));
        }
    }

    /// Adds the loaders that have done nothing yet, which only the heap knows.
    pub fn walk_heap(&mut self, tools: Tools<'_, '_>, most_gib: i64) {
        let Tools { jni, jvmti, .. } = tools;
        if !heap_in_use(jni).is_ok_and(|bytes| bytes <= most_gib << 30) {
            return log::info(format_args!(
                "over {most_gib} GiB of heap is in use, so replay does not search it for loaders that have defined no class yet"
            ));
        }
        log::debug("replay searches the heap for loaders that have defined no class yet");
        let Ok(class) = jni.jdk_class(jni_str!("java/lang/ClassLoader")) else { return };
        for loader in jvmti.untagged_instances(jni, &class, FOUND_ON_HEAP).unwrap_or_default() {
            if is_constructed(jni, &loader) {
                self.add(tools, &loader);
            } else {
                let _ = jvmti.set_tag(&loader, 0);
            }
        }
    }

    pub fn add_definer(
        &mut self,
        tools: Tools<'_, '_>,
        class: &Object,
        wants_home: bool,
    ) -> Option<()> {
        let loader = tools.jvmti.class_loader(tools.jni, class).ok()??;
        let id = self.add(tools, &loader).filter(|_| wants_home)?;
        let homes = &mut self.live.get_mut(&id)?.traits.homes;
        let home =
            self.sources.url(tools.jvmti, tools.jni, class).filter(|home| !homes.contains(home))?;
        homes.push(home);
        Some(())
    }

    /// Drops the loaders that have been collected.
    pub fn prune(&mut self, jni: Jni<'_>) {
        let (live, collected) = std::mem::take(&mut self.live)
            .into_iter()
            .partition(|(_, live)| !live.loader.is_cleared(jni));
        self.live = live;
        release(jni, collected);
    }

    pub fn forget(&mut self, tools: Tools<'_, '_>) {
        for loader in self.live.values().filter_map(|live| live.loader.upgrade(tools.jni)) {
            let _ = tools.jvmti.set_tag(&loader, 0);
        }
        release(tools.jni, std::mem::take(&mut self.live));
    }

    fn add(&mut self, tools: Tools<'_, '_>, loader: &Object) -> Option<Id> {
        let Tools { jni, jvmti, reflection } = tools;
        match jvmti.tag(loader).ok()? {
            IGNORED => return None,
            id if self.live.contains_key(&id) => return Some(id),
            _ => {}
        }
        let class = jvmti.class_name(&*jni.class_of(loader)?)?;
        if reflection.is_built_in(loader) || is_for_one_class(&class) {
            let _ = jvmti.set_tag(loader, IGNORED);
            return None;
        }
        self.newest += 1;
        let id = self.newest;
        jvmti.set_tag(loader, id).ok()?;
        let traits =
            Traits { class, name: own_name(jni, loader).ok(), homes: self.urls(tools, loader) };
        self.live.insert(id, Live { loader: jni.weak(loader)?, traits });
        parent_of(jni, loader).and_then(|parent| self.add(tools, &parent));
        Some(id)
    }

    fn urls(&mut self, Tools { jni, jvmti, .. }: Tools<'_, '_>, loader: &Object) -> Vec<String> {
        let mut urls = Vec::new();
        if let Ok(array) =
            jni.call(loader, method!("getURLs", "()[Ljava/net/URL;"), &[]).and_then(Value::object)
        {
            let _ = jni.for_each(&array, |url| urls.extend(self.sources.spell(jvmti, jni, url)));
        }
        urls
    }
}

fn release(jni: Jni<'_>, loaders: BTreeMap<Id, Live>) {
    loaders.into_values().for_each(|live| live.loader.release(jni));
}

/// The heap also holds loaders whose constructor has not run. From JDK 9 on, using one aborts the JVM.
fn is_constructed(jni: Jni<'_>, loader: &Object) -> bool {
    !matches!(
        jni.call(loader, method!("getUnnamedModule", "()Ljava/lang/Module;"), &[]),
        Ok(Value::Object(None))
    )
}

/// JDK 8 has no such method.
fn own_name<'env>(jni: Jni<'env>, loader: &Object) -> Called<'env, String> {
    jni.text(&*jni.call(loader, method!("getName", "()Ljava/lang/String;"), &[])?.object()?)
}

fn heap_in_use(jni: Jni<'_>) -> Called<'_, i64> {
    let runtime = jni
        .call_static(
            jni_str!("java/lang/Runtime"),
            method!("getRuntime", "()Ljava/lang/Runtime;"),
            &[],
        )?
        .object()?;
    let total = jni.call(&runtime, method!("totalMemory", "()J"), &[])?.number();
    Ok(total - jni.call(&runtime, method!("freeMemory", "()J"), &[])?.number())
}
