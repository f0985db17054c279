//! `zinit list` over many profiles.

use zinit_tests::{Scratch, unframed};

use crate::kept_files::gzip;
use crate::support::{Recorder, zinit};

/// A profile in which the classes with these one-letter names are late, in this order.
fn late(names: &str) -> String {
    let mut profile = Recorder::new(1000.0);
    for (name, step) in names.chars().zip(0..) {
        let start = 2000.0 + f64::from(step);
        profile.class(&name.to_string()).init(start, start + 0.5);
    }
    profile.finish()
}

fn fleet(profiles: impl IntoIterator<Item = String>) -> Scratch {
    let scratch = Scratch::new();
    for (number, profile) in profiles.into_iter().enumerate() {
        scratch.write(format!("fleet/{number:04}.profile"), profile);
    }
    scratch
}

#[track_caller]
fn listed(scratch: &Scratch, command: &str) -> String {
    unframed(&zinit(scratch, command).assert_code(0).stdout).replace('\n', "")
}

#[test]
fn min_share_keeps_what_is_late_in_that_share() {
    let scratch = fleet(["CBA", "CB", "CBD", "C"].map(late));
    for (share, expected) in [("100", "C"), ("75.1", "C"), ("75%", "CB"), ("26", "CB")] {
        assert_eq!(
            listed(&scratch, &format!("list fleet --min-share {share}")),
            expected,
            "{share}"
        );
    }
    assert_eq!(listed(&scratch, "list fleet --min-share 25").len(), 4);
    assert_eq!(listed(&scratch, "list fleet --exclude A:D"), "CB");
}

#[test]
fn each_jvm_is_judged_by_its_own_load_start() {
    let jvm = |load_start| {
        Recorder::new(load_start)
            .class("A")
            .init(3000.0, 3001.0)
            .class("B")
            .init(6000.0, 6001.0)
            .finish()
    };
    let scratch = fleet([jvm(1000.0), jvm(5000.0)]);
    assert_eq!(listed(&scratch, "list fleet --min-share 100"), "B");
    assert_eq!(listed(&scratch, "list fleet --min-share 100 --load-start 2"), "AB");
}

#[test]
fn an_order_that_agrees_with_every_profile_is_found() {
    for (profiles, expected) in [
        (&["ZA", "ZMA"][..], "ZMA"),
        (&["A", "B", "AB"], "AB"),
        (&["A", "B", "BA"], "BA"),
        (&["BA", "DC", "CB", "ED"], "EDCBA"),
    ] {
        assert_eq!(
            listed(&fleet(profiles.iter().map(|names| late(names))), "list fleet"),
            expected,
            "{profiles:?}"
        );
    }
}

#[test]
fn where_profiles_disagree_the_earlier_wins_and_what_they_share_holds() {
    assert_eq!(listed(&fleet(["XBAY", "XABY"].map(late)), "list fleet"), "XBAY");
    assert_eq!(listed(&fleet(["PQR", "OQRP"].map(late)), "list fleet"), "OPQR");
}

#[test]
fn profiles_that_disagree_everywhere_keep_the_first_ones_order() {
    // With a prime count, every stride is another order of the same names.
    let names: Vec<char> = ('A'..='Z').chain('a'..='z').chain(['0']).collect();
    let strided = |stride: usize| {
        (0..names.len()).map(|step| names[step * stride % names.len()]).collect::<String>()
    };
    let scratch = fleet((2..names.len()).map(|stride| late(&strided(stride))));
    assert_eq!(listed(&scratch, "list fleet"), strided(2));
}

#[test]
fn files_folders_and_gzip_mix_and_each_file_counts_once() {
    let scratch = fleet([late("AB")]);
    scratch.write("fleet/east/1.profile.gz", gzip(&late("AC")));
    scratch.write("fleet/zinit-1.list", "A\n");
    scratch.write("fleet/.DS_Store", "\0");
    scratch.write("extra", late("AC"));
    let run = zinit(&scratch, "list fleet extra ./fleet/0000.profile --min-share 60");
    assert_eq!((&*run.stdout, &*run.stderr), ("A\nC\n", "zinit: 2 classes from 3 of 3 profiles\n"));
}

#[test]
fn a_bad_file_is_named_and_counts_for_nothing() {
    let scratch = fleet([late("AB"), String::new(), late("AB"), Recorder::new(70_000.0).finish()]);
    scratch.write("fleet/cut.gz", &gzip(&late("XYZ"))[..60]);
    let run = zinit(&scratch, "list fleet gone --min-share 100");
    assert_eq!(run.assert_code(0).stdout, "A\nB\n");
    for words in [
        "0001.profile: the file is empty",
        "0003.profile: the profile stops",
        "skipped fleet/cut.gz",
        "skipped gone",
        "2 of 6",
    ] {
        run.assert_stderr_has(words);
    }
}

#[test]
fn with_no_usable_profile_there_is_no_list() {
    let scratch = fleet([String::new(), "notes\n".to_owned()]);
    zinit(&scratch, "list fleet -o out").assert_code(2).assert_stderr_has("none of the 2 files");
    assert!(!scratch.join("out").exists());
    std::fs::create_dir(scratch.join("empty")).unwrap();
    zinit(&scratch, "list empty").assert_code(2).assert_stderr_has("no profile in empty");
}

#[test]
fn a_plan_initializes_what_was_costly_in_any_jvm() {
    let costly = Recorder::new(1000.0).class("B").init(2000.0, 2005.0).finish();
    let run = zinit(&fleet([late("AB"), costly, late("AB")]), "list fleet --init costly");
    assert_eq!(unframed(&run.stdout), "A link loader=app\nB loader=app\n");
}

#[test]
fn a_class_that_failed_in_one_jvm_is_left_out_for_all() {
    let failing = Recorder::new(1000.0).class("B").init(2000.0, 2001.0).failed().finish();
    let run = zinit(&fleet([late("AB"), failing]), "list fleet");
    assert_eq!(run.assert_stderr_has("left out B").stdout, "A\n");
}

/// `Outer` pulls in `Inner`, and both are cheap.
fn nested() -> String {
    let mut profile = Recorder::new(1000.0);
    profile.class("Outer").init(2000.0, 2000.5).class("Inner").init(2000.1, 2000.2);
    profile.class("Other").init(3000.0, 3000.1).finish()
}

/// `Outer` is of start-up, and `Inner` is late and costly.
fn inner_alone() -> String {
    let mut profile = Recorder::new(1000.0);
    profile.class("Outer").init(500.0, 500.5).class("Inner").init(2000.0, 2005.0);
    profile.class("Other").init(3000.0, 3000.1).finish()
}

#[test]
fn a_filter_takes_the_family_that_any_jvm_saw() {
    let scratch = fleet([inner_alone(), nested(), inner_alone()]);
    assert_eq!(listed(&scratch, "list fleet"), "OuterInnerOther");
    assert_eq!(listed(&scratch, "list fleet --exclude Outer"), "Other");
    assert_eq!(listed(&scratch, "list fleet --exclude Inner --plan"), "Other link loader=app");
    let run = zinit(&scratch, "list fleet --min-share 50");
    assert_eq!(run.assert_stderr_has("left out 1 more").stdout, "Other\n");

    let failing = Recorder::new(1000.0).class("Outer").init(2000.0, 2001.0).failed().finish();
    assert_eq!(listed(&fleet([nested(), failing]), "list fleet"), "Other");
}

#[test]
fn a_class_that_is_costly_in_one_jvm_is_entered_through_its_outer_class_of_another() {
    assert_eq!(
        unframed(&zinit(&fleet([inner_alone(), nested()]), "list fleet --init costly").stdout),
        "Outer loader=app\nInner loader=app #in=Outer\nOther link loader=app\n"
    );
}

#[test]
fn a_pin_in_one_jvm_holds_for_the_fleet_at_any_share() {
    let mut pinned = Recorder::new(1000.0);
    pinned.line("zinit.entry 0 Inner link pinned loader=app # zone\nzinit.entry 1 Rare skip");
    let scratch = fleet([nested(), nested(), pinned.finish(), nested()]);
    assert_eq!(listed(&scratch, "list fleet --min-share 50"), "Other");
    let plan = unframed(&zinit(&scratch, "list fleet --min-share 50 --init all").stdout);
    let mut lines: Vec<_> = plan.lines().collect();
    lines.sort_unstable();
    assert_eq!(
        lines,
        [
            "Inner link pinned loader=app #in=Outer  # zone",
            "Other loader=app",
            "Outer link loader=app",
            "Rare skip"
        ]
    );
}
