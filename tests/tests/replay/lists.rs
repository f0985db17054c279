//! What replay makes of the lines of a list or plan.

use std::fmt::Write;
use std::fs::{self, File};

use zinit_tests::{Jdk, Scratch, TIMEOUT, newest_jdk, on_each_jdk, on_each_jvm};

use crate::steps::{AT_MARK, CLASSES, Outputs, steps, steps_from, with_list};

on_each_jvm!(entries_are_replayed_in_file_order_and_each_is_counted_once);
fn entries_are_replayed_in_file_order_and_each_is_counted_once(jdk: &Jdk) {
    let scratch = with_list(&[
        "Subject$C",
        "Subject$Größe",
        "Subject$B link",
        "no.such.Class",
        "java.lang.String",
        "Subject$A",
    ]);
    steps(jdk, &scratch, AT_MARK, &["mark", "use Subject$A", "use Subject$B"])
        .run()
        .assert_printed(&[
            "C on zinit-replay",
            "Size on zinit-replay",
            "A on zinit-replay",
            "marked: true",
            "B on main",
        ])
        .assert_counts("3 initialized, 1 linked, 1 already done, 1 not found, 0 failed");
}

#[test]
fn a_link_entry_is_verified_by_the_jvm_ahead_of_the_mark() {
    let scratch = with_list(&["Subject$B link"]);
    let java = newest_jdk().java(&scratch).agent(AT_MARK).arg("-Xlog:class+init");
    let run = steps_from(&CLASSES, java, &["mark"]).run();
    let (before_mark, _) = run.stdout.split_once("marked: true").unwrap();
    assert!(before_mark.contains("End class verification for: Subject$B"), "{run}");
    assert!(!run.stdout.contains("Initializing 'Subject$B'"), "{run}");
}

#[test]
fn forcemode_link_runs_no_initializer() {
    let scratch = with_list(&["Subject$A", "Subject$NeedsConfiguration"]);
    steps(newest_jdk(), &scratch, &format!("{AT_MARK},forcemode=link"), &["mark"])
        .run()
        .assert_printed(&["marked: true"])
        .assert_counts("0 initialized, 2 linked, 0 already done, 0 not found, 0 failed");
}

#[test]
fn excluded_names_are_left_alone() {
    let scratch = with_list(&["Subject$A", "Subject$B", "Subject$C"]);
    steps(newest_jdk(), &scratch, &format!("{AT_MARK},exclude=*$A:Subject$C"), &["mark"])
        .run()
        .assert_printed(&["B on zinit-replay", "marked: true"])
        .assert_counts(
            "1 initialized, 0 linked, 0 already done, 0 not found, 0 failed, 2 excluded",
        );
}

on_each_jvm!(an_absent_optional_type_is_no_failure);
fn an_absent_optional_type_is_no_failure(jdk: &Jdk) {
    let scratch = with_list(&["Subject$HasOptionalField link", "Subject$NeedsOptional"]);
    for file in fs::read_dir(&*CLASSES).unwrap().map(Result::unwrap) {
        scratch
            .write(scratch.join("classes").join(file.file_name()), fs::read(file.path()).unwrap());
    }
    fs::remove_file(scratch.join("classes/Subject$Optional.class")).unwrap();
    steps_from(&scratch.join("classes"), jdk.java(&scratch).agent(AT_MARK), &["mark"])
        .run()
        .assert_printed(&["marked: true"])
        .assert_counts("0 initialized, 1 linked, 0 already done, 1 not found, 0 failed");
}

#[test]
fn a_list_from_windows_or_typed_by_hand_gives_the_clean_result() {
    let utf16 = "\u{feff}Subject$A\r\nSubject$B\r\n".encode_utf16().flat_map(u16::to_le_bytes);
    for content in [
        "\u{feff}Subject$A\r\nSubject$B\r\n".as_bytes().to_vec(),
        utf16.collect(),
        b"# mine\n\n  Subject$A \t\nSubject$A\n Subject$B.class # slow".to_vec(),
    ] {
        let scratch = Scratch::new();
        scratch.write("app.list", content);
        steps(newest_jdk(), &scratch, AT_MARK, &["mark"])
            .run()
            .assert_printed(&["A on zinit-replay", "B on zinit-replay", "marked: true"])
            .assert_counts("2 initialized, 0 linked, 0 already done, 0 not found, 0 failed");
    }
}

#[test]
fn a_line_that_is_no_entry_is_named_and_the_rest_is_replayed() {
    let scratch = with_list(&["Subject$A", "Classes to preload", "Subject$B"]);
    steps(newest_jdk(), &scratch, AT_MARK, &["mark"])
        .run()
        .assert_stderr_has("app.list: skipped line 2: expected one class name")
        .assert_counts("2 initialized, 0 linked, 0 already done, 0 not found, 0 failed");
}

#[test]
fn a_list_in_which_nothing_works_is_a_warning() {
    let scratch = with_list(&["wrong.A", "wrong.B"]);
    steps(newest_jdk(), &scratch, AT_MARK, &["mark"])
        .run()
        .assert_counts("0 initialized, 0 linked, 0 already done, 2 not found, 0 failed")
        .assert_stderr_has(
            "app.list is stale: 2 of its 2 entries for the application were not found",
        );
    steps(newest_jdk(), &with_list(&[]), AT_MARK, &["mark"])
        .run()
        .assert_stderr_has("app.list names no class");
}

#[test]
fn a_list_of_100_000_lines_is_fine() {
    let mut list = String::new();
    (1..100_000).for_each(|number| writeln!(list, "absent.Class{number}").unwrap());
    let scratch = with_list(&[&list, "Subject$A"]);
    steps(newest_jdk(), &scratch, &format!("{AT_MARK},forcetimeout=10m"), &["mark"])
        .timeout(3 * TIMEOUT)
        .run()
        .assert_printed(&["A on zinit-replay", "marked: true"])
        .assert_counts("1 initialized, 0 linked, 0 already done, 99999 not found, 0 failed");
}

#[test]
fn a_file_that_cannot_be_replayed_is_one_warning_or_with_strict_a_stop() {
    let scratch = Scratch::new();
    File::create(scratch.join("huge.list")).unwrap().set_len(65 << 20).unwrap();
    scratch.write("binary.list", b"\xca\xfe\xba\xbe\0\0");
    for (file, cause) in [
        ("missing.list", "No such file"),
        ("huge.list", "larger than the limit of 64 MiB"),
        ("binary.list", "binary file"),
    ] {
        let options = format!("force={file},forceat=mark");
        let run = steps(newest_jdk(), &scratch, &options, &["mark"]).run();
        run.assert_printed(&["marked: true"]).assert_stderr_has(file).assert_stderr_has(cause);
        assert_eq!(run.stderr.lines().count(), 1, "{run}");

        let strict =
            steps(newest_jdk(), &scratch, &format!("{options},strict=true"), &["mark"]).run();
        strict.assert_code(1).assert_stderr_has(cause);
        assert!(!strict.stdout.contains("marked"), "{strict}");
    }
}

#[test]
fn a_file_with_no_readable_line_stops_a_strict_jvm() {
    let scratch = with_list(&["Classes to preload", "none so far"]);
    let run = steps(newest_jdk(), &scratch, &format!("{AT_MARK},strict=true"), &["mark"]).run();
    run.assert_code(1).assert_stderr_has("no line of it can be read; line 1");
}

on_each_jdk!(the_jvms_own_class_list_and_load_log_are_only_linked);
fn the_jvms_own_class_list_and_load_log_are_only_linked(jdk: &Jdk) {
    // The formats changed after JDK 8, and CDS lists keep gaining directives.
    let scratch = Scratch::new();
    let java = jdk.java(&scratch).args(["-verbose:class", "-XX:DumpLoadedClassList=cds.list"]);
    let logged = steps_from(&CLASSES, java, &["use Subject$A", "cycles"]).run();
    scratch.write("loads.txt", &logged.assert_code(0).stdout);
    for file in ["loads.txt", "cds.list"] {
        let options = format!("force={file},forceat=mark,strict=true,log=debug");
        let run = steps(jdk, &scratch, &options, &["mark"]).run();
        run.assert_printed(&["marked: true"]).assert_stderr_has(" 0 not found, 0 failed");
        run.assert_stderr_has(": 0 initialized, ").assert_stderr_has("are only linked");
        assert_eq!(run.messages("warning"), [""; 0], "{jdk}, {file}");
    }
    let ours =
        logged.stdout.lines().filter(|line| line.contains("Subject$A") || line.contains(" on "));
    scratch.write("app.list", ours.collect::<Vec<_>>().join("\n"));
    steps(jdk, &scratch, AT_MARK, &["mark"])
        .run()
        .assert_printed(&["marked: true"])
        .assert_counts("0 initialized, 1 linked, 0 already done, 0 not found, 0 failed")
        .assert_stderr_has("app.list is a class-load log");
}
