//! Options, paths, and trouble in the surroundings.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;

use zinit_tests::{Jdk, Scratch, agent_flag, fixture, newest_jdk, on_each_jvm, wait_until};

use crate::support::{java, messages, read, start_load, step};

on_each_jvm!(a_bad_option_stops_the_jvm_with_one_line_that_names_it);
fn a_bad_option_stops_the_jvm_with_one_line_that_names_it(jdk: &Jdk) {
    for (options, named) in [
        ("lodstart=5s", "'lodstart'"),
        ("loadstart=5x", "'loadstart=5x'"),
        ("window", "'window='"),
        ("profile=%q", "'profile=%q'"),
        ("force=l", "'forceat'"),
    ] {
        let scratch = Scratch::new();
        let run = java(jdk, &scratch, options).arg("Leaver").run();
        run.assert_code(1).assert_stderr_has(named);
        assert_eq!((&*run.stdout, run.stderr.lines().count()), ("", 1), "{run}");
    }
}

#[test]
fn paths_expand_and_may_hold_commas() {
    let scratch = Scratch::new();
    let options = "profile=a,b %p %% %{STAGE}.profile,list=%h-%t.list,loadstart=0";
    let run = java(newest_jdk(), &scratch, options).env("STAGE", "prod").arg("Leaver").run();
    let profile = read(scratch.join(format!("a,b {} % prod.profile", run.assert_code(0).pid)));
    let prefix = format!("{}-2", profile.process.unwrap().host);
    let mut names = std::fs::read_dir(scratch.path())
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap());
    assert!(names.any(|name| name.starts_with(&prefix)
        && name.len() == prefix.len() + "026-01-31_23-59-59.list".len()));
}

#[test]
fn a_path_is_bytes() {
    let scratch = Scratch::new();
    let folder = scratch.join(OsStr::from_bytes(b"caf\xe9"));
    scratch.write(folder.join("in"), "Leaver$First\n");
    let flag = agent_flag("loadstart=0,forceat=0,strict=true,list=caf%xE9/l,");
    let flag = [flag.as_bytes(), b"profile=caf\xe9/p,force=caf\xe9/in"].concat();
    let java = newest_jdk().java(&scratch).arg(OsStr::from_bytes(&flag));
    let mut jvm = java.class_path([fixture("record")]).arg("Leaver").spawn();
    wait_until("load start", || {
        std::fs::read_to_string(folder.join("p")).is_ok_and(|text| text.contains("zinit.loadstart"))
    });
    jvm.wait_for_line("1 initialized");
    jvm.wait().assert_code(0);
    assert!(scratch.read(folder.join("l")).contains("Leaver$Second\n"));
}

#[test]
fn an_unwritable_output_is_one_warning_or_under_strict_a_refusal() {
    for outputs in ["profile=no/p,list=no/l", "list=.", "profile=%{ZINIT_UNSET}/p"] {
        let scratch = Scratch::new();
        let run =
            java(newest_jdk(), &scratch, &format!("{outputs},loadstart=0")).arg("Leaver").run();
        run.assert_code(0).assert_stdout_has("second");
        assert_eq!((messages(&run.stderr, "warning"), run.stderr.lines().count()), (1, 1), "{run}");

        let run =
            java(newest_jdk(), &scratch, &format!("{outputs},strict=true")).arg("Leaver").run();
        assert_eq!((&*run.assert_code(1).stdout, messages(&run.stderr, "error")), ("", 1), "{run}");
    }
}

#[test]
fn a_refusal_to_start_destroys_no_earlier_profile() {
    let scratch = Scratch::new();
    scratch.write("p", "earlier");
    java(newest_jdk(), &scratch, "profile=p,list=no/l,strict=true")
        .arg("Leaver")
        .run()
        .assert_code(1);
    assert_eq!(scratch.read("p"), "earlier");
}

#[test]
fn no_output_destroys_the_file_being_replayed() {
    for (outputs, content) in [("profile=./l", "Leaver$First\n"), ("list=l", "damaged\0list")] {
        let scratch = Scratch::new();
        scratch.write("l", content);
        let options = format!("{outputs},force=l,forceat=0,loadstart=1ms");
        java(newest_jdk(), &scratch, &options)
            .arg("Leaver")
            .run()
            .assert_code(0)
            .assert_stderr_has("is not overwritten");
        assert_eq!(scratch.read("l"), content);
    }
}

#[test]
fn a_full_disk_is_one_warning_and_the_last_good_list_stays() {
    let scratch = Scratch::new();
    scratch.write("l", "old.Class\n");
    // A limit on file size fails writes as a full disk does, and needs no privilege.
    let run = zinit_tests::Launch::new("sh", &scratch)
        .args(["-c", r#"ulimit -f 4 && exec "$@""#, "sh"])
        .arg(newest_jdk().bin("java"))
        .arg("-XX:-UsePerfData")
        .agent("profile=p,list=l,loadstart=0")
        .class_path([fixture("record")])
        .arg("Leaver")
        .run();
    run.assert_code(0).assert_stdout_has("second");
    assert_eq!(
        (messages(&run.stderr, "warning: cannot write"), run.stderr.lines().count()),
        (1, 1),
        "{run}"
    );
    assert_eq!(scratch.read("l"), "old.Class\n");
    assert_eq!(std::fs::read_dir(scratch.path()).unwrap().count(), 2);
}

#[test]
fn a_profile_on_a_full_device_does_not_cost_the_list() {
    let scratch = Scratch::new();
    let run =
        java(newest_jdk(), &scratch, "profile=/dev/full,list=l,loadstart=0").arg("Leaver").run();
    run.assert_code(0).assert_stderr_has("No space left on device");
    assert!(scratch.read("l").contains("Leaver$Second\n"));
}

#[test]
fn a_deleted_folder_is_one_warning() {
    let scratch = Scratch::new();
    scratch.write("out/l", "");
    let mut process =
        java(newest_jdk(), &scratch, "profile=out/p,list=out/l,loadstart=0").arg("Leaver").spawn();
    process.wait_for_line("started");
    std::fs::remove_dir_all(scratch.join("out")).unwrap();
    let run = process.wait();
    run.assert_code(0).assert_stdout_has("second");
    assert_eq!(
        (messages(&run.stderr, "warning: cannot write"), run.stderr.lines().count()),
        (1, 1),
        "{run}"
    );
}

#[test]
fn a_second_jvm_leaves_a_living_ones_files_alone() {
    for (outputs, shared) in [
        ("profile=p,list=l", &["p", "l"][..]),
        ("list=l", &["l"]),
        ("profile=p,window=1ms,until=window", &["p"]),
    ] {
        let scratch = Scratch::new();
        let launch = || {
            newest_jdk()
                .java(&scratch)
                .agent(&format!("{outputs},loadstart=0"))
                .class_path([fixture("record")])
                .arg("Leaver")
        };
        scratch.write("l", "Leaver\n");
        let mut first = launch().spawn();
        first.wait_for_line("started");
        if outputs.contains("until") {
            wait_until("the profile to be closed", || scratch.read("p").contains("zinit.end"));
        }

        let second = launch().run();
        second.assert_code(0).assert_stderr_has("another JVM is using");
        assert!(
            shared.iter().all(|name| !scratch.read(format!("{name}.{}", second.pid)).is_empty())
        );
        assert_eq!(scratch.read("l"), "Leaver\n");
        if shared.contains(&"p") {
            assert_eq!(read(scratch.join("p")).process.unwrap().pid, u64::from(first.pid()));
        }

        first.wait().assert_code(0);
        assert!(!launch().run().assert_code(0).stderr.contains("another JVM"));
    }
}

#[test]
fn the_list_is_there_when_the_window_closes_without_excluded_names() {
    let scratch = Scratch::new();
    let mut process = java(
        newest_jdk(),
        &scratch,
        "profile=p,list=l,loadstart=file:go,window=2s,exclude=*$Fir?t:java.*",
    )
    .arg("Leaver")
    .spawn();
    process.wait_for_line("started");
    start_load(&scratch);
    step(&mut process, "first");
    step(&mut process, "second");
    process.wait_for_line("[zinit] wrote");
    let list = scratch.read("l");
    assert!(
        list.contains("Leaver$Second\n") && !list.contains("First") && !list.contains("java."),
        "{list}"
    );
}
