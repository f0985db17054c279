//! Record, replay what was written, and record again.

use zinit_tests::{Finished, Jdk, Scratch, jdks, newest_jdk, on_each_jvm, zinit};

use crate::steps::{AT_MARK, Outputs, steps, with_list};

const RECORD: &str = "loadstart=mark,window=all";

fn run(jdk: &Jdk, scratch: &Scratch, options: &str, traffic: &[&str]) -> Finished {
    let run = steps(jdk, scratch, options, &[&["mark"], traffic].concat()).run();
    run.assert_code(0);
    run
}

fn names_with(text: &str, prefix: &str) -> Vec<String> {
    text.lines().filter(|line| line.starts_with(prefix)).map(str::to_owned).collect()
}

on_each_jvm!(a_cycle_and_a_superclass_that_reads_its_subclass_keep_their_values);
fn a_cycle_and_a_superclass_that_reads_its_subclass_keep_their_values(jdk: &Jdk) {
    let plain = ["marked: true", "cycle: zebra aardvark aardvark null", "family: sub null"];
    let scratch = Scratch::new();
    run(jdk, &scratch, &format!("list=app.list,plan=app.plan,init=costly,{RECORD}"), &["cycles"])
        .assert_printed(&plain);
    for file in ["app.list", "app.plan"] {
        let options = format!("force={file},forceat=mark,profile=again.profile,{RECORD}");
        run(jdk, &scratch, &options, &["cycles"]).assert_printed(&plain);
        let late = zinit(&scratch).args(["detect", "again.profile"]).run();
        assert!(!late.stdout.contains("Cycles$"), "{jdk}, {file}: {late}");
    }

    // The fixture does depend on the order.
    scratch.write("app.list", "Cycles$Aardvark\nCycles$Base");
    run(jdk, &scratch, AT_MARK, &["cycles"]).assert_printed(&[
        "marked: true",
        "cycle: zebra null aardvark zebra",
        "family: sub sub",
    ]);
}

#[test]
fn replayed_entries_are_carried_into_the_file_they_came_from() {
    let scratch = with_list(&["Subject$B", "gone.Class", "Subject$A"]);
    let options = format!("{AT_MARK},list=app.list,{RECORD}");
    for _ in 0..2 {
        run(newest_jdk(), &scratch, &options, &["use Subject$A", "use Subject$C"]);
        let list = scratch.read("app.list");
        assert_eq!(names_with(&list, "Subject$"), ["Subject$B", "Subject$A", "Subject$C"]);
        assert!(!list.contains("gone.Class"), "{list}");
    }
}

#[test]
fn entries_are_carried_even_if_their_moment_never_comes() {
    let scratch = with_list(&["Subject$B"]);
    run(
        newest_jdk(),
        &scratch,
        &format!("force=app.list,forceat=listen,list=app.list,{RECORD}"),
        &["use Subject$C"],
    );
    assert_eq!(names_with(&scratch.read("app.list"), "Subject$"), ["Subject$B", "Subject$C"]);
}

#[test]
fn a_class_that_failed_and_what_pulled_it_in_leave_the_next_list() {
    let scratch = with_list(&[
        "Subject$HidesFailure",
        "Subject$NeedsConfiguration",
        "Subject$PullsInFailure",
        "Subject$A",
    ]);
    run(
        newest_jdk(),
        &scratch,
        &format!("{AT_MARK},list=app.list,profile=app.profile,{RECORD}"),
        &[],
    );
    assert_eq!(names_with(&scratch.read("app.list"), "Subject$"), ["Subject$A"]);
    let profile = scratch.read("app.profile");
    assert!(
        profile.contains("java.lang.IllegalStateException") && profile.contains("Subject.java:")
    );
    assert!(!profile.contains("configured") && !profile.contains("settings"), "a message is kept");
}

#[test]
fn a_list_from_another_jdk_works_with_true_counts() {
    let (oldest, newest) = (jdks()[0], newest_jdk());
    for (from, to) in [(oldest, newest), (newest, oldest)] {
        let scratch = Scratch::new();
        run(
            from,
            &scratch,
            &format!("list=app.list,{RECORD}"),
            &["socket accept selector 0", "use Subject$A"],
        );
        let list = scratch.read("app.list");
        let names: Vec<&str> = list.lines().collect();

        // Class.forName in a JVM of the same kind is the oracle for what exists.
        let probe = steps(to, &scratch, "profile=probe.profile", &["count-absent app.list"]).run();
        let absent: usize = probe.assert_code(0).printed()[0].parse().unwrap();
        assert_eq!(absent > 0, from.version != to.version, "{list}");

        let replayed = run(to, &scratch, AT_MARK, &[]);
        replayed.assert_printed(&["A on zinit-replay", "marked: true"]);
        let line = replayed.messages(" already done, ")[0].rsplit(": ").next().unwrap();
        let counts: Vec<usize> = line.split(' ').flat_map(str::parse).collect();
        let [initialized, 0, already_done, not_found, 0] = counts[..] else { panic!("{replayed}") };
        assert_eq!(
            (initialized + already_done, not_found),
            (names.len() - absent, absent),
            "{replayed}"
        );
    }
}
