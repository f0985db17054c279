//! Collectors, modes of execution, crowds, full stacks and sudden exits.

use std::env;

use zinit_formats::{MILLISECOND, Timeline};
use zinit_tests::{Fixture, Jdk, Scratch, Signal, on_each_jdk, on_each_jvm};

use crate::recording::{
    assert_shapes_recorded, class, engines_of, everything_with, main_class, nesting,
    partial_profile, profile_by, run_shapes, timed_init,
};

fn works_with(flag: &str, jdk: &Jdk) {
    for &engine in engines_of(jdk) {
        let scratch = Scratch::new();
        run_shapes(jdk.java(&scratch).arg(flag).agent(&everything_with(engine)));
        assert_shapes_recorded(engine, &scratch);
    }
}

on_each_jdk!(g1);
fn g1(jdk: &Jdk) {
    works_with("-XX:+UseG1GC", jdk);
}

on_each_jdk!(serial);
fn serial(jdk: &Jdk) {
    works_with("-XX:+UseSerialGC", jdk);
}

on_each_jdk!(zgc from 17);
fn zgc(jdk: &Jdk) {
    works_with("-XX:+UseZGC", jdk);
}

on_each_jdk!(shenandoah from 17);
fn shenandoah(jdk: &Jdk) {
    works_with("-XX:+UseShenandoahGC", jdk);
}

on_each_jvm!(interpreter_only);
fn interpreter_only(jdk: &Jdk) {
    works_with("-Xint", jdk);
}

on_each_jdk!(compact_headers from 25);
fn compact_headers(jdk: &Jdk) {
    works_with("-XX:+UseCompactObjectHeaders", jdk);
}

on_each_jvm!(ten_thousand_virtual_threads_meet_one_slow_initializer from 21);
fn ten_thousand_virtual_threads_meet_one_slow_initializer(jdk: &Jdk) {
    let crowd = Fixture::new("compat-virtual").release(21).compile();
    for &engine in engines_of(jdk) {
        let scratch = Scratch::new();
        let java = jdk.java(&scratch).agent(&everything_with(engine));
        let run = java.class_path([&crowd]).arg("Crowd").run();
        assert_eq!(run.assert_code(0).stdout, "sum 10000\n");
        let profile = profile_by(engine, &scratch);
        let seen = nesting(&profile, |class, _| class.name.starts_with("Crowd"));
        assert_eq!(seen, ["Crowd$Slow", "Crowd$Nested in Crowd$Slow"], "{jdk}, {engine}");
        assert!(timed_init(&profile, "Crowd$Slow").duration() >= Some(300 * MILLISECOND));
    }
}

on_each_jvm!(initializers_overflow_the_stack);
fn initializers_overflow_the_stack(jdk: &Jdk) {
    for &engine in engines_of(jdk) {
        let scratch = Scratch::new();
        let java = jdk.java(&scratch).agent(&everything_with(engine));
        let run = main_class(java, "Overflow").run();
        assert_eq!(run.assert_code(0).stdout, "overflowed\nstill running\n", "{jdk}, {engine}");
        let profile = profile_by(engine, &scratch);
        let seen = nesting(&profile, |class, _| class.name != "Overflow");
        assert!(seen.contains(&"Overflow$Bottomless failed".into()), "{jdk}, {engine}");
        // An initializer whose end was missed must not seem to enclose what follows.
        assert!(seen.contains(&"Overflow$Afterwards".into()), "{jdk}, {engine}");
        let timeline = Timeline::of(&profile).unwrap();
        let afterwards = class(&profile, "Overflow$Afterwards").init.unwrap();
        assert_eq!(timeline.activities[afterwards].enclosing_init, None, "{jdk}, {engine}");
    }
}

on_each_jvm!(exits_while_daemon_threads_define_classes);
/// `ZINIT_EXITS=200` makes this the full soak. Otherwise each way and engine comes once.
fn exits_while_daemon_threads_define_classes(jdk: &Jdk) {
    let ways = [("exit", 3), ("halt", 4), ("signal", 143), ("return", 0)];
    let cases =
        Vec::from_iter(engines_of(jdk).iter().flat_map(|engine| ways.map(|way| (engine, way))));
    let exits = env::var("ZINIT_EXITS").map_or(cases.len(), |count| count.parse().unwrap());
    for (round, (engine, (way, status))) in (0..exits).zip(cases.iter().cycle()) {
        let scratch = Scratch::new();
        let delay = (round * 37 % 101).to_string();
        let java = jdk.java(&scratch).agent(&everything_with(**engine));
        let mut jvm = main_class(java, "Exits").args([way, delay.as_str()]).spawn();
        let run = if *way == "signal" {
            jvm.wait_for_line("waiting");
            jvm.stop(Signal::TERM)
        } else {
            jvm.wait()
        };
        run.assert_code(*status);
        let is_ours = |line: &str| line.starts_with("[zinit]") && !line.contains("internal error");
        assert!(run.stderr.lines().all(is_ours), "{run}");
        let profile = partial_profile(&scratch).unwrap();
        assert!(profile.end_reason.is_some() && profile.warnings.is_empty(), "{run}");
        assert!(scratch.read("app.list").contains("shapes.Shapes$Inner\n"), "{run}");
    }
}
