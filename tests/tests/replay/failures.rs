//! Initializers that throw, hang or start threads, and what the ready file says of them.

use zinit_tests::{Jdk, Scratch, Signal, newest_jdk, on_each_jvm, wait_until};

use crate::steps::{AT_MARK, CLASSES, Outputs, install_plugins, steps, steps_from, with_list};

const WITH_READY: &str = "force=app.list,forceat=mark,ready=ready";

on_each_jvm!(a_failure_shows_its_original_exception_and_withholds_ready);
fn a_failure_shows_its_original_exception_and_withholds_ready(jdk: &Jdk) {
    let scratch = with_list(&["Subject$NeedsConfiguration", "Subject$A"]);
    let run =
        steps(jdk, &scratch, WITH_READY, &["mark", "configure", "use Subject$NeedsConfiguration"])
            .run();
    run.assert_printed(&[
        "A on zinit-replay",
        "marked: true",
        "Subject$NeedsConfiguration threw NoClassDefFoundError",
    ])
    .assert_counts("1 initialized, 0 linked, 0 already done, 0 not found, 1 failed")
    .assert_stderr_has("is withheld");
    let [failure] = run.messages("Subject$NeedsConfiguration failed")[..] else { panic!("{run}") };
    for part in [
        "java.lang.IllegalStateException: not configured",
        "yet at Subject$NeedsConfiguration.<clinit>(Subject.java:",
        "caused by java.io.IOException: no settings",
    ] {
        assert!(failure.contains(part), "{part}: {run}");
    }
    assert!(!run.stderr.contains('\u{1b}'), "{run}");
    assert!(!scratch.join("ready").exists());
}

#[test]
fn a_failure_that_another_initializer_swallows_still_withholds_ready() {
    let scratch = with_list(&["Subject$HidesFailure", "Subject$NeedsConfiguration"]);
    steps(newest_jdk(), &scratch, WITH_READY, &["mark"])
        .run()
        .assert_counts("1 initialized, 0 linked, 0 already done, 0 not found, 1 failed");
    assert!(!scratch.join("ready").exists());
}

#[test]
fn a_class_file_that_cannot_load_is_a_failure_but_poisons_nothing() {
    let scratch = with_list(&["Damaged"]);
    scratch.write("plugin/Damaged.class", "not a class file");
    steps(
        newest_jdk(),
        &scratch,
        WITH_READY,
        &["loader new one plugin/", "loader ask one", "mark"],
    )
    .run()
    .assert_counts("0 initialized, 0 linked, 0 already done, 0 not found, 1 failed")
    .assert_stderr_has("java.lang.ClassFormatError");
    assert!(scratch.join("ready").exists());
}

#[test]
fn ready_appears_only_when_replay_has_ended_and_names_the_process() {
    let scratch = with_list(&["Subject$Stuck"]);
    steps(newest_jdk(), &scratch, "force=missing.list,forceat=mark,ready=ready", &["mark"])
        .run()
        .assert_code(0);
    assert!(
        scratch.join("ready").exists(),
        "a missing list must not keep a service out of rotation"
    );

    let mut jvm = steps(newest_jdk(), &scratch, WITH_READY, &["mark", "read"]).spawn();
    jvm.wait_for_line("Stuck on zinit-replay");
    assert!(!scratch.join("ready").exists(), "the stale file is still there");
    scratch.write("release", "");
    jvm.wait_for_line("marked: true");
    assert!(scratch.read("ready").contains(&jvm.pid().to_string()));
}

#[test]
fn a_second_jvm_leaves_a_living_one_s_ready_file_alone() {
    let scratch = with_list(&["Subject$A"]);
    let mut first = steps(newest_jdk(), &scratch, WITH_READY, &["mark", "read"]).spawn();
    first.wait_for_line("marked: true");
    let content = scratch.read("ready");

    let second = steps(newest_jdk(), &scratch, WITH_READY, &["mark"]).run();
    assert_eq!(scratch.read("ready"), content);
    let own = format!("ready.{}", second.pid);
    second.assert_stderr_has("another JVM is using ready");
    assert!(scratch.join(own).exists());
}

#[test]
fn a_stuck_replay_is_named_holds_a_thread_for_forcetimeout_only_and_then_only_links() {
    let scratch = with_list(&["Subject$Stuck", "Subject$A"]);
    let options = format!("{WITH_READY},forcetimeout=1s");
    let mut jvm = steps(newest_jdk(), &scratch, &options, &["mark", "await 0S", "read"]).spawn();
    jvm.wait_for_line("awaited: false");
    jvm.wait_for_line("forcetimeout");
    jvm.wait_for_line("replay has been in Subject$Stuck for");
    assert!(!scratch.join("ready").exists());

    scratch.write("release", "");
    jvm.wait_for_line("1 initialized, 1 linked");
    wait_until("the ready file", || scratch.join("ready").exists());
    assert!(!jvm.wait().stdout.contains("A on "));
}

on_each_jvm!(a_stuck_replay_never_holds_up_exit);
fn a_stuck_replay_never_holds_up_exit(jdk: &Jdk) {
    let scratch = with_list(&["Subject$Stuck"]);
    for (by_signal, code) in [(false, 0), (true, 143)] {
        let mut jvm =
            steps(jdk, &scratch, "force=app.list,forceat=0", &["say started", "read"]).spawn();
        jvm.wait_for_line("started");
        jvm.wait_for_line("Stuck on zinit-replay");
        let run = if by_signal { jvm.stop(Signal::TERM) } else { jvm.wait() };
        run.assert_code(code).assert_stderr_has("the JVM ended while replay was in Subject$Stuck");
    }
}

on_each_jvm!(a_thread_that_a_forced_class_starts_is_what_it_would_have_been);
fn a_thread_that_a_forced_class_starts_is_what_it_would_have_been(jdk: &Jdk) {
    for (user, is_daemon) in [("", false), ("on-daemon ", true)] {
        let (scratch, usage) = (Scratch::new(), format!("{user}use Subject$StartsThread"));
        let thread = format!("daemon: {is_daemon}, in main");
        let record = "list=app.list,plan=app.plan,init=all,loadstart=mark,window=all";
        steps(jdk, &scratch, record, &["mark", &usage])
            .run()
            .assert_printed(&["marked: true", &thread]);
        // A list cannot say who would have initialized a class.
        for file in &["app.plan", "app.list"][..if is_daemon { 1 } else { 2 }] {
            steps(jdk, &scratch, &format!("force={file},forceat=mark"), &["mark", &usage])
                .run()
                .assert_printed(&[&thread, "marked: true"]);
        }
    }
}

on_each_jvm!(an_initializer_has_the_stack_that_xss_gives);
fn an_initializer_has_the_stack_that_xss_gives(jdk: &Jdk) {
    let scratch = with_list(&["Subject$Deep"]);
    steps_from(&CLASSES, jdk.java(&scratch).agent(AT_MARK).args(["-Xint", "-Xss32m"]), &["mark"])
        .run()
        .assert_printed(&["Deep 120000 on zinit-replay", "marked: true"]);
}

on_each_jvm!(no_initializer_starts_once_shutdown_has_begun);
fn no_initializer_starts_once_shutdown_has_begun(jdk: &Jdk) {
    let scratch = with_list(&["Subject$Stuck", "Subject$A"]);
    let options = "force=app.list,forceat=0,ready=ready";
    let mut jvm = steps(jdk, &scratch, options, &["read", "exit with-hook"]).spawn();
    jvm.wait_for_line("Stuck on zinit-replay");
    jvm.send_line("");
    jvm.wait_for_line("the JVM is shutting down");
    scratch.write("end", "");
    let run = jvm.wait();
    assert_eq!(run.assert_code(3).printed(), ["Stuck on zinit-replay", "Stuck is released"]);
    assert!(!scratch.join("ready").exists());
}

on_each_jvm!(exits_during_a_replay);
/// `ZINIT_EXITS=500` makes this the full soak, with that many exits on each JDK.
/// The exit meets replay among its lookups, or in an initializer.
fn exits_during_a_replay(jdk: &Jdk) {
    let exits = std::env::var("ZINIT_EXITS").map_or(4, |count| count.parse().unwrap());
    let mut lines: Vec<String> = (0..500).map(|number| format!("absent.Class{number}")).collect();
    lines.insert(0, "Subject$A".to_owned());
    lines.push("Subject$Endless".to_owned());
    let scratch = with_list(&[&lines.join("\n")]);
    install_plugins(&scratch, &["plugin"]);
    let ways = [("exit", 3), ("halt", 4), ("signal", 143), ("return", 0)];
    for round in 0..exits {
        let (way, status) = ways[round % ways.len()];
        let exit = format!("exit {way} {}", (round + jdk.version as usize) * 37 % 101);
        let order = ["loader new one plugin/", "use plugin.First one", "say loaded", "read", &exit];
        let go = format!("go-{round}");
        let mut jvm =
            steps(jdk, &scratch, &format!("force=app.list,forceat=file:{go}"), &order).spawn();
        jvm.wait_for_line("loaded");
        scratch.write(go, "");
        jvm.wait_for_line("A on zinit-replay");
        jvm.send_line("");
        let run = if way == "signal" {
            jvm.wait_for_line("waiting");
            jvm.stop(Signal::TERM)
        } else {
            jvm.wait()
        };
        let is_ours = |line: &str| line.starts_with("[zinit]") && !line.contains("internal error");
        assert!(run.assert_code(status).stderr.lines().all(is_ours), "{jdk}: {run}");
    }
}
