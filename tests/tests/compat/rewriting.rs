//! What the bytecode engine does to classes, judged by the JVM.

use std::path::PathBuf;

use zinit_formats::Engine;
use zinit_tests::{Finished, Fixture, Jdk, Scratch, fixture, maven, newest_jdk, on_each_jvm};

use crate::recording::{
    LONG_TIMEOUT, class, classes, engines_of, everything_with, main_class, profile_by, timed_init,
};

/// The numbers of initializers that were wrapped and passed through, from a run with `log=debug`.
fn counts(run: &Finished) -> (usize, usize) {
    let line = run.stderr.lines().find(|line| line.contains("passed through")).expect("the counts");
    let mut numbers = line.split(' ').filter_map(|word| word.parse().ok());
    (numbers.next().unwrap(), numbers.next().unwrap())
}

/// Links every class with the verifier on for all loaders. Returns the number linked, and the counts.
fn verify(jdk: &Jdk, jars: &[PathBuf], with_jdk: bool) -> (usize, (usize, usize)) {
    let scratch = Scratch::new();
    let mut java = jdk.light_java(&scratch).arg("-Xverify:all");
    if with_jdk && jdk.version > 8 {
        java = java.arg("--add-modules=ALL-SYSTEM");
    }
    let run = java
        .agent("profile=app.profile,engine=bytecode,stacks=0,log=debug")
        .class_path(jars.iter().chain([&classes()]))
        .timeout(LONG_TIMEOUT)
        .arg("LinkAll")
        .args(jars)
        .args(with_jdk.then_some("jdk"))
        .run();
    run.assert_code(0);
    let rejected: Vec<_> = run.stdout.lines().filter(|line| line.starts_with("rejected")).collect();
    assert!(rejected.is_empty(), "{jdk}: {rejected:#?}");
    let linked = run.stdout.rsplit_once("linked ").unwrap().1.trim().parse().unwrap();
    let absent = run.stdout.lines().count() - 1;
    println!("{jdk}: {linked} linked, {absent} need an absent class, counts {:?}", counts(&run));
    assert!(absent * 20 < linked, "{run}");
    (linked, counts(&run))
}

on_each_jvm!(every_class_of_the_jdk_passes_the_verifier on jdk8 = 8 jdk28 = 28);
fn every_class_of_the_jdk_passes_the_verifier(jdk: &Jdk) {
    let (linked, (wrapped, passed_through)) = verify(jdk, &[], true);
    assert!(linked > 15_000 && wrapped > 2_500, "{jdk}: {linked} linked, {wrapped} wrapped");
    assert_eq!(passed_through, 0, "{jdk}");
}

on_each_jvm!(every_class_of_other_languages_and_old_compilers_passes_the_verifier on jdk8 = 8 jdk28 = 28);
fn every_class_of_other_languages_and_old_compilers_passes_the_verifier(jdk: &Jdk) {
    let jars = [
        "org.jetbrains.kotlin:kotlin-stdlib:2.4.21",
        "org.scala-lang:scala-library:2.13.18",
        "org.apache.groovy:groovy:4.0.32",
        // Class files from before stack map frames.
        "junit:junit:3.8.1",
        "commons-lang:commons-lang:2.6",
    ]
    .map(maven::artifact);
    let (linked, (wrapped, passed_through)) = verify(jdk, &jars, false);
    assert!(linked > 7_000 && wrapped > 1_000, "{jdk}: {linked} linked, {wrapped} wrapped");
    assert_eq!(passed_through, 0, "{jdk}");
}

#[test]
fn an_initializer_at_the_size_limit_is_passed_through_counted_and_still_listed() {
    let scratch = Scratch::new();
    // Each assignment is four bytes, and the return one more.
    let body = "x = 1;".repeat(65_534 / 4);
    let main = "public static void main(String[] args) { System.out.println(x); }";
    scratch.write(
        "huge/Huge.java",
        format!("class Huge {{ static int x; static {{ {body} }} {main} }}"),
    );
    let huge = Fixture::at(scratch.join("huge")).compile();
    let options = everything_with(Engine::Bytecode) + ",log=debug";
    let run = newest_jdk().java(&scratch).agent(&options).class_path([huge]).arg("Huge").run();
    assert_eq!((run.assert_code(0).stdout.as_str(), counts(&run).1), ("1\n", 1));
    run.assert_stderr_has("Huge is left as it is: wrapping it would pass a limit");

    let profile = profile_by(Engine::Bytecode, &scratch);
    let init = profile.init_of(class(&profile, "Huge")).unwrap();
    assert!(init.has_initializer && init.duration().is_none());
    assert!(scratch.read("app.list").lines().any(|name| name == "Huge"));
}

on_each_jvm!(serial_version_uids_and_reflection_are_unchanged);
fn serial_version_uids_and_reflection_are_unchanged(jdk: &Jdk) {
    let names = [
        "shapes.Shapes$Switches",
        "shapes.Shapes$Constants",
        "shapes.Shapes$Side",
        "shapes.Shapes$Bare",
        "java.math.BigDecimal",
        "javax.swing.undo.UndoManager",
    ];
    let scratch = Scratch::new();
    let members = |java| main_class(java, "Members").args(names).run();
    let plain = members(jdk.java(&scratch));
    assert!(!plain.assert_code(0).stdout.contains("Switches uid 0\n"));
    for &engine in engines_of(jdk) {
        let run = members(jdk.java(&scratch).agent(&everything_with(engine)));
        assert_eq!(run.stdout, plain.stdout, "{jdk}, {engine}");
        timed_init(&profile_by(engine, &scratch), names[0]);
    }
}

on_each_jvm!(a_loader_that_hides_the_probe_loses_durations_and_nothing_else);
fn a_loader_that_hides_the_probe_loses_durations_and_nothing_else(jdk: &Jdk) {
    let scratch = Scratch::new();
    let plain = main_class(jdk.java(&scratch), "Sandboxed").run();
    let java = jdk.java(&scratch).agent(&everything_with(Engine::Bytecode));
    let run = main_class(java, "Sandboxed").run();
    assert_eq!(run.assert_code(0).assert_stdout_has("ArithmeticException").stdout, plain.stdout);
    let profile = profile_by(Engine::Bytecode, &scratch);
    let init = profile.init_of(class(&profile, "shapes.ManyReturns")).unwrap();
    assert!(init.has_initializer && init.duration().is_none(), "{jdk}");
    assert!(class(&profile, "shapes.Shapes$Failing").failed, "{jdk}");
}

on_each_jvm!(redefined_and_retransformed_classes_are_timed);
fn redefined_and_retransformed_classes_are_timed(jdk: &Jdk) {
    let classes = fixture("compat-retransform");
    let jar = Scratch::new();
    let pack = newest_jdk().tool("jar", &classes).arg("cfm").arg(jar.join("agent.jar"));
    pack.arg("manifest.txt").run().assert_code(0);
    for &engine in engines_of(jdk) {
        let scratch = Scratch::new();
        let java = jdk.java(&scratch).agent(&everything_with(engine));
        let java = java.arg(format!("-javaagent:{}", jar.join("agent.jar").display()));
        let run = java.class_path([&classes]).arg("Retransformer").run();
        assert_eq!(run.assert_code(0).stdout, "retransformed redefined meanwhile\n");
        let profile = profile_by(engine, &scratch);
        for name in ["Retransformed", "Redefined", "Meanwhile"] {
            timed_init(&profile, &format!("Retransformer${name}"));
        }
    }
}
