//! The profile against the JVM's own `-Xlog:class+init`.

use std::collections::BTreeMap;

use zinit_formats::Engine;
use zinit_tests::{Jdk, Launch, Scratch, apps, on_each_jdk};

use crate::support::{LOG_INITS, logged_inits, read};

fn logged_java(jdk: &Jdk, scratch: &Scratch) -> Launch {
    jdk.java(scratch).arg(LOG_INITS).agent("profile=p")
}

/// How often each pair of a name and "has an initializer" occurs, since loaders may share a name.
type Census = BTreeMap<(String, bool), i32>;

fn assert_profile_equals_log(jdk: &Jdk, scratch: &Scratch, at_least: usize) {
    let profile = read(scratch.join("p"));
    assert_eq!((profile.engine, profile.lost_events), (Some(Engine::Hotspot), 0));
    let hidden_stems: Vec<&str> =
        profile.classes.values().filter_map(|class| Some(class.name.split_once('/')?.0)).collect();

    let mut surplus = Census::new();
    for init in profile.inits.iter().filter(|init| !profile.class_of(init).is_hidden()) {
        *surplus.entry((profile.class_of(init).name.clone(), init.has_initializer)).or_default() +=
            1;
    }
    assert!(surplus.len() >= at_least, "only {} classes", surplus.len());
    for (name, has_initializer) in logged_inits(&scratch.read("init.log")) {
        // JDK 11 logs a VM-anonymous class without its suffix.
        let is_hidden =
            name.contains("+0x") || (jdk.version == 11 && hidden_stems.contains(&&*name));
        if !is_hidden {
            *surplus.entry((name, has_initializer)).or_default() -= 1;
        }
    }
    surplus.retain(|_, count| *count != 0);
    // The log omits an enum that is restored from the archived heap, whose initializer never runs.
    surplus.retain(|(name, _), count| {
        let class = profile.classes.values().find(|class| class.name == *name);
        let is_enum = class.is_some_and(|class| {
            class.supertypes.iter().any(|id| profile.classes[id].name == "java.lang.Enum")
        });
        let was_swept =
            class.and_then(|class| profile.init_of(class)).is_some_and(|init| init.bound.is_some());
        !(jdk.version >= 21 && *count == 1 && is_enum && was_swept)
    });
    assert_eq!(
        surplus,
        Census::new(),
        "JDK {}: +1 is only in the profile, -1 only in the log",
        jdk.version
    );
}

on_each_jdk!(a_javac_run_has_the_classes_of_the_jvms_log from 11);
fn a_javac_run_has_the_classes_of_the_jvms_log(jdk: &Jdk) {
    let scratch = Scratch::new();
    apps::javac(jdk, logged_java(jdk, &scratch)).run().assert_code(0);
    assert_profile_equals_log(jdk, &scratch, 1200);
}

on_each_jdk!(tomcat_with_requests_has_the_classes_of_the_jvms_log from 11);
fn tomcat_with_requests_has_the_classes_of_the_jvms_log(jdk: &Jdk) {
    let scratch = Scratch::new();
    let server = apps::tomcat().start(logged_java(jdk, &scratch));
    server.check_responses();
    server.stop();
    assert_profile_equals_log(jdk, &scratch, 2000);
}
