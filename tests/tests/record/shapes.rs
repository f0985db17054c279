//! Which classes are late, and what the profile says of each.

use zinit_formats::{Boundaries, Engine, Profile, SECOND, SpanKind, Timeline};
use zinit_tests::{Fixture, Jdk, Scratch, newest_jdk, on_each_jdk, on_each_jvm, zinit};

use crate::support::{
    class, is_initialized, java, messages, observed_past, read, start_load, step, wait_for_profile,
};

/// In replay order. `Left` and `Right` race, and are checked apart.
const LISTED: [&str; 17] = [
    "Twin",
    "Shapes$LinkedEarly",
    "Shapes$Bare",
    "Shapes$Empty",
    "Shapes$Outer",
    "Shapes$Inner",
    "Shapes$Derived",
    "Shapes$Middle",
    "Shapes$Base",
    "Shapes$AskedFirst",
    "Shapes$AskedSecond",
    "Shapes$Implementer",
    "café.注文𝒳",
    // No event tells when these began, so they have no fixed place.
    "Shapes$Defaults",
    "Shapes$LinkedEarlyBare",
    "RestingBare",
    r"a\u0020\u007c\u0020ClassInit\u00201",
];
const ORDERED: usize = 13;

fn own_names(list: &str) -> Vec<&str> {
    let is_jdks = |name: &str| {
        ["java.", "jdk.", "sun.", "com.ibm.", "openj9."]
            .iter()
            .any(|package| name.starts_with(package))
    };
    list.lines()
        .filter(|name| !is_jdks(name) && !["Shapes$Left", "Shapes$Right"].contains(name))
        .collect()
}

fn assert_lists_the_late_classes(list: &str) {
    let (mut listed, mut expected) = (own_names(list), LISTED.to_vec());
    listed.sort_unstable();
    expected.sort_unstable();
    assert_eq!(listed, expected);
    assert!(list.contains("Shapes$Left\n") && list.contains("Shapes$Right\n"));
    assert!(!list.contains("$Proxy0") && !list.contains("/0x"), "{list}");
}

on_each_jvm!(every_shape_of_class_is_recorded_and_listed_rightly);
fn every_shape_of_class_is_recorded_and_listed_rightly(jdk: &Jdk) {
    let scratch = Scratch::new();
    let options = "profile=p,list=l,plan=plan,loadstart=file:go,window=all";
    let mut process = java(jdk, &scratch, options).arg("Shapes").spawn();
    process.wait_for_line("before");
    start_load(&scratch);
    step(&mut process, "after");
    let run = process.wait();
    assert_eq!(run.assert_code(0).stdout, "before\nfailed as it should\nafter\ntrue\n");
    assert_eq!(messages(&run.stderr, "wrote"), run.stderr.lines().count(), "{run}");

    let list = scratch.read("l");
    assert_lists_the_late_classes(&list);
    let ordered: Vec<&str> = list.lines().filter(|name| LISTED[..ORDERED].contains(name)).collect();
    assert_eq!(ordered, LISTED[..ORDERED], "JDK {}", jdk.version);
    assert_eq!(zinit(&scratch).args(["list", "p"]).run().assert_code(0).stdout, list);
    assert_eq!(
        zinit(&scratch).args(["list", "p", "--plan"]).run().assert_code(0).stdout,
        scratch.read("plan")
    );
    assert!(scratch.read("plan").contains("Shapes$LinkedLateOnly link loader=app #loaded\n"));

    let profile = read(scratch.join("p"));
    check_flags(&profile);
    check_threads_and_nesting(&profile);
    check_twins(&profile);
    check_stacks_and_spans(&profile);
    check_greps(&scratch.read("p"), &profile);
}

fn check_flags(profile: &Profile) {
    let init = |name| profile.init_of(class(profile, name));
    for (name, has_initializer, has_default_methods) in [
        ("Shapes$LinkedEarly", true, false),
        ("Shapes$LinkedEarlyBare", false, false),
        ("Shapes$Empty", true, false),
        ("Shapes$Implementer", false, true),
        ("Shapes$Defaults", false, true),
        ("Shapes$Failing", true, false),
    ] {
        let init = init(name).unwrap();
        assert_eq!(
            (init.has_initializer, init.has_default_methods),
            (has_initializer, has_default_methods),
            "{name}"
        );
    }
    for name in [
        "Shapes$NeverInitialized",
        "Shapes$LinkedLateOnly",
        "Shapes$Abstract",
        "Shapes$FailingChild",
    ] {
        assert!(class(profile, name).link.is_some() && init(name).is_none(), "{name}");
    }
    assert!(
        class(profile, "Shapes$Failing").failed && class(profile, "Shapes$FailingChild").failed
    );
    assert!(
        init("Shapes$Outer").unwrap().bound.is_none()
            && init("Shapes$Bare").unwrap().bound.is_some()
    );
    assert!(profile.source_of(class(profile, "Shapes$Outer")).unwrap().starts_with("file:/"));
}

fn check_threads_and_nesting(profile: &Profile) {
    let timeline = Timeline::of(profile).unwrap();
    let index = |name| class(profile, name).init.unwrap();
    let parent = |name| timeline.activities[index(name)].enclosing_init;
    assert_eq!(parent("Shapes$Inner"), Some(index("Shapes$Outer")));
    assert_eq!(
        ["Shapes$Base", "Shapes$Derived", "Shapes$Left", "Shapes$Right"].map(parent),
        [None; 4]
    );

    let (left, right) =
        (&profile.inits[index("Shapes$Left")], &profile.inits[index("Shapes$Right")]);
    assert!(
        left.tid != right.tid && left.start < right.end.unwrap() && right.start < left.end.unwrap()
    );
    assert_eq!(
        (left.thread.as_deref(), right.thread.as_deref()),
        (Some("left | VmStart"), Some("main"))
    );
}

fn check_twins(profile: &Profile) {
    let boundaries = Boundaries::choose(profile, None, None).unwrap();
    let mut twins: Vec<_> = profile.classes.values().filter(|class| class.name == "Twin").collect();
    twins.sort_by_key(|twin| twin.loaded_at);
    let is_late = |twin| boundaries.is_late(profile.init_of(twin).unwrap().start);
    assert_eq!(twins.iter().map(|twin| is_late(twin)).collect::<Vec<_>>(), [false, true]);
    assert_ne!(twins[0].loader, twins[1].loader);
}

fn check_stacks_and_spans(profile: &Profile) {
    let source = include_str!("../../fixtures/record/Shapes.java");
    let line = source.lines().position(|line| line.contains("the trigger of Outer")).unwrap() + 1;
    let inner = class(profile, "Shapes$Inner");
    let stack: Vec<String> = inner
        .link
        .as_ref()
        .unwrap()
        .stack
        .iter()
        .map(|id| profile.frames[id].to_string())
        .collect();
    assert!(stack[0].starts_with("Shapes$Outer.<clinit>(Shapes.java:"), "{stack:?}");
    assert_eq!(stack[1..], [format!("Shapes.main(Shapes.java:{line})")]);
    assert!(inner.link.as_ref().unwrap().for_use);
    assert!(!profile.stack_is_trigger(class(profile, "Shapes$LinkedEarly")));

    assert_eq!(profile.spans.iter().filter(|span| span.class == Some(inner.id)).count(), 1);
    let times_linkage = profile.spans.iter().any(|span| span.kind == SpanKind::CallSite);
    assert_eq!(times_linkage, profile.engine == Some(Engine::Hotspot));
}

/// Names that imitate records must not fool a script that greps and splits on blanks.
fn check_greps(text: &str, profile: &Profile) {
    assert_eq!(text.matches("| VmStart").count(), 1);
    assert_eq!(text.matches("| ClassInit ").count(), profile.inits.len());
    assert!(
        text.lines()
            .filter(|line| line.starts_with("Class "))
            .all(|line| line.split(' ').count() == 4)
    );
}

#[test]
fn a_load_start_given_as_a_duration_divides_the_same_way() {
    let scratch = Scratch::new();
    let mut process = java(newest_jdk(), &scratch, "profile=p,list=l,loadstart=5s,window=all")
        .arg("Shapes")
        .spawn();
    process.wait_for_line("before");
    wait_for_profile(&scratch.join("p"), "load start", observed_past(5 * SECOND));
    step(&mut process, "after");
    process.wait().assert_code(0);
    assert_lists_the_late_classes(&scratch.read("l"));
}

on_each_jdk!(with_no_engine_the_sweep_finds_the_same_classes_and_no_durations);
fn with_no_engine_the_sweep_finds_the_same_classes_and_no_durations(jdk: &Jdk) {
    let scratch = Scratch::new();
    let options = "profile=p,list=l,loadstart=file:go,window=all,engine=hotspot";
    let mut process =
        java(jdk, &scratch, options).env("ZINIT_FAIL_SELF_CHECK", "pointer").arg("Shapes").spawn();
    process.wait_for_line("before");
    start_load(&scratch);
    step(&mut process, "after");
    // Nothing but a poll dates this one, and a poll that comes long after shutdown began may put it there.
    wait_for_profile(&scratch.join("p"), "the last class", |profile| {
        is_initialized(profile, "Shapes$Left")
    });
    let run = process.wait();
    run.assert_code(0).assert_stderr_has("durations are unknown");
    assert_eq!(messages(&run.stderr, "warning"), 1, "{run}");

    let list = scratch.read("l");
    assert_lists_the_late_classes(&list);
    let place = |name| list.lines().position(|line| line == name).unwrap();
    assert!(
        place("Shapes$Outer") < place("Shapes$Inner")
            && place("Shapes$Derived") < place("Shapes$Base")
    );
    let profile = read(scratch.join("p"));
    assert_eq!(profile.engine, Some(Engine::Sweep));
    assert!(profile.inits.iter().all(|init| init.duration().is_none()));
    check_twins(&profile);
}

on_each_jvm!(a_class_that_the_jvm_loaded_for_its_start_is_timed_too on jdk25 = 25);
fn a_class_that_the_jvm_loaded_for_its_start_is_timed_too(jdk: &Jdk) {
    let scratch = Scratch::new();
    let source = "class Park { public static void main(String[] a) { java.util.concurrent.locks.LockSupport.parkNanos(1); } }";
    scratch.write("source/Park.java", source);
    let java = jdk.java(&scratch).agent("profile=p,loadstart=0");
    let classes = Fixture::at(scratch.join("source")).compile();
    java.class_path([classes]).arg("Park").run().assert_code(0);
    let profile = read(scratch.join("p"));
    let init = profile.init_of(class(&profile, "java.util.concurrent.locks.LockSupport"));
    assert!(init.unwrap().end.is_some(), "{jdk}");
}
