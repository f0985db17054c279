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

#[test]
fn a_window_that_was_cut_passes_no_gate() {
    let start = "zinit.observed 2000000000";
    for (ending, reason) in [
        ("zinit.end 3000000000 maxsize", "at 3s: it reached maxsize"),
        ("", "at 2s: the JVM is still running, or was killed"),
        ("zinit.lost 2500000000 9\nzinit.end 60000000000 exit", "lost to a full queue"),
    ] {
        let whole = Recorder::new(1000.0).class("Early").init(5.0, 6.0).line(start).finish();
        let cut = whole.replace("zinit.end 60000000000 exit", ending);
        let scratch = Scratch::new();
        scratch.write("whole", &whole);
        scratch.write("cut", &cut);
        for command in ["detect cut", "diff whole cut", "diff cut whole"] {
            let run = zinit(&scratch, command);
            run.assert_code(2).assert_stderr_has(reason);
            assert_eq!((run.stderr.lines().count(), &*run.stdout), (1, ""), "{run}");
        }
        // What it did see holds: a window that closed before the cut, and a late class.
        zinit(&scratch, "detect cut 1 0.5").assert_code(0);
        zinit(&scratch, "detect cut 0 10").assert_code(1);
    }
    on(Recorder::new(1000.0).line("zinit.lost 900000000 9").finish(), "detect p").assert_code(0);
}

#[test]
fn shutdown_ends_the_recorded_window_and_not_one_from_the_command_line() {
    let mut profile = Recorder::new(1000.0);
    profile.line("zinit.shutdown 3000000000").class("Hook").init(3000.1, 3001.0);
    let profile = profile.finish();
    on(&profile, "detect p").assert_code(0).assert_stdout_has("at 3s: the JVM began to shut down");
    on(profile.replace("1s 10000000000", "1s all"), "detect p").assert_code(0);
    assert_eq!(on(&profile, "list p").assert_code(0).stdout, "");
    assert_eq!(late_lines(&on(&profile, "detect p 1 10")), ["  - Hook (+3000ms)"]);
    on(&profile, "detect p 3")
        .assert_code(2)
        .assert_stderr_has("shut down at 3s, before load start");
}

fn diff(late_before: &[&str], after: &mut Recorder) -> Finished {
    diff_with("", late_before, after)
}

/// Each class that is late in the first run takes 10 ms.
fn diff_with(flags: &str, late_before: &[&str], after: &mut Recorder) -> Finished {
    let mut before = Recorder::new(1000.0);
    for (name, tid) in late_before.iter().zip(100..) {
        before.class(name).on_thread(tid).init(2000.0, 2010.0);
    }
    let scratch = Scratch::new();
    scratch.write("before", before.finish());
    scratch.write("after", after.finish());
    zinit(&scratch, format!("diff before after {flags}").trim())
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
        "Still late: 2\n  - TooLate (+2000ms): replayed after load start\n",
        "  - Missing (+3000ms): replay did not find it\nNewly late: 1\n  - New (+4000ms)\n",
        "Failed: 1\n  - Broken (+2000ms): its initializer now fails\n",
    ));
    assert!(run.stdout.ends_with("\nRESULT: NOT FIXED\n"));
}

#[test]
fn an_entry_that_threw_is_no_fix_whatever_the_load_and_the_budget() {
    let mut after = Recorder::new(1000.0);
    after.line("zinit.entry 1 OffThePath\nzinit.outcome 1 5 failed java.lang.Error");
    diff_with("--max-late 1h", &["Unused"], &mut after)
        .assert_code(1)
        .assert_stdout_has("  - OffThePath (+0ms): failed in replay with java.lang.Error\n");
}

#[test]
fn a_second_run_that_used_less_than_half_of_the_late_classes_proves_nothing() {
    let after = || {
        let mut after = Recorder::new(1000.0);
        after.line("zinit.entry 1 OnlyLinked link\nzinit.outcome 1 5 linked -");
        after.class("OnlyLinked").link(5.0, false, "-").class("Forced").init(6.0, 7.0);
        after.class("PastTheWindow").init(20_000.0, 20_001.0);
        after
    };
    diff(&["Forced", "OnlyLinked"], &mut after()).assert_code(0);
    let run = diff(&["Forced", "OnlyLinked", "PastTheWindow"], &mut after());
    assert_eq!(run.assert_code(2).assert_stderr_has("did not use 2 of the 3 classes").stdout, "");
}

#[test]
fn only_what_a_plan_could_remove_counts_against_the_budget() {
    let after = || {
        let mut after = Recorder::new(1000.0);
        after.line("zinit.entry 1 Linked link\nzinit.outcome 1 5 linked -");
        after.line("zinit.entry 2 Pinned link pinned\nzinit.outcome 2 5 linked -");
        after.line("zinit.entry 3 Skipped skip\nzinit.loader 2 JspLoader");
        after.line("zinit.span callsite 6000000000 6008000000 7 -");
        after.class("Forced").init(500.0, 510.0).class("Linked").init(2000.0, 2100.0);
        after.class("Pinned").init(3000.0, 3001.0).class("InPinned").init(3000.2, 3000.4);
        after.class("Skipped").init(4000.0, 4002.0);
        after.class_in(2, "Jsp").load(4999.0, 5000.0).init(5000.0, 5003.0);
        after.class("InJsp").init(5001.0, 5002.0).class("InLinkage").init(6001.0, 6002.0);
        after
    };
    let before = ["Forced", "Linked", "Pinned", "InPinned", "Skipped", "Jsp"];
    diff(&before, &mut after()).assert_code(0).assert_stdout_has(
        "Without the plan, 60.0 ms of loading and initializing came late. The plan removed 10.0 ms. Still late:
     0.0 ms  that a better plan could remove
   100.0 ms  in initializers of classes that the plan only links
    15.0 ms  out of any plan's reach, such as lambdas\n",
    );
    // The first run shows that a plan could have held it.
    diff(&["InLinkage"], &mut after())
        .assert_code(1)
        .assert_stdout_has("Still late: 1\n  - InLinkage");

    let mut after = after();
    after
        .class("New")
        .load(7000.0, 7001.0)
        .init(7001.0, 7003.0)
        .class("Loaded")
        .load(8000.0, 8001.0);
    for (flags, code) in [("", 1), ("--max-late 3.9ms", 1), ("--max-late 4ms", 0)] {
        diff_with(flags, &before, &mut after)
            .assert_code(code)
            .assert_stdout_has(" 4.0 ms  that a better plan");
    }
    after.class("Endless").begin(9000.0);
    diff_with("--max-late 1h", &before, &mut after).assert_code(2).assert_stderr_has("Endless");
}

#[test]
fn a_loader_that_came_after_replay_excuses_only_a_plan_that_describes_it() {
    for (described, loader_came, code) in
        [("Web@new", 900.0, 0), ("Web@old", 900.0, 1), ("Web@new", 100.0, 1)]
    {
        let mut after = Recorder::new(1000.0);
        after.line(format!("zinit.entry 1 Page loader={described}"));
        after.line("zinit.outcome 1 500000000 no-loader -\nzinit.loader 2 Web@new");
        after.class_in(2, "First").load(loader_came, loader_came);
        after.class_in(2, "Page").load(2000.0, 2001.0).init(2001.0, 2002.0);
        diff(&["Page"], &mut after).assert_code(code);
    }
}
