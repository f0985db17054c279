//! A proof holds for the code that ran, wherever that is put. The JVM's own log says what came early.

use std::fs;
use std::path::{Path, PathBuf};

use zinit_tests::{
    Finished, Fixture, Jdk, Launch, Scratch, fixture, jdks_from, newest_jdk, repository,
};

use crate::zinit;

const PROVEN: [&str; 5] = ["Alone", "Called", "Caller", "Table", "Waiter"];

fn command(scratch: &Scratch, command: &[&str], class_path: &Path, arguments: &[&str]) -> Finished {
    let launch =
        zinit(scratch).args(command).args(["--agent", "loadstart=listen,window=all", "--"]);
    launch.arg(newest_jdk().bin("java")).class_path([class_path]).arg("Depot").args(arguments).run()
}

fn proven(arguments: &[&str]) -> Scratch {
    let scratch = Scratch::new();
    command(&scratch, &["fix", "--max-late", "1s"], &fixture("sealed"), arguments).assert_code(0);
    scratch
}

fn replay(jdk: &Jdk, scratch: &Scratch, options: &str) -> Launch {
    jdk.light_java(scratch)
        .arg("-Xlog:class+init")
        .agent(&format!("force=zinit.plan,forceat=listen{options}"))
}

/// The late classes that were initialized before the port opened.
fn early(run: &Finished) -> Vec<&str> {
    let (before, _) = run.assert_code(0).stdout.split_once("listening\n").unwrap();
    let names =
        before.split("Initializing 'Depot$").skip(1).map(|rest| rest.split_once('\'').unwrap().0);
    let mut names = Vec::from_iter(names.filter(|name| {
        !["Logged", "Config", "Counted", "Helper", "Base", "Loader"].contains(name)
    }));
    names.sort();
    names
}

fn rebuilt(edition: &str) -> PathBuf {
    let sources = Scratch::new();
    let source = fs::read_to_string(repository().join("tests/fixtures/sealed/Depot.java")).unwrap();
    assert!(source.contains(edition));
    sources.write("sealed/Depot.java", source.replace(edition, "another edition"));
    Fixture::at(sources.join("sealed")).compile()
}

fn jar(scratch: &Scratch, name: &str, classes: &Path) -> PathBuf {
    newest_jdk()
        .tool("jar", classes)
        .arg("cf")
        .arg(scratch.join(name))
        .arg(".")
        .run()
        .assert_code(0);
    scratch.join(name)
}

fn without(gone: &str) -> Vec<&'static str> {
    PROVEN.into_iter().filter(|name| *name != gone).collect()
}

#[test]
fn a_seal_holds_for_the_same_code_in_any_place_and_for_no_other_code() {
    let (scratch, jdk) = (proven(&[]), newest_jdk());
    let on = |classes: &Path| replay(jdk, &scratch, "").class_path([classes]).arg("Depot").run();
    let plan = scratch.read("zinit.plan");
    for reason in [
        "Tenant link loader=app  # not proven: needs Depot$Config, which reads the environment variable MULTI",
        "reads Depot$Ping.VALUE while that class's initializer still runs",
        "needs Depot$Counted, which makes more calls than the trace follows",
    ] {
        assert!(plan.contains(reason), "{plan}");
    }

    let moved = on(&jar(&scratch, "moved 100%.jar", &fixture("sealed")));
    assert_eq!(early(&moved), PROVEN);
    assert!(!moved.stderr.contains("seal"), "{moved}");

    for edition in ["edition of the table", "edition of the helper", "edition of the base"] {
        let changed = rebuilt(edition);
        for classes in [jar(&scratch, "changed.jar", &changed), changed] {
            let run = on(&classes);
            assert_eq!(early(&run), without("Table"), "{edition}");
            run.assert_stderr_has("; 1 of those linked have no seal that holds here");
        }
    }
    command(&scratch, &["verify", "zinit.plan"], &rebuilt("edition of the helper"), &[])
        .assert_code(1)
        .assert_stdout_has("  Depot$Table was only linked by replay, since its code, or code that it uses, has changed")
        .assert_stdout_has("RESULT: UNPROVEN\n");

    if let Some(other) = jdks_from(11).into_iter().find(|other| other.version != jdk.version) {
        let run = replay(other, &scratch, "").class_path([fixture("sealed")]).arg("Depot").run();
        assert_eq!(early(&run), [""; 0]);
        run.assert_stderr_has("was made on another build, layout or JDK");
    }
}

#[test]
fn an_entry_waits_for_the_unproven_class_that_it_needs_and_yields_to_a_person() {
    let (scratch, classes) = (proven(&[]), fixture("sealed"));
    let launch =
        |options| replay(newest_jdk(), &scratch, options).class_path([&classes]).arg("Depot");

    let lazy = launch("").env("LAZY", "1").env("MULTI", "1").run();
    assert_eq!(early(&lazy), without("Waiter"));
    lazy.assert_stdout_has("9 east east\n");

    assert_eq!(early(&launch(",exclude=Depot$Helper").run()), without("Table"));
    let plan = scratch.read("zinit.plan");
    scratch.write(
        "zinit.plan",
        plan.replace("Depot$Alone ", "Depot$Alone link ") + "Depot$Called link pinned\n",
    );
    assert_eq!(early(&launch("").run()), ["Table", "Waiter"]);
}

#[test]
fn an_accepted_class_comes_early_only_with_the_code_that_was_accepted() {
    let (scratch, first, next) =
        (Scratch::new(), fixture("sealed"), rebuilt("edition of the helper"));
    let fix = |classes: &Path, more: &[&str]| {
        command(&scratch, &[&["fix", "--max-late", "1s"], more].concat(), classes, &[])
            .assert_code(0);
        scratch
            .read("zinit.plan")
            .lines()
            .find(|it| it.starts_with("Depot$Greeting "))
            .unwrap()
            .to_owned()
    };
    let is_early = |classes: &Path| {
        let run = replay(newest_jdk(), &scratch, "").class_path([classes]).arg("Depot").run();
        early(&run).contains(&"Greeting")
    };
    // As a release wrote it that sealed no accepted class.
    scratch.write(
        "zinit.plan",
        "Depot$Greeting pinned loader=app  # accepted, although it reads a setting\n",
    );

    let line = fix(&first, &[]);
    assert!(line.contains(" accepted pinned loader=app uses=Depot$Base,Depot$Helper "), "{line}");
    assert_eq!((is_early(&first), is_early(&next)), (true, false));

    let line = fix(&next, &[]);
    assert!(line.contains(" link loader=app ") && line.contains("has changed"), "{line}");
}

#[test]
fn a_custom_loaders_classes_keep_their_proof_when_they_move_and_a_recording_carries_it() {
    let classes = fixture("sealed");
    let scratch = proven(&[classes.to_str().unwrap()]);
    let jar = jar(&scratch, "depot.jar", &classes);
    let launch = |options| {
        replay(newest_jdk(), &scratch, options).class_path([&classes]).arg("Depot").arg(&jar)
    };

    assert_eq!(early(&launch(",plan=zinit.plan,loadstart=listen,window=all").run()), PROVEN);
    assert_eq!(early(&launch("").run()), PROVEN);
    command(&scratch, &["verify", "zinit.plan"], &classes, &["depot.jar"])
        .assert_stdout_has("RESULT: VERIFIED\n");
}

#[test]
fn a_class_that_its_loader_rewrites_is_no_ground_for_a_proof() {
    let (scratch, classes) = (Scratch::new(), fixture("sealed"));
    // This engine rewrites classes too, which must not count.
    let agent = "engine=bytecode,loadstart=listen,window=all";
    let fix =
        zinit(&scratch).env("WEAVE", "1").args(["fix", "--max-late", "1s", "--agent", agent, "--"]);
    fix.arg(newest_jdk().bin("java"))
        .class_path([&classes])
        .arg("Depot")
        .arg(&classes)
        .run()
        .assert_code(0);

    let plan = scratch.read("zinit.plan");
    let table = plan.lines().find(|line| line.starts_with("Depot$Table link ")).unwrap_or_default();
    assert!(table.ends_with("uses Depot$Helper, which its loader rewrites"), "{plan}");
    assert!(plan.contains("Depot$Alone seal="), "{plan}");
}

#[test]
fn a_plan_finds_its_classes_in_another_layout_and_initializes_no_namesake() {
    let classes = fixture("sealed");
    let (flat, nested) = (proven(&[]), proven(&[classes.to_str().unwrap()]));
    let copy = |file| flat.write(format!("launcher/{file}"), fs::read(classes.join(file)).unwrap());
    let [launcher, _] = ["Depot.class", "Depot$Loader.class"].map(copy);
    let in_own_loader = |classes: &Path| {
        let java = replay(newest_jdk(), &flat, "").class_path(launcher.parent());
        java.arg("Depot").arg(classes).run()
    };
    let on_class_path =
        |classes: &Path| replay(newest_jdk(), &nested, "").class_path([classes]).arg("Depot").run();
    for scratch in [&flat, &nested] {
        let plan = scratch.read("zinit.plan");
        scratch.write("zinit.plan", plan.replace("Depot$Tenant link", "Depot$Tenant pinned"));
    }
    let changed = rebuilt("edition of the helper");
    for run_on in [&in_own_loader as &dyn Fn(&Path) -> Finished, &on_class_path] {
        let same = run_on(&classes);
        assert_eq!(early(&same), PROVEN, "{same}");
        assert!(!same.stderr.contains("stale"), "{same}");
        assert_eq!(early(&run_on(&changed)), without("Table"));
    }
}

#[test]
fn the_version_that_the_jvm_picks_in_a_multi_release_jar_is_the_one_that_counts() {
    let (scratch, classes) = (proven(&[]), fixture("sealed"));
    for (versioned, expected) in
        [(classes.clone(), PROVEN.into()), (rebuilt("edition of the helper"), without("Table"))]
    {
        let helper = fs::read(versioned.join("Depot$Helper.class")).unwrap();
        scratch.write("META-INF/versions/11/Depot$Helper.class", helper);
        scratch.write("META-INF/MANIFEST.MF", "Manifest-Version: 1.0\nMulti-Release: true\n");
        let jar = newest_jdk().tool("jar", &scratch).args(["cfM", "depot.jar", "META-INF", "-C"]);
        jar.arg(&classes).arg(".").run().assert_code(0);
        let run = replay(newest_jdk(), &scratch, "").class_path(["depot.jar"]).arg("Depot").run();
        assert_eq!(early(&run), expected);
    }
}
