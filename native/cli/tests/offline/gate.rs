//! `detect` and `diff`.

use zinit_tests::{Finished, Scratch};

use crate::support::{Recorder, on, zinit};

fn late_lines(run: &Finished) -> Vec<&str> {
    run.stdout.lines().filter(|line| line.starts_with("  - ")).collect()
}

#[test]
fn late_is_after_load_start_and_up_to_the_windows_end() {
    let mut profile = Recorder::new(1000.0);
    for (name, start) in [
        ("OnLoadStart", 1000.0),
        ("JustAfter", 1000.000001),
        ("OnTheEnd", 11000.0),
        ("JustPast", 11000.000001),
    ] {
        profile.class(name).init(start, start);
    }
    let profile = profile.finish();

    let run = on(&profile, "detect p");
    run.assert_code(1).assert_stdout_has("\nRESULT: ANALYSIS NEEDED\n");
    assert_eq!(late_lines(&run), ["  - JustAfter (+1000ms)", "  - OnTheEnd (+11000ms)"]);
    let counts: Vec<&str> =
        run.stdout.lines().filter_map(|line| Some(line.split_once("events:")?.1.trim())).collect();
    assert_eq!(counts, ["4", "2"]);

    assert_eq!(late_lines(&on(&profile, "detect p 11 all")), ["  - JustPast (+11000ms)"]);
    on(&profile, "detect p 12").assert_code(0).assert_stdout_has("\nRESULT: CLEAN\n");
}

#[test]
fn a_zing_profile_is_judged_by_30_and_10_seconds_and_an_unnamed_class_still_counts() {
    let profile = "ZingProfile 64\n5 | VmStart\nClass 1 x a.B more fields\n\
                   30000000005 | ClassInit 1 1 0 9\n40000000005 | ClassInit 2 1 0 9\n";
    assert_eq!(late_lines(&on(profile, "detect p")), ["  - unknown(id=2) (+40000ms)"]);
    assert_eq!(on(profile, "list p --load-start 29 --window all").assert_code(0).stdout, "a.B\n");
}

#[test]
fn what_was_not_observed_is_never_clean_without_a_word() {
    let profile = Recorder::new(1000.0).finish();
    on(&profile, "detect p 60").assert_code(2).assert_stderr_has("before load start");
    on(&profile, "detect p 55").assert_code(0).assert_stdout_has("stops inside the window, at 60s");
    let never_came = profile.replace("zinit.loadstart", "#").replace("watch 1s", "watch listen");
    on(never_came, "detect p").assert_code(2).assert_stderr_has("(listen) never came");
}

#[test]
fn a_bound_across_a_boundary_is_flagged_on_either_side() {
    let mut profile = Recorder::new(1000.0);
    profile
        .class("Across")
        .swept(900.0, 1100.0)
        .class("After")
        .swept(1000.0, 1100.0)
        .class("Past")
        .swept(10900.0, 11100.0);
    let run = on(profile.finish(), "detect p");
    let flagged: Vec<&str> = run
        .stdout
        .lines()
        .filter_map(|line| line.strip_prefix("UNCERTAIN: ")?.split(' ').next())
        .collect();
    assert_eq!(flagged, ["Across", "Past"]);
}

fn diff(late_before: &[&str], after: &mut Recorder) -> Finished {
    let mut before = Recorder::new(1000.0);
    late_before.iter().for_each(|name| _ = before.class(name).init(2000.0, 2000.0));
    let scratch = Scratch::new();
    scratch.write("before", before.finish());
    scratch.write("after", after.finish());
    zinit(&scratch, "diff before after")
}

#[test]
fn forced_linked_and_unlistable_classes_are_a_fix() {
    let mut after = Recorder::new(1000.0);
    after.line("zinit.entry 1 Linked link\nzinit.outcome 1 500 linked -");
    after
        .class("Forced")
        .init(500.0, 501.0)
        .class("Linked")
        .init(2000.0, 2001.0)
        .class("A$$Lambda/0x2")
        .init(3000.0, 3000.0);
    let run = diff(&["Forced", "Linked", "Gone", "A$$Lambda/0x1"], &mut after);
    run.assert_code(0)
        .assert_stdout_has(
            "Fixed: 2\n  - Forced (+2000ms)\n  - Gone (+2000ms): not used in the second run\n",
        )
        .assert_stdout_has(
            "Linked as planned: 1\n  - Linked (+2000ms)\nStill late: 0\nNewly late: 0\n",
        );
    assert!(run.stdout.ends_with("\nRESULT: FIXED\n"));
}

#[test]
fn a_class_that_is_still_late_newly_late_or_now_broken_is_no_fix() {
    let mut after = Recorder::new(1000.0);
    after.line("zinit.entry 1 TooLate link\nzinit.outcome 1 1500000000 linked -\nzinit.entry 2 Missing\nzinit.outcome 2 5 not-found -");
    after.class("Broken").init(500.0, 501.0).failed();
    after
        .class("TooLate")
        .init(2000.0, 2000.0)
        .class("Missing")
        .init(3000.0, 3000.0)
        .class("New")
        .init(4000.0, 4000.0);
    let run = diff(&["Broken", "TooLate", "Missing"], &mut after);
    run.assert_code(1).assert_stdout_has(concat!(
        "Still late: 3\n  - Broken (+2000ms): its initializer now fails\n  - TooLate (+2000ms): replayed after load start\n",
        "  - Missing (+3000ms): replay did not find it\nNewly late: 1\n  - New (+4000ms)\n\nRESULT: NOT FIXED\n",
    ));
}
