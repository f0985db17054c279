//! Finding an entry's class loader and its context loader in the next run.

use std::fs;

use zinit_tests::{Jdk, Scratch, newest_jdk, on_each_jdk, on_each_jvm};

use crate::steps::{AT_MARK, CLASSES, Outputs, install_plugins, steps, steps_from, with_list};

const TWINS: [&str; 4] = [
    "loader new east one/east/",
    "loader new west one/west/",
    "use plugin.First east",
    "use plugin.First west",
];
const LATE_IN_EAST: &str = "Late in east with east on zinit-replay";
const LATE_IN_WEST: &str = "Late in west with west on zinit-replay";
/// An entry for any loader of the fixture's.
const DESCRIBED: &str = "plugin.Late loader=Loaders$Plugin";

/// A folder whose `app.list` is the plan for what `traffic` did to the twins.
fn recorded(jdk: &Jdk, traffic: &[&str]) -> Scratch {
    let scratch = Scratch::new();
    install_plugins(&scratch, &["one/east", "one/west"]);
    let options = "plan=app.list,init=all,loadstart=mark,window=all,exclude=java.*:jdk.*:sun.*";
    steps(jdk, &scratch, options, &[&TWINS[..], &["mark"], traffic].concat()).run().assert_code(0);
    scratch
}

fn west_only(jdk: &Jdk) -> Scratch {
    recorded(jdk, &["loader context west", "use plugin.Late west"])
}

on_each_jvm!(a_plan_tells_twins_apart);
fn a_plan_tells_twins_apart(jdk: &Jdk) {
    steps(jdk, &west_only(jdk), AT_MARK, &[&TWINS[..], &["mark"]].concat())
        .run()
        .assert_printed(&[LATE_IN_WEST, "marked: true"]);
}

#[test]
fn twins_are_told_apart_after_their_folders_have_moved() {
    let scratch = west_only(newest_jdk());
    fs::rename(scratch.join("one"), scratch.join("two")).unwrap();
    let moved = TWINS.map(|step| step.replace("one/", "two/"));
    let moved: Vec<&str> = moved.iter().map(String::as_str).chain(["mark"]).collect();
    steps(newest_jdk(), &scratch, AT_MARK, &moved)
        .run()
        .assert_printed(&[LATE_IN_WEST, "marked: true"]);
}

#[test]
fn a_home_with_nothing_in_common_means_every_loader_of_that_class() {
    let scratch = west_only(newest_jdk());
    install_plugins(&scratch, &["tmp123"]);
    steps(
        newest_jdk(),
        &scratch,
        AT_MARK,
        &["loader new west tmp123/", "use plugin.First west", "mark"],
    )
    .run()
    .assert_printed(&[LATE_IN_WEST, "marked: true"]);
}

on_each_jvm!(a_bare_name_is_found_in_every_loader_that_has_it);
fn a_bare_name_is_found_in_every_loader_that_has_it(jdk: &Jdk) {
    let scratch = with_list(&["plugin.Late"]);
    install_plugins(&scratch, &["one/east", "one/west"]);
    let run = steps(jdk, &scratch, AT_MARK, &[&TWINS[..], &["mark"]].concat()).run();
    run.assert_counts("1 initialized, 0 linked, 0 already done, 0 not found, 0 failed");
    let mut lines = run.printed();
    lines.sort_unstable();
    assert_eq!(lines, [LATE_IN_EAST, LATE_IN_WEST, "marked: true"], "{run}");
}

on_each_jvm!(a_loader_is_found_once_it_has_been_asked_for_any_class);
fn a_loader_is_found_once_it_has_been_asked_for_any_class(jdk: &Jdk) {
    let scratch = west_only(jdk);
    steps(jdk, &scratch, AT_MARK, &[TWINS[0], TWINS[1], "loader ask west", "mark"])
        .run()
        .assert_printed(&[LATE_IN_WEST, "marked: true"]);
    scratch.write("app.list", "plugin.Late");
    steps(jdk, &scratch, AT_MARK, &[TWINS[1], "loader ask west", "mark"])
        .run()
        .assert_printed(&[LATE_IN_WEST, "marked: true"]);
}

#[test]
fn an_unused_loader_is_found_through_the_context_loader_that_imports_from_it() {
    let (jdk, scratch) = (newest_jdk(), Scratch::new());
    install_plugins(&scratch, &["one/east", "one/west"]);
    let start =
        [TWINS[0], TWINS[1], TWINS[2], "loader import east west", "loader context east", "mark"];
    let options = "plan=app.list,init=all,loadstart=mark,window=all,exclude=java.*:jdk.*:sun.*";
    steps(jdk, &scratch, options, &[&start[..], &["use plugin.Late east"]].concat())
        .run()
        .assert_code(0);
    let run = steps(jdk, &scratch, AT_MARK, &start).run();
    run.assert_printed(&["Late in west with east on zinit-replay", "marked: true"]);
}

on_each_jvm!(an_entry_waits_for_its_loader_and_does_not_take_the_twin);
fn an_entry_waits_for_its_loader_and_does_not_take_the_twin(jdk: &Jdk) {
    let both = [
        "loader context east",
        "use plugin.Late east",
        "loader context west",
        "use plugin.Late west",
    ];
    let scratch = recorded(jdk, &both);
    let order = [TWINS[0], TWINS[2], "mark", TWINS[1], TWINS[3], "read"];
    let mut jvm = steps(jdk, &scratch, AT_MARK, &order).spawn();
    jvm.wait_for_line("whose loader came later: 1 initialized");
    let run = jvm.wait();
    run.assert_printed(&[LATE_IN_EAST, "marked: true", LATE_IN_WEST]);
    run.assert_stderr_has("0 failed, 1 waiting for a loader");
}

#[test]
fn a_bare_name_is_taken_up_by_a_loader_that_comes_later() {
    let scratch = with_list(&["plugin.Late"]);
    install_plugins(&scratch, &["one/west"]);
    let mut jvm =
        steps(newest_jdk(), &scratch, AT_MARK, &["mark", TWINS[1], TWINS[3], "read"]).spawn();
    jvm.wait_for_line("whose loader came later: 1 initialized");
    jvm.wait().assert_printed(&["marked: true", LATE_IN_WEST]);
}

on_each_jvm!(the_recorded_context_loader_is_set_for_its_class_alone);
fn the_recorded_context_loader_is_set_for_its_class_alone(jdk: &Jdk) {
    let traffic = [
        "loader context west",
        "use Subject$ShowsContext",
        "loader context app",
        "use plugin.Late east",
    ];
    steps(jdk, &recorded(jdk, &traffic), AT_MARK, &[&TWINS[..], &["mark"]].concat())
        .run()
        .assert_printed(&[
            "ShowsContext with west on zinit-replay",
            "Late in east with app on zinit-replay",
            "marked: true",
        ]);
}

#[test]
fn a_class_is_not_initialized_before_its_context_loader_exists() {
    let scratch = recorded(newest_jdk(), &["loader context west", "use Subject$ShowsContext"]);
    let mut jvm =
        steps(newest_jdk(), &scratch, AT_MARK, &["mark", TWINS[1], TWINS[3], "read"]).spawn();
    jvm.wait_for_line("whose loader came later");
    jvm.wait().assert_printed(&["marked: true", "ShowsContext with west on zinit-replay"]);
}

#[test]
fn a_stopped_loader_is_a_count() {
    let scratch = west_only(newest_jdk());
    let run = steps(
        newest_jdk(),
        &scratch,
        AT_MARK,
        &[&TWINS[..], &["loader close west", "mark"]].concat(),
    )
    .run();
    run.assert_printed(&["marked: true"]).assert_stderr_has("1 not found, 0 failed");
}

on_each_jvm!(replay_keeps_no_loader_alive);
fn replay_keeps_no_loader_alive(jdk: &Jdk) {
    // The absent name keeps replay waiting for more loaders, and Stuck keeps its thread busy.
    let scratch = with_list(&["plugin.Late", "absent.Class", "Subject$Stuck"]);
    install_plugins(&scratch, &["one/west"]);
    let order = [TWINS[1], TWINS[3], "say loaded", "read", "loader drop west"];
    let mut jvm = steps(jdk, &scratch, "force=app.list,forceat=file:go", &order).spawn();
    jvm.wait_for_line("loaded");
    scratch.write("go", "");
    jvm.wait_for_line("Stuck on zinit-replay");
    jvm.wait().assert_printed(&[
        "loaded",
        LATE_IN_WEST,
        "Stuck on zinit-replay",
        "west is collected",
    ]);
    fs::remove_file(scratch.join("go")).unwrap();
}

on_each_jvm!(a_loader_whose_constructor_never_ran_does_no_harm);
fn a_loader_whose_constructor_never_ran_does_no_harm(jdk: &Jdk) {
    let scratch = with_list(&["plugin.Late", DESCRIBED]);
    steps(jdk, &scratch, AT_MARK, &["loader unconstructed mock", "mark"])
        .run()
        .assert_printed(&["marked: true"]);
}

#[test]
fn a_thread_s_context_loader_is_found_unused() {
    let scratch = with_list(&["plugin.Late"]);
    install_plugins(&scratch, &["one/west"]);
    steps(newest_jdk(), &scratch, AT_MARK, &[TWINS[1], "loader context west", "mark"])
        .run()
        .assert_printed(&[LATE_IN_WEST, "marked: true"]);
}

on_each_jdk!(a_loader_is_found_that_was_only_a_context_loader_for_a_while);
fn a_loader_is_found_that_was_only_a_context_loader_for_a_while(jdk: &Jdk) {
    let scratch = with_list(&["plugin.Late"]);
    install_plugins(&scratch, &["one/west"]);
    let order = [TWINS[1], "loader context west", "use Subject$A", "loader context app", "mark"];
    steps(jdk, &scratch, AT_MARK, &order).run().assert_printed(&[
        "A on main",
        LATE_IN_WEST,
        "marked: true",
    ]);
}

on_each_jvm!(a_loader_that_passes_names_to_the_context_loader_is_not_made_its_own);
fn a_loader_that_passes_names_to_the_context_loader_is_not_made_its_own(jdk: &Jdk) {
    for (line, counts) in [
        ("absent.Class", "1 not found, 0 failed"),
        ("absent.Class loader=Loaders$Plugin", "0 not found, 0 failed, 1 waiting for a loader"),
    ] {
        let scratch = with_list(&[line]);
        let order = ["loader new relay one/", "loader ask relay", "mark"];
        steps(jdk, &scratch, AT_MARK, &order)
            .run()
            .assert_printed(&["relay passes absent.Class to app", "marked: true"])
            .assert_counts(&format!("0 initialized, 0 linked, 0 already done, {counts}"));
    }
}

#[test]
fn a_loader_that_has_been_a_context_loader_is_asked_as_one() {
    let scratch = with_list(&["absent.Class"]);
    let order = ["loader new host one/", "loader context host", "use Subject$A"];
    for last in ["loader context host", "loader context app"] {
        steps(newest_jdk(), &scratch, AT_MARK, &[&order[..], &[last, "mark"]].concat())
            .run()
            .assert_printed(&[
                "A on main",
                "host is asked for absent.Class with host",
                "marked: true",
            ]);
    }
}

#[test]
fn a_loader_that_comes_later_as_a_context_loader_is_asked_as_one() {
    let scratch = with_list(&["absent.Class", "plugin.Late"]);
    install_plugins(&scratch, &["one/west"]);
    let order = [
        "mark",
        "loader new host one/west/",
        "loader context host",
        "use plugin.First host",
        "loader context app",
        "read",
    ];
    let mut jvm = steps(newest_jdk(), &scratch, AT_MARK, &order).spawn();
    jvm.wait_for_line("whose loader came later: 1 initialized");
    jvm.wait().assert_stdout_has("host is asked for absent.Class with host");
}

on_each_jvm!(loaders_that_were_used_before_the_agent_watched_are_found);
fn loaders_that_were_used_before_the_agent_watched_are_found(jdk: &Jdk) {
    let scratch = with_list(&["plugin.Late"]);
    install_plugins(&scratch, &["one/east", "one/west"]);
    let order = [TWINS[0], TWINS[1], TWINS[2], "loader ask west", "replay app.list"];
    let run = steps(jdk, &scratch, "profile=app.profile", &order).run();
    run.assert_code(0).assert_stdout_has(LATE_IN_EAST);
    // JDK 8 has no modules, which are what shows a loader that has only been asked.
    assert_eq!(run.stdout.contains(LATE_IN_WEST), jdk.version > 8, "{run}");
}

on_each_jvm!(no_loader_is_called_that_is_half_built_closed_or_garbage);
fn no_loader_is_called_that_is_half_built_closed_or_garbage(jdk: &Jdk) {
    let order = [
        "loader half-built shy-1 one/",
        "loader garbage shy-2 one/",
        "loader new shy-3 one/",
        "loader close shy-3",
        "mark",
    ];
    let scratch = with_list(&["absent.Class", DESCRIBED]);
    steps(jdk, &scratch, AT_MARK, &order).run().assert_printed(&["marked: true"]);
}

on_each_jvm!(a_stopped_loader_is_left_alone_and_its_successor_is_primed);
fn a_stopped_loader_is_left_alone_and_its_successor_is_primed(jdk: &Jdk) {
    let scratch = with_list(&["plugin.Late", DESCRIBED]);
    install_plugins(&scratch, &["one/west"]);
    for way in ["close", "dispose", "stop"] {
        let stop = format!("loader {way} shy");
        let old = ["loader new shy one/west/", "use plugin.First shy", &stop];
        steps(jdk, &scratch, AT_MARK, &[&old[..], &[TWINS[1], TWINS[3], "mark"]].concat())
            .run()
            .assert_printed(&[
                "shy is asked for plugin.First on main",
                LATE_IN_WEST,
                "marked: true",
            ]);
    }
}

on_each_jvm!(a_plan_finds_its_classes_under_another_system_loader);
fn a_plan_finds_its_classes_under_another_system_loader(jdk: &Jdk) {
    let traffic = ["use plugin.Late system", "loader context app", "use Subject$ShowsContext"];
    let scratch = Scratch::new();
    install_plugins(&scratch, &["system"]);
    let run = |options: &str, order: &[&str]| {
        let java = jdk.java(&scratch).arg("-Djava.system.class.loader=SystemLoader");
        steps_from(&CLASSES, java.arg("-Xshare:off").agent(options), order).run()
    };
    let options = "plan=app.list,init=all,loadstart=mark,window=all,exclude=java.*:jdk.*:sun.*";
    run(options, &[&["use plugin.First system", "mark"], &traffic[..]].concat()).assert_code(0);
    // The plugin calls whichever loader is the system's "app".
    run(AT_MARK, &["mark"]).assert_printed(&[
        "Late in system with app on zinit-replay",
        "ShowsContext with app on zinit-replay",
        "marked: true",
    ]);
}
