//! From the catalog to the trace that the CLI gets.

use std::sync::atomic::Ordering;

use itertools::Itertools;
use rustc_hash::FxHashMap;
use zinit_protocol::control::{ClassNumber, Ending, Initializer, Trace, TracedClass};

use super::catalog::{Catalog, Class, Observed};
use super::natives::Natives;
use crate::checksums::{Checksums, Runtime};
use crate::jvmti::Jni;

pub fn make(catalog: &Catalog, jni: Jni<'_>, runtime: Runtime) -> Trace {
    catalog.add_loaded_classes(jni);
    // What was observed comes first, since threads that still run go on adding to the catalog what a later look could name.
    let all_observed: Vec<Observed> =
        catalog.classes().iter().map(|it| it.observed.lock().clone()).collect();
    let known = catalog.classes();
    let by_name =
        known.iter().map(|&class| (&*class.name, class)).into_group_map().into_iter().collect();
    let all_observed = all_observed.into_iter().chain(std::iter::repeat_with(Observed::default));
    let mut natives = Natives { catalog, by_name: &by_name, declared: FxHashMap::default() };
    let describe = |(class, mut observed): (_, Observed)| {
        // Any other is unproven already, and its last touch says why.
        for &(method, by) in observed.callers.iter().filter(|_| observed.ending == Ending::Returned)
        {
            observed.touches.extend(natives.named_by(jni, method, by));
        }
        describe(catalog, jni, class, observed, &by_name)
    };
    let mut classes: Vec<TracedClass> =
        known.iter().copied().zip(all_observed).map(describe).collect();
    classes.iter_mut().for_each(|class| class.supertypes.retain(|&it| it < known.len()));

    let needed = needing_checksums(&classes, &known);
    let mut checksums = Checksums::new(jni, needed.iter().map(|&number| &*known[number].name));
    for number in needed {
        let Class { reference, name, custom_loader, .. } = known[number];
        let checksum = checksums.of(reference, name);
        let is_other = checksum.is_some_and(|it| !catalog.defined.lock().contains(&it));
        classes[number].is_rewritten = custom_loader.is_some() && is_other;
        classes[number].checksum = checksum;
    }
    Trace { jdk: runtime.identity, alteration: runtime.alteration, classes }
}

fn describe(
    catalog: &Catalog,
    jni: Jni<'_>,
    class: &'static Class,
    Observed { touches, methods, allocated, ending, .. }: Observed,
    by_name: &FxHashMap<&str, Vec<&Class>>,
) -> TracedClass {
    let (jvmti, reference) = (catalog.jvmti, &class.reference);
    let interfaces = jvmti.interfaces(jni, reference).unwrap_or_default();
    let supertypes = jvmti.superclass(jni, reference).into_iter().chain(interfaces);
    let mentions = methods.iter().flat_map(|method| {
        let names = method.code.iter().flat_map(|code| &code.mentions);
        names.filter_map(|name| {
            // Of namesakes, the one in the same loader is the likeliest. Replay finds out if it is another.
            let namesakes = by_name.get(&**name)?.iter();
            namesakes.min_by_key(|it| it.custom_loader != method.class.custom_loader)
        })
    });
    let mentions = mentions.map(|class| class.number).unique().collect();
    let is_interface = jvmti.is_interface(reference).unwrap_or(false);
    // Nothing is known of a class that is not linked yet.
    let is_linked = jvmti.methods(reference).is_ok();
    let has_initializer =
        !is_linked || ending != Ending::Unseen || catalog.initializer_of(class).is_some();
    TracedClass {
        name: class.name.clone(),
        is_of_jdk: class.is_of_jdk,
        is_hidden: class.is_hidden,
        is_wanted: class.is_wanted,
        is_reflected: class.is_reflected.load(Ordering::SeqCst),
        is_interface,
        has_default_methods: is_interface
            && jvmti.has_concrete_instance_method(reference).unwrap_or(true),
        is_primordial: class.is_primordial.load(Ordering::Relaxed),
        is_loaded_by_trace: class.is_loaded_by_trace,
        supertypes: supertypes
            .filter_map(|it| catalog.class(jni, &it))
            .map(|it| it.number)
            .collect(),
        checksum: None,
        is_rewritten: false,
        initializer: has_initializer.then_some(Initializer {
            touches,
            mentions,
            allocated: allocated.max(0) as u64,
            ending,
        }),
    }
}

/// The classes outside the JDK that the wanted ones lead to, through supertypes and initializers that are wanted or finished.
fn needing_checksums(classes: &[TracedClass], known: &[&Class]) -> Vec<ClassNumber> {
    let mut is_reached = vec![false; classes.len()];
    let mut pending: Vec<ClassNumber> =
        (0..known.len()).filter(|&it| known[it].is_wanted).collect();
    while let Some(number) = pending.pop() {
        if std::mem::replace(&mut is_reached[number], true) {
            continue;
        }
        pending.extend(&classes[number].supertypes);
        let leads_on = |it: &&Initializer| known[number].is_wanted || it.ending == Ending::Returned;
        pending.extend(
            classes[number].initializer.iter().filter(leads_on).flat_map(Initializer::classes),
        );
    }
    let has_file = |class: &TracedClass| !class.is_of_jdk && !class.is_hidden;
    (0..classes.len()).filter(|&it| is_reached[it] && has_file(&classes[it])).collect()
}
