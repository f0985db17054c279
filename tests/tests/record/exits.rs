//! What is left behind, however and whenever the recording ends.

use zinit_formats::EndReason;
use zinit_tests::{
    Jdk, Scratch, Signal, fixture, newest_jdk, on_each_jdk, on_each_jvm, wait_until, zinit,
};

use crate::support::{is_initialized, java, messages, read, start_load, step, wait_for_profile};

on_each_jdk!(stdout_and_status_are_those_of_a_plain_run);
fn stdout_and_status_are_those_of_a_plain_run(jdk: &Jdk) {
    let scratch = Scratch::new();
    let plain = || {
        jdk.java(&scratch)
            .arg("-Xcheck:jni")
            .class_path([fixture("record")])
            .args(["Leaver", "7"])
            .run()
    };
    let recorded = || java(jdk, &scratch, "loadstart=0,log=quiet").args(["Leaver", "7"]).run();
    // Stdout holds an identity hash code, which on JDK 11 takes one of two values even in plain runs.
    let mut pairs = (0..20).map(|_| (plain(), recorded()));
    let pair = pairs
        .find(|(plain, recorded)| plain.assert_code(7).stdout == recorded.assert_code(7).stdout);
    let (_, recorded) = pair.unwrap_or_else(|| panic!("{}\ndiffers from {}", recorded(), plain()));
    assert_eq!(recorded.stderr, "");
    assert!(scratch.read(format!("zinit-{}.list", recorded.pid)).contains("Leaver$Second\n"));
    assert_eq!(
        read(scratch.join(format!("zinit-{}.profile", recorded.pid))).end_reason,
        Some(EndReason::Exit)
    );
}

on_each_jvm!(the_list_is_written_on_return_on_exit_and_on_sigterm);
fn the_list_is_written_on_return_on_exit_and_on_sigterm(jdk: &Jdk) {
    for (arguments, signal, code) in
        [(&[][..], None, 0), (&["3"], None, 3), (&[], Some(Signal::TERM), 143)]
    {
        let scratch = Scratch::new();
        let mut process = java(jdk, &scratch, "list=l,loadstart=0,window=all")
            .arg("Leaver")
            .args(arguments)
            .spawn();
        step(&mut process, "first");
        match signal {
            Some(signal) => process.stop(signal).assert_code(code),
            None => process.wait().assert_code(code),
        };
        assert!(scratch.read("l").contains("Leaver$First\n"));
        assert_eq!(
            std::fs::read_dir(scratch.path())
                .unwrap()
                .filter(|entry| entry.as_ref().unwrap().file_name() != "l")
                .count(),
            0
        );
    }
}

on_each_jvm!(what_shutdown_initializes_is_not_late);
fn what_shutdown_initializes_is_not_late(jdk: &Jdk) {
    let ways = [
        ("return", "none"),
        ("signal", "hook"),
        ("exit", "hook"),
        ("exit", "none"),
        ("return", "hook"),
        ("signal", "none"),
    ];
    // The first three meet every sign of shutdown.
    for &(way, hook) in &ways[..if jdk.version == newest_jdk().version { 6 } else { 3 }] {
        let scratch = Scratch::new();
        let options = "profile=p,plan=plan,loadstart=file:go,window=1h";
        let mut process = java(jdk, &scratch, options).args(["Farewell", way, hook]).spawn();
        process.wait_for_line("warm");
        step(&mut process, "started");
        start_load(&scratch);
        step(&mut process, "served");
        let run = if way == "signal" { process.stop(Signal::TERM) } else { process.wait() };

        let plan = zinit_tests::unframed(&scratch.read("plan"));
        let names: Vec<_> = plan.lines().filter_map(|line| line.split(' ').next()).collect();
        assert_eq!(names, ["Farewell$Served"], "{way} {hook}: {run}");
        let detect = |words: &[&str]| zinit(&scratch).args(["detect", "p"]).args(words).run();
        let late = detect(&[]).stdout;
        assert_eq!(late.matches("\n  - ").count(), 1, "{jdk} {way} {hook}: {late}");
        assert_eq!(detect(&["0", "all"]).stdout.contains("Farewell$Hooked"), hook == "hook");
    }
}

on_each_jvm!(nor_is_what_the_jvms_own_threads_initialize on jdk8 = 8 jdk25 = 25);
fn nor_is_what_the_jvms_own_threads_initialize(jdk: &Jdk) {
    let scratch = Scratch::new();
    let options = "profile=p,plan=plan,loadstart=file:go,window=1h";
    let mut process = java(jdk, &scratch, options).args(["Farewell", "return", "none"]).spawn();
    process.wait_for_line("warm");
    step(&mut process, "started");
    start_load(&scratch);
    jdk.tool("jcmd", &scratch)
        .args([&process.pid().to_string(), "VM.system_properties"])
        .run()
        .assert_code(0);
    step(&mut process, "served");
    process.wait().assert_code(0);

    let profile = crate::support::read(scratch.join("p"));
    let is_listeners = |init: &&zinit_formats::Init| {
        init.thread.as_ref().is_some_and(|it| it.starts_with("Attach"))
    };
    let listeners =
        profile.inits.iter().filter(is_listeners).filter(|it| Some(it.start) > profile.load_start);
    let names = Vec::from_iter(listeners.map(|init| format!("\n{} ", profile.class_of(init).name)));
    let plan = scratch.read("plan");
    assert!(names.len() > 10 && plan.contains("\nFarewell$Served "), "{jdk}: {plan}");
    assert_eq!(names.iter().find(|&name| plan.contains(name)), None, "{jdk}");
}

#[test]
fn an_exit_before_load_start_keeps_the_old_list_and_is_never_clean() {
    for moment in ["1h", "file:never"] {
        let scratch = Scratch::new();
        scratch.write("l", "old.Class\n");
        let run = java(newest_jdk(), &scratch, &format!("profile=p,list=l,loadstart={moment}"))
            .arg("Leaver")
            .run();
        run.assert_code(0).assert_stderr_has("no list was written");
        assert_eq!(scratch.read("l"), "old.Class\n");
        assert_eq!(zinit(&scratch).args(["detect", "p"]).run().assert_code(2).stdout, "");
    }
}

on_each_jvm!(until_window_writes_the_list_and_lets_go_of_everything);
fn until_window_writes_the_list_and_lets_go_of_everything(jdk: &Jdk) {
    let scratch = Scratch::new();
    let options = "profile=p,list=l,loadstart=file:go,window=2s,until=window";
    let mut process = java(jdk, &scratch, options).arg("Leaver").spawn();
    process.wait_for_line("started");
    start_load(&scratch);
    step(&mut process, "first");

    let entries = |folder: &str| {
        std::fs::read_dir(format!("/proc/{}/{folder}", process.pid())).unwrap().flatten()
    };
    wait_until("the agent's threads to end", || {
        !entries("task").any(|task| {
            std::fs::read_to_string(task.path().join("comm"))
                .is_ok_and(|name| name.starts_with("zinit"))
        })
    });
    assert!(
        !entries("fd").any(|fd| fd.path().read_link().is_ok_and(|target| target.ends_with("p")))
    );
    let (profile, list) = (scratch.read("p"), scratch.read("l"));
    assert!(list.contains("Leaver$First\n"));

    process.wait().assert_code(0);
    assert_eq!((scratch.read("p"), scratch.read("l")), (profile, list));
    assert_eq!(read(scratch.join("p")).end_reason, Some(EndReason::Window));
}

#[test]
fn maxsize_stops_the_recording_and_the_profile_says_so() {
    let scratch = Scratch::new();
    let run = java(newest_jdk(), &scratch, "profile=p,loadstart=0,window=all,maxsize=200K")
        .args(["Churn", "1", "5000"])
        .run();
    run.assert_code(0).assert_stderr_has("maxsize");
    assert!((190 << 10..=200 << 10).contains(&scratch.read("p").len()));
    assert_eq!(read(scratch.join("p")).end_reason, Some(EndReason::MaxSize));
    zinit(&scratch)
        .args(["detect", "p"])
        .run()
        .assert_code(1)
        .assert_stdout_has("it reached maxsize");
    assert_eq!(messages(&run.stderr, "warning"), 1);
}

#[test]
fn a_window_that_maxsize_cut_replaces_no_earlier_list() {
    let scratch = Scratch::new();
    scratch.write("l", "old.Class\n");
    let run = java(newest_jdk(), &scratch, "list=l,plan=new,loadstart=0,window=1h,maxsize=200K")
        .args(["Churn", "1", "5000"])
        .run();
    run.assert_code(0).assert_stderr_has("l is left as it was");
    assert_eq!(scratch.read("l"), "old.Class\n");
    assert!(scratch.read("new").contains(" loader="));
}

#[test]
fn a_killed_jvm_leaves_a_profile_that_reads() {
    let scratch = Scratch::new();
    let mut process =
        java(newest_jdk(), &scratch, "profile=p,loadstart=0,window=1h").arg("Leaver").spawn();
    step(&mut process, "first");
    // The JVM is idle now, so only the periodic flush can bring this to disk.
    wait_for_profile(&scratch.join("p"), "the flush", |profile| {
        is_initialized(profile, "Leaver$First")
    });
    process.stop(Signal::KILL);
    let detect = zinit(&scratch).args(["detect", "p"]).run();
    detect
        .assert_code(1)
        .assert_stdout_has("  - Leaver$First (+")
        .assert_stdout_has("stops inside the window");
}
