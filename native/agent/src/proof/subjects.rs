//! The classes and threads that make up the state.

use rustc_hash::{FxHashMap, FxHashSet};
use zinit_profile::proof::{PulledIn, State, Subjects, Thread, without_digits};

use super::graph::{Graph, Statics};
use crate::jvmti::{Capabilities, ClassState, CodeSources, Jni, Jvmti, Local, Vm};
use crate::names;

/// Settings of the whole JVM, which any initializer may change.
const JDK_SETTINGS: [(&str, Statics); 10] = [
    ("java.lang.System", Statics::Only(&["props"])),
    ("java.security.Security", Statics::Only(&["props"])),
    (
        "java.util.Locale",
        Statics::Only(&["defaultLocale", "defaultDisplayLocale", "defaultFormatLocale"]),
    ),
    ("java.util.TimeZone", Statics::Only(&["defaultTimeZone"])),
    ("java.lang.Thread", Statics::ClassOf("defaultUncaughtExceptionHandler")),
    ("java.net.Authenticator", Statics::ClassOf("theAuthenticator")),
    ("java.net.CookieHandler", Statics::ClassOf("cookieHandler")),
    ("java.net.ProxySelector", Statics::ClassOf("theProxySelector")),
    ("java.net.URL", Statics::ClassOf("factory")),
    ("javax.net.ssl.HttpsURLConnection", Statics::ClassOf("defaultHostnameVerifier")),
];

/// The loaded classes by name. Those of one name are in the order of their code sources.
type Classes<'env> = FxHashMap<String, Vec<Local<'env>>>;

pub fn read_state(
    vm: Vm,
    jni: Jni<'_>,
    wanted: &Subjects,
    replay_threads: &[(String, String)],
) -> Result<State, String> {
    let jvmti = vm.new_jvmti().ok_or("this JVM has no JVMTI")?;
    let refused = |error| format!("this JVM does not let an agent read its state: {error}");
    let capabilities = Capabilities::CAN_TAG_OBJECTS | Capabilities::CAN_GET_CONSTANT_POOL;
    jvmti.add_capabilities(capabilities).map_err(refused)?;
    let mut classes = Classes::default();
    for class in jvmti.loaded_classes(jni).map_err(refused)? {
        if let Some(name) = jvmti.class_name(&class) {
            classes.entry(name).or_default().push(class);
        }
    }

    let holders = holders(jvmti, &classes, &wanted.initializers);
    let pulled_in = pulled_in(&classes, &wanted.pulled_in);
    let (mut graph, mut sources) = (Graph::new(jvmti, jni, wanted.key), CodeSources::default());
    let mut seen = FxHashSet::default();
    // The classes that differ from run to run come last, so that a setting is read alike in each.
    let named = whole(&wanted.classes).chain(whole(&holders));
    for (name, statics) in named.chain(JDK_SETTINGS).chain(whole(&pulled_in)) {
        let Some(twins) = classes.get_mut(name).filter(|_| seen.insert(name)) else { continue };
        if twins.len() > 1 {
            twins.sort_by_cached_key(|class| sources.url(jvmti, jni, class));
        }
        for (class, twin) in twins.iter().zip(0..) {
            if jvmti.class_state(class) == Ok(ClassState::Initialized) {
                graph.add_root(class, name, twin, statics);
            }
        }
    }
    drop(classes);

    let describe = |thread: Local<'_>| {
        let info = jvmti.thread_info(jni, &thread).ok()?;
        let starter = replay_threads.iter().find(|(_, name)| *name == info.name);
        Some(Thread {
            name: graph.digest(without_digits(&info.name).collect::<String>()),
            is_daemon: info.is_daemon,
            started_by: starter.map(|(class, _)| class.clone()),
        })
    };
    let threads =
        jvmti.all_threads(jni).map_err(refused)?.into_iter().filter_map(describe).collect();
    Ok(State { threads, ..graph.finish()? })
}

fn whole(classes: &[String]) -> impl Iterator<Item = (&str, Statics)> {
    classes.iter().map(|name| (name.as_str(), Statics::All))
}

fn pulled_in(classes: &Classes<'_>, wanted: &PulledIn) -> Vec<String> {
    match wanted {
        PulledIn::These(names) => names.clone(),
        PulledIn::AnyBut(others) => {
            let others = FxHashSet::from_iter(others);
            let is_wanted = |name: &&String| !others.contains(name) && names::stem(name) == *name;
            classes.keys().filter(is_wanted).cloned().collect()
        }
    }
}

/// The classes outside the JDK that these refer to. A registry is one.
fn holders(jvmti: Jvmti, classes: &Classes<'_>, initializers: &[String]) -> Vec<String> {
    let is_jdk = |name: &str| ["java.", "jdk.", "sun."].iter().any(|it| name.starts_with(it));
    let classes = initializers.iter().filter_map(|name| classes.get(name)).flatten();
    let referred = classes.flat_map(|class| jvmti.used_classes(class).unwrap_or_default());
    referred.filter(|name| !is_jdk(name)).collect()
}
