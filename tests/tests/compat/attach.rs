//! `zinit attach`, and a second load of the agent.

use std::fs;
use std::time::UNIX_EPOCH;

use zinit_formats::SECOND;
use zinit_tests::{
    Finished, Jdk, Launch, Running, Scratch, agent_library, c_library, newest_jdk, on_each_jdk,
    on_each_jvm, wait_until, zinit,
};

use crate::recording::{
    EVERYTHING, assert_shapes_recorded, class, engines_of, everything_with, main_class, nesting,
    partial_profile, profile_by, run_shapes, timed_init,
};

fn start(java: Launch) -> Running {
    let mut jvm = main_class(java, "OnDemand").spawn();
    jvm.wait_for_line("ready");
    jvm
}

fn obey(jvm: &mut Running, verb: &str, nested_class: &str) {
    let command = format!("{verb} shapes.Shapes${nested_class}");
    jvm.send_line(&command);
    jvm.wait_for_line(&format!("done: {command}"));
}

fn attach(scratch: &Scratch, jvm: &Running, options: &str) -> Finished {
    zinit(scratch).args(["attach", &jvm.pid().to_string(), options]).run()
}

#[track_caller]
fn assert_refused(run: &Finished, reason: &str) {
    assert_eq!(run.assert_code(2).assert_stderr_has(reason).stderr.lines().count(), 1, "{run}");
}

/// It still works, ends well, and has printed no thread dump.
#[track_caller]
fn assert_unharmed(mut jvm: Running) -> Finished {
    obey(&mut jvm, "init", "Loop");
    let run = jvm.wait();
    let is_expected = |line: &str| line == "ready" || line.starts_with("done: ");
    assert!(run.assert_code(0).stdout.lines().all(is_expected), "{run}");
    run
}

on_each_jvm!(classes_from_before_the_attach_are_marked_and_never_late);
fn classes_from_before_the_attach_are_marked_and_never_late(jdk: &Jdk) {
    for &engine in engines_of(jdk) {
        println!("{jdk}, {engine}");
        let scratch = Scratch::new();
        let flags = ["-Xcheck:jni", "-XX:+UseSerialGC", "-XX:-UseCompressedOops", "-Dpin=made-up"];
        let mut jvm = start(jdk.java(&scratch).args(&flags[..if jdk.is_openj9 { 1 } else { 4 }]));
        obey(&mut jvm, "init", "Ping");
        obey(&mut jvm, "link", "Side");
        obey(&mut jvm, "load", "Constants");
        attach(&scratch, &jvm, &everything_with(engine)).assert_code(0);
        // All that a cache needs is there as soon as the command has returned.
        let at_once = partial_profile(&scratch).unwrap();
        assert!(at_once.source_of(class(&at_once, "shapes.Shapes$Constants")).is_some());
        if !jdk.is_openj9 {
            let setup = at_once.jvm.unwrap();
            assert_eq!(setup.version, jdk.version);
            assert_eq!(setup.flags[..2], flags[1..3]);
        }
        assert!(!scratch.read("app.profile").contains("made-up"));
        for name in ["Side", "Constants", "Outer"] {
            obey(&mut jvm, "init", name);
        }
        assert_unharmed(jvm);

        let profile = profile_by(engine, &scratch);
        for name in ["shapes.Shapes$Ping", "java.lang.String"] {
            let earlier = class(&profile, name);
            assert!(earlier.initialized_before_attach && earlier.init.is_none(), "{name}");
        }
        let seen = nesting(&profile, |class, _| class.name.starts_with("shapes."));
        assert!(seen.contains(&"shapes.Shapes$Middle in shapes.Shapes$Outer".into()), "{seen:?}");
        let list = scratch.read("app.list");
        let mut late: Vec<_> =
            list.lines().filter_map(|name| name.strip_prefix("shapes.Shapes$")).collect();
        late.sort_unstable();
        assert_eq!(late, ["Bare", "Constants", "Inner", "Loop", "Middle", "Outer", "Side"]);
    }
}

on_each_jvm!(a_duration_counts_from_the_attach_and_times_from_the_start_of_the_vm);
fn a_duration_counts_from_the_attach_and_times_from_the_start_of_the_vm(jdk: &Jdk) {
    let scratch = Scratch::new();
    let now = || UNIX_EPOCH.elapsed().unwrap().as_nanos() as u64;
    let launched = now();
    let jvm = start(jdk.java(&scratch));
    let running = now();
    attach(&scratch, &jvm, "profile=app.profile,loadstart=100s").assert_code(0);
    let attached = now();
    assert_unharmed(jvm);

    let profile = profile_by(engines_of(jdk)[0], &scratch);
    let (vm_start, attach) = (profile.vm_start.unwrap(), profile.attached_at.unwrap());
    assert_eq!(profile.load_start, Some(attach + 100 * SECOND), "{jdk}");
    // The system counts a process's start in hundredths of a second.
    assert!((launched - SECOND / 50..running).contains(&vm_start), "{jdk}");
    assert!((running..attached).contains(&(vm_start + attach)), "{jdk}");
}

on_each_jvm!(a_second_attach_is_refused_without_harm);
fn a_second_attach_is_refused_without_harm(jdk: &Jdk) {
    for first in [None, Some(EVERYTHING)] {
        let scratch = Scratch::new();
        let java = jdk.java(&scratch);
        let jvm = start(first.into_iter().fold(java, Launch::agent));
        if first.is_none() {
            attach(&scratch, &jvm, EVERYTHING).assert_code(0);
        }
        assert_refused(&attach(&scratch, &jvm, "profile=second.profile"), "already loaded");
        assert_unharmed(jvm);
        timed_init(&profile_by(engines_of(jdk)[0], &scratch), "shapes.Shapes$Loop");
        assert!(!scratch.join("second.profile").exists());
    }
}

on_each_jvm!(a_second_flag_is_refused_without_harm_even_for_another_copy_of_the_library);
fn a_second_flag_is_refused_without_harm_even_for_another_copy_of_the_library(jdk: &Jdk) {
    let elsewhere = Scratch::new();
    let copy = elsewhere.write("libzinit-copy.so", fs::read(agent_library()).unwrap());
    for (engine, library) in engines_of(jdk).iter().copied().zip([&copy, agent_library()]) {
        let scratch = Scratch::new();
        let java = jdk.java(&scratch).agent(&everything_with(engine));
        let second = format!("-agentpath:{}=profile=second.profile", library.display());
        run_shapes(java.arg(second)).assert_stderr_has("already loaded");
        assert_shapes_recorded(engine, &scratch);
        assert!(!scratch.join("second.profile").exists());
    }
}

on_each_jvm!(a_failed_attach_can_be_followed_by_a_good_one);
fn a_failed_attach_can_be_followed_by_a_good_one(jdk: &Jdk) {
    let scratch = Scratch::new();
    let jvm = start(jdk.java(&scratch));
    assert_refused(&attach(&scratch, &jvm, "profil=a"), "unknown option 'profil'");
    if !jdk.is_openj9 {
        assert_refused(&attach(&scratch, &jvm, &format!("exclude={}", "a".repeat(1017))), "limit");
    }
    scratch.write("file", "");
    let unwritable = "profile=file/app.profile,strict=true";
    assert_refused(&attach(&scratch, &jvm, unwritable), "could not start");
    attach(&scratch, &jvm, EVERYTHING).assert_code(0);
    assert_unharmed(jvm).assert_stderr_has("file/app.profile");
    timed_init(&profile_by(engines_of(jdk)[0], &scratch), "shapes.Shapes$Loop");
}

on_each_jdk!(an_attach_to_a_jvm_that_is_still_starting_records_or_can_be_repeated from 11);
fn an_attach_to_a_jvm_that_is_still_starting_records_or_can_be_repeated(jdk: &Jdk) {
    let holder = c_library("tests/fixtures/native/slow_start.c");
    // JDK 8 takes no attach until it has started.
    let scratch = Scratch::new();
    let java = jdk.java(&scratch).arg(format!("-agentpath:{}", holder.display()));
    let mut jvm = main_class(java, "OnDemand").spawn();
    wait_until("the JVM to be held", || scratch.join("starting").exists());
    let pid = jvm.pid().to_string();
    let mappings = || fs::read_to_string(format!("/proc/{pid}/maps")).unwrap();
    let first = std::thread::scope(|scope| {
        let attaching = scope.spawn(|| zinit(&scratch).args(["attach", &pid, EVERYTHING]).run());
        wait_until("the JVM to load or refuse the agent", || {
            mappings().contains("libzinit") || attaching.is_finished()
        });
        scratch.write("release", "");
        attaching.join().unwrap()
    });
    jvm.wait_for_line("ready");
    // From JDK 25 on the JVM itself refuses, which must not stand in the way of a retry.
    if jdk.version >= 25 {
        first.assert_code(2).assert_stderr_has("live phase");
        attach(&scratch, &jvm, EVERYTHING).assert_code(0);
    } else {
        first.assert_code(0);
    }
    assert_unharmed(jvm);
    timed_init(&profile_by(engines_of(jdk)[0], &scratch), "shapes.Shapes$Loop");
}

on_each_jdk!(an_initializer_does_not_wait_for_a_library_that_another_thread_is_loading);
fn an_initializer_does_not_wait_for_a_library_that_another_thread_is_loading(jdk: &Jdk) {
    let library = c_library("tests/fixtures/native/slow_library.c");
    let scratch = Scratch::new();
    let mut jvm = main_class(jdk.java(&scratch), "LoaderLock").arg(&library).spawn();
    jvm.wait_for_line("ready");
    attach(&scratch, &jvm, EVERYTHING).assert_code(0);
    scratch.write("go", "");
    jvm.wait_for_line("collected");
    scratch.write("release", "");
    jvm.wait().assert_code(0);
    timed_init(&profile_by(engines_of(jdk)[0], &scratch), "LoaderLock$Late");
}

on_each_jvm!(a_jvm_that_forbids_attaching_is_left_alone from 21);
fn a_jvm_that_forbids_attaching_is_left_alone(jdk: &Jdk) {
    let scratch = Scratch::new();
    let jvm = start(newest_jdk().java(&scratch).arg("-XX:+DisableAttachMechanism"));
    assert_refused(&attach(&scratch, &jvm, ""), "-XX:+DisableAttachMechanism");
    assert_unharmed(jvm);

    let jvm = start(jdk.java(&scratch).arg("-XX:-EnableDynamicAgentLoading"));
    let cause = if jdk.is_openj9 {
        "-XX:-EnableDynamicAgentLoading"
    } else {
        "-XX:+EnableDynamicAgentLoading"
    };
    assert_refused(&attach(&scratch, &jvm, ""), cause);
    assert_unharmed(jvm);
}

#[test]
fn another_kind_of_process_gets_no_signal() {
    let scratch = Scratch::new();
    let mut cat = Launch::new("cat", &scratch).spawn();
    assert_refused(&attach(&scratch, &cat, ""), "it is not a JVM");
    cat.send_line("alive");
    cat.wait().assert_code(0).assert_stdout_has("alive");

    let beyond_any_pid = i32::MAX.to_string();
    assert_refused(&zinit(&scratch).args(["attach", &beyond_any_pid]).run(), "no such process");
}
