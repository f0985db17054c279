//! The Java API beside `-agentpath`. The Gradle build tests it without the agent and as `-javaagent`.

use zinit_tests::{Jdk, Scratch, newest_jdk, on_each_jvm};

use crate::steps::{API, AT_MARK, CLASSES, Outputs, steps, with_list};

const RECORDING: &str = "profile=app.profile,list=new.list,loadstart=mark,window=all";

on_each_jvm!(replay_returns_counts_and_failures);
fn replay_returns_counts_and_failures(jdk: &Jdk) {
    let scratch = with_list(&[
        "Subject$A",
        "Subject$B link",
        "Subject$C link",
        "java.lang.String",
        "absent.Class",
        "Subject$NeedsConfiguration",
        "Subject$Stuck",
        "plugin.Late loader=no.such.Loader",
    ]);
    let run = steps(
        jdk,
        &scratch,
        "profile=app.profile,exclude=*Stuck",
        &["replay app.list", "replay none"],
    )
    .run();
    let [began, counts, failure, unreadable] = &run.printed()[..] else { panic!("{run}") };
    assert_eq!(began, "A on zinit-replay");
    assert_eq!(
        counts,
        "DONE initialized=1 linked=2 alreadyDone=1 notFound=1 failed=1 waiting=1 excluded=1"
    );
    assert!(
        failure.starts_with("Subject$NeedsConfiguration: java.lang.IllegalStateException"),
        "{run}"
    );
    assert!(unreadable.starts_with("UNREADABLE initialized=0"), "{run}");
}

#[test]
fn replay_gives_up_waiting_after_forcetimeout_and_then_only_links() {
    let scratch = with_list(&["Subject$Stuck", "Subject$A"]);
    let options = "profile=app.profile,forcetimeout=1s";
    let mut jvm = steps(newest_jdk(), &scratch, options, &["replay app.list", "read"]).spawn();
    jvm.wait_for_line("UNFINISHED initialized=0");
    scratch.write("release", "");
    jvm.wait_for_line("1 initialized, 1 linked");
    assert!(!jvm.wait().assert_code(0).stdout.contains("A on "));
}

#[test]
fn a_forced_class_can_call_the_api_without_a_deadlock() {
    let scratch = with_list(&["Subject$CallsTheApi"]);
    scratch.write("inner.list", "Subject$A");
    let mut jvm =
        steps(newest_jdk(), &scratch, &format!("{AT_MARK},forcetimeout=10m"), &["mark", "read"])
            .spawn();
    jvm.wait_for_line("marked: true");
    jvm.wait_for_line("A on zinit-replay");
    jvm.wait().assert_stdout_has("inside: false UNFINISHED");
}

#[test]
fn dump_writes_the_list_while_the_window_is_open() {
    let scratch = Scratch::new();
    let mut jvm =
        steps(newest_jdk(), &scratch, RECORDING, &["mark", "use Subject$A", "dump", "read"])
            .spawn();
    jvm.wait_for_line("dumped: true");
    assert!(scratch.read("new.list").lines().any(|name| name == "Subject$A"));
}

#[test]
fn a_call_that_changes_nothing_says_so() {
    let scratch = with_list(&["Subject$A"]);
    steps(newest_jdk(), &scratch, "force=app.list,forceat=listen", &["mark", "dump"])
        .run()
        .assert_printed(&["marked: false", "dumped: false"]);
    steps(newest_jdk(), &scratch, RECORDING, &["await 1H", "mark", "mark"])
        .run()
        .assert_printed(&["awaited: false", "marked: true", "marked: false"]);
}

on_each_jvm!(the_api_works_from_any_loader);
fn the_api_works_from_any_loader(jdk: &Jdk) {
    let scratch = with_list(&["Subject$A"]);
    let on_boot_path = format!("-Xbootclasspath/a:{}", API.display());
    jdk.java(&scratch)
        .agent(AT_MARK)
        .arg(on_boot_path)
        .class_path([&*CLASSES])
        .args(["Steps", "mark"])
        .run()
        .assert_printed(&["A on zinit-replay", "marked: true"]);

    let in_plugin = format!("loader new api {}/", API.display());
    jdk.java(&scratch)
        .agent(AT_MARK)
        .class_path([&*CLASSES])
        .args(["Steps", &in_plugin, "loader mark api"])
        .run()
        .assert_printed(&["A on zinit-replay", "marked: true"]);
}
