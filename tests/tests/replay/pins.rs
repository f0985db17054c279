//! Decisions last, and no filter cuts an initializer cycle.

use zinit_tests::{Finished, Jdk, Scratch, newest_jdk, on_each_jvm, zinit};

use crate::steps::{AT_MARK, Outputs, steps, with_list};

const RECORD: &str = "loadstart=mark,window=all";
const PLAIN: [&str; 3] =
    ["marked: true", "cycle: zebra aardvark aardvark null", "family: sub null"];

fn cycles(jdk: &Jdk, scratch: &Scratch, options: &str) -> Finished {
    steps(jdk, scratch, options, &["mark", "cycles"]).run()
}

#[test]
fn a_skipped_class_is_not_even_loaded() {
    let scratch = with_list(&["Subject$A", "Subject$B pinned", "Subject$A skip # harmful"]);
    let run = steps(newest_jdk(), &scratch, &format!("{AT_MARK},strict=true"), &["mark"])
        .env("JAVA_TOOL_OPTIONS", "-Xlog:class+load:file=loads.txt")
        .run();
    run.assert_printed(&["B on zinit-replay", "marked: true"]).assert_counts(
        "1 initialized, 0 linked, 0 already done, 0 not found, 0 failed, 1 excluded",
    );
    let loads = scratch.read("loads.txt");
    assert!(loads.contains(" Subject$B ") && !loads.contains(" Subject$A "), "{loads}");
}

#[test]
fn pins_travel_through_a_recording_into_every_list_and_plan() {
    let pins = [
        "Cycles$Aardvark link pinned loader=app #in=Cycles$Zebra  # reads | too soon",
        "Subject$A skip loader=app  # when it was linked early, it broke",
    ];
    let scratch = with_list(&[
        "# Subject$A is dropped: when it was linked early, it broke",
        "Cycles$Aardvark link pinned loader=app # reads | too soon",
    ]);
    let outputs = "plan=own.plan,list=own.list,profile=app.profile,init=all";
    let options = format!("{AT_MARK},{outputs},{RECORD}");
    steps(newest_jdk(), &scratch, &options, &["mark", "cycles", "use Subject$A"])
        .run()
        .assert_code(0);
    scratch.write("twin.profile", scratch.read("app.profile"));
    let listed = |arguments: &str| {
        zinit(&scratch).args(arguments.split(' ')).run().assert_code(0).stdout.clone()
    };
    for plan in [
        scratch.read("own.plan"),
        listed("list app.profile --plan"),
        listed("list app.profile twin.profile --init all"),
    ] {
        for line in pins.into_iter().chain(["Cycles$Zebra link loader=app"]) {
            assert!(plan.lines().any(|it| it == line), "no {line} in\n{plan}");
        }
    }
    for list in [scratch.read("own.list"), listed("list app.profile twin.profile")] {
        let ours = list.lines().filter(|name| name.starts_with("Cycles$") || *name == "Subject$A");
        assert_eq!(ours.collect::<Vec<_>>(), ["Cycles$Sub", "Cycles$Base"]);
    }
}

#[test]
fn excluding_one_end_of_a_cycle_leaves_its_values_alone() {
    let (jdk, scratch) = (newest_jdk(), Scratch::new());
    let exclude = "exclude=*Zebra:*Sub";
    cycles(jdk, &scratch, &format!("plan=whole.plan,{RECORD}")).assert_printed(&PLAIN);
    cycles(jdk, &scratch, &format!("list=cut.list,{exclude},{RECORD}")).assert_printed(&PLAIN);
    assert!(!scratch.read("cut.list").contains("Cycles$"));
    let run = cycles(jdk, &scratch, &format!("force=whole.plan,forceat=mark,{exclude}"));
    run.assert_printed(&PLAIN).assert_stderr_has("4 excluded");

    scratch
        .write("app.list", scratch.read("whole.plan").replace("Zebra loader", "Zebra skip loader"));
    cycles(jdk, &scratch, AT_MARK).assert_printed(&PLAIN);
}

on_each_jvm!(in_a_list_what_uses_an_excluded_class_is_only_linked);
fn in_a_list_what_uses_an_excluded_class_is_only_linked(jdk: &Jdk) {
    // All use `Object`, which is initialized anyway.
    let scratch = with_list(&[
        "java.lang.Object",
        "Cycles$Zebra",
        "Cycles$Aardvark",
        "Cycles$Sub",
        "Cycles$Base",
        "Subject$A",
    ]);
    cycles(jdk, &scratch, &format!("{AT_MARK},exclude=*Zebra:*Sub:java.*"))
        .assert_printed(&[&["A on zinit-replay"], &PLAIN[..]].concat())
        .assert_counts(
            "1 initialized, 2 linked, 0 already done, 0 not found, 0 failed, 3 excluded",
        );
    // `Base` reaches `Zebra` only through `Cycles`.
    let scratch = with_list(&["Cycles$Base", "Cycles", "Cycles$Zebra"]);
    cycles(jdk, &scratch, &format!("{AT_MARK},exclude=*Zebra"))
        .assert_printed(&PLAIN)
        .assert_counts(
            "0 initialized, 2 linked, 0 already done, 0 not found, 0 failed, 1 excluded",
        );
}
