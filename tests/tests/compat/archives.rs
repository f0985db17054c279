//! With the default engine, class archives serve as many classes as ever, and the list is still right.

use std::collections::BTreeSet;

use zinit_formats::Engine;
use zinit_tests::{Jdk, Launch, Scratch, newest_jdk, on_each_jdk, wait_until};

use crate::recording::{class, classes, everything_with, partial_profile, profile_by};

const BEFORE: [&str; 3] =
    ["init shapes.Shapes$Side", "link shapes.Shapes$Ping", "link shapes.Shapes$Bare"];
const AFTER: [&str; 5] = [
    "init shapes.Shapes$Ping",
    "init shapes.Shapes$Derived",
    "link shapes.Shapes$Guarded",
    "init shapes.Shapes$Bare",
    "init shapes.Shapes$Outer",
];
/// What was asked for comes before what it pulled in, a superclass included.
const LATE: [&str; 7] = [
    "Shapes$Ping",
    "Shapes$Pong",
    "Shapes$Derived",
    "Shapes$Base",
    "Shapes$Outer",
    "Shapes$Middle",
    "Shapes$Inner",
];

/// The sweep finds these, so only bounds are known of their times. With no code to run, any place will do.
const LATE_WITHOUT_INITIALIZER: [&str; 2] = ["Shapes", "Shapes$Bare"];

/// Archives take classes from jars only.
fn with_jar() -> Scratch {
    let scratch = Scratch::new();
    let jar = newest_jdk().tool("jar", &scratch).args(["cf", "app.jar", "-C"]);
    jar.arg(classes()).arg(".").run().assert_code(0);
    scratch
}

/// Runs the commands, with `between` at load start, and returns the classes that came from an archive.
fn archived(java: Launch, scratch: &Scratch, between: impl Fn()) -> BTreeSet<String> {
    let java = java.arg("-Xlog:class+load:file=load.log:none:filecount=0");
    let mut jvm = java.args(["-cp", "app.jar", "OnDemand"]).spawn();
    let mut obey = |commands: &[&str]| {
        for command in commands {
            jvm.send_line(command);
            jvm.wait_for_line(&format!("done: {command}"));
        }
    };
    obey(&BEFORE);
    between();
    obey(&AFTER);
    jvm.wait().assert_code(0);
    let log = scratch.read("load.log");
    let names = log.lines().filter_map(|line| line.split_once(" source: shared objects file"));
    // A hidden class's name ends in its address.
    names.map(|(name, _)| name.split('/').next().unwrap().to_owned()).collect()
}

fn assert_unharmed(jdk: &Jdk, scratch: &Scratch, flags: &[&str], marker: &str) {
    let java = || jdk.java(scratch).args(flags);
    let alone = archived(java(), scratch, || {});
    assert!(alone.contains(marker), "{jdk}: {marker} is not archived");

    let options = "profile=app.profile,list=app.list,loadstart=file:go,window=all";
    let beside = archived(java().agent(options), scratch, || {
        scratch.write("go", "");
        wait_until("load start", || {
            partial_profile(scratch).is_some_and(|it| it.load_start.is_some())
        });
    });
    let lost: Vec<_> = alone.difference(&beside).collect();
    assert!(lost.is_empty(), "{jdk}: no longer from the archive: {lost:?}");
    println!("{jdk}: {} archived classes alone, {} with the agent", alone.len(), beside.len());

    profile_by(Engine::Hotspot, scratch);
    let list = scratch.read("app.list");
    let late = list.lines().filter_map(|name| name.strip_prefix("shapes."));
    let (unordered, ordered): (Vec<_>, Vec<_>) =
        late.partition(|name| LATE_WITHOUT_INITIALIZER.contains(name));
    assert_eq!((ordered, unordered.len()), (LATE.into(), LATE_WITHOUT_INITIALIZER.len()), "{jdk}");
}

on_each_jdk!(cds from 11);
fn cds(jdk: &Jdk) {
    let scratch = with_jar();
    // Not every build comes with the default archive.
    let archive = "-XX:SharedArchiveFile=jdk.jsa";
    jdk.java(&scratch).args(["-Xshare:dump", archive]).run().assert_code(0);
    assert_unharmed(jdk, &scratch, &["-Xshare:on", archive], "java.util.HashMap");
}

on_each_jdk!(app_cds from 11);
fn app_cds(jdk: &Jdk) {
    let scratch = with_jar();
    let training = jdk.java(&scratch).args(["-Xshare:off", "-XX:DumpLoadedClassList=classes"]);
    archived(training, &scratch, || {});
    let archive = "-XX:SharedArchiveFile=app.jsa";
    let dump = ["-Xshare:dump", "-XX:SharedClassListFile=classes", archive, "-cp", "app.jar"];
    jdk.java(&scratch).args(dump).run().assert_code(0);
    assert_unharmed(jdk, &scratch, &["-Xshare:on", archive], "shapes.Shapes$Derived");
}

on_each_jdk!(the_aot_cache from 25);
fn the_aot_cache(jdk: &Jdk) {
    let scratch = with_jar();
    let training = ["-XX:AOTMode=record", "-XX:AOTConfiguration=app.conf"];
    archived(jdk.java(&scratch).args(training), &scratch, || {});
    let create = ["-XX:AOTMode=create", training[1], "-XX:AOTCache=app.aot", "-cp", "app.jar"];
    jdk.java(&scratch).args(create).run().assert_code(0);
    let flags = ["-XX:AOTMode=on", "-XX:AOTCache=app.aot"];
    assert_unharmed(jdk, &scratch, &flags, "shapes.Shapes$Derived");

    // The bytecode engine keeps the cache too, and so never gets to wrap the classes in it.
    let java = jdk.java(&scratch).args(flags).agent(&everything_with(Engine::Bytecode));
    assert!(archived(java, &scratch, || {}).contains("shapes.Shapes$Derived"));
    let profile = profile_by(Engine::Bytecode, &scratch);
    let init = profile.init_of(class(&profile, "shapes.Shapes$Derived")).unwrap();
    assert!(init.has_initializer && init.duration().is_none());
}
