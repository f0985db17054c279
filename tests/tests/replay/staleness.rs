//! How a team learns that its plan no longer fits: from one warning, and from the counts that it can export.

use std::fs;

use zinit_tests::{Fixture, Scratch, maven, newest_jdk, repository};

use crate::steps::{API, AT_MARK, Outputs, install_plugins, steps, with_list};

#[test]
fn it_warns_once_if_much_of_the_file_was_not_found_and_never_for_a_little() {
    let present = [
        "Subject$A link",
        "Subject$B link",
        "Subject$C link",
        "Subject$Stuck link",
        "java.util.UUID link",
    ];
    for (absent, warnings) in [(&["gone.A"][..], 0), (&["gone.A", "gone.B"], 1)] {
        let scratch = with_list(&[&present[..], absent].concat());
        let run = steps(newest_jdk(), &scratch, AT_MARK, &["mark"]).run();
        assert_eq!(run.messages("app.list is stale: ").len(), warnings, "{run}");
    }
}

#[test]
fn entries_that_wait_count_against_the_file_only_if_their_loader_does_not_come() {
    let scratch = with_list(&["plugin.Late link loader=no.such.Loader"]);
    let mut jvm = steps(newest_jdk(), &scratch, AT_MARK, &["mark", "read"]).spawn();
    jvm.wait_for_line(
        "1 of its 1 entries for the application were not found, or still wait for their class loader",
    );
    assert_eq!(jvm.wait().messages("is stale").len(), 1);

    let scratch = with_list(&["plugin.Late link"]);
    install_plugins(&scratch, &["west"]);
    let order = [
        "forced",
        "mark",
        "forced",
        "loader new west west/",
        "use plugin.First west",
        "read",
        "forced",
    ];
    let mut jvm = steps(newest_jdk(), &scratch, AT_MARK, &order).spawn();
    jvm.wait_for_line("whose loader came later: 0 initialized, 1 linked");
    let run = jvm.wait();
    let printed = run.printed();
    let counts =
        printed.iter().filter(|line| line.contains("initialized=") || line.starts_with("took"));
    assert_eq!(
        Vec::from_iter(counts),
        [
            "UNFINISHED initialized=0 linked=0 alreadyDone=0 notFound=0 failed=0 waiting=0 excluded=0",
            "took time: false",
            "DONE initialized=0 linked=0 alreadyDone=0 notFound=1 failed=0 waiting=0 excluded=0",
            "took time: true",
            "DONE initialized=0 linked=1 alreadyDone=0 notFound=0 failed=0 waiting=0 excluded=0",
            "took time: true",
        ]
    );
    assert_eq!(run.messages("is stale"), [""; 0]);
}

#[test]
fn the_status_says_why_there_are_no_counts() {
    for (options, status) in
        [("profile=p", "NOT_ASKED "), ("force=absent,forceat=mark", "UNREADABLE ")]
    {
        steps(newest_jdk(), &Scratch::new(), options, &["forced"]).run().assert_stdout_has(status);
    }
}

#[test]
fn the_manuals_gauges_show_the_counts_in_micrometer() {
    let binder =
        fs::read_to_string(repository().join("tests/fixtures/gauges/ZinitMetrics.java")).unwrap();
    let manual = fs::read_to_string(repository().join("docs/api.md")).unwrap();
    assert!(
        manual.contains(&binder[binder.find("/**").unwrap()..]),
        "docs/api.md lacks the tested class"
    );

    let mut class_path = maven::with_dependencies(&["io.micrometer:micrometer-core:1.15.4"]);
    class_path.push(API.clone());
    class_path.push(Fixture::new("gauges").class_path(&class_path).compile());
    let scratch = with_list(&[
        "java.util.UUID",
        "java.util.Timer link",
        "java.util.Stack link",
        "java.gone.A",
    ]);
    let run = newest_jdk().java(&scratch).agent(AT_MARK).class_path(class_path).arg("Scrape").run();
    for line in ["initialized 1.0", "linked 2.0", "not_found 1.0", "unsealed 0.0", "timed: true"] {
        run.assert_stdout_has(line);
    }
}
