//! `from=loadstart`, against a whole recording of the same program.

use std::collections::BTreeSet;

use zinit_formats::{Action, Boundaries, Entry, Plan, Profile};
use zinit_tests::apps::{self, App};
use zinit_tests::{
    Fixture, Jdk, LAUNCHER_WARNING, Scratch, fixture, jdks, newest_jdk, on_each_jdk, on_each_jvm,
    repository, wait_until, zinit,
};

use crate::support::{
    LOG_INITS, class, inits_gone_past, java, logged_inits, messages, read, start_load, step,
    wait_for_profile,
};

const OUTPUTS: &str = "profile=p,list=l,plan=plan,init=all,window=all";

/// In order. Those that only the sweep can find come last, in any order.
const LATE: [&str; 12] = [
    "Joined$First",
    "Joined$Loaded",
    "Joined$LoadedBare",
    "Joined$LinkedOuter",
    "Joined$Inner",
    "LinkedTwin",
    "Plugin",
    "Joined$Deep",
    "Joined$TooDeep",
    "Joined$LinkedOnWorker",
    "Joined$LinkedEmpty",
    "Joined$LinkedBare",
];

struct Run {
    scratch: Scratch,
    profile: Profile,
    plan: Vec<Entry>,
}

fn run(jdk: &Jdk, moment: &str, options: &str) -> Run {
    let scratch = Scratch::new();
    scratch.write("old", "Joined$Replayed\n");
    let api = Fixture::at(repository().join("agent-java/src/main/java")).compile();
    let java = jdk.java(&scratch).arg("-Xcheck:jni").class_path([fixture("record"), api]);
    let java = java.agent(&format!("{OUTPUTS},loadstart={moment},{options}"));
    let mut process = java.args(["Joined", moment]).spawn();
    process.wait_for_line("before");
    match moment {
        "file:go" => start_load(&scratch),
        "mark" | "listen" | "accept" => {}
        _ => {
            let is_past = |it: &Profile| it.load_start.is_some_and(|at| it.observed_until > at);
            wait_for_profile(&scratch.join("p"), "load start", is_past);
        }
    }
    step(&mut process, "after");
    // Only the sweep finds these, and one that it finds during shutdown may be dated to that.
    wait_for_profile(&scratch.join("p"), "the last classes", |profile| {
        let found = profile.inits.iter().map(|init| &*profile.class_of(init).name);
        found.filter(|name| LATE[9..].contains(name)).count() == 3
    });
    let run = process.wait();
    assert_eq!(run.assert_code(0).stdout.replace(LAUNCHER_WARNING, ""), "before\nafter\n");
    assert_eq!(messages(&run.stderr, "wrote"), 2, "{run}");
    assert!(!run.stderr.contains("warning"), "{run}");
    let listed = zinit(&scratch).args(["list", "p", "--init", "all"]).run();
    assert_eq!(listed.assert_code(0).stdout, scratch.read("plan"));
    let plan = Plan::read(scratch.read("plan").as_bytes()).unwrap().entries;
    Run { profile: read(scratch.join("p")), plan, scratch }
}

/// The entries whose place is known, and the others by name.
fn split(plan: &[Entry], has_no_place: fn(&str) -> bool) -> [Vec<&Entry>; 2] {
    let (mut unplaced, placed): (Vec<_>, _) = plan.iter().partition(|it| has_no_place(&it.name));
    unplaced.sort_by_key(|entry| &entry.name);
    [placed, unplaced]
}

fn assert_same_plan(jdk: &Jdk, moment: &str, options: &str) -> Run {
    let [whole, deferred] =
        ["start", "loadstart"].map(|from| run(jdk, moment, &format!("from={from},{options}")));
    assert!(deferred.profile.is_deferred && !whole.profile.is_deferred);
    let [expected, found] =
        [&whole, &deferred].map(|run| split(&run.plan, |name| LATE[10..].contains(&name)));
    assert_eq!(found, expected, "{jdk}, {moment}");
    let own = found[0].iter().map(|it| &*it.name).filter(|name| LATE.contains(name));
    assert_eq!((own.collect(), found[1].len()), (LATE[..10].to_vec(), 2), "{jdk}, {moment}");
    deferred
}

on_each_jdk!(the_plan_is_that_of_a_whole_recording_on_every_jdk);
fn the_plan_is_that_of_a_whole_recording_on_every_jdk(jdk: &Jdk) {
    let Run { profile, scratch, .. } = assert_same_plan(jdk, "listen", "");
    let plan = scratch.read("plan");
    for line in [
        "Plugin loader=Joined$Plugins@file:/east/ context=app\n",
        "Joined$LinkedOnWorker loader=app context=Joined$Plugins@file:/west/\n",
        "Joined$LoadedThenLinked link loader=app #loaded\n",
    ] {
        assert!(plan.contains(line), "{jdk}: no {line} in {plan}");
    }
    assert!(!plan.contains("Straddling"), "{plan}");

    let on_worker = profile.init_of(class(&profile, "Joined$LinkedOnWorker")).unwrap();
    assert_eq!(on_worker.thread.as_deref(), Some("the worker with a long name"), "{jdk}");
    assert!(class(&profile, "Joined$Early").initialized_before_attach);
    assert!(class(&profile, "Joined$EarlyFailure").failed);
    assert!(profile.source_of(class(&profile, "Joined")).is_some());
    let unused = class(&profile, "Joined$LinkedUnused");
    assert!(profile.source_of(unused).is_some() && profile.loader_of(unused).is_some(), "{jdk}");
    assert_eq!(profile.jvm.as_ref().map(|it| it.version), Some(jdk.version));
}

#[test]
fn every_moment_begins_it() {
    for moment in ["accept", "mark", "file:go", "3s"] {
        let Run { profile, .. } = assert_same_plan(newest_jdk(), moment, "");
        assert!(profile.attached_at <= profile.load_start, "{moment}");
    }
}

#[test]
fn what_a_replay_initializes_is_carried_over_with_its_nesting() {
    for (load_start, force_at) in [("listen", "listen"), ("accept", "listen")] {
        let options = format!("force=old,forceat={force_at}");
        let Run { plan, profile, .. } = assert_same_plan(newest_jdk(), load_start, &options);
        assert_eq!(plan[0].name, "Joined$Replayed");
        let inner = profile.init_of(class(&profile, "Joined$ReplayedInner")).unwrap();
        assert!(profile.replayers.contains(&inner.tid));
    }
}

on_each_jvm!(the_bytecode_engine_finds_the_same_classes_but_cannot_time_the_older_ones on jdk8 = 8 jdk25 = 25);
fn the_bytecode_engine_finds_the_same_classes_but_cannot_time_the_older_ones(jdk: &Jdk) {
    let [whole, deferred] = ["start", "loadstart"]
        .map(|from| run(jdk, "listen", &format!("engine=bytecode,from={from}")));
    let has_no_place = |name: &str| name.contains("Linked") && name != "Joined$LinkedOuter";
    let [expected, found] = [&whole, &deferred].map(|run| {
        let entries = split(&run.plan, has_no_place).concat().into_iter();
        let forced = entries.filter(|entry| entry.action == Action::Init);
        forced.map(|entry| (&entry.name, &entry.loader)).collect::<Vec<_>>()
    });
    assert_eq!(found, expected, "{jdk}");
    let is_untimed = |name| {
        let profile = &deferred.profile;
        profile.is_untimed(profile.init_of(class(profile, name)).unwrap())
    };
    assert!(is_untimed("Joined$Loaded") && !is_untimed("Joined$First"));
}

#[test]
fn stacks_in_the_window_are_whole_up_to_their_limit() {
    for (options, expected) in [("", [(104, false), (256, true)]), ("stacks=32", [(32, true); 2])] {
        let Run { profile, .. } = run(jdks()[0], "listen", options);
        let stacks = ["Joined$Deep", "Joined$TooDeep"].map(|name| {
            let class = class(&profile, name);
            let frames = class.link.as_ref().unwrap().stack.iter();
            let frames = frames.map(|id| &profile.frames[id]);
            // The JDKs differ in how many frames Class.forName takes.
            let count = frames.filter(|it| class.has_cut_stack || it.class != "java.lang.Class");
            (count.count() + usize::from(!class.has_cut_stack), class.has_cut_stack)
        });
        assert_eq!(stacks, expected);
    }
}

#[test]
fn until_load_start_there_is_no_jvmti_and_a_jvm_that_ends_sooner_says_so() {
    let scratch = Scratch::new();
    scratch.write("l", "old.Class\n");
    let options = "profile=p,list=l,from=loadstart,loadstart=1h";
    let java = java(newest_jdk(), &scratch, options);
    let run = java.args(["-XX:TraceJVMTI=ec+,all+i", "-Xlog:jvmti=trace", "Service"]).run();
    run.assert_code(0)
        .assert_stderr_has("before load start (loadstart=3600s): no list was written");
    assert_eq!(run.stdout.contains("[jvmti"), newest_jdk().version < 21, "{run}");
    assert_eq!(scratch.read("l"), "old.Class\n");
    assert!(read(scratch.join("p")).classes.is_empty());
    zinit(&scratch).args(["detect", "p"]).run().assert_code(2);
}

#[test]
fn after_the_window_no_thread_and_no_file_is_left() {
    let scratch = Scratch::new();
    let options = "profile=p,list=l,from=loadstart,loadstart=listen,window=1s,until=window";
    let mut process = java(newest_jdk(), &scratch, options).arg("Service").spawn();
    process.wait_for_line("started");
    step(&mut process, "listening");
    let entries =
        |folder| std::fs::read_dir(format!("/proc/{}/{folder}", process.pid())).unwrap().flatten();
    wait_until("the agent's threads to end", || {
        let mut names = entries("task").flat_map(|it| std::fs::read(it.path().join("comm")));
        !names.any(|name| name.starts_with(b"zinit"))
    });
    assert!(!entries("fd").any(|fd| fd.path().read_link().is_ok_and(|it| it.ends_with("p"))));
    assert!(scratch.read("l").contains("Service$Late\n"));
    process.wait().assert_code(0);
    let gate = zinit(&scratch).args(["diff", "p", "p", "--load-start", "0"]).run();
    assert!(gate.stderr.contains("from=loadstart began to record at"), "{gate}");
}

/// One round of requests.
struct Served {
    listed: BTreeSet<String>,
    /// What the JVM's own log shows from load start to the last response.
    logged: BTreeSet<String>,
}

/// The sweep may find a class of the last requests only after shutdown has begun. zinit then calls it uncertain.
fn dated_to_shutdown_in_doubt(profile: &Profile) -> BTreeSet<String> {
    let boundaries = Boundaries::choose(profile, None, None).unwrap();
    let after = profile.inits.iter().filter(|init| init.start > profile.shutdown.unwrap());
    let in_doubt = after.filter(|init| boundaries.straddles(init));
    in_doubt.map(|init| profile.class_of(init).name.clone()).collect()
}

fn serve(app: &App, from: &str) -> Served {
    let scratch = Scratch::new();
    let options = format!("profile=p,list=l,loadstart=file:go,window=all,from={from}");
    let server = app.start(newest_jdk().light_java(&scratch).arg(LOG_INITS).agent(&options));
    let before_asking = scratch.read("init.log").len();
    start_load(&scratch);
    let at_load_start = scratch.read("init.log").len();
    server.check_responses();
    let at_last_response = scratch.read("init.log").len();
    server.stop();

    let log = scratch.read("init.log");
    let listed: BTreeSet<_> = scratch.read("l").lines().map(str::to_owned).collect();
    let later = logged_inits(&log[before_asking..]).map(|(name, _)| name).collect();
    let early = &inits_gone_past(&log[..before_asking]) - &later;
    assert!(early.len() > 1000, "{early:?}");
    assert_eq!(&listed & &early, BTreeSet::new(), "{}, from={from}", app.name);
    let profile = read(scratch.join("p"));
    let named = BTreeSet::from_iter(profile.classes.values().map(|class| class.name.clone()));
    let unnamed =
        Vec::from_iter(early.difference(&named).filter(|name| !name.contains(['/', '+'])));
    assert!(unnamed.is_empty(), "{}, from={from}: start-up had {unnamed:?}", app.name);
    let logged = &inits_gone_past(&log[at_load_start..at_last_response])
        - &dated_to_shutdown_in_doubt(&profile);
    Served { listed, logged }
}

fn assert_same_late_classes(app: &App) {
    let [whole, deferred] = ["start", "loadstart"].map(|from| serve(app, from));
    // Applications differ from run to run, so the two are held to what was late in both by the JVM's account.
    let late_in_both = &whole.logged & &deferred.logged;
    let [expected, found] = [&whole, &deferred].map(|run| &run.listed & &late_in_both);
    assert!(expected.len() > 200, "{expected:?}");
    assert_eq!(&expected ^ &found, BTreeSet::new(), "{}", app.name);
}

#[test]
fn spring_boot_has_the_same_late_classes() {
    assert_same_late_classes(&apps::spring_boot());
}

#[test]
fn tomcat_has_the_same_late_classes() {
    assert_same_late_classes(&apps::tomcat());
}
