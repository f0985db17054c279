//! The two engines tell the same story.

use std::collections::BTreeSet;

use zinit_formats::{Class, Engine, LoaderKey, Profile, SpanKind};
use zinit_tests::{Jdk, Scratch, apps, jdks_from, on_each_jdk, on_each_jvm};

use crate::recording::{
    ENGINES, assert_shapes_recorded, class, everything_with, nesting, profile_by, run_shapes,
};

fn is_application(profile: &Profile, class: &Class) -> bool {
    let is_jdks = matches!(profile.loader_of(class), Some(LoaderKey::Boot | LoaderKey::Platform));
    !is_jdks && !class.is_hidden() && (class.unlistable().is_none() || class.failed)
}

/// What must be equal: the application's classes with their flags, and order and nesting on the main thread.
struct Story {
    classes: BTreeSet<(String, bool, bool)>,
    main_thread: Vec<String>,
}

impl Story {
    fn of(profile: &Profile) -> Self {
        let inits = profile.inits.iter().map(|init| (profile.class_of(init), init));
        let classes = inits
            .filter(|(class, _)| is_application(profile, class))
            .map(|(class, init)| {
                (class.name.clone(), init.has_initializer, init.has_default_methods)
            })
            .collect();
        let main_thread = nesting(profile, |class, init| {
            is_application(profile, class) && init.thread.as_deref() == Some("main")
        });
        Self { classes, main_thread }
    }
}

#[track_caller]
fn assert_agree(what: &str, at_least: usize, [hotspot, bytecode]: [Story; 2]) {
    let odd: Vec<_> = hotspot.classes.symmetric_difference(&bytecode.classes).collect();
    assert!(odd.is_empty(), "{what}: seen by one engine only: {odd:#?}");
    let mut pairs = hotspot.main_thread.iter().zip(&bytecode.main_thread);
    assert_eq!(pairs.find(|(one, other)| one != other), None, "{what}");
    assert_eq!(hotspot.main_thread.len(), bytecode.main_thread.len(), "{what}");
    assert!(hotspot.main_thread.len() >= at_least, "{what}: {}", hotspot.main_thread.len());
    println!("{what}: {} classes, {} in order", hotspot.classes.len(), hotspot.main_thread.len());
}

on_each_jdk!(on_the_fixture_with_a_plain_runs_output);
fn on_the_fixture_with_a_plain_runs_output(jdk: &Jdk) {
    let plain = run_shapes(jdk.java(&jdk.home));
    let stories = ENGINES.map(|engine| {
        let scratch = Scratch::new();
        let options = everything_with(engine) + ",log=quiet";
        let run = run_shapes(jdk.java(&scratch).arg("-Xcheck:jni").agent(&options));
        assert_eq!((&run.stdout, &run.stderr), (&plain.stdout, &plain.stderr), "{jdk}, {engine}");
        Story::of(&assert_shapes_recorded(engine, &scratch))
    });
    assert_agree(&format!("the fixture on {jdk}"), 19, stories);
}

on_each_jdk!(on_javac);
fn on_javac(jdk: &Jdk) {
    let stories = ENGINES.map(|engine| {
        let scratch = Scratch::new();
        apps::javac(jdk, jdk.light_java(&scratch).agent(&everything_with(engine)))
            .run()
            .assert_code(0);
        Story::of(&profile_by(engine, &scratch))
    });
    assert_agree(&format!("javac on {jdk}"), 100, stories);
}

#[test]
fn on_spring_boot() {
    let app = apps::spring_boot();
    let Some(jdk) = jdks_from(app.oldest_jdk).pop() else { return };
    let stories = ENGINES.map(|engine| {
        let scratch = Scratch::new();
        // With more processors, Boot starts threads that race the main one for classes.
        let java = jdk.light_java(&scratch).arg("-XX:ActiveProcessorCount=1");
        let server = app.start(java.agent(&everything_with(engine)));
        server.check_responses();
        server.stop();
        Story::of(&profile_by(engine, &scratch))
    });
    assert_agree(&format!("Spring Boot on {jdk}"), 500, stories);
}

on_each_jvm!(the_bytecode_engine_times_loads_of_every_loader_and_hides_its_probe);
fn the_bytecode_engine_times_loads_of_every_loader_and_hides_its_probe(jdk: &Jdk) {
    let scratch = Scratch::new();
    apps::javac(jdk, jdk.light_java(&scratch).agent(&everything_with(Engine::Bytecode))).run();
    let profile = profile_by(Engine::Bytecode, &scratch);
    for name in ["java.util.EnumMap$EntrySet", "com.sun.tools.javac.comp.Attr"] {
        let class = class(&profile, name);
        let mut loads = profile.spans.iter().filter(|span| span.kind == SpanKind::Load);
        let load = loads.find(|span| span.class == Some(class.id));
        assert!(load.is_some_and(|load| load.start < load.end), "{jdk}: {name}");
    }
    assert!(!scratch.read("app.profile").contains("zinit.Probe"), "{jdk}");
}
